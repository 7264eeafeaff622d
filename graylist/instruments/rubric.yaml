# The signs of the rubric. A sign borrows the gray-list entries that mean the same, and adds what the rubric alone
# counts. Signs with neither are read from the source's layout, in `instruments/rubric/layout.py`.
# Where hits of one criterion overlap, the sign that stands first here keeps the hit.

- id: puffery_words
  group: C1
  label: puffery
  advice: Replace hype with concrete facts
  borrows: [brochure-praise, significance-inflation, copula-avoidance, testament]
  phrases:
    - stunning|breathtaking|nestled|solidifies
    - must [-] see|visit
    - rich [cultural] heritage
    - enduring [legacy]
    - (in the heart of|watershed moment|continues to captivate)
    - stands|serves as [a testament]
    - plays|play|played a (vital|significant) role
  unless: ["<subject> must see|visit", enduring <determiner>]
- id: editorialize
  group: C1
  label: editorial asides
  advice: Delete the editorial asides
  borrows: [importance-preface]
  phrases:
    - no discussion ..5 would be complete
    - this article|section (wouldn't|would not) exist without
- id: weasel
  group: C1
  label: weasel wording
  advice: Attribute each claim to a named source
  phrases:
    - some|many|several (critics|observers|commentators|experts|analysts|scholars|people) [have] (argue+|say|said|believe+|claim+|contend+)
    - many (believe|say|argue)
    - industry (reports|analysts|experts) (suggest|say|indicate)
    - ^ (critics|observers|experts) (argue|say|believe)
- id: superficial_ing
  group: C1
  label: participial tails
  advice: Cut the trailing -ing commentary
  borrows: [participial-tail]
  phrases: [",|<dash> [thereby|thus|further] {ensuring|highlighting|emphasizing|emphasising|reflecting|underscoring}"]

- id: despite_challenges
  group: C2
  label: the despite-challenges outline
  advice: Name the problems without the outline
  phrases: ["despite its|these|their ...30 face|faces|faced|facing ...12 challenges"]
- id: negative_parallelism
  group: C2
  label: negative parallelism
  advice: State each point without its denial
  borrows: [negation-countdown]
  phrases: [not only, (<it-is> not|isn't|aren't) just|only, "no ..5 , no ..5 , just"]
- id: conjunction_overuse
  group: C2
  label: stock connectives
  advice: Drop the stock connectives
  phrases: ["^ {(however|in addition|on the other hand)} ,", "^ {moreover|furthermore}"]
- id: section_summaries
  group: C2
  label: summary openers
  advice: Remove the summary boilerplate
  borrows: [restating-summary]
  phrases: ["^ {(in summary|in conclusion)}"]
- id: rule_of_three
  group: C2
  label: triads
  advice: Break up the lists of three
  borrows: [triads]

- id: ai_disclaimer
  group: C3
  label: AI self-disclosure
  advice: Remove the AI self-disclosure
  borrows: [model-self-disclosure, training-cutoff]
  phrases: ["i (cannot|can't|can not) directly (access|browse|open|edit|verify) ..3 (internet|web|websites|links|urls|wikipedia|real-time)"]
- id: letter_form
  group: C3
  label: a letter's opening
  advice: Delete the letter-style opening
  scope: opening
  names: true
  phrases: ["^ subject :", "^ dear _ ...4 ,|:", ^ dear wikipedia|editor|editors|administrators]
- id: chatty_meta
  group: C3
  label: helper talk
  advice: Delete the helper talk
  names: true
  phrases:
    - ^ {(certainly|of course|sure|absolutely) !}
    - ^ {(here's|here is) a|an}
    - ^ {in this section [,] (we will|we'll)}
    - ^ [so|and|also] [,] [please] {let me know}
    - (i hope this helps|would you like|this draft|according to wikipedia)
    - wikipedia|wikipedia's policies|guidelines

- {id: markdown_headings, group: C4, label: stray Markdown, advice: Convert Markdown to the house style, borrows: [foreign-markup]}
- id: emoji
  group: C4
  label: emoji
  advice: Remove the emoji
  quoted: always
  patterns: {"": '(?:\p{Emoji_Presentation}|\p{Emoji}\ufe0f)(?:[\ufe0f\u20e3\p{Emoji_Modifier}\p{Regional_Indicator}]|\u200d\p{Emoji}){0,12}'}
- {id: em_dash, group: C4, label: em dashes, advice: Limit the em dashes, quoted: always, patterns: {"—": "—"}}
- {id: list_bullets, group: C4, label: pasted bullets, advice: Turn the pasted bullets into prose}
- {id: curly_quotes, group: C4, label: mixed quotation marks, advice: Use one kind of quotation mark}
- {id: title_case_heading, group: C4, label: title-case headings, advice: Put headings in sentence case}

- {id: turn_tokens, group: C5, label: turn tokens, advice: Delete the watermark tokens, borrows: [citation-token], holding: turn}
- {id: attr_json, group: C5, label: attribution JSON, advice: Delete the watermark tokens, borrows: [citation-token], holding: attribut}
- {id: oaicite, group: C5, label: citation tokens, advice: Delete the watermark tokens, borrows: [citation-token]}
- {id: utm_openai, group: C5, label: tracking parameters, advice: Strip tracking from the links, borrows: [chatbot-tracking-url]}
- id: placeholder_text
  group: C5
  label: placeholders
  advice: Fill or delete the placeholders
  borrows: [unfilled-placeholder]
  patterns: {"[": '(?i)\[(?:(?:url|link) (?:of|to) (?:the )?source|describe [^\[\]]{2,120})\](?![(\[])'}
- id: cutoff_claim
  group: C5
  label: a cutoff disclaimer
  advice: Replace the cutoff remark with a source
  names: true
  phrases:
    - "as of ...3 # ...40 (not widely available|not widely documented|limited information|based on available information|based on the available information)"
- {id: footnote_arrow, group: C5, label: footnote arrows, advice: Delete the footnote arrows, borrows: [footnote-return-arrow]}
- {id: fake_ref_reuse, group: C5, label: bogus reference reuse, advice: Define each named reference once}
- {id: named_ref_in_refs, group: C5, label: unused named references, advice: Cite or drop the listed references}
