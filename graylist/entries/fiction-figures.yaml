# Fiction: metaphors, similes and adjectives that fit any story.

- id: weight-of
  tier: L
  why: An abstraction is given weight, so that it seems felt.
  fix: Say what the burden makes the person do.
  notes: The weight of a physical load is literal.
  genres: [creative]
  phrases: ["(the|a) [full|crushing|sheer|heavy|immense|familiar|unbearable|accumulated|collective] weight of"]
  unless:
    - weight of [<determiner>] ..1 body|water|snow|load|coat|overcoat|cargo|stone|rock|pack|bag|car|boat|gun|sword|box|metal|engine|vehicle|evidence|animal|fish
  flags: ["He felt the weight of all those years."]
  spares: ["The roof sagged under the weight of the snow."]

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
  unless: ["constellation of orion|leo|taurus|cassiopeia|the"]
  flags: ["The market was a symphony of smells."]
  spares: ["They played a symphony by Haydn."]

- id: abstract-system
  tier: L
  why: A feeling or a habit is given an architecture, a grammar or an arithmetic, which implies an analysis that never comes.
  fix: Describe the pattern, or use the plain noun.
  notes: The grammar of a language and the architecture of a building or a system are literal.
  genres: [creative]
  phrases:
    - (the|a|an|its) [own] ..1 architecture|geometry|grammar|arithmetic|calculus|choreography|currency|machinery|geography|cadence|vocabulary|scaffolding|topography|rhythms of
    - in the language of
    - a language that|older|no|only
  unless:
    - architecture|grammar|geometry|vocabulary|geography|topography|machinery|currency of [<determiner>] ..1 cathedral|church|building|house|city|system|language|english|latin|french|region|country|island|mill|factory|ship|triangle
  flags: ["She knew the arithmetic of loss."]
  spares: ["He studied the architecture of the cathedral."]

- id: fabric-of-reality
  tier: L
  why: "\"Itself\", \"very\" and \"the fabric of\" raise the stakes by wording alone."
  fix: Show one concrete thing that is affected.
  notes: Cloth is literal.
  genres: [creative]
  phrases:
    - fabric|seams|threads|bones of [the|our|their] reality|existence|universe|time|space|spacetime|cosmos|world|society|being|fate|creation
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
    - like (a|an) ..1 promise|prayer|secret|benediction|apology|accusation|confession|memory|verdict|question|wound|bruise|heartbeat|lullaby|threat|dare|sigh|blessing|rumor|rumour|mercy|betrayal|lie|warning|lifeline|shroud|talisman|tide|metronome|ghost|whisper
    - like a second skin|heartbeat|heart|pulse|sun|spine|shadow
    - like armor|armour|static|smoke|ash|prayers|confetti|forgiveness|grief|currency|weather|punctuation|constellations|ghosts|secrets
  flags: ["He held the key like a promise."]
  spares: ["He held the key like a pencil."]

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
  flags: ["She folded the map the way a nurse folds a sheet."]
  spares: ["He asked the way to the station."]

- id: sound-like
  tier: L
  why: Each sound is handed to a simile, often of wind or gravel.
  fix: Name the sound with a verb.
  notes: The verb in "it sounds like rain" is left alone.
  genres: [creative, web-public]
  phrases:
    - (a|the) sound|voice|laugh|noise like
    - like wind|gravel|thunder|rain|water through|over|on|across|in|against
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
    - felt|feels like (a|an) _ $
    - felt|feels|feeling|seemed|sounded|looked less like
  flags: ["It was a welcome that felt like a warning."]
  spares: ["Nobody felt like cooking."]

- id: precision-of
  tier: L
  why: An act is done "with the patience of" some type of person, a formula for instant character.
  fix: Show the manner in the act itself.
  notes: A stated measurement is left alone.
  genres: [creative]
  phrases:
    - with (the|a|an) ..1 precision|patience|efficiency|certainty|ease|grace|confidence|solemnity|reverence|calm|enthusiasm|weariness|tenderness|indifference|authority|intensity|clarity|inevitability|finality|subtlety|urgency|ferocity of|that|usually
    - with surgical|practiced|practised|clinical|mechanical|terrifying|chilling|brutal|ruthless|startling|sudden|perfect|unnerving|quiet precision|ease|efficiency|clarity|certainty|grace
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
    - a different|new|strange|special|particular|quiet kind of
  flags: ["Waiting was its own kind of work."]
  spares: ["Rooks nest with their own kind."]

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
    - small|tiny|quiet [,] ..1 mercy|mercies|kindness|kindnesses|miracle|miracles|rebellion|rebellions|victories|ritual|rituals|cruelties|betrayals|act|acts|gestures|joys|griefs
  flags: ["They lived on small kindnesses."]
  spares: ["They lived on small fish."]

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

- id: taste-of-ash
  tier: L
  why: Fear and regret taste of ash or copper.
  fix: Cut the taste, and show the reaction.
  notes: Food is left alone.
  genres: [creative, web-public]
  phrases: ["tasted|taste|tastes|tasting [like|of] ash|ashes|copper|iron|metal|pennies|static|regret"]
  flags: ["The victory tasted like ash."]
  spares: ["The soup tasted of leeks."]

- id: clung-to
  tier: L
  why: Smells, mists and moods cling to things, as ready-made atmosphere.
  fix: Say who notices it, and how.
  notes: A person who clings is left alone.
  genres: [creative, web-public]
  phrases:
    - scent|smell|mist|fog|dust|cold|air|shadows|smoke|damp|chill|frost|grief|memory|darkness|sweat|rain ..4 clung|clings|clinging to
    - that clung|clings to
  flags: ["The damp still clung to the walls."]
  spares: ["The boy clung to the mast."]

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

- id: bare-absolute
  tier: L
  why: A clipped tail such as "eyes wide" or "jaw tight" adds a stock reaction to the act.
  fix: Cut the tail, or make it a sentence with something new in it.
  notes: A body part with its own verb is left alone.
  genres: [creative, web-public]
  phrases:
    - ", eyes|breath|fingers|jaw|shoulders|pulse|lips|knuckles|palms wide|bright|gleaming|shining|glowing|narrowed|narrowing|trembling|tight|clenched|fixed|burning|scanning|shallow|ragged|slick|glinting|blazing"
  flags: ["She backed away, eyes wide."]
  spares: ["Her eyes were grey."]

- id: traced-fingers
  tier: L
  why: Fingers trace and palms press, as a default sign of thought or longing.
  fix: Give the character something to do that the scene needs.
  notes: Tracing a call or a drawing is left alone.
  genres: [creative, web-public]
  phrases:
    - finger|fingers|fingertips|thumb traced|tracing|brushed|brushing
    - pressed|press|pressing <possessive>|a palm|palms|forehead to|against|flat
  flags: ["Her fingers traced the lettering."]
  spares: ["The police traced the call."]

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

- id: almost-adjective
  tier: L
  why: "\"Almost\" lets a second, grander adjective in without committing to it."
  fix: Choose one adjective.
  notes: "\"Almost\" with a quantity or a verb is left alone."
  genres: [creative, web-public]
  phrases:
    - (a|an) _ , almost _ _
    - almost imperceptible|imperceptibly|reverent|reverently|tender|tenderly|gentle
  flags: ["He gave a slow, almost reverent nod."]
  spares: ["We almost missed the boat."]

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

- id: quiet-virtue
  tier: L
  why: "\"Quiet\", \"silent\" or \"unspoken\" lends depth to an abstract noun."
  fix: Show the quality in what the person does.
  notes: Quiet places and people are left alone.
  genres: [creative]
  phrases:
    - quiet|silent [,] ..1 dignity|strength|determination|resolve|certainty|authority|confidence|intensity|desperation|defiance|understanding|satisfaction|reverence|power|grace|acceptance|promise|plea|witness|observer|sentinel|guardian|scream|acknowledgment|vow|hope|despair|joy|fury|ache|resilience|revolution|courage|wisdom|pride|insistence|accusation|question|language|agreement
    - unspoken
  flags: ["She bore it with quiet dignity."]
  spares: ["They rented a quiet room."]

- id: lofty-intensifier
  tier: L
  why: An adverb such as "impossibly" or "achingly" asks for awe that the adjective has not earned.
  fix: Cut the adverb, or give a measure.
  notes: Everyday intensifiers are left alone.
  genres: [creative]
  phrases:
    - impossibly|achingly|terrifyingly|breathtakingly|unnervingly|unsettlingly|blessedly|heartbreakingly|deceptively|chillingly|undeniably _
    - utterly|completely|profoundly|undeniably|beautifully|terribly|wonderfully|finally|truly , *ly
    - "*ly , *ly human|alive|alone|real|wrong|ordinary|beautiful"
  flags: ["The tower was impossibly tall."]
  spares: ["The tower was very tall."]

- id: stock-epithet
  tier: L
  why: "The noun comes with its expected adjective: chilling certainty, fragile hope."
  fix: Drop the adjective, or show what chills.
  notes: The same adjectives on physical things are left alone.
  genres: [creative, web-public]
  phrases:
    - chilling|terrifying|unsettling|crushing|suffocating|gnawing|creeping|dawning|primal|existential|raw|visceral|profound|cold certainty|clarity|realization|truth|dread|silence|calm|sense|understanding|emptiness|loneliness|terror|sadness|unease|stillness|horror|power|sorrow|grief|implications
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
    - (a|an|the) single|sudden|slow|vast|tiny|small|raw|faint|soft|low|strange|sleek|silent|quiet|cold|sharp|messy|fragile , perfect|deliberate|indifferent|stubborn|insistent|resonant|relentless|guttural|inexorable|unblinking|crystalline|rhythmic|persistent|precise|human|fragile|terrible|terrifying|desperate|unyielding|unseen|echoing|private|steady|almost|beautiful|ordinary|impossible|silent|primal|metallic|unsettling|melodic|careful|honest|sharp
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
    - ", slow|soft|low|sharp|cold|small|thick|bright|vast|raw|warm|steady|quiet|thin|heavy|faint|ancient|patient|silent|sudden|hot|deep and|but|yet deliberate|steady|insistent|certain|patient|sharp|bright|unyielding|cold|sure|final|unmistakable|undeniable|absolute|relentless|indifferent|precise|unblinking|alive|real|resonant|persistent|dangerous|cloying|suffocating|heavy|metallic|inevitable|fragile|stubborn|hungry|electric|clear|unhurried"
    - <dash> small|soft|low|quiet|faint|thin|sharp|slow|tiny|bright|raw|cold|warm|ancient|distant , _
  flags: ["The knock came again, slow and deliberate."]
  spares: ["The train was slow and dirty."]

- id: renaming-tail
  tier: L
  why: The sentence ends by renaming what it described, to tell the reader what it means.
  fix: Stop at the comma.
  notes: An apposition that gives a fact is left alone.
  genres: [creative]
  phrases:
    - ", (a|an) silent|constant|stark|subtle|quiet|desperate|living|grim|chilling|cruel|familiar|fragile|futile|perpetual|fleeting [,] _ of|to|that|against|in"
    - ", a gesture|sound|reminder|relic|habit|monument|beacon|promise|ritual|whisper|feeling|sensation|ghost|symbol|remnant that|of|to|so|she|he|i|like|from|in"
  flags: ["He kept the ticket, a silent reminder of that summer."]
  spares: ["He kept the ticket, a return to Leeds."]

- id: absolute-metaphor
  tier: L
  why: A face or a mind is equated with a metaphor in a verbless tail.
  fix: Describe the face in a sentence of its own.
  notes: A real mask is left alone.
  genres: [creative, web-public]
  phrases:
    - ", <possessive> eyes|face|faces|mind|hair|skin|expression|presence|body|form|words|surface|movements|smile|gaze|heart|laughter|breath a|an"
    - (a|an) mask of
  flags: ["She turned, her face a mask of calm."]
  spares: ["She wore a mask to the ball."]
