# The fixed kinds of the prose self-check, all of high severity. Banned words come from the voice rule.

- {id: em_dash, advice: "use a comma, a colon or a full stop", patterns: {"—": "—"}}
- {id: en_dash, advice: 'use a hyphen or "to"', patterns: {"–": "–"}}
- id: contrast_framing
  advice: state the claim directly
  names: true
  phrases:
    - (not|isn't|aren't|wasn't|weren't) ...14 (,|;|<dash>) (it's|it is|they're|that's) _
    - (<is-not>|<it-is> not) ...14 (,|;|<dash>) <it-is> _
    - (<is-not>|<it-is> not) (just|only|about) ...14 . <it-is> _
  unless: ["(if|when|whether|because|although|though|while|unless) ..8 (not|isn't|aren't|wasn't|weren't)", "(or not|not surprisingly)"]
- id: trailing_offer
  advice: delete the offer
  names: true
  borrows: [trailing-offer]
  phrases:
    - (want|would you like) me to [also]
    - i (could|can) also
    - let me know if (you'd like|you would like|you want|you need)
  unless: [(not|don't|didn't|doesn't|they|they'd|he|she) want me to]
- id: signposting
  advice: delete the opener and lead with the point
  names: true
  borrows: [signposting, confiding-opener, scene-setting-opener, importance-preface]
  phrases: ["^ {honestly ,}"]
- id: model_identity
  advice: delete it
  names: true
  borrows: [model-self-disclosure, training-cutoff]
  phrases: [as an ai language model, "^ {as a large language model} ,"]
