# Fiction: stock reactions of the body, the face and the voice.

- id: racing-heart
  tier: L
  why: A pounding heart is the first sign of fear that any writer reaches for.
  fix: Show what the character does or notices because of the fear.
  notes: A heart that merely beats is left alone.
  genres: [creative]
  phrases:
    - (heart|hearts|pulse|heartbeat) [was|is|still|began to|started] (hammer+|pound+|thud|thuds|thudded|thudding|
      race+|thunder+|stutter+|lurch+|slammed|slamming|spike+|kick+|clench+|jackhammer+|drummed)
    - beat|beats|beating|rhythm|drum|bird|tattoo|thump+|flutter+ against <possessive> ribs|ribcage|sternum
    - (pulse|blood|heartbeat) roar+|pound+|thunder+|loud in <possessive> ears
  flags: ["Her heart hammered as the lift stopped."]
  spares: ["His heart beat sixty times a minute."]

- id: caught-breath
  tier: L
  why: Breath is made to stand for every feeling, from shock to relief.
  fix: Cut the breath and let the next line or act carry the feeling.
  notes: Plain breathing and getting out of breath are left alone.
  genres: [creative]
  phrases:
    - breath|breaths caught|catches|catching|hitch+|snagged|stutter+
    - (a|the) breath <subject> (didn't|hadn't|did not|had not|don't|wasn't) know|known|realize|realized|realise|realised
    - (took|take|takes|taking|drew|draws|drawing|let out|lets out|letting out|released) a [long|deep|slow] [,] (shaky|
      shuddering|steadying|ragged|trembling) breath
    - exhaled|exhales|inhaled|inhales slowly|sharply|shakily|through
    - <subject> exhaled|exhales
    - (forgot|forgotten|forget|remembered|remember) how to breathe
  flags: ["Her breath hitched at the name.", "He let out a breath he didn't know he was holding."]
  spares: ["He was out of breath by the third landing."]

- id: tight-chest
  tier: L
  why: The feeling is filed under a body part instead of being shown.
  fix: Give the thought that hurts, or what the character does next.
  notes: An injury or a meal is left alone.
  genres: [creative]
  phrases:
    - chest|throat|stomach|gut|jaw tighten+|clench+|constrict+|twist+|knot|knotted|churn+|lurch+|ached|flipped
    - (knot|pit|ache|tightness|hollow|weight|warmth|pressure) (in|behind|beneath|under) <possessive> (chest|stomach|
      gut|ribs|sternum|breastbone)
    - mouth|throat went|goes dry
    - stomach dropped|drops
    - (a|the) small|quiet|familiar|old ache
    - (a|the) ache of
  flags: ["My throat tightened when she signed."]
  spares: ["His stomach was full of plums."]

- id: lodged-feeling
  tier: L
  why: An emotion is placed in the chest or the bones, which says only that it is strong.
  fix: Say what the character now believes or wants.
  notes: Bones and chests in their bodily sense are left alone.
  genres: [creative]
  phrases:
    - (settle+|bloom+|coil+|curl+|unfurl+|pool+|lodge+|loosen+|blossom+|flare+|twist+|tighten+|spread|spreading) [deep|
      low|heavy|heavily] (in|into|through|inside|behind|beneath) <possessive> (chest|stomach|gut|belly|bones|ribs|
      veins|throat)
    - (in|into) <possessive> [very] bones|marrow
    - bone - deep
  flags: ["The news settled in her chest.", "I knew it in my bones."]
  spares: ["The surgeon set both bones."]

- id: feeling-as-agent
  tier: L
  why: The emotion is named and given a verb, so the character has nothing to do.
  fix: Make the character the subject, and show the feeling in an act.
  notes: A person who feels or fears something is left alone.
  genres: [creative]
  phrases:
    - (panic|dread|fear|grief|guilt|unease|shame|relief|hope|terror|anger|rage|doubt|curiosity|exhaustion|adrenaline|
      realization|understanding|recognition|nausea|despair) [had|began to] (claw+|coil+|bloom+|gnaw+|prickle+|flare+|
      flicker+|wash+|flood+|surge+|settle+|pool+|ripple+|curdle+|tighten+|bubble+|blossom+|dawn+|war|warred|warring|
      tugged|spike+)
    - wash+|crash+ over <object>
  flags: ["Panic clawed at him.", "Relief washed over her."]
  spares: ["She feared the ferry had gone."]

- id: dose-of-feeling
  tier: L
  why: Feelings arrive in flickers and waves, named rather than shown.
  fix: Show the look or the act that gives the feeling away.
  notes: A flicker of light or a wave of water is left alone.
  genres: [creative, web-public]
  phrases:
    - (flicker|flickers|prickle|surge|pang|wave|jolt|sliver|tremor|knot|spark|ripple|stab|thread|ember|tendril|
      tendrils|flutter) of [pure|cold|genuine|raw|unexpected] (something|unease|fear|hope|panic|dread|guilt|
      recognition|doubt|anger|defiance|nausea|relief|surprise|amusement|sadness|grief|understanding|warmth|adrenaline|
      longing|curiosity|regret|anxiety|annoyance|pride|despair|emotion|dizziness|excitement)
  flags: ["A flicker of doubt crossed his face."]
  spares: ["A wave of cold water filled the boat."]

- id: trembling-hands
  tier: L
  why: Shaking, hovering or white-knuckled hands are a ready-made sign of strain.
  fix: Find a sign of strain that only this character would show.
  notes: A handshake is left alone.
  genres: [creative]
  phrases:
    - hand|hands|fingers [were|was|still] trembled|trembling|tremble|trembles|shook|shaking as|slightly|so|,
    - tremor in <possessive> hand|hands|voice|fingers
    - ^ <possessive> hand|hands|fingers|thumb|finger|cursor hovered
    - knuckles [were|went|had gone|turned|turning|going|gone] white|whiten+|bloodless|pale
    - white - knuckled
    - nails dug|digging|bit|biting into <possessive> palm|palms
  flags: ["Her hands trembled as she poured.", "His knuckles went white on the rail."]
  spares: ["They shook hands at the gate."]

- id: voice-tag
  tier: L
  why: A note on the voice is hung on the speech, to say what the words should convey.
  fix: Cut the tag, or rewrite the line so that its tone is plain.
  notes: A voice that is the subject of its own sentence is mostly left alone.
  genres: [creative]
  phrases:
    - ", [<possessive>] (voice|tone) [was] (a|low|soft|steady|flat|thick|tight|hoarse|rough|raw|trembling|cracking|
      breaking|calm|laced|like|dripping|quiet|gentle|shaking|small|devoid|tinged|smooth|surprisingly|dropping|filled|
      heavy|firm|carrying|strained|sharp|cold)"
    - voice crack+|soften+|hitch+|waver+|caught
  flags: ["\"Go home,\" she said, her voice flat."]
  spares: ["Her voice reached the back row."]

- id: barely-a-whisper
  tier: L
  why: Every grave line is spoken at the same stock volume.
  fix: Write "said", and let the line be grave.
  notes: An ordinary whisper is left alone.
  genres: [creative]
  phrases:
    - barely [above|more than|louder than] a whisper|breath|murmur
    - voice [was] barely audible
  flags: ["His answer was barely above a whisper."]
  spares: ["She spoke in a whisper so as not to wake him."]

- id: eyes-that-hold
  tier: L
  why: Eyes and faces are said to hold or hide a meaning that the scene has not shown.
  fix: Describe what an onlooker could see.
  notes: Eyes that simply look are left alone.
  genres: [creative]
  phrases:
    - eyes|gaze [that|which] held|holding|hold|holds|carried (a|an|the|no|something|centuries|galaxies)
    - smile|grin ..2 (didn't|doesn't|did not|never|not) [quite] reach+ <possessive> eyes
    - eyes|expression|gaze|face soften+
    - expression|face|faces|eyes|gaze [was|were|remained] unreadable
  flags: ["Her smile didn't quite reach her eyes.", "His expression was unreadable."]
  spares: ["The label was unreadable."]

- id: mixed-feeling
  tier: L
  why: Two named emotions are blended in place of one observed reaction.
  fix: Choose the stronger feeling and show it.
  notes: Mixtures of substances are left alone.
  genres: [creative, web-public]
  phrases:
    - (a|an) [strange|curious|odd|potent|heady] (mix|mixture|blend|cocktail) of ..1 (awe|fear|pity|relief|dread|
      terror|disbelief|amusement|confusion|excitement|curiosity|horror|concern|exhaustion|apprehension|anticipation|
      sadness|pride|anger|hope|reverence|grief|wonder|fascination|guilt)
    - in equal measure
    - equal parts _ and
  flags: ["He watched with a mixture of awe and envy."]
  spares: ["Spread a mixture of sand and lime."]

- id: really-looked
  tier: L
  why: The verb is repeated with "really" to announce a moment of insight.
  fix: Say what the character sees this time.
  notes: Only the repetition counts.
  genres: [creative]
  phrases:
    - (looked|look|looks|looking|saw|see|listened|listen) [at] [<object>] , (really|truly) (looked|look|looks|looking|
      saw|see|listened|listen)
    - (looked|look|looks|looking|saw|see|listened|listen) [at] [<object>] <dash> (really|truly) (looked|look|looks|
      looking|saw|see|listened|listen)
  flags: ["I looked at him, really looked, and sat down."]
  spares: ["It really looked like rain."]

- id: ghost-of-a-smile
  tier: L
  why: A faint, qualified smile is the default reaction to any line.
  fix: Cut it, or let the character answer.
  notes: A plain smile is left alone.
  genres: [creative]
  phrases:
    - ghost|hint|shadow|flicker of a smile|grin|smirk
    - smile|grin|smirk tugged|tugging|tugs|played|playing|ghosted|touched|touching at|on|across|<possessive>
    - lips|mouth quirk+|twitch+|curve+
    - (a|an) small|sad|faint|wry|knowing|tired , _ smile
    - not unkindly|unkind
    - (not quite|not exactly) a smile|laugh
    - face|expression|mouth did|does|doing something complicated|strange
  flags: ["A smile tugged at her mouth.", "He gave a small, tired smile."]
  spares: ["She smiled and paid."]

- id: physical-blow
  tier: L
  why: News is said to strike like a blow, which reports an impact without causing one.
  fix: Give the news plainly, and then the reaction.
  notes: A real blow is left alone.
  genres: [creative]
  phrases:
    - like a [physical] blow|punch|slap to
    - like a physical blow|weight|force|thing|presence
    - hit|hits|struck|slammed [into] <object> like a
    - word|words|sentence|name|question|truth|joke landed|lands
  flags: ["The verdict hit me like a truck."]
  spares: ["He hit me with a broom."]

- id: taste-of-ash
  tier: L
  why: Fear and regret taste of ash or copper.
  fix: Cut the taste, and show the reaction.
  notes: Food is left alone.
  genres: [creative, web-public]
  phrases: ["tasted|taste|tastes|tasting [like|of] ash|ashes|copper|iron|metal|pennies|static|regret"]
  flags: ["The victory tasted like ash."]
  spares: ["The soup tasted of leeks."]

- id: bare-absolute
  tier: L
  why: A clipped tail such as "eyes wide" or "jaw tight" adds a stock reaction to the act.
  fix: Cut the tail, or make it a sentence with something new in it.
  notes: A body part with its own verb is left alone.
  genres: [creative, web-public]
  phrases:
    - ", (eyes|breath|fingers|jaw|shoulders|pulse|lips|knuckles|palms) (wide|bright|gleaming|shining|glowing|narrowed|
      narrowing|trembling|tight|clenched|fixed|burning|scanning|shallow|ragged|slick|glinting|blazing)"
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
