# Fiction: formulas by which a narrator turns, reflects and closes.

- id: unnamed-something
  tier: L
  why: "\"Something\" stands where the feeling or the thing should be named."
  fix: Name it, or show what the character sees.
  notes: An ordinary unknown object is left alone.
  genres: [creative]
  phrases:
    - something like [a] hope|pity|relief|grief|awe|peace|fear|love|wonder|regret|pride|recognition|sorrow|amusement|respect|tenderness|joy|gratitude|understanding|sadness|mercy|reverence|guilt|shame|affection
    - something [else] <dash> something
    - something [else] , something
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

- id: narrative-pivot
  tier: L
  why: An unnamed something shifts, or everything changes, and the change is not given.
  fix: Say what is different now.
  notes: A named thing that changes is left alone.
  genres: [creative]
  phrases:
    - something [in|inside|within|between|about] [<object>|<possessive> _] [had] shifted|shifts|changed|broke|cracked|snapped|clicked|loosened|unclenched
    - (everything|it all) [had] changed|changes|shifted
    - change+ everything
  flags: ["Something shifted between them.", "That letter changed everything."]
  spares: ["The cargo shifted in the storm."]

- id: then-came
  tier: L
  why: A drum roll announces the next event.
  fix: Start with the event.
  notes: Only the opening of a sentence counts.
  genres: [creative, web-public]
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
  flags: ["And in that moment, I forgave him.", "For a heartbeat nobody moved."]
  spares: ["Wait here for a moment."]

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
    - learned|learn|learning|taught|teach [<object>] how to be
    - ^ you learn to|early|quickly
  flags: ["I learned to carry it quietly.", "Grief, it turns out, keeps hours."]
  spares: ["She learned French at school."]

- id: and-that-was-enough
  tier: L
  why: "\"That was enough\" and \"for now\" close a passage on stock acceptance."
  fix: End on the last concrete thing.
  notes: Enough of a quantity is left alone.
  genres: [creative]
  phrases:
    - (and|but|maybe|perhaps|somehow|now|sometimes|tonight) [,] (that|it|this) (was|is|would be|will be|had to be|would have to be|felt like) enough $
    - (and|but|maybe|perhaps|somehow|now|sometimes|tonight) [,] that's|it's enough $
    - ^ (it was|that was|it would have to be|it had to be) enough $
    - ^ [and|but] for now ,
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
  genres: [creative, web-public]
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

- id: stepped-adjectives
  tier: L
  why: Adjectives are stepped in a repeated frame, such as "too bright, too still", for unease or lift.
  fix: Keep one, and make it exact.
  notes: A single "too" or "more" is left alone.
  genres: [creative]
  phrases:
    - too _ , too _
    - more _ , more _
    - less _ , more _
    - ^ *er . *er .
  flags: ["The room was too bright, too clean."]
  spares: ["The room was too bright to sleep in."]

- id: it-started-small
  tier: L
  why: The story opens its trouble with a formula about how it started.
  fix: Begin with the first incident.
  notes: A start at a stated time is left alone.
  genres: [creative, web-public]
  phrases:
    - it started|began|starts|begins (small|subtly|slowly|innocently|quietly|simply|with a|with the|as a|on a|as these|as most|like)
    - at first , it was subtle|small|just
  flags: ["It started small, with the spoons."]
  spares: ["It started at noon."]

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
    - (couldn't|could not|can't|cannot) [quite] shake the|a|it|this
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

- id: never-meant
  tier: L
  why: A thing is called impossible or never meant to be, to make it wonderful.
  fix: Show what is strange about it.
  notes: What a person meant to do is left alone.
  genres: [creative]
  phrases:
    - (was|were) never meant|supposed to
    - (wasn't|weren't) supposed to be|happen|exist
    - (shouldn't have been possible|shouldn't exist|should not exist|should not have existed|should have been impossible|shouldn't be possible)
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
  why: Minds, plans and worlds unravel or rearrange themselves, in place of a stated failure.
  fix: Say what goes wrong first.
  notes: Wool and rope unravel literally.
  genres: [creative]
  phrases:
    - unravel|unravels|unraveled|unraveling|unravelled|unravelling|unspool+
    - unmake|unmakes|unmaking
    - rearrange+ itself|themselves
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

- id: carefully-constructed
  tier: L
  why: A life or a smile is called carefully constructed or practiced, to hint at a facade.
  fix: Show the effort, or the crack in it.
  notes: Practising a skill is left alone.
  genres: [creative]
  phrases:
    - carefully|painstakingly constructed|crafted|curated|cultivated|neutral|orchestrated|maintained|built
    - practiced smile|ease|calm|motion|hand|hands|efficiency|precision|grace|indifference
  flags: ["Her carefully constructed life fell apart."]
  spares: ["She practiced the cello daily."]

- id: forgotten-things
  tier: L
  why: Forgotten gods and half-remembered songs are borrowed for atmosphere.
  fix: Name the god or the song.
  notes: Forgetting something is left alone.
  genres: [creative]
  phrases:
    - forgotten|unseen|dying|distant god|gods|stars|star|language|languages|dreams|memories|lullaby|corner|corners|lore|melody|things|empires|civilizations
    - half - remembered|forgotten
    - long - forgotten|dead|buried
  flags: ["He spoke a forgotten language."]
  spares: ["I had forgotten the eggs."]

- id: space-between
  tier: L
  why: The space between breaths or stars sounds deep and locates nothing.
  fix: Say where or when.
  notes: A measurable gap is left alone.
  genres: [creative, web-public]
  phrases:
    - space|spaces|silence|gap|gaps|pause|pauses between [the|two] heartbeats|breaths|words|stars|thoughts|moments|worlds|seconds|notes|atoms|us|things
  flags: ["It lives in the space between heartbeats."]
  spares: ["Mind the gap between the boards."]

- id: default-character-name
  tier: L
  why: Models give invented people and places the same few names.
  fix: Choose a name from the character's own time, place and family.
  notes: For a real person or an established cast, exempt the entry.
  genres: [creative]
  phrases:
    - elara|aldric|kael|kaelen|lyra|thorne|voss|elowen|alaric|eldoria|aethelgard|aethelred|oakhaven|lirael|vael|liora|malakor|veridian|jax|elias|seraphina
    - sarah|marcus|maya|elena|emily|david|lily chen|webb|vasquez|rodriguez|reyes|okafor
    - dr . chen|okafor|okonkwo|vasquez|aris|reyes|vance
  names: true
  flags: ["Elara opened the gate.", "They sent for Dr. Chen."]
  spares: ["Margaret opened the gate."]
