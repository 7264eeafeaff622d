# Fiction: adjectives and adverbs that supply a mood.

- id: familiar-thing
  tier: L
  why: "\"The familiar\" tells the reader that the character knows a sensation, and skips the sensation."
  fix: Describe it, or drop the adjective.
  notes: Being familiar with something is left alone.
  genres: [creative]
  phrases: ["(the|a) familiar _ of"]
  flags: ["She felt the familiar tug of envy."]
  spares: ["She was familiar with the route."]

- id: gemstone-adjective
  tier: L
  why: Obsidian, crystalline and made of starlight are the default materials of anything magical.
  fix: Choose a material that the character would recognise.
  notes: Minerals as minerals are left alone.
  genres: [creative]
  phrases:
    - (obsidian|crystalline|iridescent|gossamer|opalescent) (eyes|light|sky|surface|skin|walls|clarity|structure|
      structures|spires|wings|throne|black|scales|threads|tower|towers|form|shards|voice|armor|robes)
    - (of|like) [polished] obsidian
    - made of light|starlight|shadow|shadows|smoke|memory|stars|silence|static|grief
  flags: ["The queen had obsidian eyes."]
  spares: ["They traded obsidian for salt."]

- id: older-than
  tier: L
  why: Vague antiquity is used to make a thing solemn.
  fix: Give its age, or a sign of its age.
  notes: A real comparison of ages is left alone.
  genres: [creative, web-public]
  phrases:
    - older than time|memory|language|names|words|stars|history|civilization
    - something ancient|older|primal|vast
  flags: ["The song was older than memory."]
  spares: ["She was older than her husband."]

- id: small-mercies
  tier: L
  why: Small mercies, rituals and kindnesses are invoked for ready-made tenderness.
  fix: Show one such act and leave it unlabelled.
  notes: Small physical things are left alone.
  genres: [creative, web-public]
  phrases:
    - (small|tiny|quiet) [,] ..1 (mercy|mercies|kindness|kindnesses|miracle|miracles|rebellion|rebellions|victories|
      ritual|rituals|cruelties|betrayals|act|acts|gestures|joys|griefs)
  flags: ["They lived on small kindnesses."]
  spares: ["They lived on small fish."]

- id: almost-adjective
  tier: L
  why: "\"Almost\" lets a second, grander adjective in without committing to it."
  fix: Choose one adjective.
  notes: "\"Almost\" with a quantity or a verb is left alone."
  genres: [creative, web-public]
  phrases:
    - (a|an) _ , almost _ _
    - almost imperceptible|imperceptibly|reverent|reverently|tender|tenderly|gentle
  unless:
    - almost (all|every|no|a|an|the|any|always|never|certainly|entirely|everyone|everything|nothing|half|as|at|to|like)
    - almost *ing to|the|a|his|her|my
  flags: ["He gave a slow, almost reverent nod."]
  spares: ["We almost missed the boat.", "As a rule, almost all swifts leave."]

- id: quiet-virtue
  tier: L
  why: "\"Quiet\", \"silent\" or \"unspoken\" lends depth to an abstract noun."
  fix: Show the quality in what the person does.
  notes: Quiet places and people are left alone.
  genres: [creative]
  phrases:
    - (quiet|silent) [,] ..1 (dignity|strength|determination|resolve|certainty|authority|confidence|intensity|
      desperation|defiance|understanding|satisfaction|reverence|power|grace|acceptance|promise|plea|witness|observer|
      sentinel|guardian|scream|acknowledgment|vow|hope|despair|joy|fury|ache|resilience|revolution|courage|wisdom|
      pride|insistence|accusation|question|language|agreement)
    - unspoken
    - (the|a) quiet _ of
  flags: ["She bore it with quiet dignity."]
  spares: ["They rented a quiet room."]

- id: lofty-intensifier
  tier: L
  why: An adverb such as "impossibly" or "achingly" asks for awe that the adjective has not earned.
  fix: Cut the adverb, or give a measure.
  notes: Everyday intensifiers are left alone.
  genres: [creative]
  phrases:
    - >-
      {(impossibly|achingly|terrifyingly|breathtakingly|unnervingly|unsettlingly|blessedly|heartbreakingly|deceptively|
      chillingly|undeniably)} _
    - utterly|completely|profoundly|undeniably|beautifully|terribly|wonderfully|finally|truly , *ly
  flags: ["The tower was impossibly tall."]
  spares: ["The tower was very tall."]

- id: stock-epithet
  tier: L
  why: "The noun comes with its expected adjective: chilling certainty, fragile hope."
  fix: Drop the adjective, or show what chills.
  notes: The same adjectives on physical things are left alone.
  genres: [creative, web-public]
  phrases:
    - (chilling|terrifying|unsettling|crushing|suffocating|gnawing|creeping|dawning|primal|existential|raw|visceral|
      profound|cold) (certainty|clarity|realization|truth|dread|silence|calm|sense|understanding|emptiness|loneliness|
      terror|sadness|unease|stillness|horror|power|sorrow|grief|implications)
    - fragile|desperate|fleeting|flickering|stubborn [,] ..1 hope|peace|truce|thing|plea|beauty|balance|gamble
  flags: ["A chilling certainty took hold."]
  spares: ["The parcel held a fragile vase."]

- id: paired-adjectives
  tier: L
  why: Two adjectives with a comma give noun after noun the same solemn beat.
  fix: Keep the better adjective.
  notes: Plain descriptive pairs are left alone.
  genres: [creative]
  phrases:
    - (a|an|the) (single|sudden|slow|vast|tiny|small|raw|faint|soft|low|strange|sleek|silent|quiet|cold|sharp|messy|
      fragile) , (perfect|deliberate|indifferent|stubborn|insistent|resonant|relentless|guttural|inexorable|
      unblinking|crystalline|rhythmic|persistent|precise|human|fragile|terrible|terrifying|desperate|unyielding|
      unseen|echoing|private|steady|almost|beautiful|ordinary|impossible|silent|primal|metallic|unsettling|melodic|
      careful|honest|sharp)
    - a single , _
  flags: ["A single, perfect tear fell."]
  spares: ["A long, muddy lane led there."]

- id: trailing-adjectives
  tier: L
  why: A pair of adjectives is set after the noun for cadence.
  fix: Put one of them before the noun, or cut both.
  notes: Adjectives after a verb are left alone.
  genres: [creative]
  phrases:
    - ", (slow|soft|low|sharp|cold|small|thick|bright|vast|raw|warm|steady|quiet|thin|heavy|faint|ancient|patient|
      silent|sudden|hot|deep) (and|but|yet) (deliberate|steady|insistent|certain|patient|sharp|bright|unyielding|cold|
      sure|final|unmistakable|undeniable|absolute|relentless|indifferent|precise|unblinking|alive|real|resonant|
      persistent|dangerous|cloying|suffocating|heavy|metallic|inevitable|fragile|stubborn|hungry|electric|clear|
      unhurried)"
    - <dash> small|soft|low|quiet|faint|thin|sharp|slow|tiny|bright|raw|cold|warm|ancient|distant , _
  flags: ["The knock came again, slow and deliberate."]
  spares: ["The train was slow and dirty."]

- id: stepped-adjectives
  tier: L
  why: Words are stepped in a repeated frame, such as "too bright, too still", for unease or lift.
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
    - (forgotten|unseen|dying|distant) (god|gods|stars|star|language|languages|dreams|memories|lullaby|corner|corners|
      lore|melody|things|empires|civilizations)
    - half - remembered|forgotten
    - long - forgotten|dead|buried
  flags: ["He spoke a forgotten language."]
  spares: ["I had forgotten the eggs."]
