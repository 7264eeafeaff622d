# Essays and posts: importance that is asserted and not shown.

- id: significance-inflation
  tier: L
  why: An ordinary fact is made a turning point or a legacy.
  fix: Say what changed, and for whom.
  notes: A plain statement of a date or a change is left alone.
  phrases:
    - (mark+|represent+|signal|signals|signaled|signalled|herald+|constitute+) (a|an) ..1 (pivotal|significant|major|
      fundamental|profound|seismic|decisive|critical|watershed|dramatic|radical|crucial|new|paradigm|turning|bold|
      defining) (shift|moment|milestone|departure|step|leap|chapter|era|point|transformation|advancement|juncture|
      evolution|turning|frontier)
    - (a|an) watershed|defining moment
    - indelible mark|imprint|impact
    - (enduring|lasting) (legacy|relevance|power|appeal|significance|influence|testament|value|impact|lesson|lessons|
      truth|strength|success)
    - usher+ in a|an
    - seismic|tectonic|profound shift|shifts
    - cement+|solidify+ (its|his|her|their|the) ..1 place|position|status|reputation|role|legacy|dominance|standing
  flags: ["The merger marked a pivotal moment for the town.", "Her enduring legacy is the library."]
  spares: ["The stone marked the boundary."]

- id: vital-role
  tier: L
  why: Says that something plays an important role without saying what it does.
  fix: Make the thing the subject of a verb that says what it does.
  notes: An actor's role is left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant]
  phrases:
    - play+ (a|an) ..1 [and] (crucial|vital|pivotal|critical|significant|central|essential|indispensable|instrumental|
      decisive|fundamental|integral|outsized|powerful|foundational) (role|part)
    - play+ ..1 crucial|vital|pivotal|critical|central|essential roles
    - role in shaping
  flags: ["Bees play a vital role in orchards."]
  spares: ["She played a small role in the film."]

- id: cornerstone
  tier: L
  why: A building metaphor ranks a thing as basic without showing what rests on it.
  fix: Say what depends on it.
  notes: Masonry, geology and anatomy are literal.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant]
  phrases:
    - (cornerstone|cornerstones|bedrock|linchpin|lynchpin|lifeblood|keystone|backbone|pillar|wellspring|fulcrum) (of|
      for|upon|on)
    - connective tissue
    - foundational|central|key|core|twin pillar|pillars
    - linchpin|lynchpin
  unless_near: ["granite|marble|stone|limestone|vertebrae|spine|dna|polymer|protein"]
  flags: ["Trust is the cornerstone of any team."]
  spares: ["The mayor laid the cornerstone in May."]

- id: supremely-important
  tier: L
  why: Declares a thing indispensable or an imperative instead of giving the reason.
  fix: Say what goes wrong without it.
  notes: The imperative of grammar and of programming is a term.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts]
  phrases:
    - <is> [therefore|also|thus|equally] indispensable|imperative|non-negotiable
    - strategic|moral|ethical|economic|business|urgent imperative|imperatives|necessity
    - (cannot|can't|can hardly) be overstated
  flags: ["Reform is a moral imperative.", "Good records are indispensable."]
  spares: ["Use the imperative in headings."]

- id: catalyst-for
  tier: L
  why: A stock metaphor, such as catalyst, crucible or beacon, stands in for the actual effect.
  fix: Say what it caused or showed.
  notes: Chemistry and real beacons are literal.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, creative]
  phrases:
    - catalyst|catalysts|crucible|conduit|beacon|microcosm|compass|battleground|lodestar|touchstone for|of|against|in
    - catalyze|catalyzes|catalyzing|catalyse|catalyses
  unless_near: ["reaction|reactions|enzyme|enzymes|platinum|chemical|molten|oxidation|needle"]
  flags: ["The strike was a catalyst for reform."]
  spares: ["Platinum is a catalyst for this reaction."]

- id: powerful-reminder
  tier: L
  why: Tells the reader that an example is powerful, and what to take from it.
  fix: Give the example and the claim that it supports.
  notes: An ordinary reminder is left alone.
  phrases:
    - (powerful|stark|poignant|sobering|potent|compelling|timeless|chilling|vivid|cautionary|haunting|searing|
      profound) (reminder|example|illustration|symbol|lesson|lessons|tale|indictment|metaphor|lens|narrative|portrait|
      exploration|meditation|commentary|critique|vision)
    - reminds|reminding us that
  flags: ["The flood is a stark reminder of our limits."]
  spares: ["I sent a reminder on Friday."]

- id: profound-effect
  tier: L
  why: Calls an effect profound or far-reaching in place of describing it.
  fix: Name the effect, and give its size.
  notes: Profound deafness and the like are clinical terms.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, creative]
  phrases:
    - (profound|far-reaching|transformative|outsized|cascading)  (impact|impacts|implications|effect|effects|
      consequences|influence|changes|change|transformation|ways|questions|truth|power|potential|force|experience|
      journey)
    - profoundly
    - ripple effect|effects
    - ripple+|reverberate+ across|through|outward|throughout|far
    - most consequential|profound|enduring
  flags: ["The law had profound implications for tenants."]
  spares: ["The child has profound hearing loss."]

- id: reshaping
  tier: L
  why: Says that a field is being reshaped or redefined, which fits any change.
  fix: Say what is done differently now.
  notes: Reshaping an array and redefining a variable are terms of art.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, creative]
  phrases:
    - reshaping|reshaped|reshapes|redefining|redefines|reimagine+|revolutionizing|revolutionising
    - fundamentally alter+|transform+|change+|reshape+|shift+
  unless_near: ["array|arrays|tensor|matrix|variable|macro|function|symbol|clay"]
  flags: ["Streaming is reshaping how we listen."]
  spares: ["Reshape the array into two columns."]

- id: asserted-urgency
  tier: L
  why: Asserts urgency instead of showing what could be lost.
  fix: Say what will happen, and by when.
  notes: Bets and fence posts are left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, manuscript]
  phrases:
    - stakes (are|were|could not be|couldn't be|have never been) ..1 high|higher|enormous|immense
    - (has|have) never been more
    - clarion call
    - urgent need
  flags: ["The stakes could not be higher."]
  spares: ["Drive the stakes in a foot deep."]

- id: unwavering
  tier: L
  why: Praises commitment as unwavering or relentless, which no record could show.
  fix: Give one thing that was done at a cost.
  notes: Relentless weather is left alone.
  phrases:
    - unwavering|unyielding|unflinching|indomitable
    - (relentless|steadfast|tireless) (pursuit|commitment|focus|dedication|pace|drive|innovation|march|pressure|
      belief|efforts)
  flags: ["We admire her unwavering commitment to quality."]
  spares: ["The rain was relentless."]

- id: brochure-praise
  tier: L
  why: A neutral subject gets the adjectives of an advertisement.
  fix: Give the fact that would make a reader think so.
  notes: A groundbreaking ceremony is literal.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, creative]
  phrases:
    - nestled
    - breathtaking|awe-inspiring|unparalleled|unrivaled|unrivalled|must-visit|groundbreaking|visionary|trailblazing
    - rich [cultural] heritage|history|tradition|traditions
    - hidden gem|gems
    - vibrant|bustling city|culture|hub|streets|metropolis|markets|tapestry
  unless: ["groundbreaking ceremony"]
  flags: ["The inn is nestled among breathtaking hills."]
  spares: ["The groundbreaking ceremony is on Friday."]

- id: at-the-forefront
  tier: L
  why: A field is at a forefront, a crossroads or in transformation, as every field always is.
  fix: Give the latest result and its date.
  notes: A real crossroads is mostly left alone.
  genres: [web-public, email, career, notes, chat-Slack, chat-texts, grant, manuscript]
  phrases:
    - (at|on) the forefront|cusp of
    - stand|stands|stood at (a|the) crossroads|forefront|threshold|precipice
    - significant advancements|strides
    - (has|have) undergone (a|an) ..1 transformation|evolution|shift|metamorphosis
  flags: ["The lab is at the forefront of battery research."]
  spares: ["Turn left at the crossroads."]

- id: better-world
  tier: L
  why: Promises a more equitable or resilient something, with no measure of either.
  fix: Name one thing that would be different.
  notes: A measured comparison is left alone.
  phrases:
    - more equitable|resilient|nuanced|humane|adaptive|compassionate|holistic ,|and
    - (a|an) more (equitable|resilient|humane|compassionate|just|sustainable|inclusive) ..2 (future|world|society|
      system|environment)
  flags: ["Together we can build a more just society."]
  spares: ["The new tyre is more durable."]
