# Essays and posts: abstract verbs and virtues in place of facts.

- id: promised-insight
  tier: L
  why: Promises lessons or a useful framework without giving one.
  fix: State the lesson.
  notes: Lessons at school are left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts]
  phrases:
    - (a|an) deeper|richer|fuller|more understanding|appreciation
    - offer+|provide+ (a|an) ..1 compelling|powerful|valuable|useful|unique|rich|practical|promising|instructive|fascinating framework|lens|window|glimpse|model|case|alternative|perspective|roadmap|path|pathway|foundation|example|template
    - (valuable|invaluable|crucial|critical|profound) lessons
  flags: ["The case holds valuable lessons.", "It offers a compelling model."]
  spares: ["Her lessons start at nine."]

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
    - grapple+|wrestle+|reckon+ with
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
    - underpin|underpins|underpinning|undergird+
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
  unless_near: ["signal|signals|dna|pcr|sound|voltage|amplifier|primers"]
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
    - turn+|transform+|convert+|translate+ ..4 into [a|an] actionable|tangible|lasting|durable|measurable|meaningful|opportunity|opportunities|sustainable|concrete|strategic|competitive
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

- id: aligned-with
  tier: L
  why: Says that things align without saying what they have in common.
  fix: Say which goal is served, and how.
  notes: Physical and textual alignment are literal.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, creative]
  phrases:
    - align|aligns|aligning ..3 with
    - misaligned|misalignment
  unless_near: ["hole|holes|edge|edges|axis|margin|bracket|bytes|pixels|column|sequence|sequences|reads"]
  topic_echo: true
  flags: ["The plan aligns with our values."]
  spares: ["Align the holes with the bracket."]

- id: tailored-to
  tier: L
  why: Claims a custom fit without naming one adjustment.
  fix: Say what is changed for whom.
  notes: Clothes are literal.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, creative]
  phrases:
    - tailored to
    - tailored interventions|solutions|support|strategies|approach|approaches|recommendations
    - attuned to
  unless_near: ["suit|suits|jacket|dress|coat"]
  flags: ["We offer advice tailored to your needs."]
  spares: ["The suit was tailored to fit."]

- id: business-virtues
  tier: L
  why: "\"Sustainable growth\" and \"tangible results\" promise good things with no quantity."
  fix: Give the figure, or the period.
  notes: A stated amount is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant]
  phrases:
    - sustainable|sustained|long-term|lasting|durable|enduring growth|success|value|change|advantage|prosperity|viability|sustainability|competitive|resilience|engagement|commitment|investment|effort|attention
    - tangible|measurable benefits|outcomes|results|improvements|gains|value
  flags: ["The program drives long-term success."]
  spares: ["Sales grew 4% a year."]

- id: resilience-virtue
  tier: L
  why: Resilience and adaptability are added to a list as all-purpose virtues.
  fix: Say what was withstood.
  notes: A document about resilience is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, creative]
  phrases:
    - (build|builds|building|foster+|strengthen+|enhance+|demonstrate+|cultivate+|greater|remarkable|long-term|of) resilience
    - resilience and _
    - and resilience|resilient|adaptability
    - adaptability
  topic_echo: true
  flags: ["The job taught her patience and resilience."]
  spares: ["Rubber is resilient."]

- id: trajectory-figure
  tier: L
  why: A life or a business is given a trajectory, which implies a curve that nobody has measured.
  fix: Say what happened next.
  notes: The path of a moving body is literal.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, creative]
  phrases:
    - trajectory of [the|a|an|its] ..1 history|development|growth|life|career|company|industry|nation|conflict|society|lives|progress|civilization|innovation|economy|events
    - (growth|career|life|academic|developmental|economic|upward|historical|future|long-term|educational|strategic|financial|professional) trajectory|trajectories
    - (shape+|alter+|determine+|change+|influence+) (the|its|his|her|their|a) ..1 trajectory|trajectories
  flags: ["That year altered the trajectory of her work."]
  spares: ["We plotted the trajectory of the ball."]

- id: lived-reality
  tier: L
  why: "\"Lived\" or \"harsh\" is added to reality to claim closeness to it."
  fix: Give one detail of that reality.
  notes: Plain reality is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, creative]
  phrases:
    - lived reality|realities|experience|experiences
    - harsh|stark|practical|messy|brutal|grim|everyday|complex|economic|uncomfortable reality|realities|truth|truths
    - shared humanity
  flags: ["The figures hide the lived reality of renters."]
  spares: ["In reality it took a week."]

- id: stark-contrast
  tier: L
  why: "\"Stark\" and \"sheer\" tell the reader to be struck by a size or a difference."
  fix: Give the two figures.
  notes: Sheer cliffs and stark landscapes are literal.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant]
  phrases:
    - starkly
    - sheer scale|volume|number|complexity|size|force|magnitude
    - stark contrast|reality|choice|disparities|example|illustration|warning
  flags: ["This stands in stark contrast to last year."]
  spares: ["They climbed a sheer cliff."]

- id: transformative
  tier: L
  why: Calls a thing transformative without the before and the after.
  fix: Give the before and the after.
  notes: Transformative use is a term of copyright law.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, manuscript]
  phrases: ["transformative"]
  unless: ["transformative use|uses|work|works"]
  topic_echo: true
  flags: ["It was a transformative year."]
  spares: ["The court found a transformative use."]

- id: often-overlooked
  tier: L
  why: Claims that others miss the point, with no sign that they do.
  fix: Make the point.
  notes: A particular oversight is left alone.
  phrases:
    - often|frequently|easily|sometimes overlooked|underestimated|underappreciated|neglected|invisible|unseen|misunderstood|dismissed
    - deceptively simple
    - often - overlooked
  flags: ["Sleep is an often overlooked factor."]
  spares: ["I overlooked the second page."]

- id: compound-virtues
  tier: L
  why: A fashionable compound, such as data-driven or future-proof, praises without describing.
  fix: Say which data, or what it will survive.
  notes: Data-driven tests are a term of programming.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, creative]
  phrases:
    - data-driven|forward-looking|future-proof|purpose-driven|values-driven|customer-centric|student-centered|ai-powered|ai-driven
  unless:
    - data-driven test|tests|testing
    - forward-looking statement|statements
  topic_echo: true
  flags: ["We take a data-driven view of hiring."]
  spares: ["We keep data-driven tests in one folder."]

- id: unlike-traditional
  tier: L
  why: An unnamed traditional way is set up to be improved on.
  fix: Name the alternative, or just describe yours.
  notes: A named comparison is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant]
  phrases:
    - ^ unlike traditional|conventional
    - ^ rather than viewing|treating|seeing|relying|simply|merely
    - ^ instead of viewing|treating|seeing
  flags: ["Unlike traditional courses, ours is short."]
  spares: ["Unlike oak, pine is soft."]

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

- id: every-audience
  tier: L
  why: Claims every audience or sector at once.
  fix: Name the one that you mean.
  notes: A stated range is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, manuscript]
  phrases:
    - policymakers|educators|practitioners|researchers|leaders|investors|businesses|students|scholars|clinicians ..3 alike
    - across industries|sectors|disciplines|contexts|domains|generations|cultures
  flags: ["It helps educators and parents alike.", "It is used across industries."]
  spares: ["The twins look alike."]

- id: insufficient-alone
  tier: L
  why: Warns that one thing alone is not enough, which nobody had claimed.
  fix: Say what else is needed.
  notes: A stated shortfall is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant]
  phrases:
    - alone (is|are) insufficient
    - alone (cannot|can't|is not enough|will not|won't|does not|rarely)
    - necessary but not|insufficient
    - (is|are) insufficient $
    - (no|not a) (panacea|silver bullet)
  flags: ["Training alone is insufficient.", "Software is not a panacea."]
  spares: ["She lives alone."]

- id: yet-pair
  tier: L
  why: Two adjectives are yoked, as in "simple yet powerful", to praise from both sides.
  fix: Keep the one that you can support.
  notes: "\"Yet\" of time is left alone."
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant]
  phrases:
    - simple|subtle|small|quiet|powerful|modest|brief|ambitious|complex|critical|profound|essential|distinct|fragile|firm|vital|crucial yet _
    - complex|dynamic|profound|deep|rich|diverse|robust and multifaceted|often|dynamic|evolving|nuanced|enduring|lasting|interconnected|varied|deeply|complex
  flags: ["It is a simple yet powerful habit."]
  spares: ["It is not simple yet."]

- id: while-preserving
  tier: L
  why: A closing "while ensuring" promises that the gain has no cost.
  fix: Say how the two are reconciled, or admit the trade-off.
  notes: "\"While\" of time is left alone."
  genres: [web-public, email, career, notes, chat-Slack, chat-texts]
  phrases:
    - while [also|still|simultaneously] maintaining|preserving|ensuring|minimizing|safeguarding|remaining|simultaneously|acknowledging|mitigating|fostering|upholding|honoring
  flags: ["We cut costs while maintaining quality."]
  spares: ["He sang while washing up."]

- id: can-significantly
  tier: L
  why: Says that something can significantly affect an outcome, with no size and no condition.
  fix: Give the size, or say when it happens.
  notes: Statistical significance is a term of art, so manuscripts are left out.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant]
  phrases:
    - significantly|dramatically|substantially|greatly|markedly|materially enhance+|impact+|influence+|alter+|shape+|affect+|boost+
    - can inadvertently|undermine|hinder|stifle
  flags: ["Lighting can significantly influence mood."]
  spares: ["Prices rose by a third."]

- id: becomes-a-symbol
  tier: L
  why: A thing is said to become a symbol or a site of something, which is a reading stated as an event.
  fix: Argue for the reading.
  notes: A real change of state is left alone.
  phrases:
    - becomes (a|an) ..1 symbol|metaphor|vehicle|site|tool|lens|mirror|act|form|catalyst|means|stage|space|microcosm
    - becomes not|less
  flags: ["The kitchen becomes a symbol of exile."]
  spares: ["The tadpole becomes a frog."]

- id: broader-context
  tier: L
  why: Points to broader forces or trends and leaves them unnamed.
  fix: Name the trend.
  notes: Physical breadth is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts]
  phrases:
    - broader societal|social|cultural|economic|trends|context|questions
    - broader narrative|themes|lessons|struggle|debate|forces
  flags: ["The case reflects broader societal trends."]
  spares: ["Use a broader brush."]

- id: engine-of
  tier: L
  why: A subject is given a calculus, an engine or a machinery, which implies an analysis that never comes.
  fix: Describe how it works.
  notes: Real engines and machinery are left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, manuscript]
  phrases:
    - (the|a|an|its) ..1 calculus|choreography|machinery|scaffolding|terrain|engine|engines|alchemy|specter|allure|currents of
  unless:
    - engine|engines|machinery|terrain|currents of [<determiner>] ..1 car|ship|plane|aircraft|truck|boat|train|mill|factory|island|region|ocean|sea|river|air|water
  flags: ["Small firms are the engine of growth."]
  spares: ["The engine of the car stalled."]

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

- id: from-to-shift
  tier: L
  why: A change is told as a move from a dull label to a shining one.
  fix: Describe what people do differently.
  notes: A real journey or conversion is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, manuscript]
  phrases:
    - from (a|an) ..4 (to|into) (a|an) dynamic|strategic|global|powerful|vibrant|proactive|living|sophisticated
    - from reactive|passive
    - passive recipients|consumers|observers|recipient
    - active participants|agents|participant
  flags: ["Pupils become active participants.", "It grew from a small shop into a global brand."]
  spares: ["We drove from a farm to a town."]

- id: leaders-must
  tier: L
  why: Tells leaders or organizations in general what they must embrace.
  fix: Say who should do what.
  notes: A particular duty is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, manuscript]
  phrases:
    - organizations|businesses|companies|leaders|policymakers|educators|institutions|societies|firms|brands that|who embrace|invest|prioritize|master|recognize|understand|treat|adapt|ignore|fail
    - policymakers|educators|leaders|organizations|stakeholders|institutions must [also|therefore] prioritize|embrace|recognize|invest|balance|navigate|remain|adopt|move|confront
  flags: ["Leaders must embrace uncertainty.", "Companies that invest in people will win."]
  spares: ["Drivers must stop at the line."]

- id: ongoing-process
  tier: L
  why: Says that the subject is no one-time task but a journey.
  fix: Say how often it has to be done.
  notes: A one-time password or fee is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, manuscript]
  phrases:
    - not (a|an) one-time|one-off|static|luxury|destination|afterthought
    - (an|a) ongoing|continuous|lifelong|iterative journey|commitment|dialogue|negotiation|discipline|practice
  unless:
    - one-time password|code|fee|payment|pad
    - static method|variable|type|function|site|library|member
  flags: ["Security is not a one-time effort."]
  spares: ["This is not a one-time password."]

- id: shapes-how
  tier: L
  why: "\"Shapes\" asserts an influence with no direction and no size."
  fix: Say what it makes more or less likely.
  notes: Shaping a material is left alone.
  phrases:
    - shape|shapes|shaping|shaped how|everything|not
    - (deeply|profoundly|fundamentally|powerfully) shape+
    - shaping the|its|their|our
  flags: ["Class shapes how we speak."]
  spares: ["She shapes the dough by hand."]

- id: therapy-speak
  tier: L
  why: The phrases of counselling are applied to an ordinary subject.
  fix: Say what to do.
  notes: Sitting with a person is left alone.
  phrases:
    - hold|holds|holding space for
    - (sit|sitting) with the|that|this discomfort|uncertainty|feeling|question|tension
    - give yourself permission|grace
    - meet|meets|meeting ..1 where they are
  flags: ["Try to sit with the discomfort.", "Meet readers where they are."]
  spares: ["Come and sit with the children."]

- id: trade-off-verdict
  tier: L
  why: Notes that there are challenges, or challenges and opportunities, without weighing any.
  fix: Name the cost and its size.
  notes: A stated cost is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, creative]
  phrases:
    - (come|comes|came) at (a|the) [steep|high|significant|heavy] cost|price|expense
    - challenges and opportunities
    - opportunities and challenges
  flags: ["Remote work brings challenges and opportunities."]
  spares: ["The challenge is on Saturday."]

- id: is-essential
  tier: L
  why: Rates an activity as essential or crucial instead of saying what it does.
  fix: Say what fails without it.
  notes: Essential oils and amino acids are terms.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, manuscript]
  phrases:
    - (is|are|remains|remain|becomes) [therefore|thus|also|equally] essential|crucial|vital $
    - (is|are|remains|remain) crucial|vital (for|to|in) *ing
    - (is|are|remains|remain) essential for *ing
  flags: ["Clear goals are essential for building trust."]
  spares: ["Lysine is an essential amino acid."]
