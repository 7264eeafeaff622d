# Contrast, negation and the staging of a point.

- id: negation-countdown
  tier: S
  severity: 3
  why: Two or more denials run up to an unveiling.
  fix: Say what it is, and drop the countdown.
  notes: A plain list of absences, with nothing unveiled at its end, is left alone.
  phrases:
    - ^ (no|not) ..5 (.|,) (no|not) ..5 (.|,|<dash>) [no _ .|no _ ,] (just|only|simply) _
  flags: ["No forms. No queues. Just answers.", "Not luck, not talent, just work."]
  spares: ["No fever, no rash, and no cough were reported."]

- id: clipped-negative-tail
  tier: L
  why: A verbless reassurance is tacked on to the sentence.
  fix: Cut it, or say in a clause what the reader is spared.
  notes: Counts, findings and set phrases such as "no doubt" are left alone.
  phrases:
    - (,|<dash>) {no (guesswork|fuss|hassle|fluff|surprises|gimmicks|jargon|strings attached|hand - waving|drama|
      nonsense|fanfare|exceptions|shortcuts)} $
    - (,|<dash>) {no ..2 (required|needed|necessary)} $
  flags: ["The form fills itself in, no guesswork.", "It runs in the browser—no setup required."]
  spares: ["He will be late, no doubt.", "No permit is required."]

- id: unprompted-denial
  tier: S
  severity: 2
  why: Rebuts a charge or a tempting approach that nobody put forward.
  fix: Cut the denial, or cite whoever holds the view.
  notes: Judgment. An objection that is cited, or live in the field, is no finding.
  question: Does the passage deny a charge, or reject an approach, that neither the text nor a cited source has raised?
  flags: ["This is no attempt to replace the harbour pilots. The chart shows depths at low water."]
  spares: ["Ames (2019) blames dredging, but the silt predates it."]

- id: register-narration
  tier: S
  severity: 3
  why: The text announces the tone that it was told to take, or echoes the wording of its prompt.
  fix: Delete the announcement and let the tone show.
  notes: Judgment. A preface that states the author's own aims is no finding.
  question: Does the passage describe its own tone or style, as if repeating an instruction, instead of just having it?
  flags: ["In plain, friendly terms and with no jargon, here is how the pump works."]
  spares: ["I wrote this book for deckhands, so it assumes no mathematics."]

- id: chiasmus
  aliases: [mirrored-pair]
  tier: S
  severity: 2
  why: Two clauses swap their terms for the sake of symmetry.
  fix: Keep the half that is a claim, and support it.
  notes: Judgment. One deliberate closer, or a logical converse that the argument needs, is no finding.
  question: Do two neighbouring clauses mirror each other's terms for effect, with the second adding no claim?
  flags: ["We shape the harbour, and the harbour shapes us."]
  spares: ["Every square is a rectangle, but not every rectangle is a square."]

- id: anthropomorphic-gravitas
  tier: S
  severity: 2
  why: A thing is given patience, memory or will for solemn effect.
  fix: Say what happens to the thing, or who acts on it.
  notes: Judgment. One use in fiction or opinion, and a field's idiom such as a model that learns, are no findings.
  question: Is an object or abstraction said to wait, remember, want or know, only to make the sentence solemn?
  flags: ["The ledger remembers what we would rather forget, and it is patient."]
  spares: ["The network learns the mapping in ten epochs."]

- id: drama-adverb
  tier: S
  severity: 2
  why: An adverb such as "quietly" or "simply" makes a routine act sound momentous.
  fix: Delete the adverb.
  notes: Judgment, because a raw count means nothing. An adverb of physical manner is no finding.
  question: Does an adverb such as "quietly", "simply" or "silently" add drama to a routine event instead of describing
    how it was done?
  flags: ["The spreadsheet quietly became the backbone of the whole port."]
  spares: ["She shut the door quietly so that the baby would sleep."]

- id: meta-calibration
  tier: S
  severity: 2
  why: The writer comments on their own confidence and then revises nothing.
  fix: Change the claim to fit the doubt, or cut the comment.
  notes: Judgment. A self-check that changes the claim is no finding.
  question: Does the writer display doubt about, or audit, their own claim and then leave the claim exactly as it was?
  flags: ["I want to be careful not to overstate this. The method changes everything."]
  spares: ["I first put the loss at a tenth, but that counted the ballast twice, so it is a twentieth."]

- id: coined-label
  tier: D
  why: Names for concepts are minted and then used as if they were established.
  fix: Describe the thing, or define the term once and say that it is yours.
  notes: Judgment. One coinage, and terms that are defined or cited, are no findings.
  question: Does the passage use a catchy label of its own making, undefined and uncited, as if readers knew it?
  flags: ["Teams pay the approval tax and then fall into the handover trap."]
  spares: ["We call the wait between two approvals the approval delay."]

- id: candor-performance
  tier: S
  severity: 2
  arguable: true
  why: Announces frankness before something that needed no courage to say.
  fix: Delete the announcement and say the thing.
  notes: Plain "honestly" and "to be honest" are left alone, and so is speech.
  quoted: never
  phrases:
    - (the|my|an) honest (answer|truth|take|assessment|version|reading|summary|framing|conclusion|caveat|takeaway) (is|
      here|:)
    - (here's|here is) (the|my) honest (answer|truth|take|assessment|version|part)
    - (let me|i'll|i will|i want to|i'm going to) be [brutally|completely|perfectly|totally] (honest|blunt|candid|frank|
      direct|real|upfront) [with you|here] (:|,|.|<dash>)
    - (i won't|i will not|i'm not going to|let's not) sugarcoat
    - (we|i) (report|state|say|acknowledge|present) ..3 (honestly|candidly)
    - the (uncomfortable|unvarnished|brutal) truth (is|:)
  flags: ["The honest answer is that both pumps work.", "Let me be blunt: the font is small."]
  spares: ["Honestly, I forgot.", "To be honest, I liked it.", "He gave an honest answer to the judge."]

- id: confiding-opener
  tier: L
  why: Buttonholes the reader before an ordinary remark.
  fix: Delete the hook.
  notes: Speech, fiction and chat are left alone.
  quoted: never
  genres: [manuscript, grant, web-public, career, email]
  phrases:
    - ^ {look|listen} ,
    - ^ {honestly|frankly|seriously} ?
    - ^ {(real talk|let's face it|make no mistake|truth be told)} ,|:|.
  flags: ["Look, the pier is old.", "Honestly? It was fine."]
  spares: ["Look at the second column.", "She answered honestly."]

- id: signposting
  tier: L
  severity: 2
  why: Says that it is about to explore something instead of starting.
  fix: Delete the sentence and begin with the first point.
  notes: A paper's roadmap, which names its sections, is left alone.
  quoted: never
  phrases:
    - (let's|let us) (dive in|dive into|dive deeper|dive right in|unpack|break it down|break this down|break down|
      explore|take a deep dive|peel back)
    - without further ado
    - (we'll|we will|i'll|i will) (dive into|dive deep|unpack|take a deep dive)
    - (buckle up|read on to discover|here's what you need to know)
  flags: ["Let's dive into the tide tables.", "Without further ado, the results."]
  spares: ["Section 2 describes the survey.", "The terns dive into the surf."]

- id: teaser-reveal
  tier: L
  severity: 2
  why: Promises a twist, and an ordinary point follows.
  fix: Delete the hook and state the point.
  notes: Speech is left alone.
  quoted: never
  phrases:
    - (here's|here is) the (catch|kicker|thing|twist|rub|secret|trick|problem|deal|truth|best part|surprising part) (:|
      .|,|<dash>|about)
    - (here's|here is|this is|that's) where (it|things) (gets|get) [really] (interesting|tricky|weird|complicated|good)
    - ^ [and|but] the (result|catch|kicker|twist|best part|verdict|upshot|answer|reason|problem|irony|lesson|goal|truth|
      worst part) ?
    - ^ (plot twist|spoiler alert|spoiler) :|,
  flags: ["Here's the catch: the pump needs power.", "The result? Fewer leaks."]
  spares: ["Here is the pump.", "The catch was forty herring."]

- id: rhetorical-question
  aliases: ["rhetorical-?", self-answered-question]
  tier: D
  why: Poses a question only to answer it at once.
  fix: State the answer.
  notes: Fiction, speech, runs of questions, numbered research questions and the questions of a FAQ are left alone.
  detector: self-answered-questions
  quoted: never
  genres: [manuscript, grant, web-public, career, email, notes, chat-Slack, chat-texts]
  flags: ["We changed the pump. Why? It leaked.", "So what went wrong? Nobody read the log."]
  spares:
    - "**How do I pay?** By card or in cash."
    - "RQ1: Does silt slow the ferry? We test this in Section 3."
    - Could you send the chart?

- id: false-exclusivity
  tier: S
  severity: 2
  arguable: true
  why: Bills the point as something that most people miss.
  fix: State the point, or cite who missed it.
  notes: A gap in the literature that is sourced is left alone.
  quoted: never
  phrases:
    - what (most people|nobody|no one|everyone|few people) [else] (miss|misses|get wrong|gets wrong|tells you|talks
      about|overlook|overlooks|don't realize|don't realise|fail to realize|won't tell you)
    - (the part|the thing|the secret|something) [that] (nobody|no one) (tells you|talks about|is talking about|mentions)
    - most people (get this wrong|miss this|don't realize this|overlook this)
  flags: ["What most people miss is the silt.", "Here is the part nobody talks about."]
  spares: ["Most people in the survey missed the ferry."]

- id: alignment-flattery
  tier: S
  severity: 2
  why: Praises something as exactly the kind of thing that is wanted, which says nothing about it.
  fix: Name the feature that fits, and what it fits.
  notes: Neutral identification of a type is left alone.
  quoted: never
  phrases:
    - (exactly|precisely) the (kind|sort|type) of ..2 (work|thinking|leadership|innovation|research|challenge|
      opportunity|role|environment|team|impact|initiative|collaboration|rigor|rigour|insight|mission|approach|project|
      question) [that] ..4 (need+|want+|deserve+|demand+|thrive|love|seek+|looking for|call+ for|hope+|excite+|value+|
      require+)
    - (aligns perfectly|align perfectly|perfectly aligns|perfectly aligned|resonates deeply|deeply resonates) with (my|
      your|our) ..2 (goals|values|mission|vision|passion|interests|aspirations|experience|background|skills|commitment)
  flags: ["This is exactly the kind of work the field needs.", "The role aligns perfectly with my goals."]
  spares: ["This is exactly the type of valve that failed in May.", "The moon is perfectly aligned with our star."]

- id: cleft-windup
  tier: D
  why: A wind-up such as "what changed is" delays a short claim.
  fix: Start with the claim.
  notes: People use it now and then for focus, so only the rate counts.
  phrases:
    - ^ [but|and|yet] {what (changed|matters|mattered|emerges|emerged|remains|remained|follows|stands out|counts|is
      striking|is clear|is new) [most|here|instead] <is>}
    - ^ [but|and|yet] {what (makes|made|sets|distinguishes|unites|struck|surprised) ..6 <is>}
    - ^ [but|and|yet] {the [key|main|central|core|deeper|broader] (point|lesson|takeaway|insight|upshot|implication|
      message) [here] is (that|not|simple|clear|:)}
  flags: ["What changed is the price of rope.", "The key insight is that tides repeat."]
  spares: ["We asked what changed in May."]

- id: teacherly-analogy
  tier: L
  why: Tells the reader to imagine a scene or a homely likeness that the point did not need.
  fix: Explain the thing itself, or give a real case.
  notes: Fiction and speech are left alone.
  quoted: never
  genres: [manuscript, grant, web-public, career, email, notes]
  phrases:
    - ^ think of (it|this|them) (as|like)
    - ^ (imagine|picture) a (world|future) (where|in which|without)
    - ^ picture this
  flags: ["Think of it as a post office for packets.", "Imagine a world where ferries run on time."]
  spares: ["I often think of it in winter."]

- id: scene-setting-opener
  tier: L
  severity: 2
  why: Begins with a remark about today's world or our era that would fit any subject.
  fix: Start with the particular problem, place or date.
  notes: A specific period, and an event of today, are left alone.
  phrases:
    - in today's ..5 (world|age|era|society|landscape|environment|economy|marketplace|climate|workplace)
    - in (an|this|our) (era|age) (of|where|when|defined by|marked by|characterized by|dominated by|in which|
      increasingly)
    - in a world (where|increasingly|defined by|driven by|dominated by|that is increasingly|saturated)
    - in (an|our) increasingly ..4 (world|society|landscape|economy|environment|era|age)
    - in (the|our|this) (modern|digital|contemporary) (age|era|world)
    - in the (ever - evolving|ever - changing|rapidly evolving|fast - paced|dynamic) (landscape|world) of
  flags: ["In today's fast-paced world, boats must be quick.", "In an era of cheap sensors, data is everywhere."]
  spares: ["In today's meeting we chose a pump.", "In the age of Nelson, ships were oak."]

- id: audience-sweep
  tier: S
  severity: 2
  arguable: true
  why: Claims every reader at once.
  fix: Say whom the text is for.
  notes: Instructions that branch on what the reader is doing are left alone.
  quoted: never
  phrases:
    - ^ whether (you're|you are) (a|an) ...10 or (a|an|just|simply|someone)
  flags: ["Whether you're a seasoned sailor or a curious beginner, this guide is for you."]
  spares: ["Check whether you are a member or a guest.", "Whether you are using oars or sail, keep left."]

- id: challenges-outlook
  tier: L
  severity: 2
  why: Difficulties are waved at, and a hopeful future follows by formula.
  fix: Name the problem and what would solve it, or end earlier.
  notes: Named, concrete problems are left alone.
  phrases:
    - despite (these|its|their|such) [many|significant|numerous] (challenges|obstacles|hurdles|promise|successes)
    - (while|although|though) [significant|many|some] challenges (remain|persist)
    - (is|are) not without [its|their] (challenges|limitations|drawbacks|difficulties|critics|complexities|risks)
    - (significant|several|substantial|considerable|important|critical) challenges (remain|persist)
    - (presents|present|poses|brings|offers) both ..2 (challenges and|opportunities and) ..1 (opportunities|challenges|
      risks)
  flags: ["Despite these challenges, the port will thrive.", "The plan is not without its challenges."]
  spares: ["Despite the broken crane, the port opened on time."]
