# Words that models reach for in research prose, in the senses in which researchers seldom use them.

- id: materially
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: An adverb of size that avoids both a figure and a test.
  fix: Give the size of the change.
  notes: The legal and accounting senses are left alone.
  phrases:
    - (materially|meaningfully|measurably)
  unless_near:
    - (misstated|misstatement|breach|contract|financial statements|deprived|forward-looking|culturally|spiritually)
  flags: ["Reordering does not materially change the score."]
  spares: ["The accounts were materially misstated."]

- id: meaningful-amount
  tier: L
  genres: [manuscript, grant, notes]
  why: Calls an amount meaningful without saying against what.
  fix: Give the amount and the threshold that it passes.
  notes: A clinically meaningful difference is a defined quantity.
  phrases:
    - meaningful (improvement|improvements|gain|gains|fraction|signal|advantage|benefit|margin|share|portion|effect|
      reduction|progress|headroom|number|variation|structure|differentiation|degradation)
    - practically (meaningful|relevant|important|negligible)
  unless:
    - (clinically|biologically|economically|physically|statistically|semantically) meaningful
  flags: ["Tuning brings a meaningful improvement."]
  spares: ["A clinically meaningful improvement is five points."]

- id: genuine-effect
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Vouches for an effect with an adjective, where a control should do it.
  fix: Name the other explanation, and how it was excluded.
  notes: Genuine as opposed to forged is literal.
  phrases:
    - genuine (improvement|improvements|signal|effect|progress|difficulty|gain|gains|understanding|reasoning|advantage|
      benefit|structure|capability|limitation|differences|difference|contribution|phenomenon|uncertainty|finding|
      property|challenge|novelty|ambiguity|insight)
  flags: ["The gap reflects genuine difficulty."]
  spares: ["Half of the banknotes were genuine."]

- id: fundamentally
  tier: L
  genres: [manuscript, grant, notes]
  why: Makes a difference or a limit sound absolute, with no argument that it is.
  fix: Delete the adverb, or give the argument.
  notes: "\"Fundamentally different\" is common in people's papers, and is left alone."
  phrases:
    - fundamentally (limited|limits|limit|flawed|alter|alters|changes|change|constrained|constrains|harder|unable|
      incompatible|misaligned|a|an|about|rely|relies|at odds|cannot|mismatched|insufficient|reactive|static|inadequate|
      distinct|new)
    - require+ [a] fundamentally different
    - (is|are) inherently (limited|difficult|dynamic|complex|subjective|uncertain|static|challenging|ambiguous|harder|
      flawed|reactive|multi)
  flags: ["The task is fundamentally harder."]
  spares: ["The fundamental frequency is 110 Hz."]

- id: principled
  tier: L
  genres: [manuscript, grant, notes]
  why: Praises a method as well founded without naming the foundation.
  fix: Name the principle or the theorem.
  notes: Said of a person, it is ordinary English.
  phrases:
    - principled (framework|approach|method|basis|foundation|mechanism|alternative|solution|tool|decomposition|
      analysis|methodology|strategy|criterion|guidance|design|understanding|,)
    - (theoretically|mathematically|scientifically|causally|statistically) grounded
    - (principled|rigorous) [theoretical|mathematical] (foundation|grounding|underpinnings)
  flags: ["We take a principled approach to pruning."]
  spares: ["She resigned as a principled objector."]

- id: more-sophisticated
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Points to better methods without naming one.
  fix: Name the method.
  notes: Said of people, such as investors or voters, it is a term of art.
  phrases:
    - more sophisticated ..2 (methods|techniques|approaches|strategies|mechanisms|architectures|metrics)
    - (a|develop|developing|requires|require) {sophisticated} ..2 (framework|mechanism|mechanisms|system|understanding|
      approach|methods|techniques)
  flags: ["One could try more sophisticated sampling strategies."]
  spares: ["Sophisticated investors sold early."]

- id: richer
  tier: L
  genres: [manuscript, grant, notes]
  why: Calls data or a model richer without saying what it holds.
  fix: Say what is added.
  notes: Wealth, soils and growth media are literal.
  phrases:
    - richer ..1 (signal|signals|structure|representations|supervision|features|models|context|feedback|evidence|
      information|data|understanding|view|picture|baselines|set)
  flags: ["The second probe gives a richer signal."]
  spares: ["Richer households saved more."]

- id: comprehensive-evaluation
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: The authors grade their own evaluation as complete or rigorous.
  fix: Say what was tested, and on how much.
  notes: A comprehensive clinical evaluation is a kind of examination.
  phrases:
    - (comprehensive|rigorous) [empirical|experimental] (evaluation|evaluations|experiments|ablation|ablations|
      validation|suite|benchmarking|experimentation|benchmark)
    - (rigorously|comprehensively) (evaluate|evaluating|validate|validating|assess|quantify|benchmark)
  unless_near:
    - (patient|patients|clinical|geriatric|psychiatric|medical)
  flags: ["We report a comprehensive evaluation."]
  spares: ["Each patient had a comprehensive evaluation."]

- id: systematic-study
  tier: L
  genres: [manuscript, grant, notes]
  why: Calls the work systematic without giving the system.
  fix: Say what was varied, and over which values.
  notes: Systematic reviews, errors and sampling are terms of art.
  phrases:
    - systematically (characterize+|quantify+|measure+|benchmark+|evaluates|evaluating|studies|address+|probe+|
      identifies|identifying)
    - systematic (empirical|characterization|framework|benchmark|audit)
    - we (provide|present|conduct|perform|introduce) a {(systematic|rigorous|principled)} (study|analysis|evaluation|
      comparison|investigation|framework)
  flags: ["We systematically characterize the errors."]
  spares: ["We ran a systematic review."]

- id: one-size-fits-all
  tier: L
  genres: [manuscript, grant, notes]
  why: A stock label for the approach that the authors are about to improve on.
  fix: Say which cases it serves badly.
  notes: Clothing is literal.
  phrases:
    - one-size-fits-all
  unless_near:
    - (garment|garments|hat|hats|gloves|clothing)
  flags: ["Dosing still follows a one-size-fits-all rule."]
  spares: ["The gloves are one-size-fits-all."]

- id: advancements
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: A longer word for advances, which usually go unnamed.
  fix: Name the advance.
  notes: Career advancement and surgical advancement are literal.
  phrases:
    - advancements
    - (significant|major|rapid|key|substantial|crucial|critical) advancement
  unless_near:
    - (career|careers|flap|mandibular|surgical|promotion)
  flags: ["Recent advancements have cut the cost."]
  spares: ["Women reported slower career advancement."]

- id: dynamically-adapts
  tier: L
  genres: [manuscript, grant, notes]
  why: The adverb makes a rule sound as if it had judgment.
  fix: Say what triggers the change, and what changes.
  notes: Dynamic linking and dynamical systems are terms of art.
  phrases:
    - (dynamically|intelligently|proactively) (adjust|adjusts|adjusting|adapt|adapts|adapting|allocate|allocates|
      select|selects|refine|refines|balance|balances|balancing|identify|identifies|modulates|prioritize|prioritizes|
      mitigate|mitigates|detect|detects)
    - (continuously|autonomously) (adapt|adapts|refine|refines|evolve|evolves|learns|identify)
  flags: ["The scheduler intelligently allocates beds."]
  spares: ["The library is dynamically linked."]

- id: tailored
  tier: L
  genres: [manuscript, grant, notes, web-public, email, career, chat-Slack, chat-texts]
  why: Says that a thing fits its purpose, which is assumed of any method.
  fix: Say what was changed for the purpose.
  notes: Clothes are literal, and plain "tailored to" is common in medicine.
  phrases:
    - specifically (tailored|engineered|crafted) (to|for)
    - (tailored|designed) specifically (to address|for this)
    - tailored (to|for) (the unique|the specific|specific|individual|diverse|different)
    - tailored (interventions|solutions|support|strategies|approach|approaches|recommendations)
    - specifically designed to (address|capture|mitigate|overcome|handle|tackle|enhance)
  flags: ["The loss is tailored to the unique demands of the task."]
  spares: ["He wore a tailored suit."]

- id: isolates-the-question
  tier: L
  genres: [manuscript, grant, notes]
  why: Describes a comparison by what it is meant to isolate, in place of what was held fixed.
  fix: Say what differs between the two conditions.
  notes: Isolating a strain or a compound is literal.
  phrases:
    - isolate+ (whether|the contribution|the value|the benefit|the question|the marginal|one question|a single
      question|how much)
  flags: ["This control isolates whether order helps."]
  spares: ["We isolated the strain from soil."]

- id: credible
  tier: L
  genres: [manuscript, grant, notes]
  why: Grades the work by how well it would stand up to an audit.
  fix: Say what a reader can check, and how.
  notes: Credible intervals and credible threats are terms of art.
  phrases:
    - credible ..1 (baseline|baselines|claim|claims|test|comparison|result|contribution|paper|benchmark|evaluation|
      comparator)
    - (auditable|decision-relevant|reviewer-verifiable)
    - (a|one|concrete|clear|and) {falsifiable} (claim|hypothesis|question|test|contribution)
  flags: ["We compare it with a credible baseline."]
  spares: ["The credible interval excludes zero."]

- id: dramatic-collapse
  tier: L
  genres: [manuscript, grant, notes]
  why: Dramatises a fall in a measure.
  fix: Give the values before and after.
  notes: Catastrophic forgetting, and the collapse of structures or populations, are left alone.
  phrases:
    - (performance|accuracy|gain|gains|advantage|benefit|quality|score|scores|recall|precision) ..2 (collapses|
      collapse|plummets|plummet|evaporates|evaporate|craters) (to|from|when|under|once|entirely|at|on)
    - (fail+|degrade+|drop+|collapse+|hurt+) catastrophically
    - catastrophically (fail+|degrade+|poor|bad|worse)
    - catastrophic (degradation|drop|accuracy|performance)
    - (dramatically|drastically) (worse|better|outperforms|degrades|underperforms)
  flags: ["Recall plummets to a third."]
  spares: ["The bridge collapses under this load."]

- id: reveals-striking
  tier: L
  genres: [manuscript, grant, notes]
  why: Announces a revelation and grades it, and only the next clause says what it is.
  fix: State the pattern.
  notes: What an instrument or a stain reveals is left alone.
  phrases:
    - (reveal+|uncover+) (a|an|several|two|three|four) [more] (striking|clear|fundamental|critical|surprising|nuanced|
      stark|consistent|key|important|interesting|notable|crucial|counterintuitive|distinct|sharp|compelling|deeper)
      ..1 (pattern|patterns|finding|findings|insight|insights|trade-off|tradeoff|asymmetry|limitation|limitations|
      hierarchy|trend|trends|divide|gap|dichotomy|dissociation|picture|tension|disconnect|phenomenon)
    - expose+ (a|an|systematic|hidden|critical|fundamental|important) ..1 (weakness|weaknesses|gap|gaps|limitation|
      limitations|failure|failures|flaw|flaws|tension|trade-off|tradeoff|mismatch|fragility)
    - (our|this) ..2 (analysis|investigation|ablation|evaluation) {reveals} (that|why|:)
  flags: ["The table reveals a striking asymmetry.", "The audit exposes a hidden weakness."]
  spares: ["Staining revealed two nuclei."]

- id: remarkably-stable
  tier: L
  genres: [manuscript, grant, notes]
  why: Tells the reader to be impressed by a figure that has not been given.
  fix: Give the range.
  notes: Only with the adverb.
  phrases:
    - (remarkably|strikingly) (stable|consistent|robust|uniform|small|effective|resilient|competitive|strong|fragile|
      brittle)
  flags: ["The ranking is remarkably stable."]
  spares: ["The isotope is stable."]

- id: dominant-driver
  tier: L
  genres: [manuscript, grant, notes]
  why: Names one cause as the driver or the bottleneck, with no share of the effect.
  fix: Say how much of the effect it explains.
  notes: Driver mutations, vehicle drivers and population bottlenecks are terms of art.
  phrases:
    - (is|are|as) [not] the (primary|dominant|real|true|actual) (driver|bottleneck|lever|culprit)
    - (is|are) not the [main] bottleneck
    - (the|a) (dominant|real|true) (bottleneck|lever)
    - (is|are) driven (primarily|almost entirely) by
  unless_near:
    - (car|vehicle|mutation|mutations|insurance)
  flags: ["Memory is the real bottleneck."]
  spares: ["She is the primary driver of the car."]

- id: brittle
  tier: L
  genres: [manuscript, grant, notes]
  why: A metaphor of breakage for a method that works only some of the time.
  fix: Say which change makes it fail.
  notes: Brittle materials, bones and fragile states are literal or terms of art.
  phrases:
    - brittleness (of|to|in)
    - (models|model|methods|method|approach|approaches|systems|heuristics|rules|gains|gain|results|pipeline|pipelines|
      policies|signal|they|it|performance) ..2 (is|are|remain|remains|be|become) ..1 {brittle|fragile}
    - (brittle|fragile) (models|heuristics|rules|systems|gains|pipeline|pipelines|policies|assumptions|shortcuts|
      reasoning)
  unless_near:
    - (steel|alloy|ceramic|fracture|ductile|glass|rock|bone|bones|polymer|temperature|material|materials|hair)
  flags: ["Keyword rules are brittle."]
  spares: ["It is brittle below this temperature."]

- id: aligns-with
  tier: L
  genres: [manuscript, grant, notes, web-public, email, career, chat-Slack, chat-texts]
  why: Says that two things align, which may mean agree, resemble or merely not conflict.
  fix: Say what was predicted and what was found.
  notes: Alignment of sequences, images and axes is literal.
  phrases:
    - (this|which|finding|findings|result|results|observation|pattern|behavior|outcome) ..1 (aligns|align) [well|
      closely|directly] with
    - ", aligning with"
    - "{aligns|aligning} ..3 with ..3 (values|goals|priorities|principles|mission|objectives|needs|vision|theory|
      expectations)"
  unless_near:
    - (axis|axes|sequence|sequences|genome|field|edge|beam)
  flags: ["This finding aligns with earlier surveys."]
  spares: ["This aligns with the axis of the magnet."]

- id: make-it-concrete
  tier: L
  genres: [manuscript, grant, notes]
  why: Says that a figure or an example makes a point clear, in place of making the point.
  fix: Say what the figure shows.
  notes: The building material is literal.
  phrases:
    - (figure|table) _ {reinforces|sharpens|clarifies}
    - (makes|make) (this|that|the) _ ..2 (concrete|legible|sharper|plain) (.|:)
    - makes (this|that|the) ..3 (explicit|visible) (.|:)
  flags: ["The second table makes the gap concrete."]
  spares: ["The mixer makes the concrete."]

- id: agent-idiom
  tier: L
  severity: 2
  why: The shop talk of coding assistants, in place of a plain statement.
  fix: Say what depends on it, or what it costs.
  notes: Building, ordnance and lifting in the literal senses are left alone, as is a smoke test of software.
  phrases:
    - load-bearing
    - (earn+) (its|their) (keep|place)
    - heavy lifting
    - blast radius
    - (belt and suspenders|belt-and-suspenders|belt and braces|belt-and-braces)
    - (assumption|term|word|prior|component|baseline|step|choice|filter|phrase|framing|qualifier|constraint|heuristic)
      ..2 {(does|doing) (most of the|all the|the real|much of the|a lot of|real) work}
    - move+ the needle
    - a feature , not a bug
    - apples-to-apples
    - clear+ (that|this) bar
    - (a|one|single|tuning|design|implementation|policy) {(knob|knobs)} (for|that|to|is)
    - (is|are) the (right|wrong) (lever|knob|abstraction)
  unless_near:
    - (wall|walls|beam|beams|column|columns|bone|bones|joint|joints|concrete|steel|structural|tissue|cartilage|implant|
      muscle|muscles|piston|door|dial|turn|turned|women|men|volunteers|explosion|bomb|grenade|injury|pain|workers|
      surgery|capacity|trousers|exercise|pregnancy)
  flags:
    - That assumption is load-bearing.
    - The cache does the heavy lifting.
    - The tweak does not move the needle.
    - It limits the blast radius of a bad label.
  spares: ["They removed a load-bearing wall.", "Avoid heavy lifting after surgery."]

- id: figurative-stock-verb
  tier: L
  genres: [manuscript, grant, notes, web-public, email, career]
  why: An abstraction sits, lands, carries or surfaces, where a plain verb would say what happens.
  fix: Use the literal verb.
  notes: Only with an abstract subject or object, so that people, animals and cargo are left alone.
  phrases:
    - (result|results|work|method|claim|value|answer|problem|difficulty|risk|signal|gain|gains|estimate|truth|argument|
      point|contribution|question|benefit|cost|complexity|logic|effect) ..1 {sits|lives|lands|hinges|rides} (at|in|
      between|on|within|near|above|below|inside|squarely|elsewhere)
    - "{carry|carries|carried|carrying} (the|most of the|more|less|real|little|no|much of the) ..1 (weight|argument|
      claim|burden|story|result|conclusion|signal)"
    - (to|can|that|which|it|we|also|will) {surface|surfaces} (hidden|issues|failure|failures|errors|patterns|problems|
      risks|disagreements|assumptions)
    - (claim|result|effect|gain|gains|advantage|finding|conclusion|signal|pattern|ranking|benefit|gap) ..2 {(survive|
      survives|evaporates|washes out)}
    - (is|are|be) {gated} (on|behind)
    - "{anchor|anchors|anchored|anchoring} (the|our|this) (analysis|claim|argument|discussion|comparison|evaluation|
      paper|study)"
    - "{erase|erases|erased|absorbs|rescues|buys} (the|most of the|much of the|any) ..1 (gain|gains|advantage|benefit|
      gap|claim|improvement)"
  flags:
    - The difficulty lives in the second step.
    - The gain evaporates on new data.
    - Audits can surface hidden errors.
  spares: ["The beetle lives in dead wood."]
