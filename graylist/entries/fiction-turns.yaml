# Fiction: formulas for turning and closing a scene.

- id: colon-reveal
  tier: L
  why: "\"A single word\" or \"something new\" and a colon stage a small reveal."
  fix: Give the thing in the sentence itself.
  notes: A colon before a list is left alone.
  genres: [creative]
  phrases:
    - "(a|one) single|new|final|simple _ :"
    - "something else|new|worse|unexpected|strange|different :"
  flags: ["The note held a single word: run."]
  spares: ["Bring these: rope and tea."]

- id: or-rather
  tier: L
  why: The narrator corrects a statement that was made only to be corrected.
  fix: Write the corrected version.
  notes: Only the opening of a sentence counts.
  genres: [creative, web-public]
  phrases:
    - ^ or rather ,
    - ^ or so i|she|he|we|they thought|told|believed
    - ^ or at least ,
  flags: ["I found the house. Or rather, it found me."]
  spares: ["Would you walk, or rather ride?"]

- id: time-skip
  tier: L
  why: A montage phrase hurries over the part of the story in which things change.
  fix: Cut to a scene that shows the change.
  notes: A dated jump is left alone.
  genres: [creative]
  phrases:
    - ^ over the next|following|coming
    - ^ as [the] days|weeks|months|years|hours|seasons turned|bled|passed|blurred|stretched|wore
    - days|weeks|months|hours|years turned|bled|blurred|stretched (into|to) weeks|months|years|days|decades
    - ^ within minutes|hours|days|weeks|months ,
    - ^ in the days|weeks|months|years that followed
  flags: ["Days turned into weeks.", "Over the next month he improved."]
  spares: ["In May he went back to work."]

- id: narrative-pivot
  tier: L
  why: An unnamed something shifts, or everything changes, and the change is not given.
  fix: Say what is different now.
  notes: A named thing that changes is left alone.
  genres: [creative]
  phrases:
    - something [in|inside|within|between|about] [<object>|<possessive> _] [had] (shifted|shifts|changed|broke|
      cracked|snapped|clicked|loosened|unclenched)
    - (everything|it all) [had] changed|changes|shifted
    - change+ everything
  flags: ["Something shifted between them.", "That letter changed everything."]
  spares: ["The cargo shifted in the storm."]

- id: then-came
  tier: L
  why: A drum roll announces the next event.
  fix: Start with the event.
  notes: Only the opening of a sentence counts.
  genres: [creative]
  phrases:
    - ^ [and|but] then came the
    - ^ [and|but] (that's|that was) when i|she|he|we|the|it|things
  flags: ["Then came the letters.", "That's when I saw the door."]
  spares: ["She rested and then came the long way round."]

- id: in-that-moment
  tier: L
  why: The narrator stops the clock to mark a moment as meaningful.
  fix: Cut the marker and give what happens.
  notes: The everyday "for a moment" is left alone.
  genres: [creative, web-public]
  phrases:
    - ^ [and|but] in that moment|instant|silence|hush|stillness|space|quiet
    - in that [single|brief|fleeting|final] [,] _ moment|instant ,
    - for a|one [single|brief|fleeting|terrible] [,] heartbeat
    - for (a|one) fleeting|single|brief|terrifying|terrible|perfect|suspended [,] ..1 moment|second|instant
    - ^ a beat [passed|of silence] $
  unless: ["feel|felt|check+|listen+|search+ for a heartbeat"]
  flags: ["And in that moment, I forgave him.", "For a heartbeat nobody moved."]
  spares: ["Wait here for a moment.", "The vet listened for a heartbeat."]

- id: first-time-in-years
  tier: L
  why: Feeling something for the first time in years is a stock sign that a character has changed.
  fix: Show the change in something that the character does.
  notes: A plain first time is left alone.
  genres: [creative]
  phrases:
    - for the first time in [a] [very] years|centuries|decades|months|weeks|days|long|millennia|ages|eons|forever|what|#
    - (and|but) [,] for the first time ,|in|since
    - <subject> (hadn't|had not|haven't) felt in|since
  flags: ["For the first time in years, he slept."]
  spares: ["She saw the sea for the first time."]

- id: and-that-was-enough
  tier: L
  why: "\"That was enough\" and \"for now\" close a passage on stock acceptance."
  fix: End on the last concrete thing.
  notes: Enough of a quantity is left alone.
  genres: [creative]
  phrases:
    - (and|but|maybe|perhaps|somehow|now|sometimes|tonight) [,] (that|it|this) (was|is|would be|will be|had to be|
      would have to be|felt like) enough $
    - (and|but|maybe|perhaps|somehow|now|sometimes|tonight) [,] that's|it's enough $
    - ^ (it was|that was|it would have to be|it had to be) enough $
    - ^ [and|but] for now ,
    - whatever came|comes next
  flags: ["We had the porch, and that was enough."]
  spares: ["There was enough flour for two loaves."]

- id: maybe-just-maybe
  tier: L
  why: A wistful "maybe" or "and sometimes" ushers in the moral.
  fix: State the thought, or end before it.
  notes: An ordinary guess is left alone.
  genres: [creative, web-public]
  phrases:
    - maybe|perhaps , just maybe|perhaps
    - maybe|perhaps <dash> just maybe|perhaps
    - ^ and perhaps|maybe|sometimes|somehow ,
    - ^ and maybe that|that's
    - ^ {maybe|perhaps} ...12 . or maybe|perhaps
    - ^ because sometimes
    - ^ sometimes , late|when|in
  flags: ["Maybe, just maybe, he would write.", "And sometimes, I still listen."]
  spares: ["Maybe the bus is late."]

- id: replaced-by
  tier: L
  why: "Change is told by formula: once this, now that, or gone and replaced by."
  fix: Describe how it is now, and let the reader recall the rest.
  notes: A replacement that is the main verb is left alone.
  genres: [creative]
  phrases:
    - ", [now|only to be] replaced [now] by|with"
    - ", once (a|an|the|so) ...10 , (now|was now|were now|had become|became|was|had)"
    - ", usually (a|an|so) ...10 ,"
  flags: ["His grin vanished, replaced by a frown.", "The mill, once a marvel, now stood empty."]
  spares: ["The pump was replaced by a new one."]

- id: instead-turn
  tier: L
  why: The story keeps saying what did not happen so that it can turn on "Instead".
  fix: Tell what happened.
  notes: "\"Instead of\" and a closing \"instead\" are left alone."
  genres: [creative]
  phrases: ["^ instead ,"]
  flags: ["She did not shout. Instead, she laughed."]
  spares: ["We walked instead of driving."]

- id: denied-fragment
  tier: L
  why: A fragment denies one reading before the real one is given.
  fix: Give the real one alone.
  notes: A short answer such as "Not yet" is left alone.
  genres: [creative, web-public]
  phrases:
    - ^ not _ [,] exactly $
    - ^ not because
    - ^ not (a|an|the|with|in|from|out of|of|by|like|just) ..5 , but|not|though
    - ^ not (a|an|the|with|in|from|out of|of|by|like|just) ..5 <dash>
    - <dash> {not (a|an|the|with|in|from|out of|of|by|because|just) ...10 but}
    - ^ not anymore|literally|physically|metaphorically $
    - ^ not (a|an|the|with|in|from|out of|by|like|just) ..5 . but|just|not|something
  flags: ["He stayed. Not because he cared.", "It moved. Not a rat, but close."]
  spares: ["Not yet.", "Not a soul came."]

- id: it-started-small
  tier: L
  why: The story opens its trouble with a formula about how it started.
  fix: Begin with the first incident.
  notes: A start at a stated time is left alone.
  genres: [creative, web-public]
  phrases:
    - ^ it (started|began|starts|begins) (small|subtly|slowly|innocently|quietly|simply|with a|with the|as a|on a|as
      these|as most|like)
    - at first , it was subtle|small|just
  flags: ["It started small, with the spoons."]
  spares: ["It started at noon."]

- id: plain-verdict
  tier: L
  why: A plan or a truth is announced as simple before a colon delivers it.
  fix: Give the plan or the truth without the announcement.
  notes: Something that is just called simple is left alone.
  genres: [creative]
  phrases:
    - "(the|<possessive>) _ (was|were|is) [deceptively|brutally|always] simple|clear :"
    - "(the|a) [simple|terrible|hard] truth :"
    - ^ [but|and] the truth (is|was) [,] [far] simpler|worse|stranger|more
  flags: ["The rule was simple: never look back."]
  spares: ["The rule was simple to follow."]
