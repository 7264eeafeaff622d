# How a paper or a proposal sets up its problem and places itself.

- id: critical-gap
  tier: L
  severity: 2
  genres: [manuscript, grant, notes]
  why: Calls a gap critical, which every introduction could.
  fix: Say what is unknown, and who is held up by it.
  notes: A critical gap in traffic flow or in a discharge is a term of art.
  phrases:
    - (critical|crucial|fundamental|significant|key|pressing|notable|persistent|vital) [research|knowledge|
      methodological] (gap|gaps) (in|remains|persists|exists|by|:|.|that|,|identified)
    - (address+|fill+|close+|bridge+|target+) (a|this|these|that) (critical|crucial|fundamental|key|significant|
      pressing) (gap|gaps|need|blind spot)
  unless_near:
    - (traffic|vehicle|vehicles|drivers|electrode|electrodes|voltage|wage|wages|income)
  flags: ["The project addresses a critical gap in soil science."]
  spares: ["Drivers accepted a critical gap of four seconds."]

- id: gap-filling
  tier: L
  genres: [manuscript, grant, notes]
  why: The stock hinge between a survey of others' work and one's own.
  fix: Go straight from what is unknown to what you did.
  notes: Only "this gap" or "that gap", which point back at the literature.
  phrases:
    - (address+|fill+|close+|bridge+|target+) [exactly|precisely] (this|that|these|both) (gap|gaps)
  flags: ["We close this gap with a field study."]
  spares: ["Sealant was used to fill the gap."]

- id: bridge-the-gap
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: A worn image that joins two fields and says nothing of how.
  fix: Say what passes from one side to the other.
  notes: Grafts, electrodes and bridges span real gaps.
  phrases:
    - bridge+ (the|a) ..1 (gap|divide) between
    - (by|work|research|framework|approach|project) (bridging|bridges) (the gap|these|this|theory|two|insights|
      disciplines|ideas)
  unless_near:
    - (electrode|electrodes|nerve|graft|bone|river|mm|nm)
  flags: ["The tool bridges the gap between theory and practice."]
  spares: ["A graft bridged the gap between the nerve ends."]

- id: critical-challenge
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Grades a problem as critical or fundamental in place of showing its cost.
  fix: Say what goes wrong, and how often.
  notes: Critical points, values and temperatures are terms of art.
  phrases:
    - (critical|pressing|fundamental|formidable) (challenge|challenges|bottleneck|bottlenecks|limitation|limitations|
      barrier|barriers|vulnerability|vulnerabilities|shortcoming|shortcomings|blind spot|hurdle|flaw|disconnect)
    - (face+|pose+|present+|introduce+|create+|remain+) [a|several] (significant|substantial|unique) (challenge|
      challenges|limitations|hurdle|hurdles|barrier|barriers)
    - (remains|remain) a (critical|significant|fundamental|key|persistent|central|formidable) (challenge|bottleneck|
      barrier|concern|obstacle|hurdle)
  flags: ["Label noise is a critical bottleneck."]
  spares: ["The critical temperature is 92 K."]

- id: fundamental-tension
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Raises an ordinary trade-off to a law.
  fix: Name the two quantities and how one costs the other.
  notes: Surface and muscle tension are physical.
  phrases:
    - (fundamental|critical|inherent|central|core|key|deep|basic|natural|genuine|structural) (tension|tensions|
      trade-off|tradeoff|trade-offs|mismatch|asymmetry|dilemma|paradox)
    - (create+|reveal+|expose+|highlight+|resolve+) (a|this) tension
  unless_near:
    - (membrane|surface|muscle|cable|string|rope)
  flags: ["There is a fundamental tension between speed and care."]
  spares: ["The membrane ruptures at a critical tension."]

- id: question-raised
  tier: L
  genres: [manuscript, grant, notes]
  why: Stages a question, often with a grade, where the problem could simply be stated.
  fix: Ask the question, or state what is unknown.
  notes: The questions of a survey or an interview are left alone.
  phrases:
    - (raise+|pose+|motivate+|leave+|prompt+|suggest+|invite+) (a|an) (natural|fundamental|critical|key|simple|basic|
      practical|central|crucial|obvious|concrete|deeper|pressing|specific) ..1 question
    - (a|the) (natural|critical|fundamental|central|key|practical|unresolved|relevant|remaining|open|useful|right)
      question (:|is therefore|is not|remains :|arises :)
    - (ask+|study|studies|answer+|test+|address+|isolate+|pose+) (a|one) (simple|single|focused|concrete|different|
      specific|controlled|practical|basic|direct|complementary|simpler|precise|more limited|more specific|more basic)
      ..1 question
    - what (remains|is) (less clear|unclear|missing|unresolved|unknown|underexplored|open|still missing) is
    - (paper|study|work|benchmark|it|proposal|project|comparison) [instead|therefore|then] {(asks|studies) [only]
      whether}
  unless_near:
    - (respondent|respondents|questionnaire|survey|item|interviewer)
  flags: ["This raises a natural question about dosage."]
  spares: ["Question four asked about income."]

- id: underexplored
  tier: L
  genres: [manuscript, grant, notes]
  why: Justifies a study by the absence of others, which cannot be checked.
  fix: Say what the nearest studies found, and where they stop.
  notes: Unexplored places are literal.
  phrases:
    - (underexplored|under-explored|underexamined|under-examined)
    - (remain|remains) [largely|relatively|mostly] (unaddressed|unexamined)
    - (remain|remains) (largely|relatively) unexplored
  flags: ["Night-time feeding is underexplored.", "The link remains largely unexplored."]
  spares: ["The cave has unexplored passages."]

- id: remarkable-capabilities
  tier: L
  severity: 2
  genres: [manuscript, grant, notes]
  why: Opens with applause for the field, in words that open thousands of papers.
  fix: Name one thing that the methods do, or start with the problem.
  notes: A radiologist's "remarkable" and "unremarkable" are terms of art.
  phrases:
    - (demonstrate+|show+|shown|achieve+|exhibit+) (remarkable|impressive|unprecedented|exceptional|extraordinary)
      (capabilities|capability|success|performance|abilities|progress|proficiency|fluency|potential|results|promise)
    - (remarkable|unprecedented|impressive) capabilities
    - (has|have) shown [significant|considerable|particular|immense|remarkable] promise
  flags: ["Such networks have demonstrated remarkable capabilities."]
  spares: ["The scan was otherwise unremarkable."]

- id: has-revolutionized
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Starts with the rise of the field, which its readers know.
  fix: Start with the problem that this paper solves.
  notes: Insects, seedlings and viruses emerge literally.
  phrases:
    - (has|have) (revolutionized|revolutionised)
    - (has|have) [recently|rapidly] emerged as (a|an|the) (powerful|promising|dominant|leading|critical|key|standard|
      compelling|transformative|central|cornerstone|popular|principled|primary)
    - (has|have) emerged as (powerful|promising)
    - (has|have) become the (dominant|de facto) (paradigm|architecture|approach|tool)
    - the rapid (advancement|proliferation|adoption|advancements) of
  flags: ["Organoids have emerged as a powerful model."]
  spares: ["The adults had emerged by June."]

- id: increasingly-deployed
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Argues for importance from a trend that has no figure or source.
  fix: Give the figure, or cut the sentence.
  notes: A measured change is left alone.
  phrases:
    - increasingly (deployed|integrated|embedded|critical|crucial|vital|central|relied|prevalent|sophisticated|capable|
      essential|permeate|rely|relies)
    - ^ as ..5 (become|becomes|grow|grows|are|is) increasingly
  flags: ["Such sensors are increasingly deployed in cities."]
  spares: ["The solution became increasingly acidic."]

- id: high-stakes
  tier: L
  genres: [manuscript, grant, notes]
  why: Borrows urgency from unnamed serious uses.
  fix: Name the use, and what an error costs there.
  notes: High-stakes tests in education are a term of art.
  phrases:
    - (high-stakes|safety-critical|mission-critical|sensitive|critical) (domains|applications|settings|deployments|
      scenarios|decision-making)
    - high-stakes (decisions|environments|contexts|tasks|fields|areas|systems|use)
    - (domains|fields|applications|areas|sectors|industries) such as (healthcare|medical diagnosis|autonomous driving|
      autonomous vehicles)
  unless_near:
    - (exam|exams|examination|examinations|pupils|school|schools|poker|protein|binding)
  flags: ["Errors are costly in high-stakes domains."]
  spares: ["Pupils sit one high-stakes exam a year."]

- id: real-world-deployment
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Appeals to the real world without naming a place in it.
  fix: Name the setting, and the condition that differs there.
  notes: Real-world data and real-world evidence are terms of art in medicine.
  phrases:
    - (real-world|practical|reliable|safe|responsible|trustworthy) (deployment|deployments)
    - real-world (applicability|impact|utility|relevance|scenarios|settings|complexity|complexities|constraints|
      conditions|adoption|challenges)
    - (practical|deployment) (viability|readiness)
    - (deployment-ready|production-ready)
  flags: ["The method is fit for real-world deployment."]
  spares: ["We analysed real-world data from two registries."]

- id: existing-methods-fail
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Dismisses all earlier work at once, with nothing cited that fails.
  fix: Name a method and the case on which it fails.
  notes: People who struggle are literal.
  phrases:
    - (current|existing|traditional|conventional|standard) ..3 (approaches|methods|techniques|frameworks|solutions|
      systems|benchmarks|models|strategies|paradigms|tools|metrics) ...6 {(often|typically|frequently|largely|
      predominantly|primarily) (fail|struggle|lack|overlook|treat|neglect|fall short|suffer|ignore|operate)}
    - (often|frequently) (struggle|struggles|fall short|falls short|overlook|overlooks)
  unless_near:
    - (students|children|patients|families|parents|people|learners)
  flags: ["Existing methods often struggle with long inputs."]
  spares: ["Patients often struggle with the inhaler."]

- id: while-effective
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Pays earlier work a one-word compliment on the way to dismissing it.
  fix: Say what it achieves, or go straight to what it lacks.
  notes: "\"While\" in the sense of time is left alone."
  phrases:
    - ^ while (these|such) ..1 (methods|approaches|works|studies|techniques|efforts|frameworks|benchmarks|papers|
      advances|tools)
    - ^ (while|although|though) [highly] (effective|promising|powerful|valuable|useful|successful|impressive|efficient|
      informative|insightful|modest|beneficial|encouraging|elegant) (,|for|in|at)
    - ", {(while|though) (effective|promising|powerful|valuable|useful|impressive|informative|modest|small|standard|
      important|encouraging)} ,"
  flags: ["While effective, these filters are slow."]
  spares: ["The drug is effective while the patient fasts."]

- id: unlike-prior-work
  tier: L
  genres: [manuscript, grant, notes]
  why: Defines the work by contrast with an unnamed crowd.
  fix: Name the nearest work and the one difference.
  notes: A contrast with something that is named is left alone.
  phrases:
    - ^ (relative to|compared with) (this|that|these|prior) (literature|work|papers|line|works)
    - ^ {unlike (prior|all prior|this line|that line)} ..4 ,
    - ^ {unlike (these|those)} [works|approaches|methods|papers|studies|efforts] ,
    - (no|none of the) (prior|existing) (work|method|benchmark|approach|framework) ..1 (jointly|systematically|
      explicitly|directly|formally|simultaneously|combines|provides|addresses)
  flags: ["Unlike prior work, we sample at night."]
  spares: ["Unlike bats, swifts feed by day."]

- id: closest-neighbor
  tier: L
  genres: [manuscript, grant, notes]
  why: Maps the literature by distance from the paper, as a novelty check does.
  fix: Say what that work did, and what you do differently.
  notes: Nearest neighbours in geometry and closest relatives in biology are terms of art.
  phrases:
    - closest ..1 (precursor|precursors|precedent|precedents|comparator|comparators|antecedent|antecedents|papers|
      prior art)
    - <is> [therefore|probably|also] the closest ..1 (baseline|baselines|work|method|competitor|analogue|paper)
    - (closest|nearest) (conceptual|methodological|published|prior|technical|direct|recent|empirical) _
  flags: ["The closest conceptual precursor is the census method."]
  spares: ["Each point joins its nearest neighbor."]

- id: work-sits-between
  tier: L
  genres: [manuscript, grant, notes]
  why: Gives the work a place on a map of fields in place of a purpose.
  fix: Say what it takes from each field.
  notes: Only when the work itself is the subject.
  phrases:
    - position+ (this|our|the) (work|paper|study|contribution|proposal|benchmark|method)
    - (our|this) (work|approach|method|study|analysis|framework|contribution|focus|goal|paper) is (complementary|
      orthogonal)
    - (our|this) (work|paper|study|proposal|approach|project|contribution|method|research) (sits|lives|is situated|is
      positioned|lies at the intersection)
    - "is (complementary|orthogonal) :"
    - (is|are) [largely|fully] complementary to (our|ours)
  flags: ["Our work sits between these two traditions."]
  spares: ["The village sits between two rivers."]

- id: first-systematic
  tier: L
  genres: [manuscript, grant, notes]
  why: Claims priority, and guards the claim with an adjective that cannot be checked.
  fix: Say what was covered that earlier studies left out.
  notes: A systematic review is a kind of study.
  phrases:
    - (the|a) first (systematic|comprehensive|principled|rigorous|unified) (study|analysis|evaluation|framework|
      investigation|characterization|benchmark|comparison|empirical|approach|treatment|method|assessment|application)
  flags: ["We give the first systematic study of the effect."]
  spares: ["The first systematic review appeared in 1993."]

- id: treats-as-black-box
  tier: L
  genres: [manuscript, grant, notes]
  why: A stock charge against earlier work, which is said to treat something too simply.
  fix: Say what those methods ignore, and what follows from it.
  notes: The treatment of patients is literal.
  phrases:
    - treat+ ..6 (as a black box|as black boxes|as opaque|as monolithic|as a monolithic|as an afterthought|as
      interchangeable|in isolation|as static|as a static|as a first-class|as first-class)
  unless_near:
    - (patient|patients|ward|hospital)
  flags: ["Earlier tools treat the solver as a black box."]
  spares: ["The patient was treated in isolation."]

- id: directly-addresses
  tier: L
  genres: [manuscript, grant, notes]
  why: Assures the reader that the work fits the problem or the call, in place of showing how.
  fix: Say what the work does about the problem.
  notes: Memory addresses and speech to an audience are literal.
  phrases:
    - directly (address+|tackle+|confront+|target+) (the|this|these|a|key|several|that|both)
    - (align+) (directly|closely|perfectly|strongly|well) with the (goal|goals|theme|themes|mission|objectives|call|
      vision|focus|priorities|workshop|workshop's)
    - (address+|tackle+) (these|this|the|that) ..2 (directly|head-on)
  flags: ["This project directly addresses the shortage."]
  spares: ["Each node is addressed directly by its index."]

- id: novel-framework
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Praises the method as new and whole before saying what it does.
  fix: Say what kind of thing it is and what it does.
  notes: Experimental paradigms in psychology are a term of art.
  phrases:
    - (novel|unified|principled|comprehensive|holistic|innovative) ..1 (framework|paradigm)
    - (framework|paradigm|methodology) [specifically] designed to
  unless_near:
    - (participants|stimuli|stimulus|mice|rats)
  flags: ["We introduce a unified framework for sampling."]
  spares: ["The novel coronavirus spread quickly."]

- id: paradigm-shift
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Promotes a technique to a paradigm.
  fix: Call it a method, and say what it changes.
  notes: Experimental and inflectional paradigms are terms of art.
  phrases:
    - paradigm (shift|shifts)
    - (new|dominant|promising|powerful|prevailing|emerging) paradigm
    - (fundamental|necessary|crucial) shift (from|toward|towards|in how)
  unless_near:
    - (kuhn|kuhn's|stimulus|stimuli|participants|inflection|inflectional|oddball|conditioning)
  flags: ["The approach marks a paradigm shift."]
  spares: ["Participants were tested in a new paradigm."]

- id: moving-beyond
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Presents the work as a departure from a simple past that nobody defends.
  fix: Say what it adds.
  notes: Physical movement is literal.
  phrases:
    - (move+|moving|step+) beyond (static|simple|traditional|simplistic|mere|purely|single|aggregate|isolated|surface|
      conventional|passive|binary|the limitations)
    - ", moving beyond"
    - (by|we|work|approach|paper|framework) (reframe|reframes|reframing|reimagines|reimagining|reconceptualizes)
  flags: ["We move beyond static checklists."]
  spares: ["The front moved beyond the ridge."]

- id: this-creates
  tier: L
  genres: [manuscript, grant, notes]
  why: Links two sentences by announcing that a difficulty has arisen.
  fix: State the difficulty.
  notes: Only with an abstract difficulty as the object.
  phrases:
    - ^ this (creates|introduces|leaves|represents|constitutes|poses|presents) (a|an) (critical|fundamental|
      significant|natural|dangerous|key|practical|tension|gap|clear|substantial|major|crucial|unique|powerful|concrete|
      vicious|virtuous|feedback|compelling)
  flags: ["This creates a fundamental problem for auditors."]
  spares: ["This creates a vacuum in the chamber."]

- id: despite-advances
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Turns from praise of the field to its problems with a stock concession.
  fix: Start with the problem.
  notes: Only at the start of a sentence.
  phrases:
    - ^ despite (these|their|its|this|significant|recent|such) [impressive|remarkable|significant|recent] (advances|
      advancements|success|progress|capabilities|potential)
  flags: ["Despite these advances, yields remain low."]
  spares: ["Despite these losses, the colony survived."]

- id: but-does-not-address
  tier: L
  genres: [manuscript, grant, notes]
  why: Marks each cited work with what it fails to do, so that the survey reads as a novelty check.
  fix: Say what the work found, and state your difference once.
  notes: Only with verbs for what a study covers.
  phrases:
    - "{but (does|do) not} [explicitly|directly|systematically|formally] (address|study|examine|characterize|model|
      analyze|evaluate|investigate|isolate|target|leverage|quantify)"
    - "{but (focus|focuses|operate|operates)} (on|at) ..6 rather than"
  flags: ["Lee measures drift but does not address its cause."]
  spares: ["The drug lowers fever but does not cure the infection."]

- id: limits-applicability
  tier: L
  genres: [manuscript, grant, notes]
  why: Gives every earlier method the same fault, that it limits or hinders some general good.
  fix: Say who could not use it, and for what.
  notes: Physical limits are left alone.
  phrases:
    - (hinder+|impede+|limiting|limits|undermine+|restricting) (their|its) [practical|widespread|broader]
      (applicability|adoption|deployment|utility|scalability|reliability|effectiveness)
    - (undermine+|erode+) [user] {(trust|trustworthiness)} (and|in ai)
    - computationally prohibitive
  flags: ["They need labels, limiting their applicability."]
  spares: ["Friction limits its speed."]

- id: pressing-need
  tier: L
  genres: [manuscript, grant, notes]
  why: Asserts that the field needs just what the authors have made.
  fix: Say who is held up, and by what.
  notes: An unmet clinical need is a term of art.
  phrases:
    - (a|the) (pressing|critical|growing) need for
  unless_near:
    - (clinical|patients|beds|blood)
  flags: ["There is a pressing need for better audits."]
  spares: ["The need for oxygen rises with effort."]

- id: challenges-the-assumption
  tier: L
  genres: [manuscript, grant, notes]
  why: Sets the result against an assumption that nobody is cited as holding.
  fix: Cite who assumed it, or just give the result.
  notes: A challenge with a pathogen or a drug is a term of art.
  phrases:
    - (challenge|challenges|challenging|overturns|overturn) the (common|prevailing|implicit|conventional|widespread|
      standard|intuitive) (assumption|wisdom|narrative|intuition)
    - (findings|results|finding|result|this) {(challenge|challenges) the (assumption|notion|narrative)}
  flags: ["Our data challenge the prevailing assumption."]
  spares: ["Mice were challenged with the virus."]

- id: particularly-valuable
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Singles out a case with an adverb of degree, and gives no degree.
  fix: Say what is different in that case.
  notes: "\"Particularly important\" is common in people's papers, and is left alone."
  phrases:
    - (particularly|especially) (valuable|acute|crucial|critical|noteworthy|compelling|beneficial)
    - (is|are) {(particularly|especially) concerning}
    - ", {particularly} (in|for) (scenarios|domains|settings|complex|high-stakes|applications|tasks|real-world|dynamic)"
  flags: ["The check is particularly valuable for new sites."]
  spares: ["The soil is particularly wet in May."]
