# Essays and posts: abstract verbs that hide who does what.

- id: illuminates
  tier: L
  why: Says that something illuminates a subject without saying what is seen.
  fix: State what it shows.
  notes: Lamps are literal.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, manuscript]
  phrases:
    - illuminate|illuminates|illuminating|illuminated how|why|the|both|a|what|its
    - (lay|lays|laid|laying) bare
  unless_near: ["lamp|lamps|light|lights|candle|torch|laser|sun|moon|bulb"]
  flags: ["The diary illuminates how prices rose."]
  spares: ["One lamp illuminates the hall."]

- id: embodies
  tier: L
  why: Declares a case to be the emblem of a theme, in place of showing the likeness.
  fix: Point to the feature that they share.
  notes: Encapsulation in programming is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, manuscript]
  phrases:
    - exemplifies|epitomizes|encapsulates|embodies|epitomises (this|how|both|a|an|these)
    - emblematic of
  flags: ["The bridge exemplifies this ambition."]
  spares: ["The class encapsulates state."]

- id: resonates
  tier: L
  why: Says that something resonates, without who responded or why.
  fix: Say who liked it, and what they did.
  notes: Acoustics and circuits are literal.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, creative]
  phrases:
    - resonate+
    - emotional|cultural|symbolic|moral|lasting|enduring|contemporary resonance
  unless_near: ["frequency|frequencies|hz|cavity|string|strings|acoustic|circuit"]
  flags: ["The slogan resonates with young voters."]
  spares: ["The string resonates at that frequency."]

- id: grapples
  tier: L
  why: People grapple with difficulties that are never described.
  fix: Say what the difficulty is and what they do about it.
  notes: Wrestling as a sport is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, manuscript]
  phrases:
    - grapple+|wrestle+|reckons|reckoning with
    - confront+ [the] uncomfortable|harsh|reality|realities|limits
  flags: ["Cities are grappling with rents."]
  spares: ["He wrestles on Saturdays."]

- id: cultivates
  tier: L
  why: A gardening verb or "a culture of" stands for work that is not described.
  fix: Say what people do to bring it about.
  notes: Farming and gardening are literal.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant]
  phrases:
    - cultivate|cultivates|cultivating
    - nurture|nurtures|nurturing|instill|instills|instilling (a|an)
    - (a|an) culture|sense of shared|continuous|ownership|accountability|agency|innovation
  unless_near: ["land|crops|soil|fields|rice|wheat|farmers|plants|garden"]
  topic_echo: true
  flags: ["Good managers cultivate curiosity."]
  spares: ["Farmers cultivate the upper fields."]

- id: fuelled-by
  tier: L
  why: "\"Fueled by\" or \"underpinned by\" asserts a cause in passing."
  fix: Give the cause a clause of its own, with evidence.
  notes: Engines and foundations are literal.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant]
  phrases:
    - fueled|fuelled|propelled|underpinned|buoyed|tempered|amplified by
    - undergird+
  unless: ["fueled|fuelled|propelled by [a|an] gas|coal|oil|wood|diesel|hydrogen|steam|oars|wind|rocket|motor"]
  flags: ["The boom was fueled by cheap credit."]
  spares: ["The stove is fueled by gas."]

- id: erodes
  tier: L
  why: Trust and values are said to erode, with no measure of the loss.
  fix: Say what fell, and by how much.
  notes: Geology and teeth are literal.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, creative]
  phrases:
    - erode|erodes|eroding
    - erosion of
  unless_near: ["soil|coast|coastal|rock|rocks|river|wind|beach|cliffs|waves|sediment|enamel"]
  topic_echo: true
  flags: ["Late replies erode trust."]
  spares: ["Waves erode the cliffs."]

- id: exacerbates
  tier: L
  why: A stock verb of harm replaces the account of what gets worse.
  fix: Write "worsens", and say how.
  notes: A clinical exacerbation is a term of art.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant]
  phrases:
    - exacerbate|exacerbates|exacerbating
    - perpetuate+ (a|the) cycle|cycles
    - stifle|stifles|stifling innovation|creativity|growth|dissent
  flags: ["Fees exacerbate inequality."]
  spares: ["She had an exacerbation of asthma."]

- id: amplifies
  tier: L
  why: Says that something amplifies or deepens an abstraction, with no measure.
  fix: Say what there is more of.
  notes: Sound, signals and DNA are literal.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, creative]
  phrases:
    - amplify|amplifies|amplifying|magnifies
    - deepen|deepens|deepening (our|their|the|its|understanding|engagement|inequality|trust)
  unless_near: ["light|laser|signal|signals|dna|pcr|sound|voltage|amplifier|primers"]
  flags: ["Mentoring amplifies these gains."]
  spares: ["The circuit amplifies the signal."]

- id: translates-into
  tier: L
  why: One abstraction is turned into a better one, and the step between is skipped.
  fix: Describe the step.
  notes: Translation between languages is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, manuscript]
  phrases:
    - translates [directly] into
    - (turn+|transform+|convert+|translate+) ..4 into [a|an] (actionable|tangible|lasting|durable|measurable|
      meaningful|opportunity|opportunities|sustainable|concrete|strategic|competitive)
  flags: ["We turn feedback into lasting change."]
  spares: ["The novel was translated into Welsh."]

- id: manifests-in
  tier: L
  why: "\"Manifests in\" puts an abstraction ahead of the examples that matter."
  fix: Start with the examples.
  notes: A cargo or package manifest is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant]
  phrases: ["manifest|manifests|manifesting|manifested in|as|through"]
  unless: ["(the|a|cargo|package|ship's) manifest|manifests"]
  flags: ["This anxiety manifests in small habits."]
  spares: ["Check the manifest in the cab."]

- id: thriving
  tier: L
  why: Thriving and human potential are goals too vague to miss.
  fix: Say what success would look like.
  notes: Plants and animals thrive literally.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, creative]
  phrases:
    - thrive|thrives in|on|when|amid
    - human|untapped|transformative potential
    - (to|can) thrive
  unless_near: ["plants|ferns|bacteria|species|soil|shade|trees|crops|weeds|fish|insects"]
  topic_echo: true
  flags: ["We help teams to thrive."]
  spares: ["Ferns thrive in shade."]

- id: reframing
  tier: L
  why: Offers a new way of seeing the thing as though that were a result.
  fix: Say what follows from seeing it so.
  notes: Framing a picture and casting a play are left alone.
  phrases:
    - treat|treats|treating|view|views|viewing|frame|frames|framing|see|seeing ..4 not as
    - reframe+|recast|recasts|recasting
  flags: ["She treats failure not as loss but as data.", "The book reframes ageing."]
  spares: ["They framed the print."]

- id: can-significantly
  tier: L
  why: Says that something can significantly affect an outcome, with no size and no condition.
  fix: Give the size, or say when it happens.
  notes: Statistical significance is a term of art, so manuscripts are left out.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant]
  phrases:
    - (significantly|dramatically|substantially|greatly|markedly|materially) (enhance+|impact+|influence+|alter+|
      shape+|affect+|boost+)
  flags: ["Lighting can significantly influence mood."]
  spares: ["Prices rose by a third."]

- id: becomes-a-symbol
  tier: L
  why: A thing is said to become a symbol or a site of something, which is a reading stated as an event.
  fix: Argue for the reading.
  notes: A real change of state is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, manuscript]
  phrases:
    - becomes (a|an) ..1 symbol|metaphor|vehicle|site|tool|lens|mirror|act|form|catalyst|means|stage|space|microcosm
  flags: ["The kitchen becomes a symbol of exile."]
  spares: ["The tadpole becomes a frog."]

- id: blurred-lines
  tier: L
  why: Says that a line is blurred, and describes neither side of it.
  fix: Give a case that belongs to both sides.
  notes: A blurred picture is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, creative]
  phrases: ["blur|blurs|blurred|blurring the line|lines|boundaries|boundary|distinction"]
  flags: ["Remote work blurs the line between home and office."]
  spares: ["Rain blurred the windscreen."]

- id: well-positioned
  tier: L
  why: People are positioned or equipped for success, which commits to nothing.
  fix: Say what they can now do.
  notes: Equipment is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, manuscript]
  phrases:
    - uniquely positioned
    - position+ itself|themselves|himself|herself as|to|for|at
    - equip|equips|equipping|equipped ..2 with the
  flags: ["We are uniquely positioned to help."]
  spares: ["The van is equipped with a winch."]

- id: praised-priorities
  tier: L
  why: A plan is praised for what it prioritizes or honors, not for what it does.
  fix: Say what it does first, and what it gives up.
  notes: Putting a list of tasks in order is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, manuscript]
  phrases:
    - (that|which) (prioritize|prioritizes|prioritise|prioritises|emphasize|emphasizes|blend|blends|honor|honors|
      balance|balances)
    - prioritize+|prioritise+ ..3 over
  flags: ["We need policies that prioritize wellbeing."]
  spares: ["Prioritize the open tickets."]

- id: balancing-act
  tier: L
  why: Two goods are to be balanced, with no word on how much of each.
  fix: Say which gives way, and when.
  notes: Accounts and physical balance are literal.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant]
  phrases:
    - balance|balances|balancing ..3 with|against
    - (delicate|careful) balancing act
  unless_near: ["account|bank|card|chemical|load|tree"]
  flags: ["Managers must balance speed with care."]
  spares: ["She can balance on one leg."]

- id: shapes-how
  tier: L
  why: "\"Shapes\" asserts an influence with no direction and no size."
  fix: Say what it makes more or less likely.
  notes: Shaping a material is left alone.
  phrases:
    - shape|shapes|shaping|shaped how|everything|not
    - (deeply|profoundly|fundamentally|powerfully) shape+
    - shaping (the|its|their|our) ..1 (future|identity|world|trajectory|course|landscape|contours|narrative|attitudes|
      understanding|perceptions|values|norms|experience|culture|way|destiny|lives)
  flags: ["Class shapes how we speak."]
  spares: ["She shapes the dough by hand."]
