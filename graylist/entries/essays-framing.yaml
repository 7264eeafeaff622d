# Essays and posts: frames that make a plain point look deep.

- id: depth-claim
  tier: L
  why: Presents a plain point as the hidden truth of the matter.
  fix: Cut the phrase and make the point.
  notes: The core of a planet or a reactor is literal.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant]
  phrases:
    - at (its|their) [very] core|heart|essence|root
    - ^ at the [very] heart|core of
    - (lies|lie|lay|sits) at the [very] heart|core of
    - ", at heart|root|bottom ,"
    - (the|a|its) real|deeper|true lesson|truth|measure|genius|power|strength|value|significance
    - beneath (the surface|the veneer|this|these)
    - ^ [but] the real|deeper question|issue|story is|isn't
  unless_near: ["planet|star|sun|reactor|galaxy|apple|earth's"]
  flags: ["At its core, budgeting is about choices.", "But the real question is who pays."]
  spares: ["The planet is hottest at its core."]

- id: lies-in
  tier: L
  why: "\"Its power lies in\" puts an abstract noun in front of the real claim."
  fix: Make the claim with a plain verb.
  notes: Something that lies in a place is left alone.
  phrases:
    - (power|value|novelty|significance|strength|promise|genius|brilliance|answer|key|appeal|beauty|challenge|solution|
      success|tragedy|future|
      achievement|legacy|danger|greatness|advantage) ...8 {(lies|lay|resides) [not|precisely|less|partly|primarily]
      in}
    - lies|lie|resides not|precisely|less in
    - (lies|lie) in (its|their|the) ability|capacity
  unless_near: [interval|range|region]
  flags: ["The book's power lies in its restraint."]
  spares: ["The village lies in a hollow."]

- id: hinges-on
  tier: L
  why: Says that an outcome hinges or rests on something, without the mechanism.
  fix: Say what happens if the condition fails.
  notes: Real hinges are left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, manuscript]
  phrases:
    - hinge+ on|upon|not|less
    - rests|rest on (a|an|three|two|several|four)
    - predicated on|upon
  unless: ["(the|its|two|new|rusty|brass) hinge|hinges"]
  flags: ["Success hinges on early planning."]
  spares: ["Oil the hinges on the gate."]

- id: rooted-in
  tier: L
  why: Claims deep roots for an idea without tracing them.
  fix: Say where it came from.
  notes: Plants, boats and trees of data are literal.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, creative]
  phrases:
    - "[deeply|firmly] rooted|anchored in"
    - deeply embedded|ingrained|entrenched|rooted|personal|human
  unless_near: ["soil|mud|harbor|harbour|bay|sand|tree|node|membrane"]
  flags: ["The policy is deeply rooted in distrust."]
  spares: ["The willow is rooted in wet soil."]

- id: intertwined
  tier: L
  why: Says that things are interconnected or reinforce one another, without saying how.
  fix: State which affects which.
  notes: A plain link is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, manuscript]
  phrases:
    - interconnectedness
    - mutually reinforcing
    - weave+ together
  flags: ["Health and housing are mutually reinforcing."]
  spares: ["The two files are linked."]

- id: fabric-of-society
  tier: L
  why: "\"The fabric of\" or \"the very nature of\" enlarges a claim without adding to it."
  fix: Name the institutions or habits that are meant.
  notes: Cloth and buildings are literal.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, manuscript]
  phrases:
    - (the|its|our|their) [very] [social|cultural|moral|economic|civic] fabric of
    - social|cultural|moral|civic fabric
    - (the|its|their) very (essence|foundation|foundations|core)
  unless: ["fabric of [<determiner>] ..1 tent|dress|coat|shirt|chair|building|church|sail|suit|curtain"]
  flags: ["Gambling frays the social fabric."]
  spares: ["The fabric of the tent tore."]

- id: complex-web
  tier: L
  why: Gestures at complexity instead of naming the parts.
  fix: Name the two or three factors that matter.
  notes: The meeting of rivers or roads is literal.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, creative]
  phrases:
    - (complex|delicate|dynamic|tangled|dense|rich) (web of|dance of|dance between|mosaic|dynamics|terrain|
      realities)
    - confluence|convergence|nexus of
    - at the intersection|crossroads of
    - (the|its) complexities|nuances of
  unless_near: ["river|rivers|street|streets|avenue|road|roads|tiles|series|algorithm"]
  flags: ["A confluence of pressures closed the mill.", "We explain the complexities of leasing."]
  spares: ["The town stands at the confluence of two rivers."]

- id: through-the-lens
  tier: L
  why: A point of view is called a lens, which does not say what it reveals.
  fix: Say what the approach shows.
  notes: Optics is literal.
  genres: [manuscript, grant, notes, web-public, email, career, chat-Slack, chat-texts]
  phrases:
    - viewed|seen|view+|examine+|analyze+|read|understood ..4 {through (a|the|this|these|that) ..2 lens|lenses|prism}
    - (a|an) ..1 lens (through which|for|on)
    - (provide+|offer+) (a|an) (new|useful|complementary|unified|diagnostic|powerful|valuable) lens
    - ^ through this lens
  unless_near: ["camera|telescope|microscope|light|glass|retina"]
  flags: ["Viewed through the lens of class, the plot changes."]
  spares: ["Light passes through the lens."]

- id: beyond-mere
  tier: L
  why: Lifts the subject above a lesser version that nobody proposed.
  fix: Say what it does.
  notes: Going beyond a place or a limit is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts]
  phrases:
    - move+|go|goes|going|went|extend+|reach+|look+ [far|well] beyond mere|merely|simple|simply|just|traditional
    - beyond mere|merely|simple|simply
    - transcend|transcends|transcending mere|simple|its|their|traditional|boundaries|borders|the
  flags: ["Good teaching goes beyond mere instruction."]
  spares: ["The path goes beyond the farm."]

- id: far-from-being
  tier: L
  why: Knocks down a belittling view before giving the real one.
  fix: Give the real one.
  notes: Distance is left alone.
  phrases:
    - ^ far from being|*ing
    - ", far from being ..5 ,"
    - rather than merely|simply|mere
    - rather than isolated|reactive|abstract|passive|punitive|episodic|symbolic|superficial
  flags: ["Far from being a fad, it has lasted."]
  spares: ["The hut is far from the road."]

- id: aphorism-formula
  tier: L
  why: An abstraction is equated with a metaphor, which sounds like wisdom and cannot be checked.
  fix: Make the literal claim.
  notes: A definition is left alone.
  phrases:
    - (trust|attention|time|data|knowledge|information|empathy|language|memory|silence|reputation|culture|curiosity|
      failure|grief|love|fear|hope|patience|kindness|identity|consistency|clarity|creativity|power|freedom|truth|
      faith|pain|guilt|mercy|loneliness|certainty|immortality|regret) [, it turns out ,] (is|was|becomes|became) (a|
      an|the|its own) [new|real|only|ultimate] ..1 (currency|oil|engine|glue|compass|oxygen|fuel|mirror|bridge|muscle|
      superpower|weapon|language|architecture|lifeblood|soil|ledger|luxury|prison|cage|anchor|river|map|teacher|thief|
      animal|tide|door|blade|house|room|debt|country)
    - ^ [but|and] (grief|memory|hope|guilt|curiosity|silence|mercy|hunger|loneliness|immortality|regret|kindness) [,
      it turns out ,] (is|was) (a|an|its own) ..1 (thing|kind|creature)
    - future belongs to those
  flags: ["Trust is the new currency.", "Grief is a patient animal."]
  spares: ["The euro is the new currency."]

- id: worn-figure
  tier: L
  why: A worn figure of the essay stands where the particular trade-off or cause should be.
  fix: Name the gain and the loss.
  notes: Farming is literal.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, manuscript]
  phrases:
    - double - edged
    - fertile ground for
    - virtuous cycle|circle
    - two sides of the same coin
    - uncharted territory|waters
  flags: ["Fame is a double-edged sword.", "This creates a virtuous cycle."]
  spares: ["Beans need fertile soil and sun."]

- id: picture-emerges
  tier: L
  why: Findings are said to emerge, as if nobody had drawn them.
  fix: Say who found what.
  notes: Something that comes out of a place is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts]
  phrases:
    - picture|pattern|patterns|themes|theme|lessons|insights|portrait|truth|paradox|findings|consensus emerge|emerges
    - what emerges is
    - emerge+ as (a|an|the|one)
  flags: ["A clearer picture emerges from the letters.", "Solar has emerged as a rival."]
  spares: ["The moth emerges in June."]
