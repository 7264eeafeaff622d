# Fiction: how a narrator reflects, hedges and names things.

- id: some-others
  tier: L
  why: Public reaction is summed up as what some said and what others said.
  fix: Give one person's reaction.
  notes: "\"Some\" without the answering \"others\" is left alone."
  genres: [creative]
  phrases:
    - ^ some ...12 ; others
    - ^ {some} called|said|claimed|believed|argued|saw|whispered ...16 . others
  flags: ["Some called it luck; others blamed the moon."]
  spares: ["Some of the apples were bad."]

- id: not-the-usual
  tier: L
  why: A word is used and then withdrawn as "not in the usual sense".
  fix: Find the word that needs no withdrawing.
  notes: Being in somebody's way is left alone.
  genres: [creative]
  phrases:
    - not in the way _
    - in the traditional|conventional|usual|human sense
  flags: ["It was alive, though not in the way we are."]
  spares: ["The cart was not in the way."]

- id: version-of-me
  tier: L
  why: A past or possible self is called a version, in the idiom of self-help.
  fix: Say what the person was like then.
  notes: Versions of a story or a program are left alone.
  genres: [creative, web-public]
  phrases: ["(a|the|another|every|some|that) version|versions of myself|me|herself|himself|her|him|you|us|ourselves"]
  flags: ["I missed that version of myself."]
  spares: ["I prefer that version of the song."]

- id: narrator-aside
  tier: L
  why: The narrator stops to point out the irony, the worst part or what nobody tells you.
  fix: Give the fact and let the reader find the irony.
  notes: Irony as a subject is mostly left alone.
  genres: [creative, web-public]
  phrases:
    - ^ the irony (is|was|wasn't|isn't|of)
    - "^ the irony ?|,|:"
    - ^ (that's|that was|that is) the thing about
    - what (nobody|no one|they don't|they never) tell|tells you
    - ^ (nobody|no one) [ever] tells|warns you
    - ^ the worst|strangest|hardest|cruelest part (is|was|wasn't|isn't|?)
  flags: ["The irony was not lost on me.", "That's the thing about luck."]
  spares: ["She spoke without irony."]

- id: unnamed-something
  tier: L
  why: "\"Something\" stands where the feeling or the thing should be named."
  fix: Name it, or show what the character sees.
  notes: An ordinary unknown object is left alone.
  genres: [creative]
  phrases:
    - something like [a] (hope|pity|relief|grief|awe|peace|fear|love|wonder|regret|pride|recognition|sorrow|amusement|
      respect|tenderness|joy|gratitude|understanding|sadness|mercy|reverence|guilt|shame|affection)
    - something [else] <dash> something
    - something else|more|deeper|new|different , something
    - something else entirely
    - something [far|much] deeper|darker|stranger|softer|colder|quieter|raw|fragile
    - something (akin to|that might have been|that felt like|almost like|dangerously close)
    - something <subject> (couldn't|could not|can't|cannot) [quite] name|place|identify|define|articulate|read
    - (couldn't|could not|can't|cannot|didn't|don't) [quite|yet] (name|have a name for|have words for)
    - (couldn't|can't|could not) quite place|grasp|identify|articulate|explain|reach
    - ^ but something
    - ", but something deeper|else|more|far|older|softer|gentler|closer|in"
  flags: ["Something like pity crossed his face.", "It was something else entirely."]
  spares: ["Something fell off the roof."]

- id: lesson-learned
  tier: L
  why: The narrator keeps reporting lessons learned in place of scenes.
  fix: Show the occasion that taught it.
  notes: Learning a fact or a subject is mostly left alone.
  genres: [creative]
  phrases:
    - (i|we) [have|had] learned to|early|quickly
    - she|he|they [had] learned early|quickly
    - i'd|she'd|he'd|i've|we'd|they'd learned
    - ", i|we [had] realized|learned|realised|discovered ,"
    - ", it turned|turns out ,"
    - what it means|meant to be
    - <subject> realized|understood then
    - ^ you learn to|early|quickly
  flags: ["I learned to carry it quietly.", "Grief, it turns out, keeps hours."]
  spares: ["She learned French at school."]

- id: ordinary-tuesday
  tier: L
  why: Tuesday is the default day for the extraordinary, and three in the morning the default hour.
  fix: Choose a time that matters to the plot, or give none.
  notes: An appointment on Tuesday is left alone.
  genres: [creative]
  phrases:
    - (on a|a|an ordinary|another|a rainy|a random|one|every other|an unremarkable|that) tuesday
    - "at 2|3 : # (a . m|am)"
  names: true
  flags: ["The world ended on a Tuesday."]
  spares: ["The dentist can see you on Tuesday."]

- id: racing-mind
  tier: L
  why: A racing mind or a feeling that cannot be shaken reports thought without giving any.
  fix: Give the thought.
  notes: Real races and shaking are left alone.
  genres: [creative, web-public]
  phrases:
    - (couldn't|could not|can't|cannot) [quite] shake (the|a|this) ..1 (feeling|sense|image|thought|memory|sensation|
      suspicion|unease|idea)
    - mind raced|racing|reeled|reeling|races
  flags: ["My mind raced.", "I couldn't shake the feeling."]
  spares: ["The dogs raced to the gate."]

- id: told-myself
  tier: L
  why: Inner conflict is signalled by "I told myself" or "part of me".
  fix: Let the character act against what they claim to believe.
  notes: Telling another person is left alone.
  genres: [creative, web-public]
  phrases:
    - (i|she|he|we) told|tell|tells myself|herself|himself|ourselves it|that|i|she|he|we|this
    - ^ [a|some|but|and] [small] part of me|her|him wanted|wants|knew|wondered|still|was|had
  flags: ["I told myself it was the wind."]
  spares: ["I told my sister it was the wind."]

- id: they-called-it
  tier: L
  why: A thing is introduced by what "they" called it, for instant legend.
  fix: Use the name where it is first needed.
  notes: Only the opening of a sentence counts.
  genres: [creative, web-public]
  phrases: ["^ they|we|people|some|scientists|others called|call it|them|me|him|her|us the|a"]
  flags: ["They called it the Long Quiet."]
  spares: ["They called the doctor."]

- id: never-meant
  tier: L
  why: A thing is called impossible or never meant to be, to make it wonderful.
  fix: Show what is strange about it.
  notes: What a person meant to do is left alone.
  genres: [creative]
  phrases:
    - (was|were) never meant|supposed to
    - (wasn't|weren't) supposed to be|happen|exist
    - (shouldn't have been possible|shouldn't exist|should not exist|should not have existed|should have been
      impossible|shouldn't be possible)
    - defied|defies|defying [all] logic|physics|explanation|description|comprehension|gravity|reason|the
  flags: ["We were never meant to find it.", "The shape defied logic."]
  spares: ["I never meant to be late."]

- id: in-ways-that
  tier: L
  why: "\"In ways I couldn't explain\" promises an effect and withholds it."
  fix: Name one of the ways.
  notes: A way that is then specified as a method is left alone.
  genres: [creative]
  phrases:
    - in ways [that] <subject> (couldn't|could not|can't|never|didn't|hadn't|had|don't)
    - in (a way|ways) that made|felt|had|suggested|no|makes|defied|mattered
  flags: ["It hurt in ways I couldn't explain."]
  spares: ["Stack them in a way that saves room."]

- id: unravelling
  tier: L
  why: Minds, plans and worlds unravel, or rewrite and rearrange themselves, in place of a stated failure.
  fix: Say what goes wrong first.
  notes: Wool and rope unravel literally.
  genres: [creative]
  phrases:
    - unravel|unravels|unraveled|unraveling|unravelled|unravelling|unspool+
    - unmake|unmakes|unmaking
    - rearrange+ itself|themselves
    - fold|folds|folded|folding (itself|themselves)
    - rewrite|rewrites|rewrote|rewritten|rewriting itself|reality|themselves|fate|destiny
  unless_near: ["wool|yarn|sweater|sleeve|rope|knitting|hem|bandage|reel|sock"]
  flags: ["By March the town was unraveling."]
  spares: ["The sleeve of her sweater unraveled."]

- id: cataloguing
  tier: L
  why: The character catalogues or files away what they see, like a recording device.
  fix: Give the one or two details that they notice.
  notes: A library's catalogue is left alone.
  genres: [creative]
  phrases:
    - catalog|catalogs|cataloged|cataloging|catalogued|cataloguing the|every|each|<possessive>|them|it
    - (filed|file|files|filing) (it|that|this) away
  flags: ["I cataloged every exit."]
  spares: ["The seed catalog came on Monday."]

- id: space-between
  tier: L
  why: The space between breaths or stars sounds deep and locates nothing.
  fix: Say where or when.
  notes: A measurable gap is left alone.
  genres: [creative, web-public]
  phrases:
    - (space|spaces|silence|gap|gaps|pause|pauses) between [the|two] (heartbeats|breaths|words|stars|thoughts|moments|
      worlds|seconds|notes|atoms|us|things)
  flags: ["It lives in the space between heartbeats."]
  spares: ["Mind the gap between the boards."]

- id: default-character-name
  tier: D
  why: Models give invented people and places the same few names.
  fix: Choose a name from the character's own time, place and family.
  notes: One row counts them all. For a real person or an established cast, exempt the entry.
  genres: [creative]
  phrases:
    - elara|aldric|kael|kaelen|eldoria|aethelgard|oakhaven
    - aris|elias|lyra|silas|elena|mara thorne|voss|vance|vale
    - sarah|marcus|maya|elena chen|webb|vasquez|rodriguez
  names: true
  flags: ["Elara opened the gate.", "The new doctor was Elias Thorne."]
  spares: ["Margaret opened the gate."]
