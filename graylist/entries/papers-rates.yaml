# Habits that researchers share with models, so that only the rate tells.

- id: consequence-tail
  tier: D
  genres: [manuscript, grant, notes, email, career]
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
  genres: [manuscript, grant, notes, email, career]
  why: Plain words of appraisal, each harmless, recur until every sentence weighs something up.
  fix: Replace some with the figure or the fact that they stand for.
  notes: Any single use is ordinary.
  phrases:
    - (practical|modest|modestly|meaningful|meaningfully|credible|dependable|reliably|quietly|silently|clearer|sharper|
      sharply|cleaner|narrower|broader|stronger|strongest|richer|tighter|genuine|concrete|decisive|informative|
      prioritize+|matters|measurable|measurably)
  unless:
    - (reinforced concrete|concrete slab|concrete beam|concrete mix|concrete words|concrete nouns|concrete syntax|
      concrete type+)
  flags: ["The modest gain is still practical."]
  spares: ["The gain is two points."]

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
      density|mode|attribution)
  flags: ["A critical step is the core design."]
  spares: ["The statistic exceeds the critical value."]

- id: emphatic-adverbs
  tier: D
  genres: [manuscript, grant, notes, web-public]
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

- id: payoff-tail
  tier: D
  genres: [manuscript, grant, notes]
  why: Sentence after sentence ends in an -ing clause that names its payoff.
  fix: Give the payoff its own sentence where it is news, and cut it elsewhere.
  notes: "\"Suggesting\" and \"indicating\" are left out, because experimenters use them as often as models do."
  phrases:
    - ", {(enabling|achieving|yielding|providing|offering|creating|reaching|producing|limiting|reducing|improving|
      motivating|addressing|outperforming|avoiding|eliminating|preserving|maintaining)} _"
  flags: ["The index is sparse, enabling fast search."]
  spares: ["The index is sparse and search is fast."]

- id: this-chain
  tier: D
  genres: [manuscript, grant, notes, web-public]
  why: Sentence after sentence starts with a bare "This" and comments on the one before.
  fix: Name the subject, or join the comment to its fact.
  notes: "\"This\" before a noun names its subject, and does not count."
  phrases:
    - ^ this (suggests|indicates|demonstrates|highlights|reveals|reflects|confirms|yields|enables|ensures|avoids|
      captures|creates|isolates|motivates|keeps|lets|provides|makes|supports|represents|aligns|underscores|involves|
      encourages|prevents|produces|matters|occurs)
  flags: ["Loss falls. This suggests a better fit."]
  spares: ["This plot shows the fit."]
