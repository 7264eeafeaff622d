# What a paper or a proposal says that its work will bring about.

- id: promising-direction
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Offers a direction or a path where a result was expected.
  fix: Say what can be done now, or what to try next.
  notes: Real paths and directions are left alone.
  phrases:
    - (offer+|represent+|provide+|present+|suggest+|open+) (a|an) (promising|viable|compelling|principled|practical|
      scalable|concrete|clear) (path|pathway|direction|avenue|route)
    - (offer+|represent+|present+) a (promising|compelling|principled) (solution|alternative|step|foundation)
    - (promising|exciting|fruitful) (avenue|avenues|directions|path|pathway)
  flags: ["The method offers a promising path to cheaper tests."]
  spares: ["The river offers a path to the sea."]

- id: opens-avenues
  tier: L
  genres: [manuscript, grant, notes]
  why: Promises unnamed future research.
  fix: Name the study that has become possible.
  notes: Streets and doors are literal.
  phrases:
    - open+ [up] (new|several|exciting|promising|numerous|many) ..1 (avenues|possibilities|directions|frontiers|doors|
      pathways|horizons)
    - avenues for (future|further)
  flags: ["The finding opens new avenues in ecology."]
  spares: ["The city opened two new roads."]

- id: paves-the-way
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Credits the work with what others may one day build on it.
  fix: Say what the next step is, and what it still needs.
  notes: Building work is literal.
  phrases:
    - pave+ the way
    - (lay+|laid) [the|a] ..1 (groundwork|foundation|foundations) for
    - (establish+|provide+|offer+|create+) a (strong|solid|robust|principled|rigorous|new|practical|crucial) foundation
    - (a blueprint for|a springboard for)
  unless_near:
    - (concrete|cement|masons|building site|road|asphalt)
  flags: ["These results pave the way for field trials."]
  spares: ["Masons laid the foundation for the tower."]

- id: step-toward
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Measures the work as a step on a road, and grades the step.
  fix: Say what was achieved and what is left.
  notes: Only with an adjective that grades the step. "A first step" is left alone.
  phrases:
    - (significant|crucial|critical|meaningful|concrete|vital|foundational|substantial|key|promising|necessary|major)
      (step|stride|strides|leap) (toward|towards|forward)
  flags: ["This is a significant step toward safer dosing."]
  spares: ["The robot takes one step toward the goal."]

- id: valuable-insights
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Promises insights and gives none.
  fix: Write down what was learned.
  notes: Plain "insight into" is common in people's papers, and is left alone.
  phrases:
    - (valuable|crucial|critical|deeper|key|practical|rich|nuanced|meaningful|invaluable|interpretable|fundamental)
      insights
  flags: ["The logs provide valuable insights into use."]
  spares: ["The logs show that use peaks at noon."]

- id: actionable
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Says that advice can be acted on, in place of giving it.
  fix: Give the advice.
  notes: Actionable mutations and actionable wrongs are terms of art.
  phrases:
    - actionable
    - (practical|concrete|clear|principled) (guidance|guidelines|recommendations) (for|on|to)
  unless_near:
    - (mutation|mutations|variant|variants|alteration|alterations|clinically|tort|court|law|defamation|genomic)
  flags: ["We end with actionable guidance."]
  spares: ["Nine tumours had an actionable mutation."]

- id: for-practitioners
  tier: L
  genres: [manuscript, grant, notes]
  why: Addresses advice to practitioners of no stated kind.
  fix: Say who should do what.
  notes: General, nurse and other medical practitioners are an occupation.
  phrases:
    - ^ for practitioners
    - (practitioners|researchers and practitioners) (should|can|need|who|seeking|must|with)
    - (implications|guidance|recommendations|tool|tools|insights|guidelines) for [researchers and] practitioners
  unless_near:
    - (general|nurse|medical|health|care|clinical|dental|patients)
  flags: ["For practitioners, the default is enough."]
  spares: ["General practitioners should refer such cases."]

- id: broader-impact
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Gestures at something broader, which stays out of view.
  fix: Name the wider question or use, or stop at the result.
  notes: A funder's Broader Impacts section is a required heading.
  phrases:
    - broader (goal|goals|implications|adoption|point|vision|ecosystem|landscape|field|literature|question|agenda|
      movement|applicability|trend|pattern|message|challenge|significance|shift|effort|conversation|discourse|
      principle|societal)
    - (far-reaching|transformative) (implications|impact|potential)
    - (direct|immediate|actionable|significant practical|important practical|clear practical) implications
  flags: ["The work serves the broader goal of open science."]
  spares: ["The second peak is broader than the first."]

- id: more-virtuous-systems
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Ends on a string of virtues that any project could claim.
  fix: Pick the one property that was measured, and give the figure.
  notes: Only with two or more virtues in a row.
  phrases:
    - more (robust|reliable|trustworthy|transparent|equitable|responsible|sustainable|interpretable|efficient|adaptive|
      accessible|inclusive|resilient|ethical|effective|nuanced|holistic|scalable|capable|personalized) (,|and|, and)
      [more] (robust|reliable|trustworthy|transparent|equitable|responsible|sustainable|interpretable|adaptive|
      accessible|inclusive|resilient|ethical|generalizable|accountable|fair|scalable|adaptable|aligned|impactful|safe|
      holistic|comprehensive)
    - (safer|fairer) (,|and) more _
    - (robust|scalable|efficient|reliable|transparent|interpretable|adaptive|equitable|ethical|safe|principled) (and|,
      and) (trustworthy|interpretable|equitable|generalizable|adaptable|responsible|accountable)
    - (interpretable|transparent|reproducible|scalable|modular|principled|lightweight) , (interpretable|transparent|
      scalable|robust|principled|auditable|extensible|reusable|training-free|model-agnostic|context-aware)
  flags: ["It will lead to more robust and trustworthy tools."]
  spares: ["The second alloy is more brittle and cheaper."]

- id: potential-to-transform
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Claims a future effect that nothing could refute.
  fix: Say what would change if the work succeeds, and by how much.
  notes: Electrical and chemical potentials are terms of art.
  phrases:
    - potential to [significantly|fundamentally|dramatically|substantially] (transform|revolutionize|reshape|advance|
      redefine|accelerate|enhance|unlock|impact)
    - (significant|immense|tremendous|transformative|enormous) (potential|promise)
    - (significantly|fundamentally|substantially) (advance|advances|transform|reshape|advancing|reshapes)
    - (is|are) poised to (make|transform|revolutionize|significantly|advance|reshape|deliver)
    - (set+|establish+) a new (standard|paradigm|precedent) for
    - (catalyze+|catalyse+|spur+|accelerate+) (future|further research|research|progress|innovation|the adoption|
      scientific|a shift)
  flags: ["The sensor has the potential to revolutionize farming."]
  spares: ["The membrane potential fell to zero."]

- id: by-doing-we
  tier: L
  genres: [manuscript, grant, notes]
  why: A closing formula, "By doing this, the work achieves that", which restates the method as a benefit.
  fix: Say what the work does. Give the benefit only if it was measured.
  notes: Only when the work or its authors then claim the benefit.
  phrases:
    - ^ {by [explicitly|directly|systematically|dynamically|automatically|jointly|continuously] (addressing|enabling|
      providing|bridging|integrating|leveraging|developing|establishing|offering|creating|combining|shifting|treating|
      framing|fostering|making|grounding|unifying|moving|embedding|incorporating|reducing|focusing|demonstrating|
      reframing|aligning|transforming|improving|enhancing)} ...30 , (this|our|we aim|we hope|we can|we expect|the
      proposed|the framework|the project|the system|we provide|we enable|we address)
  flags: ["By bridging the two fields, this project speeds up discovery."]
  spares: ["By noon, our samples had thawed."]

- id: potentially-tail
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Hangs a speculation on the end of a fact, with one adverb for cover.
  fix: End at the fact, or give the speculation its own sentence and a reason.
  notes: Adjectives in -ing, as in "potentially confounding factors", are left alone.
  phrases:
    - ", {(potentially|ultimately) *ing}"
  unless:
    - potentially (confounding|interesting|misleading|damaging|competing|interacting|overlapping|life|disabling|
      conflicting|varying|missing|promising)
  flags: ["Sensors drift, potentially leading to false alarms."]
  spares: ["We adjusted for other, potentially confounding factors."]

- id: contributes-to-growing
  tier: L
  genres: [manuscript, grant, notes]
  why: Claims a share in a growing effort, which says nothing about the result.
  fix: Say which earlier finding this supports or contradicts.
  notes: Only when the work or its authors are the subject.
  phrases:
    - (work|research|study|paper|project|findings|results|we|framework|proposal) ..2 {contribute+ to (the|a) (growing|
      broader|ongoing|emerging|burgeoning|wider|larger|deeper|more)}
  flags: ["Our study contributes to a growing literature."]
  spares: ["Migration contributes to the growing population."]

- id: strikes-a-balance
  tier: L
  genres: [manuscript, grant, notes]
  why: Calls a compromise good without saying what was given up.
  fix: Give both figures.
  notes: Balances of trade and of payments are terms of art.
  phrases:
    - (strike+|struck|offer+|provide+|achieve+|represent+) (a|an|the) (favorable|favourable|optimal|better|best|
      excellent|compelling|practical|effective|strong|attractive|superior|delicate|careful|right) (balance|trade-off|
      tradeoff|compromise|middle ground)
    - (best|strongest) overall (balance|trade-off|tradeoff)
  flags: ["The middle setting strikes a favorable balance."]
  spares: ["The firm reported a favorable balance of trade."]

- id: while-maintaining
  tier: L
  genres: [manuscript, grant, notes, web-public, email, career, chat-Slack, chat-texts]
  why: Claims a gain at no cost, and leaves the cost unmeasured.
  fix: Give the figure that stayed the same.
  notes: A condition that is kept constant in an experiment is left alone.
  phrases:
    - while [still|also|simultaneously] (maintaining|preserving|retaining) (competitive|high|comparable|strong|
      acceptable|reasonable|computational|overall|performance|accuracy|similar|near|robust|full|model|task|good)
    - while [also|still|simultaneously] (safeguarding|acknowledging|mitigating|fostering|upholding|honoring)
  flags: ["It halves memory while maintaining competitive accuracy."]
  spares: ["Stir while maintaining the bath at 40 degrees."]

- id: across-diverse
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Claims breadth without a list or a count.
  fix: Say how many, and which.
  notes: A count of the settings is left alone.
  phrases:
    - across (diverse|a diverse|varied|disparate)
    - across (various|multiple|numerous) (domains|dimensions|tasks|metrics|scenarios|applications|benchmarks|
      modalities|fields|sectors)
    - (diverse|wide) (array|spectrum) of (domains|tasks|applications|scenarios)
  flags: ["The rule holds across diverse settings."]
  spares: ["The rule holds across all six wards."]

- id: enables-more
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Credits the method with enabling something better, with no actor and no measure.
  fix: Say who can now do what.
  notes: Enabling a device or an option is literal.
  phrases:
    - enable+ (more|truly) (efficient|effective|robust|reliable|accurate|precise|nuanced|informed|targeted|natural|
      sophisticated|comprehensive|responsible|equitable|trustworthy|transparent|personalized|principled)
    - (enabling|enables) (efficient|real-time|robust|precise|systematic|fine-grained|targeted|principled|reliable|
      scalable|seamless|proactive|rigorous)
  flags: ["The index enables more efficient triage."]
  spares: ["The switch enables the pump."]

- id: provides-a-framework
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Says that the work provides a well-made something, in place of what it does.
  fix: Make the method the subject of a real verb.
  notes: Only with an adjective of praise.
  phrases:
    - (provide+|offer+) (a|an) (systematic|rigorous|structured|comprehensive|standardized|concrete|practical|reusable)
      (framework|way|approach|basis|methodology|mechanism|recipe|template)
    - (offer|offers|offering) a (powerful|compelling|promising|scalable|robust|novel|practical) (approach|framework|
      way|tool|mechanism|means|method|paradigm|strategy|opportunity)
    - (offer|offers|offering) (significant|distinct|substantial) (advantages|benefits|potential)
  flags: ["The scheme provides a structured way to compare sites."]
  spares: ["The trellis provides a framework for the vine."]
