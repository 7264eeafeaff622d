# Fiction: ready-made smells, sounds, light and props.

- id: smelled-of
  tier: L
  why: A place is introduced by what it smells of, usually two things.
  fix: Keep the smell only where someone would notice it, and make it matter.
  notes: Someone who smells one thing is left alone.
  genres: [creative]
  phrases:
    - smelled|smells|smelling|tasted [faintly|vaguely] of|like ..3 and
    - smelled|smells|smelling|tasted|tastes|tasting faintly|vaguely of|like
    - that|air smelled|smells|tasted|tastes of|like
  flags: ["The office smelled of toner and wet coats."]
  spares: ["I smelled gas."]

- id: scent-inventory
  tier: L
  why: A stock scent, often metallic or of ozone, is added to tick off a sense.
  fix: Cut it, or name a smell that tells something about the place.
  notes: The ozone of the atmosphere is a subject, not a smell.
  genres: [creative]
  phrases:
    - scent|tang|aroma of ..3 and
    - (the|a) faint|metallic|coppery|sharp|acrid|cloying|familiar|lingering|sweet|sterile scent|tang
    - ozone|petrichor
  unless: ["ozone layer|hole|depletion|levels"]
  flags: ["The metallic tang reached us first.", "The cellar reeked of ozone."]
  spares: ["The hounds lost the scent.", "The ozone layer is thinning."]

- id: ambient-hum
  tier: L
  why: Rooms, cities and machines all hum, as a ready-made atmosphere.
  fix: Name a sound that belongs to this place, or leave it quiet.
  notes: A person humming a tune is left alone.
  genres: [creative]
  phrases:
    - hum|thrum of
    - (a|the|its) low|soft|faint|quiet|constant|steady|gentle|distant|familiar|rhythmic [,] ..1 hum|thrum
    - hummed|hums|humming|thrummed|thrums|thrumming|buzzed|buzzing|vibrated|crackled|crackling with|beneath|overhead
    - (lights|air|city|refrigerator|fridge|machine|machines|engine|engines|room|world|servers|walls) (hummed|hums|
      humming|thrummed)
  flags: ["The hum of the freezer filled the shop."]
  spares: ["She hummed a hymn."]

- id: pulsing-glow
  tier: L
  why: Anything strange pulses or shimmers with light.
  fix: Describe what makes this object unlike other glowing things.
  notes: A pulse at the wrist is left alone.
  genres: [creative]
  phrases:
    - pulsed|pulses|pulsing (with|like|faintly|softly|gently|once|in time|through|beneath|brighter)
    - (that|light|lights|glow|air|walls|symbols|runes|screen|city|sky) pulsed|pulses|pulsing
    - pulsing [,] ..1 light|glow|energy|core|veins
    - shimmered|shimmers|shimmering with
    - ethereal|otherworldly|iridescent|bioluminescent light|glow|beauty
  flags: ["The stone pulsed with blue light."]
  spares: ["The nurse took his pulse."]

- id: charged-air
  tier: L
  why: The air is made to carry the tension that the scene should create.
  fix: Show what the people in the room do.
  notes: Weather is left alone unless it is said to be thick with something.
  genres: [creative]
  phrases:
    - air|room|silence ..3 thick|heavy|charged|pregnant with
    - air [around <object>] [itself] [seemed to] thicken+|crackle+|shimmer+|shift+
    - thick with [the] scent|smell|stench|tension|unspoken|emotion|anticipation
  flags: ["The air was thick with resentment."]
  spares: ["The air was cold and clear."]

- id: hanging-words
  tier: L
  why: Words hang and silences stretch, to mark a line as important.
  fix: Go straight to the reply, or to what someone does instead of replying.
  notes: Things that really hang are left alone.
  genres: [creative]
  phrases:
    - hung|hang|hangs|hanging|lingered [heavy|heavily|thick] (in the air|between us|between them)
    - silence|quiet [that] stretch+|settle+|thicken+|press+|descended|deepened
    - silence that followed
    - (the|a) [sudden] hush of|that|between|after|before
    - word|words|name|question|lie|truth|apology|sentence|thought hung|hangs
    - let the silence|words|question|word sit|hang|settle|stretch
    - in the hush
  flags: ["The question hung between them.", "The silence stretched."]
  spares: ["His coat hung on the door."]

- id: painted-light
  tier: L
  why: Spilling light, long shadows and dust motes are stock scenery.
  fix: Pick one detail that only this place has.
  notes: Real painting and plain shadows are left alone.
  genres: [creative]
  phrases:
    - paint+ the sky|walls|room|world|horizon|clouds|city|floor ..2 in|with|gold|orange
    - cast+ [long|dancing|flickering|eerie] [,] long|dancing|flickering|eerie|elongated shadows
    - cast+ (a|an) ..3 glow
    - dust motes
    - motes of dust
    - shadows dance+|lengthen+|stretch+|pool+
    - light|sunlight|moonlight|lamplight|dawn spill+|pool+|bled|slant+
  flags: ["Dust motes turned above the piano.", "The lamp cast long shadows."]
  spares: ["We painted the shed on Sunday."]

- id: bruised-sky
  tier: L
  why: The sky is the colour of a bruise, or of something old, wet or burnt, to set a mood.
  fix: Name the colour, or skip the sky.
  notes: A real bruise is left alone.
  genres: [creative]
  phrases:
    - bruised [,] sky|purple|violet|clouds|twilight|light|horizon|purples|plum
    - (color|colour) of [a|an] [old|fresh] bruise|bruises
    - (the color|the colour) of old|wet|weak|dried|burnt|tarnished|rust|storm|dying
  flags: ["They rode out under a bruised sky."]
  spares: ["He had a bruised knee."]

- id: etched-in
  tier: L
  why: Feelings and memories are said to be etched, to make them sound permanent.
  fix: Say what the face looks like or what is remembered.
  notes: Etching with acid or on glass and metal is literal.
  genres: [creative]
  phrases: ["etched into|with|in|on|across|onto|by|deep"]
  unless_near: ["acid|copper|plate|glass|metal|brass|steel|silicon"]
  flags: ["Worry was etched into his face."]
  spares: ["The design was etched into the copper plate with acid."]

- id: woven-through
  tier: L
  why: Abstract things are woven, stitched or laced together without saying how they join.
  fix: Name the connection.
  notes: Cloth, hair and spiked drinks are literal.
  genres: [creative, web-public]
  phrases: ["woven|stitched|braided|threaded|laced into|from|with|through|together|of"]
  unless_near:
    - (cloth|wool|silk|cotton|basket|hair|boots|ribbon|reeds|wire|wires|thread|rope|slabs|planks|poison|arsenic|
      brandy|rum)
  flags: ["Her thanks were laced with spite."]
  spares: ["The basket was woven from reeds."]

- id: bleeding-edges
  tier: L
  why: One thing bleeds, seeps or dissolves into another in place of a real transition.
  fix: Say what changed, or cut to the next scene.
  notes: Liquids and things dissolved in them are literal.
  genres: [creative]
  phrases:
    - bled|bleed|bleeds|bleeding into
    - dissolve+ into (chaos|silence|laughter|memory|darkness|static|nothing|nothingness|dust|mist)
    - fray+|blur|blurs|blurred|blurring|soften+|soft|curl+ (at the edges|around the edges)
    - seep+ into
  unless:
    - (bled|bleed|bleeds|bleeding|dissolve+|seep+) into [<determiner>] ..1 (water|soil|ground|liquid|solution|bandage|
      groundwater|blood|tea|cloth)
  flags: ["Evening bled into night."]
  spares: ["The salt dissolved into the water."]

- id: stock-props
  tier: L
  why: The chipped mug, the strip light and the buzzing phone are default furniture.
  fix: Furnish the scene with things that these people would own.
  notes: Each is harmless alone, and counts only among other tells.
  genres: [creative]
  phrases:
    - fluorescent light|lights|hum|glare|glow|lighting|buzz|bulbs
    - chipped mug|cup|porcelain|ceramic|paint|teacup|formica|enamel
    - lukewarm|burnt|stale coffee|tea
    - phone buzzed|buzzes|vibrated|chimed|pinged
    - coffee|tea ..3 gone|grown|going|growing cold
  flags: ["She drank from a chipped mug under the fluorescent lights."]
  spares: ["She drank from a tin cup."]

- id: cutaway-outside
  tier: L
  why: The scene cuts to the weather or a distant sound for an easy cadence.
  fix: End on the people, unless what is outside matters.
  notes: Only the opening of a sentence counts.
  genres: [creative]
  phrases:
    - ^ outside , (the|a|rain|snow|dawn|wind|thunder)
    - ^ [and|but] somewhere [,] (in the distance|beyond|far|deep|out there|above|below|a|an|in the)
  flags: ["Outside, the rain kept falling.", "Somewhere in the distance a dog barked."]
  spares: ["We waited outside the bank."]

- id: world-holds-breath
  tier: L
  why: The world tilts, slows or holds its breath, to certify a big moment.
  fix: Let the event be big by itself.
  notes: A person who holds their breath is left alone.
  genres: [creative]
  phrases:
    - (held|holding|holds|hold) (its|a collective) breath
    - world|room|ground|reality tilt+|narrow+
    - time [itself] seemed to slow|stop|stretch|freeze|stand
  flags: ["The whole valley held its breath."]
  spares: ["She held her breath and dived."]

- id: clung-to
  tier: L
  why: Smells, mists and moods cling to things, as ready-made atmosphere.
  fix: Say who notices it, and how.
  notes: A person who clings is left alone.
  genres: [creative]
  phrases:
    - (scent|smell|mist|fog|dust|cold|air|shadows|smoke|damp|chill|frost|grief|memory|darkness|sweat|rain) ..4 (clung|
      clings|clinging) to
    - that clung|clings to
  flags: ["The damp still clung to the walls."]
  spares: ["The boy clung to the mast."]
