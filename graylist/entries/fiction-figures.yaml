# Fiction: metaphors and similes that fit any story.

- id: weight-of
  tier: L
  why: An abstraction is given weight, so that it seems felt.
  fix: Say what the burden makes the person do.
  notes: The weight of a physical load is literal.
  genres: [creative, web-public]
  phrases:
    - (the|a) crushing|immense|familiar|unbearable|accumulated|collective|suffocating weight of
    - "{(the|a) [full|sheer|heavy] weight of} ..3 (years|centuries|history|grief|guilt|loss|memory|memories|silence|
      expectation|expectations|responsibility|words|world|choice|choices|decision|decisions|knowledge|secret|secrets|
      truth|past|lives|existence|eternity|time|failure|sins|gaze|duty|sorrow|regret|ages|millennia|promise|promises|
      destiny|fate|dread|despair|realization|consequences|things|moment|life|absence|name|legacy|everything|what|it
      all)"
    - feel|feels|felt|feeling|carry|carries|carried|carrying|ache+ [with] {the weight of}
  unless:
    - weight of [<determiner>] ..1 body|water|snow|load|coat|cargo|stone|rock|pack|bag|gun|sword|box|metal|animal|fish
  flags: ["He felt the weight of all those years."]
  spares: ["The roof sagged under the weight of the snow."]

- id: world-that-remembers
  tier: L
  why: The house remembers and the universe has plans, so that solemnity needs no person.
  fix: Give the memory or the plan to a character.
  notes: People who remember are left alone.
  genres: [creative, web-public]
  phrases:
    - (walls|house|city|land|earth|river|stones|body|trees|sea|forest|world|hands|bones) (remember|remembers|
      remembered|forgets|breathed|breathes|exhaled|exhales|sighed|listened)
    - ^ [but|and] the universe [, it seems ,|, it seemed ,|, apparently ,] (has|doesn't|didn't|decided|wanted|wants|
      loves|likes|keeps|laughed|conspired)
    - world|universe|fate ..1 had|has other plans
  flags: ["The river remembers every name.", "The universe had other plans."]
  spares: ["My aunt remembers every name."]

- id: fractured-figure
  tier: L
  why: Minds, light and reality fracture, which says that they broke and not how.
  fix: Describe what no longer works.
  notes: Bones and rock are literal.
  genres: [creative]
  phrases:
    - (fractured|splintered) (mind|minds|memory|memories|reality|world|light|soul|self|psyche|sky|time|reflection|
      pieces|perception|voice)
    - reality|world|mind|time|sky|voice|silence|light|society fractured|fractures|splintered
    - fractured|splintered into
  flags: ["He lived with a fractured memory of it."]
  spares: ["She fractured her wrist."]

- id: echo-of
  tier: L
  why: Calling a thing an echo or a whisper of another adds mist and no meaning.
  fix: Name the thing itself.
  notes: The echo of a real sound is left alone.
  genres: [creative]
  phrases: ["echo|echoes|whisper|whispers of"]
  unless:
    - echo|echoes of [<determiner>] footsteps|steps|shot|shots|gunfire|voice|voices|hooves|thunder|bell|bells|explosion
  flags: ["It was an echo of an older grief."]
  spares: ["We heard the echo of their footsteps."]

- id: orchestra-of
  tier: L
  why: A plural is dressed up as a symphony, a cascade or a constellation.
  fix: Name two or three of the things.
  notes: Real symphonies and constellations are left alone.
  genres: [creative, web-public]
  phrases: ["symphony|cacophony|kaleidoscope|constellation|mosaic|cascade|maelstrom|lattice of"]
  unless:
    - constellation of orion|leo|taurus|cassiopeia|the
    - symphony of strings|beethoven|mozart|haydn
    - mosaic of tiles|glass
  flags: ["The market was a symphony of smells."]
  spares: ["They played a symphony by Haydn."]

- id: grammar-of
  tier: L
  why: A feeling or a habit is given an architecture, a grammar or an arithmetic, which implies an analysis that never
    comes.
  fix: Describe the pattern, or use the plain noun.
  notes: The grammar of a language and the architecture of a building or a system are literal.
  genres: [creative]
  phrases:
    - (the|a|an|its) [own] ..1 (architecture|geometry|grammar|arithmetic|calculus|choreography|currency|machinery|
      geography|vocabulary|scaffolding|topography|rhythms) of
    - in the language of
    - a language that|older|no|only
  unless:
    - (architecture|grammar|geometry|vocabulary|geography|topography|machinery|currency) of [<determiner>] ..1
      (cathedral|
      church|building|house|city|system|language|english|latin|french|region|country|island|mill|factory|ship|
      triangle)
  flags: ["She knew the arithmetic of loss."]
  spares: ["He studied the architecture of the cathedral."]

- id: fabric-of-reality
  tier: L
  why: "\"Itself\", \"very\" and \"the fabric of\" raise the stakes by wording alone."
  fix: Show one concrete thing that is affected.
  notes: Cloth is literal.
  genres: [creative]
  phrases:
    - (fabric|seams|threads|bones) of [the|our|their] (reality|existence|universe|time|space|spacetime|cosmos|world|
      society|being|fate|creation)
    - time|reality|air|earth|universe|world|sky|existence|light|space|darkness|gravity itself
    - (the|<possessive>) very air|essence|fabric|core|foundations|concept|existence|being|notion
  flags: ["Time itself seemed to bend.", "It tore the fabric of reality."]
  spares: ["The fabric of the chair had faded."]

- id: abstract-simile
  tier: L
  why: The simile compares a thing to a promise, a prayer or a secret, which nobody can picture.
  fix: Compare it to something that can be seen, or drop the simile.
  notes: A concrete comparison is left alone.
  genres: [creative, web-public]
  phrases:
    - like (a|an) ..1 (promise|prayer|secret|benediction|apology|accusation|confession|memory|verdict|question|wound|
      bruise|heartbeat|lullaby|dare|sigh|blessing|rumor|rumour|mercy|betrayal|lie|warning|lifeline|shroud|talisman|
      tide|metronome|whisper)
    - like a second skin|heartbeat|heart|pulse|sun|spine|shadow
    - like (armor|armour|static|smoke|ash|prayers|confetti|forgiveness|grief|currency|weather|punctuation|
      constellations|ghosts|secrets)
  unless: ["secret|memory|warning|question (agent|service|door|society|weapon|card|stick|shot|sign|light|mark)"]
  flags: ["He held the key like a promise."]
  spares: ["He held the key like a pencil.", "He dressed like a secret agent."]

- id: the-way-simile
  tier: L
  why: An act is explained by the way some imagined person would do it.
  fix: Keep the best of these comparisons and let the other acts stand.
  notes: Directions and manners are left alone.
  genres: [creative]
  phrases:
    - the way (a|an|some|other|people|one|you'd|others|children|only|someone|most)
    - the way you _ (a|an)
    - as if|though someone had
    - like someone|something [who|that] had|who|trying
    - as if|though the ..2 itself|themselves
  unless: ["to|of|about|by|at|on|from|with|discuss+|change+|affect+|love+|hate+|like|liked the way"]
  flags: ["She folded the map the way a nurse folds a sheet."]
  spares: ["He asked the way to the station.", "Rain changed the way people shopped."]

- id: sound-like
  tier: L
  why: Each sound is handed to a simile, often of wind or gravel.
  fix: Name the sound with a verb.
  notes: The verb in "it sounds like rain" is left alone.
  genres: [creative, web-public]
  phrases:
    - (a|the) sound|voice|laugh|noise like
    - like wind|gravel|thunder|rain|water through|over|on|across|in|against
    - laughed|laughs|laugh <dash> (a|an|short|soft|sharp|low)
  flags: ["The door gave a sound like tearing silk."]
  spares: ["That does sound like rain."]

- id: felt-like
  tier: L
  why: The narrator says what a thing felt like instead of what it was.
  fix: Give the fact, and trust the reader with the feeling.
  notes: Feeling like doing something is left alone.
  genres: [creative, web-public]
  phrases:
    - that|which felt like|almost|more|both|too|less
    - felt|feels|feeling|seemed|sounded|looked less like
    - (felt|feels) wrong|different|hollow|heavier|lighter|distant|alien|foreign
    - (felt|feels) _ , like
    - read|reads like (a|an)
  flags: ["It was a welcome that felt like a warning."]
  spares: ["Nobody felt like cooking."]

- id: precision-of
  tier: L
  why: An act is done "with the patience of" some type of person, a formula for instant character.
  fix: Show the manner in the act itself.
  notes: A stated measurement is left alone.
  genres: [creative]
  phrases:
    - with (the|a|an) ..1 (precision|patience|efficiency|certainty|ease|grace|confidence|solemnity|reverence|calm|
      enthusiasm|weariness|tenderness|indifference|authority|intensity|clarity|inevitability|finality|subtlety|
      urgency|ferocity) (of|that|usually)
    - with (surgical|practiced|practised|clinical|mechanical|terrifying|chilling|brutal|ruthless|startling|sudden|
      perfect|unnerving|quiet) (precision|ease|efficiency|clarity|certainty|grace)
    - of someone who|who'd|who's
  flags: ["He carved with the patience of a monk.", "She lied with practiced ease."]
  spares: ["It weighs to a precision of one gram."]

- id: kind-that
  tier: L
  why: A noun is followed by "the kind that", which swaps this thing for a type.
  fix: Describe this one.
  notes: Asking or saying what kind a thing is does not count.
  genres: [creative]
  phrases:
    - ", (the kind|the sort) of ..4 that|you|who|where|people|only"
    - ", (the kind|the sort) that|you|who|where|people|with"
    - <dash> (the kind|the sort) of|that|you|who|where
    - the kind of ..2 that made|makes|comes|came|only|could|felt
    - (a|the|that) particular kind|quality|silence|ache|shade|exhaustion|loneliness|stillness of|that
  flags: ["It was a dry cold, the kind that splits lips."]
  spares: ["What kind of dog is that?"]

- id: own-kind-of
  tier: L
  why: Calling a thing its own kind of something sounds wise and defines nothing.
  fix: Say how it differs.
  notes: Creatures among their own kind are left alone.
  genres: [creative]
  phrases:
    - (its|their) own kind|form|sort of
    - (is|was) its own _ $
    - a different|special|particular|quiet kind of
  flags: ["Waiting was its own kind of work."]
  spares: ["Rooks nest with their own kind."]

- id: thread-figure
  tier: L
  why: People are tethered, anchored and stitched together, a metaphor that fits any bond.
  fix: Say what holds them.
  notes: Animals, boats and needlework are literal.
  genres: [creative]
  phrases:
    - stitch|stitches|stitched|stitching (together|itself|myself|themselves|herself|himself)
    - (the|a) seam|seams between|where
    - (the|a) seam|seams of|in [the] world|reality|sky|time|night|things|day|universe
    - tether|tethered|tethers|tethering me|us|myself|to
    - untethered
    - anchor|anchored|anchoring|anchors me|myself|her|herself|him|himself|us
  unless_near: ["horse|horses|goat|dog|cable|post|boat|cloth|needle|wound"]
  flags: ["Her voice anchored me."]
  spares: ["The goat was tethered to a post."]

- id: bookkeeping-figure
  tier: L
  why: Guilt, love or time is kept in a ledger or spent as currency.
  fix: Say what is owed, and to whom.
  notes: Money and real account books are left alone.
  genres: [creative]
  phrases:
    - (as|like|is|was|became|becomes|only|own|new) [a|the] currency
    - (cosmic|moral|mental|private|invisible|karmic|internal|celestial|great) ledger|ledgers
    - ledger|ledgers of
    - like (a|an) ..1 ledger
    - (keep|keeps|kept|keeping|balance+) (a|the|its|my) ledger
  flags: ["He kept a private ledger of slights."]
  spares: ["The clerk blotted the ledger."]

- id: each-a
  tier: L
  why: A plural is followed by "each a", and a metaphor for all of them.
  fix: Describe one of them.
  notes: A price or a share for each is left alone.
  genres: [creative, web-public]
  phrases:
    - ", each [one] (a|an|more)"
    - <dash> each [one] a|an|more
  flags: ["He counted the scars, each a small history."]
  spares: ["They cost a pound each."]

- id: everything-and-nothing
  tier: L
  why: Opposites are asserted together, which sounds deep and decides nothing.
  fix: Choose the one that is true.
  notes: Two compatible qualities are left alone.
  genres: [creative, web-public]
  phrases:
    - everywhere and nowhere
    - everything and nothing
    - nothing and everything
    - (felt|feels|somehow|seemed) both _ and _
    - both terrifying|beautiful|familiar|exhilarating|comforting|ancient|alien|thrilling and _
  flags: ["The voice came from everywhere and nowhere.", "It was both beautiful and wrong."]
  spares: ["The room was both warm and dry."]

- id: renaming-tail
  tier: L
  why: The sentence ends by renaming what it described, to tell the reader what it means.
  fix: Stop at the comma.
  notes: An apposition that gives a fact is left alone.
  genres: [creative]
  phrases:
    - ", (a|an) (silent|constant|stark|subtle|quiet|desperate|living|grim|chilling|cruel|familiar|fragile|futile|
      perpetual|fleeting) [,] _ (of|to|that|against|in)"
    - ", a (gesture|sound|reminder|relic|habit|monument|beacon|promise|ritual|whisper|feeling|sensation|ghost|symbol|
      remnant) (that|of|to|so|she|he|i|like|from|in)"
  flags: ["He kept the ticket, a silent reminder of that summer."]
  spares: ["He kept the ticket, a return to Leeds."]

- id: absolute-metaphor
  tier: L
  why: A face or a mind is equated with a metaphor in a verbless tail.
  fix: Describe the face in a sentence of its own.
  notes: A real mask is left alone.
  genres: [creative, web-public]
  phrases:
    - ", <possessive> (eyes|face|faces|mind|hair|skin|expression|presence|body|form|words|surface|movements|smile|
      gaze|heart|laughter|breath) (a|an)"
    - (a|an) mask of
  flags: ["She turned, her face a mask of calm."]
  spares: ["She wore a mask to the ball."]
