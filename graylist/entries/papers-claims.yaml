# How a paper sizes, defends and labels its own claims.

- id: deliberate-modesty
  tier: L
  severity: 2
  genres: [manuscript, grant, notes]
  why: Declares a limit to be a choice, which answers a reviewer before the reader knows what the limit is.
  fix: State the limit and its reason, and drop the adverb.
  notes: Only before a word for smallness, or in "the choice is deliberate". An act done on purpose is left alone.
  phrases:
    - (intentionally|deliberately|purposely|purposefully|consciously) (narrow|narrower|narrows|modest|small|simple|
      limited|conservative|minimal|lightweight|compact|restricted|scoped|strict|constrained|austere|plain|bounded|tiny|
      coarse|cautious|spare|boring|lean|focused|unambitious|restrictive|cheap|weak)
    - (narrow|small|modest|simple|conservative|minimal|limited) (by design|on purpose)
    - (choice|restriction|omission|design|simplicity|asymmetry|scope|narrowness|separation) is (deliberate|intentional)
    - we (deliberately|intentionally) (keep|restrict|limit|avoid|narrow|do not|stop|scope|focus|frame)
    - (is|are) (intentionally|deliberately) (not|kept|left|framed|positioned|excluded|omitted|easy|hard|harder|short|
      local|controlled|descriptive|incremental|pragmatic|straightforward)
  flags: ["Our test set is deliberately small.", "The omission is deliberate."]
  spares: ["The mice were deliberately infected on day two."]

- id: narrowed-claim
  tier: L
  severity: 2
  genres: [manuscript, grant, notes]
  why: The paper talks about the width of its claim in place of making it.
  fix: Write the claim with its conditions, and let the reader see how wide it is.
  notes: Narrow bands, ranges and intervals are measurements.
  phrases:
    - (narrow|narrower|narrowest|sharper|scoped|narrowly scoped|tightly scoped) [empirical|practical|scientific|
      methodological] (question|questions|claim|claims|contribution|conclusion|hypothesis|takeaway|framing|thesis|
      result|finding|message|lesson)
    - (claim|claims|contribution|conclusion|question|novelty|goal|aim|takeaway|paper|result|study|scope|answer|lesson)
      ..4 <is> [therefore|thus|much|correspondingly|also|still] (narrow|narrower)
    - narrow+ (the|our|its) [scope of the|main|central|empirical] (claim|claims|contribution|novelty|conclusion|
      conclusions|interpretation)
    - "(narrow|narrower) :"
    - narrower than the (original|proposal|initial|intended|planned)
  flags: ["We pursue a narrower question."]
  spares: ["The filter passes a narrow band."]

- id: reading-instruction
  tier: L
  severity: 2
  genres: [manuscript, grant, notes]
  why: Tells the reader how to take a result, because the sentence that reports it claims too much or too little.
  fix: Put the qualification into the result itself.
  notes: Notation and symbols can be read as something; only the paper's instructions about itself count.
  phrases:
    - (should|must) [therefore|thus|not|instead|also|therefore not] be (read|understood) [not|primarily|only|mainly] as
    - <is> [therefore|thus] (best|better) (read|understood|interpreted|viewed|seen|framed) as
    - should [therefore|not|thus] be (interpreted|viewed|treated|taken) as ..5 (rather than|, not)
    - (right|correct|safest|fairest|fair|cleanest|appropriate|conservative|honest|defensible|careful|strongest)
      (reading|interpretation|framing|takeaway|way to read|summary|claim|conclusion) ..5 is
    - we [therefore|thus] (treat|read|interpret|frame|present|position|report) ..7 as ..5 (rather than|, not) [as]
    - (only|purely|strictly|solely) as (a|an) (diagnostic|secondary|auxiliary|descriptive|exploratory|oracle|conceptual)
  unless_near:
    - (symbol|notation|formula|equation|arrow|operator|expression|typo|erratum|continuous|categorical|variable|
      variables|covariate|censored)
  flags: ["These numbers are best read as a pilot."]
  spares: ["The arrow should be read as implication."]

- id: disclaimed-claim
  tier: L
  severity: 2
  genres: [manuscript, grant, notes]
  why: Lists what the paper does not claim, though nobody has said that it does.
  fix: Delete the denial and say what you do claim.
  notes: Only when the authors or the paper are the subject.
  phrases:
    - (we|paper|study|work|proposal|project) [therefore|thus|also] (do not|does not|will not|cannot) claim
    - (we|paper|study|work|proposal) (make|makes) no claim+
    - (claim|contribution|novelty) ..3 is [therefore|thus] not (that|a|an|the|another|to)
    - (not|rather than|instead of) [as|propose|introduce|proposing|introducing|claim|claiming] (a new|another) ..1
      (method|algorithm|architecture|model|framework|benchmark|objective|theory|estimator|technique|paradigm|family)
    - (goal|aim|purpose) ..2 is [therefore] not to (propose|introduce|claim|beat|build|show|replace|present)
    - question is [therefore] not whether
    - (not|rather than) (a|an) (definitive|exhaustive|finished|universal|broad|general) (verdict|benchmark|claim|
      answer|ranking|statement|leaderboard)
  flags: ["We do not claim that the assay is optimal.", "The aim is not to propose a new assay."]
  spares: ["Half of the farmers do not claim the subsidy."]

- id: stronger-claim
  tier: L
  genres: [manuscript, grant, notes]
  why: Grades the paper's claims against one another, as a referee's report would.
  fix: Name the statement that is meant.
  notes: Insurance and legal claims, and the numbered claims of a replication, are left alone.
  phrases:
    - (stronger|broader|headline|weaker|bolder) ..1 (claim|claims)
    - (novelty|empirical|scientific|superiority) claim
    - (broad|universal|blanket|sweeping) (claim|claims) (of|about)
    - (weakens|undercuts|tempers) (the|this|that|any) ..1 (claim|story)
  unless_near:
    - (insurance|insurer|court|plaintiff|patent|creditor|creditors|territory|throne)
  flags: ["The data fall short of the stronger claim."]
  spares: ["Senior creditors hold the stronger claim."]

- id: evidence-licenses
  tier: L
  genres: [manuscript, grant, notes]
  why: Reports what the evidence permits one to say, one step away from saying it.
  fix: Give the conclusion and the figure behind it.
  notes: Physical support, and plain "the data support the hypothesis", are left alone.
  phrases:
    - (support|supports|justify|justifies|license|licenses|warrant|warrants) [only] (a|an) [more|much] (narrow|
      narrower|limited|modest|cautious|weaker|restrained|qualified|conservative|simple|clear|negative|mixed) ..3
      (claim|conclusion|interpretation|reading|statement|result|story|takeaway|answer|message|contribution)
    - (<do-not>|cannot|not enough to|insufficient to) [yet] (justify|license)
    - (overclaim+|over-claim+|oversell|overselling)
    - defensible ..1 (claim|claims|conclusion|contribution|novelty|framing|takeaway|reading|interpretation|statement|
      paper|result)
    - (evidence|results|data|experiments|study|benchmark|analysis) (therefore|thus) (support+|<do-not> support)
    - what the (data|evidence|results|experiments) [can|actually|do|does|do and do not|can and cannot] (support|
      supports|show|shows|establish|license)
  flags: ["The trial supports only a modest conclusion.", "We say only what the data can support."]
  spares: ["The beam supports a load of two tonnes."]

- id: honest-reporting
  tier: L
  severity: 2
  genres: [manuscript, grant, notes]
  why: Calls the paper's own reporting honest, which the reader had assumed.
  fix: Delete the word and give the unwelcome result.
  notes: Honest signalling, honest parties and honest estimation are terms of art.
  phrases:
    - (honest|candid|frank|sober|sobering) ..1 (assessment|assessments|reporting|report|account|accounting|analysis|
      evaluation|result|results|finding|findings|negative|comparison|conclusion|appraisal|characterization|picture|
      summary|interpretation|discussion|limitations|framing|claim)
    - (honestly|transparently|candidly|openly|plainly) (report+|acknowledge+|document+|disclose+|state+|discuss+|
      present+|assess+|characterize+)
    - (for|in the interest of|in the interests of|in the spirit of) [full|scientific] (transparency|honesty) ,
    - (scientific|intellectual) honesty
    - (report+|acknowledge+|document+|disclose+|state+) ..4 transparently
  unless_near:
    - (respondents|participants|subjects|agents|bidders|signal|signals|signalling|signaling|forest|forests|incentive|
      truthfully)
  flags: ["We offer an honest assessment of the method."]
  spares: ["Respondents may not report their income honestly."]

- id: redeemed-negative
  tier: L
  severity: 2
  genres: [manuscript, grant, notes]
  why: Consoles the reader for a failed hypothesis by praising the failure.
  fix: Say what the result rules out.
  notes: A negative test result in a patient is a measurement.
  phrases:
    - (negative|null|mixed) (but|yet) [still] (informative|useful|instructive|valuable|important|clear|actionable|
      meaningful|real|credible|practical)
    - (informative|useful|instructive|valuable|clean|clear|honest|rigorous|careful|important|controlled|credible|
      cautionary|principled|scoped) (negative|null) (result|results|finding|findings)
    - (negative|null) (result|results|finding|findings|outcome) ..3 (is|are|remains) [still|itself|nonetheless|also|
      scientifically|therefore] (informative|useful|instructive|valuable)
    - <is> (itself|themselves|still|scientifically|nonetheless|nevertheless) (informative|instructive)
    - (this|our|the main|the central|a largely|a mostly) negative (result|finding)
    - cautionary (result|finding|lesson|evidence|case study)
  unless_near:
    - (patient|patients|pcr|assay|swab|serology|biopsy|culture|screening)
  flags: ["The outcome is negative but informative."]
  spares: ["This negative result on the swab ended her isolation."]

- id: one-word-verdict
  tier: L
  genres: [manuscript, grant, notes]
  why: A sentence is spent on a one-word grade, and the result waits for the next.
  fix: Start with the result.
  notes: Test results that are negative in the clinical sense are left alone.
  phrases:
    - (answer|result|outcome|conclusion|picture|verdict|story|takeaway) ..4 is [therefore|thus|largely|mostly|also|
      again|more|clearly|still] (negative|mixed|no|yes|sobering|unambiguous|stark|cautionary|nuanced|clear|modest|
      straightforward|simple|decisive) (.|:|but|and|,)
  unless_near:
    - (patient|patients|pcr|assay|swab|serology|biopsy|culture|screening|sign|integer)
  flags: ["The answer is mixed."]
  spares: ["If the biopsy result is negative, nothing more is done."]

- id: lesson-label
  tier: L
  genres: [manuscript, grant, notes]
  why: Labels a sentence as the lesson, where its place in the paragraph would show that.
  fix: Delete the label and keep the sentence.
  notes: Lessons in a classroom are left alone.
  phrases:
    - (main|key|central|practical|broader|core|clearest|methodological|primary|important|actionable|larger|real|
      overall) (takeaway|takeaways|lesson|take-away)
    - the (takeaway|lesson|upshot) [here] is
    - (practical|main|broader|key|immediate|methodological|central) (implication|message|recommendation|upshot) ..3 is
  flags: ["The broader lesson is that controls need controls.", "The practical implication is small."]
  spares: ["Each lesson lasted forty minutes."]

- id: core-finding-label
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Ranks a finding or a question as core or headline before the reader has seen it.
  fix: State it, without the rank.
  notes: Headline inflation and newspaper headlines are left alone.
  phrases:
    - (core|central|headline|key|most striking|most actionable|most robust|most surprising|strongest|clearest)
      [empirical|scientific|practical] (finding|takeaway)
    - headline (result|results|number|numbers|metric|metrics|figure|comparison|gain|gains|conclusion|effect|estimate)
    - (core|central) [empirical|scientific|technical|methodological] (contribution|result|thesis|premise)
    - core (hypothesis|claim|question|issue|problem|challenge|limitation|difficulty|intuition|observation|motivation|
      objective)
  unless_near:
    - (inflation|newspaper|news|cpi)
  flags: ["Our headline result is a drop of nine points."]
  spares: ["The headline figure for inflation was revised."]

- id: key-insight
  tier: L
  genres: [manuscript, grant, notes]
  why: Awards the authors' own idea the status of an insight.
  fix: State the idea, and leave the praise to the reader.
  notes: Only the singular, as a label for one idea. A patient's insight is a clinical term.
  phrases:
    - (key|core|central|crucial|critical|fundamental) [technical|methodological|conceptual] (insight|innovation|
      innovations|novelty)
    - ^ key (finding|findings|observation|takeaway|takeaways) (.|:)
    - a (critical|striking|crucial) (observation|finding|distinction) is
  flags: ["Our key insight is that errors cluster."]
  spares: ["Patients had little insight into their illness."]

- id: simple-idea-preface
  tier: L
  genres: [manuscript, grant, notes]
  why: Promises that an idea is simple, then starts again to give it.
  fix: Begin with the idea.
  notes: Only where the sentence stops after the promise.
  phrases:
    - the [core|central|key|basic|underlying|main|practical] (intuition|idea|reason|logic|premise|motivation|
      hypothesis|question|mechanism|explanation|rationale|implication|pattern|message|recipe|problem) is [deceptively]
      (simple|straightforward|clear|compelling|intuitive|fundamental|structural|appealing|direct|plausible|natural|
      practical|methodological) (:|.)
  flags: ["The intuition is simple: rare words carry more."]
  spares: ["The mechanism is simple to assemble."]

- id: matters-verdict
  tier: L
  genres: [manuscript, grant, notes]
  why: Asserts that something matters, and leaves what it changes for later.
  fix: Say what it changes, and by how much.
  notes: The noun, as in grey matter or legal matters, is left alone.
  phrases:
    - ^ (this|that|these|those|both) ..2 (matters|matter) ..1 (because|for|:|in practice|here|since)
    - (matters|matter) because
    - why (this|it|that) matters
    - (matters|matter) (more than|most|far more|much more|at least as much|as much as|less than|more :|in practice)
    - what [really|actually|ultimately] matters
    - (distinction|choice|order|ordering|detail|details|structure|scale|quality|design|context|framing|timing) [also|
      still|clearly] matters
  unless:
    - (grey|gray|white|dark|organic|dry|particulate|condensed|subject|legal|these|such|other) (matter|matters)
  flags: ["This distinction matters because the costs differ."]
  spares: ["Plots lose organic matter because of tillage."]

- id: caveat-dismissal
  tier: L
  genres: [manuscript, grant, notes]
  why: Lists limitations and then rules, without an argument, that they change nothing.
  fix: Say which conclusion each limitation could affect.
  notes: Constraints in an optimisation problem are left alone.
  phrases:
    - (limitations|caveats|constraints|issues|weaknesses|deviations) ..2 <do-not> (invalidate|negate|undermine|nullify|
      erase|overturn|diminish|detract|change)
  flags: ["These caveats do not undermine the comparison."]
  spares: ["These constraints do not bind at the optimum."]

- id: worth-the-cost
  tier: L
  genres: [manuscript, grant, notes]
  why: Speaks of a method as a purchase that must pay for itself.
  fix: Give the gain and the cost as figures.
  notes: Real purchases and prices are left alone.
  phrases:
    - (add+|adds) [no|little|practical|real|measurable|any|incremental|independent] value (beyond|over|on top)
    - (justify|justifies|worth) (the|its|their) (added|extra|additional) (complexity|machinery|cost|overhead|compute)
    - (does not|do not|not) come for free
    - (buys|buy) (little|nothing|modest|almost nothing) (in|over|beyond|here)
  flags: ["The second stage does not justify its added complexity.", "The extra pass buys little in accuracy."]
  spares: ["Households buy less when prices rise."]

- id: does-not-translate
  tier: L
  genres: [manuscript, grant, notes]
  why: A stock metaphor for one measure improving while another does not.
  fix: Name both measures and what each did.
  notes: Translation of languages and of RNA is literal, and translation to the clinic is a term of art.
  phrases:
    - (<do-not>|not|fail+ to|never|rarely) [necessarily|automatically|reliably|always|directly|cleanly|yet] translate+
      (into|to)
  unless_near:
    - (mrna|rna|protein|proteins|english|language|languages|word|words|survival|mortality|clinical|clinic)
  flags: ["Lower loss does not translate into better rankings."]
  spares: ["The idiom does not translate into English."]

- id: directional-hedge
  tier: L
  genres: [manuscript, grant, notes]
  why: Keeps a result that the statistics do not support by giving it a softer name.
  fix: Give the estimate and its interval.
  notes: Physical direction is literal.
  phrases:
    - (suggestive|descriptive|indicative|exploratory|preliminary|diagnostic|illustrative|directional) [evidence|only]
      (rather than|, not|but not) [a|as] (definitive|conclusive|decisive|confirmatory|causal|inferential|proof)
    - directionally (consistent|positive|negative|informative|correct|similar|useful|favorable|supportive|better|
      aligned|right|suggestive|encouraging)
  flags: ["The effect is directionally consistent with our guess."]
  spares: ["The alloy was directionally solidified."]

- id: not-an-artifact
  tier: L
  genres: [manuscript, grant, notes]
  why: Waves away an objection with a formula.
  fix: Name the check that excludes the other explanation.
  notes: Artifacts in images and recordings are terms of art.
  phrases:
    - (not|rather than) [merely|simply|just|only|an|purely|solely] (an artifact|an artefact|artifacts|artefacts) of
    - (implementation|evaluation|benchmark|tuning) (artifact|artefact)
  flags: ["The gap is not merely an artifact of rounding."]
  spares: ["Motion artifacts were removed by filtering."]

- id: same-story
  tier: L
  genres: [manuscript, grant, notes]
  why: Turns results into a story or a picture, and says nothing about what is in it.
  fix: Say which figures agree or differ.
  notes: Stories that people tell are literal.
  phrases:
    - tell+ (a|the) [more|much|very|somewhat|slightly] (same|similar|different|consistent|clear|nuanced|coherent|
      complementary|mixed|clearer|subtler|compelling) story
    - (paint+|reveal+|present+) a [more|much] (nuanced|mixed|different|consistent|clear|sobering|coherent|complex|
      richer|clearer) picture
    - (sharpen+|complicate+|reinforce+) (the|this|that) ..1 (picture|story|conclusion|point|interpretation|claim|
      question)
    - (main|empirical|overall|broader|calibration|causal|mechanistic|cleaner|robustness|central|paper's|clean) story
    - (the|this) (pattern|picture|story) (reverses|flips|inverts)
    - (results|findings|ablations|analyses|checks|metrics|comparisons|evidence) ..2 (point|points) (in the same
      direction|the same way)
  unless_near:
    - (novel|narrator|children|film|plot|interview|interviews)
  flags: ["The ablations tell the same story.", "The subgroups paint a more nuanced picture."]
  spares: ["Both children tell the same story."]

- id: count-forecast
  tier: L
  genres: [manuscript, grant, notes, web-public, email, career]
  why: Announces how many points are coming and calls them all key.
  fix: Start with the first point.
  notes: Counts that are data, and the aims of a study, are left alone.
  phrases:
    - (two|three|four|five|several) ..1 (conclusions|lessons|patterns|observations|findings|points|themes|implications|
      takeaways|insights|things|trends|results|caveats|consequences) (follow|emerge|stand out|are clear|matter|are
      notable|deserve|merit)
    - (several|three|four|five|two) (key|critical|fundamental|core) (contributions|findings|insights|challenges|
      limitations|advantages|components|innovations|ways|aspects|gaps|areas|benefits|dimensions|patterns|observations|
      objectives|directions|implications|respects)
  flags: ["Three patterns stand out.", "The design has four key advantages."]
  spares: ["Three patients withdrew."]

- id: limitations-formula
  tier: L
  genres: [manuscript, grant, notes]
  why: Opens the limitations with a sentence that would fit any study.
  fix: Start with the limitation that could most change the result.
  notes: A sentence that names a limitation is left alone.
  phrases:
    - (several|some|a few|important) [important] limitations (should be|warrant|merit|deserve|remain|must be|temper|
      qualify|bound|constrain|apply)
    - (has|have) (clear|important|several important|real) (limitations|limits) .
    - (deserves|deserve|merits|merit|warrants|warrant) (emphasis|discussion|mention|particular attention) (.|:)
    - (is|are) worth (stating|flagging|spelling out|making explicit|dwelling on)
  flags: ["Several limitations warrant discussion.", "One caveat is worth stating."]
  spares: ["The main limitation is the short follow-up."]

- id: would-strengthen
  tier: L
  genres: [manuscript, grant, notes]
  why: Borrows a referee's formula to name work that was not done.
  fix: Say what the missing experiment could overturn.
  notes: Stronger currencies, muscles and bonds are literal.
  phrases:
    - would [further|substantially|significantly|considerably] strengthen (the|our|these|this|conclusions|claims|
      confidence|generalizability)
    - would provide (a|the) (stronger|strongest|cleaner|fairer|sharper|more complete|more definitive) (test|assessment|
      picture|evaluation|comparison)
    - would provide (stronger|more direct|more definitive) evidence
  unless_near:
    - (currency|dollar|muscle|muscles|bond|beam|bargaining)
  flags: ["More sites would strengthen these conclusions."]
  spares: ["A rate rise would strengthen the dollar."]

- id: future-work-should
  tier: L
  genres: [manuscript, grant, notes]
  why: Hands a list of chores to nobody in particular.
  fix: Name the one open question and why it is open.
  notes: A plan that the authors take on themselves is left alone.
  phrases:
    - future work (should|could) [therefore|also] (explore|investigate|extend|test|focus|evaluate|address|examine|
      validate|revisit|prioritize|develop|scale|include|compare|consider)
    - (is|are|remain|remains) (an important|a natural|a key|a critical|an interesting) (direction|next step|avenue)
      (for future|.)
  flags: ["Future work should explore larger cohorts."]
  spares: ["We will test this in future work."]

- id: remains-untested
  tier: L
  genres: [manuscript, grant, notes]
  why: A stock way to disown a generalisation that the paper has just implied.
  fix: Limit the claim where you make it.
  notes: Untested people or samples are a description of the data.
  phrases:
    - (is|are|remain|remains) [still|largely|therefore|entirely] (untested|unverified|unvalidated|unconfirmed|unproven|
      unmeasured|uncharacterized|unquantified)
  flags: ["Transfer to other species remains untested."]
  spares: ["We discarded the untested samples."]

- id: may-not-capture
  tier: L
  genres: [manuscript, grant, notes]
  why: A limitation so general that it is true of every study.
  fix: Say what is missed, and which way that biases the result.
  notes: A limitation that names what is missed is left alone.
  phrases:
    - (may|might) not [fully|adequately] (capture|reflect|represent) (the full|all the|the complexity|the complexities|
      the nuances|the diversity|real-world|the richness|all aspects)
    - (may|might) not fully (capture|reflect|represent|generalize)
    - (may|might) (exhibit|yield|show|reveal) different (patterns|behavior|behaviors|results|dynamics|characteristics|
      trade-offs)
  flags: ["The survey may not fully capture daily habits."]
  spares: ["The trap may not capture juveniles."]

- id: validates-the-approach
  tier: L
  genres: [manuscript, grant, notes]
  why: Declares the authors right, where the result should do that.
  fix: Give the result, and the prediction that it was tested against.
  notes: Validation of an instrument or a model on new data is a method.
  phrases:
    - (strong|compelling|clear) [empirical] (evidence|support|validation) (for|of) (our|the central|the core)
    - (validates|validating|vindicates|vindicating) (our|the) [core|central|key|proposed|overall] (hypothesis|design|
      premise|intuition|importance|effectiveness|efficacy|need|value|choice|utility|approach)
    - (results|findings|experiments) [strongly] {validate} (our|the)
  flags: ["The gain validates our core hypothesis."]
  spares: ["We validated the questionnaire in a second cohort."]

- id: confirming-tail
  tier: L
  genres: [manuscript, grant, notes]
  why: Treats one observation as confirmation, in a clause that is added to the figure.
  fix: End at the figure, or say what else it could have shown.
  notes: Checks of identity, purity or expression in a laboratory are left alone.
  phrases:
    - ", {confirming} (that|the|our|its|their)"
    - ^ this confirms that
  unless_near:
    - (pcr|blot|sequencing|staining|knockdown|purity|expression|nmr|diagnosis)
  flags: ["Error doubles without the prior, confirming that it is needed."]
  spares: ["The blot showed one band, confirming the purity of the sample."]

- id: contrary-to-hypothesis
  tier: L
  genres: [manuscript, grant, notes]
  why: Stages a surprise before giving the result.
  fix: Give the result, then the prediction that it contradicts.
  notes: Plain "contrary to our hypothesis" reports a test, and is left alone.
  phrases:
    - contrary to our (initial|original) (hypothesis|expectations|expectation|hypotheses)
    - ^ counterintuitively ,
    - (a|the|this|most) (counterintuitive|counter-intuitive) (finding|result)
  flags: ["Counterintuitively, the smaller net did better."]
  spares: ["The interface was counterintuitive to new users."]

- id: strongest-evidence
  tier: L
  genres: [manuscript, grant, notes]
  why: Ranks the paper's own evidence, so that the rest reads as filler.
  fix: Give the evidence without its rank.
  notes: The strongest signal in a spectrum or a scan is a measurement.
  phrases:
    - the (strongest|clearest) ..1 (result|results|finding|pattern|test|gain|gains|conclusion|case|takeaway|overall|
      practical|empirical|method|lesson|win)
    - the clearest (evidence|signal|example of this)
  flags: ["The clearest result concerns older adults."]
  spares: ["The strongest signal was at 530 nm."]

- id: modest-but
  tier: L
  genres: [manuscript, grant, notes]
  why: Shrinks a gain and rescues it in the same breath.
  fix: Give its size and its interval.
  notes: Only adjectives that grade an effect.
  phrases:
    - (modest|small) (but|yet) (consistent|real|reliable|measurable|meaningful|systematic|nontrivial|non-trivial|
      stable|genuine|robust|positive)
    - (real|consistent|measurable|genuine|positive|present) (but|yet) (modest|small|limited|narrow|weak|fragile|bounded)
    - (gain|gains|improvement|improvements|benefit|advantage|margin) ..3 (is|are|remain|remains) [only|also|more|
      still] modest
    - (effect|gain|gains|gap|signal|improvement|benefit|risk|problem|difference|advantage|cost) ..1 (is|are) real [,]
      but
  flags: ["Pruning gives a modest but consistent gain.", "The effect is real, but it is small."]
  spares: ["The village is small but old."]

- id: not-uniformly
  tier: L
  genres: [manuscript, grant, notes]
  why: Denies a sweeping claim that nobody made, and does not say where the method fails.
  fix: Say in which cases it helps and in which it does not.
  notes: Uniform distributions and uniform convergence are mathematics.
  phrases:
    - (not|rather than) (uniformly|universally) (better|beneficial|superior|positive|favorable|helpful|improve|
      improving|dominant|effective|good|harmful|worse|stronger)
    - (<do-not>|cannot|not) (reliably|consistently) (improve|outperform|beat|predict|transfer|help|distinguish|
      separate|identify|signal)
    - no single (method|model|approach|metric|strategy|configuration) (dominates|wins|is|achieves|excels|outperforms)
  flags: ["The correction is not uniformly beneficial.", "No single method dominates."]
  spares: ["The points are not uniformly distributed."]

- id: strong-enough
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Judges a result against a threshold that is never given.
  fix: State the threshold, and how far the result is from it.
  notes: Physical strength and stated thresholds are left alone.
  phrases:
    - (strong|large|stable|good|useful|promising|reliable|informative|small|cheap|simple|rich|weak) enough to (justify|
      support|matter|merit|warrant|change|offset|overturn|claim|expose|reveal|audit|test)
    - (is|are) [still] not enough to (claim|justify|support|establish|show|overturn|offset|rescue|beat)
    - (is|are) already (strong|competitive|enough|saturated|crowded|informative)
  flags: ["The trend is not strong enough to justify a change."]
  spares: ["The rope is strong enough to lift a car."]

- id: plan-deviation
  tier: L
  genres: [manuscript, grant, notes]
  why: Reports to whoever set the task, about a plan that the reader has never seen.
  fix: Describe what was done. Put departures from a registered protocol in one place.
  notes: A cited protocol or registration is left alone.
  phrases:
    - (original|initial|registered) (plan|proposal) ..2 (called|specified|targeted|aimed|hypothesized|envisioned|
      included|was|intended|predicted|required|proposed|anticipated)
    - (our|the) proposal (hypothesized|originally|specified|called for|predicted|specifically|planned|intended|
      required|envisioned)
    - (originally|initially) (planned|hypothesized|envisioned)
    - (rather than|instead of) the [originally] planned
    - (success|refutation|falsification) (criterion|criteria|condition|conditions) ..6 (met|not met|satisfied|failed|
      fails)
    - hypothesis ..3 (is|was) [clearly|decisively|partially|therefore|thus] refuted
  unless_near:
    - (registered|preregistered|registration|amendment|trial|congress|government|commission|committee)
  flags: ["Our proposal called for five sites."]
  spares: ["The trial was originally planned for two years."]

- id: run-log-voice
  tier: L
  severity: 2
  genres: [manuscript, grant, notes]
  why: Describes the working folder and what was executed in it, as an agent reports on its run.
  fix: Describe the study, and move file matters to the data statement.
  notes: A robot's workspace and a program's workspace are terms of art.
  phrases:
    - (in|from) (this|our|the current|the executed|the present) workspace
    - the workspace (contains|notes|records|includes|does not|artifacts|logs|also|supports|shows|provides)
    - (executed|checked-in) (artifact|artifacts|run|runs|study|pilot|benchmark|experiment|experiments|evidence|
      protocol|pipeline|results|corpus|comparison|configuration|implementation|outputs|workspace|proxy)
    - (saved|completed|recorded|present|current|active) (artifact|artifacts|evidence) (support|supports|show|shows|
      contain|contains|does|do)
  unless_near:
    - (robot|manipulator|arm|reachable|matlab|ide|editor|office|desk|global|memory|user|users|load|loaded|save|cargo|
      archaeological)
  flags: ["The executed pilot covers two of the five tasks."]
  spares: ["The cup lies outside the workspace of the robot."]

- id: superior-performance
  tier: L
  genres: [manuscript, grant, notes]
  why: Declares a win in the words of an advertisement, without the margin.
  fix: Give the margin, the baseline and the number of comparisons.
  notes: The anatomical sense of "superior" is left alone.
  phrases:
    - (demonstrate+|exhibit+|deliver+) [consistently|significantly] (superior|strong|exceptional|excellent)
      (performance|generalization|robustness|capabilities)
    - (demonstrate+|deliver+) (substantial|consistent|significant|marked) (improvements|gains|advantages)
    - (substantially|dramatically|markedly) (outperform+|surpass+)
    - "{consistently (outperforms|outperformed)} ...12 across"
  flags: ["The hybrid demonstrates superior performance."]
  spares: ["The superior colliculus guides gaze."]

- id: demonstrating-tail
  tier: L
  genres: [manuscript, grant, notes, web-public]
  why: Appends to a figure a clause that declares something demonstrated or established.
  fix: End at the figure, or argue the conclusion in its own sentence.
  notes: Only after a comma. A person who demonstrates something is left alone.
  phrases:
    - ", {demonstrating} (that|how|its|their|strong|clear|significant|superior|the importance|the value|the potential|
      the benefit)"
    - ", {(establishing|positioning)} (a|an|that|it|its|the first)"
    - ", {revealing} (that|how|a fundamental|a clear)"
  flags: ["Recall doubles, demonstrating that context helps.", "It runs on a phone, establishing a new baseline."]
  spares: ["She stood at the bench demonstrating the pump."]

- id: abstraction-comment
  tier: L
  genres: [manuscript, grant, notes, web-public, email, career]
  why: The last sentence is renamed as an abstraction and then graded.
  fix: Join the comment to the fact, or cut it.
  notes: "\"This method\" or \"this sample\" points at a thing, and is ordinary cohesion."
  phrases:
    - ^ {(this|that) (asymmetry|distinction|gap|tension|framing|contrast|divergence|dissociation|reversal|disconnect|
      mismatch|inversion|duality|interplay|synergy|juxtaposition|insight|perspective|pairing|restriction|
      trade-off|tradeoff|instability|failure|outcome|ordering|discipline|restraint|ambiguity)} (is|was|matters|makes|
      has|suggests|highlights|reveals|underscores|reflects|motivates|creates|explains|raises|points|keeps|lets|leaves|
      limits|means|shapes|indicates)
    - ^ {that (pattern|result|difference|design|question|observation|setup|conclusion|claim|finding)} (is|matters|
      makes|has|suggests|keeps|leaves)
    - ^ {this _ (approach|perspective|duality|interplay|synergy|framing)} (ensures|allows|enables|fosters|creates|
      reflects|underscores|highlights)
    - ^ {that (makes|leaves|keeps)} (the|it|this|them|a|an)
  flags: ["Gains are rare and losses common. That asymmetry is instructive."]
  spares: ["This sample is too small."]

- id: significance-verdict
  tier: L
  severity: 2
  why: A short sentence only declares that the last one was important.
  fix: Delete it, or say what follows from the point.
  notes: A sentence that goes on to give the reason is left alone.
  phrases:
    - ^ [and|but] (this|that) [distinction|difference|detail|choice|gap|part|order|last part] [really] matters $
    - ^ and (it|that) matters $
    - ^ (the|this|that) (distinction|difference|asymmetry|order|ordering|framing|contrast|gap) (matters|is important|
      is crucial|is critical|is the point|is telling|is instructive|is not academic|is not cosmetic) $
    - ^ [and] (that is|that's|this is|which is) (the whole|the entire|exactly the|precisely the) point $
    - ^ (this|that) is (no small thing|not a minor detail|not a small thing|not a technicality|not a footnote) $
    - ^ the implications are (profound|significant|stark|far-reaching|enormous) $
  flags: ["The two rates differ. That distinction matters.", "And that matters.", "That is the whole point."]
  spares: ["That is the point at which the ice melts."]

- id: contribution-kind
  tier: L
  genres: [manuscript, grant, notes]
  why: Classifies the contribution, as a reviewer would, in place of stating it.
  fix: Say what was found or built.
  notes: A contribution to a sum or to a fund is literal.
  phrases:
    - (contribution|lesson|novelty|takeaway|implication|point) ..2 is [therefore|mainly|primarily|mostly]
      (methodological|empirical|diagnostic|conceptual|practical|descriptive|procedural) (.|:|,|rather)
    - ^ (the|our) ..1 (contribution|claim|novelty|lesson|takeaway) ..2 is (therefore|instead)
    - (scientifically|methodologically) (useful|informative|interesting|valuable|honest)
  flags: ["Our contribution is methodological.", "The claim is therefore limited to adults."]
  spares: ["The second contribution is negative at low fields."]

- id: corrective-caveat
  tier: L
  genres: [manuscript, grant, notes, web-public, email, career]
  why: A fact is followed by a warning about what it does not show, though nobody had said that it does.
  fix: Say what the fact does show. Keep the warning only if a reader would make that mistake.
  notes: Plain "does not imply" and "does not mean" are ordinary in proofs and in limitations, and are left alone.
  phrases:
    - (<do-not>|cannot) (by itself|by themselves|on its own|on their own|alone|in itself|yet|automatically) (establish|
      prove|show|imply|demonstrate|mean|guarantee|support|justify|settle|tell)
    - (this|that|it|result|results|finding|findings|evidence) {alone <do-not> (establish|prove|show|settle)}
    - should not be (read as|mistaken for) (evidence|proof|a claim|a guarantee)
    - (is|are|as) not [by itself] (evidence|proof) (that|of|for)
    - (rather than|, not) [as] (evidence|proof) (that|of|for)
  flags: ["Scores rose. This does not by itself establish a cause."]
  spares: ["The seedlings did not establish in clay."]
