# Essays and posts: stock openings, hinges and endings.

- id: essay-announcement
  tier: L
  why: The piece announces what it will examine instead of starting.
  fix: Open with the claim.
  notes: A paper's roadmap is a convention, so manuscripts are left out.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts]
  phrases:
    - this (essay|article|report|post|piece|paper|analysis|guide|review|discussion) [will] [critically|briefly]
      (examine+|explore+|unpack+|
      argue+|trace+|analyze+|analyse+|outline+|investigate+|contend+|aims|seeks|synthesize+|discuss+|propose+|
      consider+)
    - this comprehensive report|guide|analysis|review|study|overview
  flags: ["This essay examines the causes of the strike."]
  spares: ["This essay won a prize."]

- id: and-ultimately
  tier: L
  why: "\"Ultimately\" promotes the last item or sentence to a moral."
  fix: Cut the word, and check that the claim still follows.
  notes: "\"Ultimately\" for the end of a real sequence is mostly left alone."
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, creative]
  phrases:
    - ", and [,] ultimately ,"
    - ^ ultimately , the|this|it|what|while
  flags: ["Ultimately, the choice is about values."]
  spares: ["The bill ultimately failed."]

- id: flagged-point
  tier: L
  why: An opening adverb tells the reader that this point is the important one.
  fix: Cut it, and put the point where it will be noticed.
  notes: The adverb inside a clause is left alone.
  genres: [manuscript, grant, notes, web-public, email, career, chat-Slack, chat-texts]
  phrases:
    - ^ critically|significantly|fundamentally|tellingly ,
    - and|but , critically ,
    - ^ equally important|critical|vital|crucial|significant|essential|telling
    - (is|are) equally important|critical|vital|crucial|essential
    - ^ perhaps [the] most importantly|significantly|crucially|striking|profound|significant|critically|telling|enduring
  flags: ["Critically, the fee is refundable."]
  spares: ["He was critically ill."]

- id: domain-adverb
  tier: L
  why: Sentences open with "Economically," and "Culturally," like the rows of a checklist.
  fix: Open with the fact, which will show its own field.
  notes: The adverb inside a clause is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant]
  phrases:
    - ^ (operationally|strategically|economically|culturally|psychologically|socially|ethically|politically|
      financially|practically|methodologically|technologically|clinically) ,
  flags: ["Culturally, the town looks north."]
  spares: ["The town is culturally mixed."]

- id: advice-by-definition
  tier: L
  why: "\"Effective leadership requires\" introduces advice that is true by definition."
  fix: Say what to do, and what happens otherwise.
  notes: A date from which a rule is effective is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, manuscript]
  phrases:
    - ^ effective _ ..4 (requires|require|demands|depends|hinges|involves|begins|combines|combine|rests|must|is|also|
      relies)
  flags: ["Effective feedback requires trust."]
  spares: ["The rule is effective from May."]

- id: compounding-opener
  tier: L
  why: "\"Compounding this\" or \"Central to this\" only signals that one more point is coming."
  fix: Open with the point.
  notes: Only the opening of a sentence counts.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, manuscript]
  phrases:
    - ^ compounding|complementing|complicating (this|these|the|matters|that)
    - ^ central to (this|these|the|its)
    - ^ underpinning (these|this|all)
  flags: ["Compounding this problem is the rent."]
  spares: ["Interest is compounding monthly."]

- id: taken-together
  tier: L
  why: A sentence gathers up the previous ones only to say that they add up.
  fix: State the conclusion, or go on.
  notes: People who act together are left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, creative]
  phrases:
    - ^ together|collectively , these|they|the
    - ^ taken together
  flags: ["Together, these habits build trust."]
  spares: ["Together we lifted the boat."]

- id: in-doing-so
  tier: L
  why: "\"In doing so\" attaches a larger meaning to an act just described."
  fix: Cut it, or give the consequence as a fact.
  notes: "\"Doing so\" as a subject is left alone."
  phrases:
    - ^ [and|but|yet] in doing so ,
    - and [,] in doing so
  flags: ["In doing so, she changed the trade."]
  spares: ["Doing so voids the warranty."]

- id: by-embracing
  tier: L
  why: "\"By embracing this, we can achieve that\" is a recipe with no quantities."
  fix: Say who should do what first.
  notes: A concrete method, such as "by pressing Enter", is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, creative]
  phrases:
    - ^ by (examining|understanding|embracing|fostering|leveraging|integrating|prioritizing|recognizing|investing|
      combining|addressing|aligning|adopting|cultivating|tracing|exploring|analyzing|acknowledging|weaving|harnessing|
      embedding|centering|treating|framing)
    - ^ only by|through ...20 can
  flags: ["By embracing change, firms can grow."]
  spares: ["By pressing Enter you accept."]

- id: yet-pivot
  tier: L
  why: Paragraph after paragraph turns on the same "Yet even" or "Yet beneath".
  fix: Keep the turn only where the objection is real, and state it.
  notes: Other uses of "yet" are left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant]
  phrases:
    - ^ yet [,] these|even|beneath|its
    - ^ yet the same|very
  flags: ["Yet beneath the calm lay old quarrels."]
  spares: ["It has not yet rained."]

- id: announced-lesson
  tier: L
  why: Announces a lesson, or denies a goal, before giving the real one.
  fix: Give the lesson or the goal.
  notes: A goal that is simply stated is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant]
  phrases:
    - ^ the (lesson|message|takeaway|implication|evidence|verdict|answer|implications|lessons) ..4 (is|are) (clear|
      simple|straightforward|unmistakable|compelling|stark|profound)
    - (goal|point|aim|task|challenge|lesson) [, then ,|, therefore ,] is not to|whether|that|simply|merely
  flags: ["The lesson is clear: test early.", "The goal is not to win."]
  spares: ["The goal is to win."]

- id: continues-to-evolve
  tier: L
  why: Says that the world keeps changing, which is true of any subject at any time.
  fix: Name the change that matters here.
  notes: Biological evolution is mostly written in other words.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant]
  phrases:
    - continues|continue to evolve|unfold|resonate|shape|inspire|reverberate|grapple
    - ever - evolving|changing|shifting
    - increasingly complex|interconnected|digital|globalized|competitive|diverse|volatile|uncertain|polarized|crowded
    - rapidly|constantly evolving
  flags: ["As the field continues to evolve, so must we.", "We live in an increasingly complex world."]
  spares: ["Finches evolved thicker beaks."]

- id: path-forward
  tier: L
  why: Turns to a hopeful future in general terms.
  fix: Say what happens next, and when.
  notes: A real road is left alone unless it opens the sentence.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, manuscript]
  phrases:
    - ^ looking ahead|forward ,
    - for generations|decades to come
    - ^ the path|road forward|ahead
    - (a|an) brighter future|tomorrow
  flags: ["Looking ahead, we expect a brighter future."]
  spares: ["She was looking ahead at the road."]

- id: understanding-is-key
  tier: L
  why: Says that understanding or addressing the topic is essential, and does neither.
  fix: Explain the thing.
  notes: Understanding as an ordinary noun is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant]
  phrases:
    - ^ understanding ...14 (is|are) [therefore] crucial|essential|key|vital|critical|fundamental
    - ^ addressing|achieving|navigating|meeting|overcoming|solving ...10 requires|demands|necessitates
  flags: ["Understanding these forces is essential.", "Addressing this gap requires courage."]
  spares: ["Her understanding of Greek is good."]

- id: demands-approach
  tier: L
  why: Calls for a comprehensive or balanced approach, which nobody would oppose.
  fix: List the actions.
  notes: The approach to a runway or a named method is left alone.
  genres: [manuscript, grant, notes, web-public, email, career, chat-Slack, chat-texts]
  phrases:
    - (require+|demand+|necessitate+) (a|an) [more] (holistic|multifaceted|comprehensive|nuanced|deliberate|delicate|
      concerted|coordinated|fundamental|careful|deep|proactive|sustained|strategic|willingness|balanced|shift)
    - (multi-pronged|multipronged|multi-faceted|integrated|balanced|proactive|comprehensive|layered|disciplined|
      pragmatic) (approach|strategy|framework|view|understanding|perspective|picture)
    - (necessitates|necessitating|necessitate) (a shift|a new|a more|novel|robust|careful|innovative|a paradigm|a
      deeper)
    - ^ it|this demands
  flags: ["The problem needs a balanced approach."]
  spares: ["The pilot began the final approach."]

- id: deliberate-choice
  tier: L
  why: "\"Deliberate\" and \"disciplined\" praise a decision for having been made."
  fix: Say what was chosen, and over what.
  notes: Deliberating, and discipline as punishment, are left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant]
  phrases:
    - deliberate choice|choices|effort|strategy|design|attention
    - disciplined approach|execution|process|evaluation|planning|focus|strategy|analysis|management
  flags: ["The layout is a deliberate choice."]
  spares: ["The jury will deliberate on Monday."]

- id: several-key
  tier: L
  why: Announces key or interrelated points before making any.
  fix: Start with the first point.
  notes: A plain count is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts]
  phrases:
    - several|three|four|five|two interrelated|interconnected|interlocking|complementary|intertwined|intersecting
    - ^ another crucial|critical|significant|vital|compelling _
  flags: ["Three interrelated factors explain the delay.", "Another crucial aspect is cost."]
  spares: ["Three factors explain the delay."]

- id: beyond-opener
  tier: L
  why: "\"Beyond this,\" is an all-purpose hinge to the next item on a list."
  fix: Open with the new point, or say how it follows.
  notes: Only the opening of a sentence counts.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant]
  phrases: ["^ beyond ..4 ,"]
  flags: ["Beyond cost savings, it builds morale."]
  spares: ["The farm lies beyond the ridge."]

- id: critics-argue
  tier: L
  why: Unnamed critics are brought on to be answered.
  fix: Name a critic and give their argument.
  notes: A named critic is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant]
  phrases:
    - (critics|skeptics|sceptics|detractors|proponents) [may|might|often|sometimes|will] (argue|contend|counter|warn|
      object|worry|caution)
  flags: ["Critics argue that the tax is unfair."]
  spares: ["Okoro argues that the tax is unfair."]
