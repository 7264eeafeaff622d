# Habits that researchers share with models, so that only the rate tells.

- id: corrective-caveat
  tier: D
  genres: [manuscript, grant, notes]
  why: Fact after fact is followed by a warning about what it does not show.
  fix: Keep the warnings that a reader needs, and gather them in one place.
  notes: A limitations section has some by right.
  phrases:
    - (<do-not>|cannot) (by itself|by themselves|on its own|on their own|alone|in itself|yet|automatically) (establish|
      prove|show|imply|demonstrate|mean|guarantee|support|justify|settle|tell)
    - (this|that|it|which|they|result|results|finding|findings|evidence|these) [alone] {<do-not> [necessarily]
      (establish|prove|imply|guarantee|settle)}
    - ^ {(this|that) <do-not> mean}
    - should not be (read|taken|mistaken|treated|interpreted) (as|for)
    - (is|are|as) not [by itself] (evidence|proof) (that|of|for)
    - (rather than|, not) [as] (evidence|proof) (that|of|for)
  flags: ["Scores rose. This does not by itself establish a cause."]
  spares: ["The seedlings did not establish in clay."]

- id: abstraction-comment
  tier: D
  genres: [manuscript, grant, notes]
  why: The last sentence is renamed as an abstraction and then graded.
  fix: Join the comment to the fact, or cut it.
  notes: "\"This method\" or \"this sample\" points at a thing, and is ordinary cohesion."
  phrases:
    - ^ {(this|that) (asymmetry|distinction|gap|tension|framing|contrast|divergence|dissociation|reversal|disconnect|
      mismatch|inversion|separation|shift|choice|limitation|insight|perspective|combination|pairing|restriction|
      trade-off|tradeoff|instability|failure|outcome|ordering|discipline|restraint|ambiguity)} (is|was|matters|makes|
      has|suggests|highlights|reveals|underscores|reflects|motivates|creates|explains|raises|points|keeps|lets|leaves|
      limits|means|shapes|indicates)
    - ^ {that (pattern|result|difference|design|question|observation|setup|conclusion|claim|finding)} (is|matters|
      makes|has|suggests|keeps|leaves)
    - ^ {that (makes|leaves|keeps)} (the|it|this|them|a|an)
  flags: ["Gains are rare and losses common. That asymmetry is instructive."]
  spares: ["This sample is too small."]

- id: consequence-tail
  tier: D
  genres: [manuscript, grant, notes]
  why: Sentence after sentence ends by drawing its own consequence.
  fix: Keep the consequences that the reader would not draw, and cut the rest.
  notes: "\"So that\" states a purpose, and is left alone. Derivations need some."
  phrases:
    - ", {so (the|this|these|any|its|their|our)} _"
    - ", {making (it|them|this)} (a|an|the|difficult|hard|harder|easy|easier|suitable|impractical|practical|ideal|
      unsuitable|more|less|particularly|especially|challenging|impossible|vulnerable|applicable|unreliable)"
    - ", {leaving (the|a|an|it|them|open|little|no|only)}"
    - ", {(meaning|which means)} (that|the|a|any|it|they)"
  flags: ["The sample is small, so the estimate is noisy."]
  spares: ["We cooled it so that the wax would set."]

- id: rejected-alternative-tail
  tier: D
  genres: [manuscript, grant, notes]
  why: Clauses keep ending on an option that nobody had raised.
  fix: Stop at what is so, unless the reader would have assumed the other.
  notes: Comparisons of two real options are everyday English; only the rate tells.
  phrases:
    - "{rather than} ...9 $"
    - ", {not} (a|an|the|as|because|by|in|on|to|for|from|that|whether|its|their|of|with) ...9 $"
    - ", {not} _ ..2 $"
  unless:
    - (not only|not just|not surprisingly|not shown|not significant|not applicable|not yet|not including|not least|not
      to mention)
  flags: ["The tool is a filter, not a judge.", "It measures habit rather than skill."]
  spares: ["Rather than guess at the dose that each of the animals had eaten, we weighed the feed twice a day."]

- id: current-plain-vocabulary
  tier: D
  genres: [manuscript, grant, notes]
  why: Plain words of appraisal, each harmless, recur until every sentence weighs something up.
  fix: Replace some with the figure or the fact that they stand for.
  notes: Any single use is ordinary.
  phrases:
    - (practical|modest|modestly|meaningful|meaningfully|credible|dependable|reliably|quietly|silently|clearer|sharper|
      sharply|cleaner|narrower|broader|stronger|strongest|richer|tighter|genuine|concrete|decisive|informative|
      prioritize+|matters|measurable|measurably)
  unless:
    - (reinforced concrete|concrete slab|concrete beam|concrete mix)
  flags: ["The modest gain is still practical."]
  spares: ["The gain is two points."]

- id: figurative-stock-verb
  tier: D
  genres: [manuscript, grant, notes]
  why: Abstract subjects keep sitting, landing, carrying and surfacing, where a plain verb would say what happens.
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
    - (claim|result|effect|gain|gains|advantage|finding|conclusion|signal|pattern|ranking|benefit|gap) ..2
      {survive|survives|evaporates|collapses|flips|washes out|breaks down}
    - (is|are|be) {gated} (on|behind)
    - "{anchor|anchors|anchored|anchoring} (the|our|this) (analysis|claim|argument|discussion|comparison|evaluation|
      paper|study)"
    - "{erase|erases|erased|absorbs|rescues|buys} (the|most of the|much of the|any) ..1 (gain|gains|advantage|benefit|
      gap|claim|improvement)"
  flags: ["The difficulty lives in the second step."]
  spares: ["The beetle lives in dead wood."]

- id: weighty-adjectives
  tier: D
  genres: [manuscript, grant, notes]
  why: So much is called critical, key or fundamental that nothing stands out.
  fix: Keep the adjective for the one thing that deserves it.
  notes: Critical values and points, primary outcomes and other terms of art are left alone.
  phrases:
    - (a|an|is|are|this|these|several|two|three|four|remains|most)
      {critical|crucial|fundamental|key|vital|foundational|compelling}
    - (the|our|its|their) {core|inherent|fundamental|critical} _
  unless:
    - (critical|fundamental|core|vital|key) (value|values|point|points|temperature|region|path|care|period|mass|
      exponent|frequency|group|theorem|solution|genome|sample|samples|signs|rate|rates|pair|length|illness|field|
      density|mode)
  flags: ["A critical step is the core design."]
  spares: ["The statistic exceeds the critical value."]

- id: emphatic-adverbs
  tier: D
  genres: [manuscript, grant, notes]
  why: Adverbs keep insisting on a size or a regularity that figures should show.
  fix: Give the figure and drop the adverb.
  notes: "\"Significantly\" is left out, because it reports a test."
  phrases:
    - (substantially|consistently|dramatically|systematically|fundamentally|inherently|uniquely|disproportionately|
      provably|trivially|drastically|rigorously|seamlessly)
  flags: ["It consistently and substantially lowers error."]
  spares: ["It lowers error by a third."]

- id: stacked-modifiers
  tier: D
  genres: [manuscript, grant, notes]
  why: Compounds in -aware, -guided or -free are coined so freely that they replace the explanation.
  fix: At first use, say in a clause what the compound means.
  notes: Established compounds count too, so a field that lives on them may need its own reference.
  phrases:
    - _ - (aware|guided|centric|agnostic|preserving|informed|grounded|facing|heavy|ready|first|native|backed|
      conditioned)
    - (training|label|parameter|model|annotation|retraining|tuning|reference) - free
  unless:
    - (well|ill|air) - (informed|grounded|conditioned)
  flags: ["We propose a risk-aware, budget-guided search."]
  spares: ["Staff were aware of the risk."]

- id: this-chain
  tier: D
  genres: [manuscript, grant, notes]
  why: Sentence after sentence starts with a bare "This" and comments on the one before.
  fix: Name the subject, or join the comment to its fact.
  phrases:
    - ^ this (suggests|indicates|demonstrates|highlights|reveals|reflects|confirms|yields|enables|ensures|avoids|
      captures|creates|isolates|motivates|keeps|lets|provides|makes|supports|represents|aligns|underscores|involves|
      encourages|prevents|produces|matters|occurs)
  flags: ["Loss falls. This suggests a better fit."]
  spares: ["This plot shows the fit."]
