# Essays and posts: praise and stock phrases in place of facts.

- id: promised-insight
  tier: L
  why: Promises lessons or a useful framework without giving one.
  fix: State the lesson.
  notes: Lessons at school are left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts]
  phrases:
    - (a|an) deeper|richer|fuller|more understanding|appreciation
    - (offer+|provide+) (a|an) ..1 (compelling|powerful|valuable|useful|unique|rich|practical|promising|instructive|
      fascinating) (framework|lens|window|glimpse|model|case|alternative|perspective|roadmap|path|pathway|foundation|
      example|template)
    - (valuable|invaluable|crucial|critical|profound) lessons
  flags: ["The case holds valuable lessons.", "It offers a compelling model."]
  spares: ["Her lessons start at nine."]

- id: business-virtues
  tier: L
  why: "\"Sustainable growth\" and \"tangible results\" promise good things with no quantity."
  fix: Give the figure, or the period.
  notes: A stated amount is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant]
  phrases:
    - (sustainable|sustained|long-term|lasting|durable|enduring) (growth|success|value|change|advantage|prosperity|
      competitive|resilience|engagement)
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
    - (build|builds|building|foster+|strengthen+|enhance+|demonstrate+|cultivate+|greater|remarkable|long-term|of)
      resilience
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
    - trajectory of [the|a|an|its] ..1 (history|development|growth|life|career|company|industry|nation|conflict|
      society|lives|progress|civilization|innovation|economy|events)
    - (growth|career|life|academic|developmental|economic|upward|historical|future|long-term|educational|strategic|
      financial|professional) (trajectory|trajectories)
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
    - (often|frequently|easily|sometimes) (overlooked|underestimated|underappreciated|neglected|invisible|unseen|
      misunderstood|dismissed)
    - deceptively simple
    - often - overlooked
  unless: ["<have> often|frequently|easily|sometimes overlooked|underestimated|neglected|misunderstood|dismissed"]
  flags: ["Sleep is an often overlooked factor."]
  spares: ["I overlooked the second page."]

- id: compound-virtues
  tier: L
  why: A fashionable compound, such as data-driven or future-proof, praises without describing.
  fix: Say which data, or what it will survive.
  notes: Data-driven tests are a term of programming.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, creative]
  phrases:
    - (data-driven|forward-looking|future-proof|purpose-driven|values-driven|customer-centric|student-centered|
      ai-powered|ai-driven)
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

- id: every-audience
  tier: L
  why: Claims every audience or sector at once.
  fix: Name the one that you mean.
  notes: A stated range is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, manuscript]
  phrases:
    - (policymakers|educators|practitioners|researchers|leaders|investors|businesses|students|scholars|clinicians) ..3
      alike
    - across industries|sectors|disciplines|contexts|domains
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
    - (simple|subtle|small|quiet|powerful|modest|brief|ambitious|complex|critical|profound|essential|distinct|fragile|
      firm|vital|crucial) yet _
    - (complex|dynamic|profound|deep|rich|diverse|robust) and (multifaceted|often|dynamic|evolving|nuanced|enduring|
      lasting|interconnected|varied|deeply|complex)
  flags: ["It is a simple yet powerful habit."]
  spares: ["It is not simple yet."]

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
    - (the|a|an|its) ..1 (calculus|choreography|machinery|scaffolding|terrain|engine|engines|alchemy|specter|allure|
      currents) of
  unless:
    - (engine|engines|machinery|terrain|currents) of [<determiner>] ..1 (car|ship|plane|aircraft|truck|boat|train|
      mill|factory|island|region|ocean|sea|river|air|water)
  flags: ["Small firms are the engine of growth."]
  spares: ["The engine of the car stalled."]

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
    - (organizations|businesses|companies|leaders|policymakers|educators|institutions|societies|firms|brands) (that|
      who) (embrace|invest|prioritize|master|recognize|understand|treat|adapt|ignore|fail)
    - (policymakers|educators|leaders|organizations|stakeholders|institutions) must [also|therefore] (prioritize|
      embrace|recognize|invest|balance|navigate|remain|adopt|move|confront)
  flags: ["Leaders must embrace uncertainty.", "Companies that invest in people will win."]
  spares: ["Drivers must stop at the line."]

- id: ongoing-process
  tier: L
  why: Denies that the subject is one-time, static or neutral, which nobody had said.
  fix: Say how it changes, or how often it has to be done.
  notes: A one-time password or fee is left alone.
  phrases:
    - not (a|an) one-time|one-off|static|luxury|destination|afterthought
    - (an|a) ongoing|continuous|lifelong|iterative journey|commitment|dialogue|negotiation|discipline|practice
    - (is|are) (not|never|rarely) neutral|inevitable|monolithic|accidental|incidental|static
  unless:
    - one-time password|code|fee|payment|pad
    - static method|variable|type|function|site|library|member
  flags: ["Security is not a one-time effort."]
  spares: ["This is not a one-time password."]

- id: stewardship
  tier: L
  why: "\"Stewardship\" makes ordinary management sound like a calling."
  fix: Say what is looked after, and how.
  notes: A document about stewardship is left alone, as are named programmes.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, creative]
  phrases: ["stewardship"]
  topic_echo: true
  flags: ["The board is known for its stewardship."]
  spares: ["The steward locked the hall."]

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
