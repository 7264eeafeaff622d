# Words that models favour. Each family has its own entry, since synonyms do not inherit suspicion.

- id: testament
  tier: L
  severity: 2
  why: Declares that one thing proves another without showing how.
  fix: Write "shows", or give the evidence.
  notes: The books of the Bible and a will are literal.
  phrases: [testament|testaments]
  unless: [(old|new|will and|last|his|her) testament|testaments]
  flags: ["The pier is a testament to local skill."]
  spares: ["She read the New Testament.", "He signed his last will and testament."]

- id: intricate
  tier: L
  why: Says that something is complicated instead of showing its parts.
  fix: Name the parts and how they connect.
  notes: Carving, lace and other fine handiwork are literal.
  phrases: [intricate|intricately|intricacy|intricacies]
  unless: [intricate|intricately ..1 (carve+|carvings|lace|lacework|embroidery|embroidered|engraved|knot+|filigree)]
  flags: ["We study the intricate links between tide and trade."]
  spares: ["The chest had intricate carvings."]

- id: meticulous
  tier: L
  why: Asserts care instead of describing it.
  fix: Say what was checked, or delete the word.
  notes: Any other word for care is left alone.
  phrases: [meticulous|meticulously]
  flags: ["The logs were meticulously curated."]
  spares: ["The logs were checked twice."]

- id: realm
  tier: L
  why: A grand word for a field or subject.
  fix: Write "in" and name the subject.
  notes: Kingdoms, other worlds and the realms of authentication and biogeography are literal.
  phrases:
    - (in|within|into|beyond|from|to) the {realm|realms} of
    - (digital|political|social|economic|academic|cultural|public|private|professional|theoretical|emotional)
      {realm|realms}
  unless: [realm|realms of (king|queen|the dead|the king|the living|the gods)]
  flags: ["In the realm of shipping, speed wins."]
  spares: ["The king ruled his realm well.", "Set the Kerberos realm first."]

- id: pivotal
  tier: L
  why: Calls something a turning point without saying what turned.
  fix: Say what depended on it.
  notes: A pivotal trial, quantity or voter is a term of art.
  phrases: [pivotal]
  unless: [pivotal ..2 (trial+|study|studies|quantity|quantities|statistic+|voter+|temperature+)]
  flags: ["The ferry played a pivotal role in the town's growth."]
  spares: ["The pivotal phase 3 trial enrolled 400 patients."]

- id: landscape
  tier: L
  why: Turns a field or a market into scenery, and so avoids saying what is in it.
  fix: Name the firms, rules or methods that you mean.
  notes: Real scenery, and the landscapes of loss, energy and fitness, are left alone.
  phrases:
    - (evolving|changing|shifting|competitive|digital|political|regulatory|economic|social|cultural|educational|
      technological|business|media|modern|contemporary|global|current|complex|broader|research|healthcare|financial|
      legal|threat|emotional|moral|ethical|intellectual|literary|geopolitical|strategic|information|policy|market|ai)
      {landscape|landscapes}
  flags: ["Ports must adapt to a shifting regulatory landscape."]
  spares: ["Snow covered the landscape.", "The loss landscape has two minima."]

- id: multifaceted
  tier: L
  severity: 2
  why: Says that there are many sides and names none.
  fix: Name the sides.
  notes: Cut stones and insects' eyes are literal.
  phrases: [(multifaceted|multi - faceted)]
  unless: [multifaceted|faceted (eye+|gem+|crystal+|stone+|diamond+)]
  flags: ["Silting is a multifaceted problem."]
  spares: ["The fly has multifaceted eyes."]

- id: nuanced
  tier: L
  why: Claims subtlety instead of drawing the distinction.
  fix: State the distinction.
  notes: The noun is left alone.
  phrases: [nuanced]
  flags: ["We need a more nuanced view of tides."]
  spares: ["The nuance was lost in translation."]

- id: interplay
  tier: L
  why: Says that things affect each other without saying how.
  fix: Say which acts on which.
  notes: A statistical interaction is left alone.
  phrases: [interplay]
  flags: ["We study the interplay of wind and tide."]
  spares: ["The interaction of wind and tide was significant."]

- id: crucial
  tier: L
  why: Asserts importance instead of saying what would fail without the thing.
  fix: Say what depends on it, or delete the word.
  notes: Only its stock frames count, since people use the word too. A crucial experiment is a term of art.
  phrases:
    - "{crucial} (role|step|aspect|aspects|component|element|factor|insights|first)"
    - (is|are|remains|becomes) {crucial} $
    - (is|are|remains|becomes) {crucial} (for|in|to) *ing
    - ^ {crucially} ,
  flags: ["Timing plays a crucial role for the ferry."]
  spares: ["Newton called it a crucial experiment."]

- id: paramount
  tier: L
  why: Ranks something above everything else, with no comparison made.
  fix: Say what it outranks and why.
  notes: The studio and a paramount chief are left alone.
  phrases: [paramount]
  unless: [paramount (chief+|ruler+|leader+)]
  flags: ["Safety is paramount."]
  spares: ["She sold the script to Paramount.", "The paramount chief spoke first."]

- id: seamless
  tier: L
  why: Promises that nothing goes wrong at the joins.
  fix: Say which step the user no longer takes.
  notes: Pipes and garments without a seam are literal.
  phrases: [seamless|seamlessly]
  unless: [seamless ..1 (pipe+|tube+|tubing|steel|garment+|stocking+|cloning)]
  flags: ["Tickets sync seamlessly across devices."]
  spares: ["The boiler uses seamless steel tubes."]

- id: holistic
  tier: L
  why: Claims to cover the whole without listing it.
  fix: List what is covered.
  notes: Holistic scoring, medicine and face processing are terms of art.
  phrases: [holistic|holistically]
  unless: [holistic (scoring|rubric+|medicine|processing|admissions|review)]
  flags: ["The port needs a holistic approach."]
  spares: ["Essays were marked by holistic scoring."]

- id: embark
  tier: L
  why: Makes a voyage out of starting something.
  fix: Write "start".
  notes: Boarding a vessel is literal.
  phrases: ["{embark+} on|upon"]
  unless: [embark+ on|upon <determiner> ..1 (ship|boat|ferry|vessel|steamer|liner|train)]
  flags: ["We embarked on a journey of reform."]
  spares: ["They embarked on the night ferry.", "We embark at six."]

- id: navigate
  tier: L
  why: Makes steering out of coping, and leaves out what was done.
  fix: Say how the difficulty is handled.
  notes: Finding a way across water, streets or a website is literal.
  phrases:
    - "{navigate+} ..3 (complexity|complexities|challenge+|landscape+|uncertainty|uncertainties|tension+|intricacies|
      nuances|dilemma+|trade - offs|ambiguity|dynamics|relationships|pressures|realities|transitions|life|world|change|
      differences|expectations|identity|identities)"
    - "{navigate+} [a|an|the|this|these] (complex|increasingly|delicate|difficult)"
  flags: ["Managers must navigate the complexities of trade."]
  spares: ["She navigated the channel by night.", "Navigate to the settings page."]

- id: underscore
  tier: L
  severity: 2
  why: Tells the reader that a fact stresses something, in place of an argument that it does.
  fix: Write "shows", or state the conclusion.
  notes: The character is literal.
  phrases: [underscore+]
  unless:
    - (an|leading|trailing|double|single|two|with|by|or|and|use|using|the) underscore
    - (leading|trailing|double|two|with|by|use|using|of|contain+) underscores
    - underscore|underscores (character+|prefix|suffix|,|.|in|is|are)
  flags: ["The wreck underscores the need for charts.", "These results underscore how little we know."]
  spares: ["Private names start with an underscore.", "Replace spaces with underscores."]

- id: highlight
  tier: L
  why: A fact is said to point at its own importance.
  fix: State what follows from the fact.
  notes: Marking text, light on a surface and the best parts of an event are literal.
  phrases:
    - "{highlight+} (the|its|their|a|an) ..2 (importance|need|potential|significance|value|role|necessity|complexity|
      urgency|challenge+|effectiveness|tension+|limitations|power|gap|benefits|interplay)"
    - (this|these|which|results|findings|analysis|study|example|case) [also|further] {highlight|highlights} (the|how|
      that|a|an|several)
  flags: ["The wreck highlights the importance of charts."]
  spares: ["Highlight the row and press Enter.", "The regatta was the highlight of May."]

- id: showcase
  tier: L
  why: An advertiser's word for "show".
  fix: Write "show".
  notes: The cabinet and the event are literal.
  phrases: [showcases|showcased|showcasing, "{showcase} (the|its|their|our|his|her|your|my|how|a|an)"]
  unless: [(glass|the|in) showcases]
  flags: ["The regatta showcases local talent."]
  spares: ["The medals lay in a glass showcase."]

- id: emphasize
  tier: L
  why: Reports that something is stressed instead of arguing for it.
  fix: State the point and its ground.
  notes: Only the stock objects, such as importance or need, count.
  phrases: ["{emphasize+|emphasise+} the ..1 (importance|need|significance|necessity|role|value)"]
  flags: ["The report emphasizes the importance of dredging."]
  spares: ["Italics emphasize a word."]

- id: enhance
  tier: L
  why: Says that something gets better without saying in what way or by how much.
  fix: Name the change, such as faster or cheaper, and give its size.
  notes: Only abstract goods count. Imaging, speech processing and molecular biology use it as a term of art.
  phrases:
    - "{enhance|enhances|enhancing} ..3 (experience+|understanding|efficiency|effectiveness|productivity|engagement|
      trust|trustworthiness|transparency|reliability|robustness|resilience|accessibility|capabilities|outcomes|
      satisfaction|well - being|wellbeing|safety|interpretability|collaboration|reputation|overall|credibility|loyalty)"
  flags: ["New signs enhance the visitor experience."]
  spares: ["The dye enhances image contrast.", "We used contrast-enhanced scans."]

- id: leverage
  tier: L
  why: A business word for "use".
  fix: Write "use".
  notes: The noun is left alone, in finance, mechanics, statistics and bargaining.
  phrases:
    - leverages|leveraging
    - "{leveraged} (<determiner>|to|for|by)"
    - (to|we|they|you|i|that|which|and|<modal>|methods|approaches|teams|companies|organizations|models|systems) [also|
      then|effectively] {leverage} _
    - ^ {leverage} (<determiner>|existing)
  unless: [leverage (ratio+|point+|score+|is|was|of|over|in)]
  flags: ["We leverage old charts to find wrecks.", "Leveraging data is the plan."]
  spares: ["The bank cut its leverage.", "It was a leveraged buyout.", "A longer bar gives more leverage."]

- id: harness
  tier: L
  why: Makes a feat out of using something.
  fix: Write "use", and say for what.
  notes: Straps, test harnesses and the harnessing of horses, wind or rivers are literal.
  phrases:
    - harnessing
    - "{harness+} (the|its|their|this|these|our|your) ..2 (power|potential|benefits|capabilities|strengths|creativity|
      insights|advantages)"
    - (to|can|that|we) {harness|harnesses} _
  unless: [harness+ ..2 (horse+|mule+|oxen|dog+|wind|river|steam|team|mare)]
  flags: ["We harness the power of data."]
  spares: ["The test harness runs nightly.", "He was harnessing the horses."]

- id: unlock
  tier: L
  why: Treats a gain as if it were waiting behind a door.
  fix: Say what becomes possible, and how.
  notes: Doors, phones and mutexes are literal.
  phrases:
    - "{unlock+|unleash+} ..3 (potential|power|possibilities|opportunities|value|insights|growth|creativity|innovation|
      benefits|efficiencies|capabilities|secrets|synergies|productivity)"
  flags: ["Better charts unlock the port's full potential."]
  spares: ["She unlocked the shed."]

- id: elevate
  tier: L
  why: An advertiser's word for "improve".
  fix: Say what improves.
  notes: Raised levels, limbs, ground and privileges are literal.
  phrases:
    - "{elevate|elevates|elevating} ..3 (experience+|brand+|game|work|writing|quality|status|performance|craft|voices|
      conversation|discourse|style|business|standards|storytelling|narrative)"
    - "{elevate|elevates|elevating} ..3 (beyond|to new|to the next|from a|from mere)"
  flags: ["Fresh paint will elevate your brand."]
  spares: ["Cortisol was elevated.", "Elevate the leg."]

- id: orchestrate
  tier: L
  why: Makes a conductor out of whoever arranges something.
  fix: Write "run" or "arrange".
  notes: Music and the scheduling of containers are literal.
  phrases: [orchestrate+]
  unless_near: [symphony|piano|composer|score|music|strings|sonata|container+|kubernetes|docker]
  flags: ["She orchestrated a change of suppliers."]
  spares: ["Ravel orchestrated the piano suite."]

- id: facilitate
  tier: L
  why: Says that something is made easier without saying how.
  fix: Write "help" or "let", and name who does what.
  notes: Only vague objects count. Running a workshop and helping a reaction along are literal.
  phrases:
    - "{facilitate+} [a|an] (more|better|greater|deeper|easier|smoother|broader|seamless|effective|efficient|meaningful|
      informed|open|rapid|collaboration|communication|innovation|understanding|learning|dialogue|knowledge|engagement|
      growth)"
  flags: ["The portal facilitates collaboration."]
  spares: ["She will facilitate the workshop."]

- id: empower
  tier: L
  why: Claims to give people power where it gives them a feature.
  fix: Write "let", and say what they can now do.
  notes: Legal authority, as in "empowered to arrest", and the noun are left alone.
  phrases:
    - "{empower|empowers|empowering} ..2 (individuals|users|employees|students|patients|communities|learners|people|
      teams|crews|organizations|researchers|developers|practitioners|you|them) to"
  flags: ["The app empowers crews to plan."]
  spares: ["The harbour master is empowered to detain ships."]

- id: garner
  tier: L
  why: An ornate word for "get".
  fix: Write "get" or "win", and say from whom.
  notes: Names, and the garnering of grain or votes, are left alone.
  phrases: ["{garner+} ..2 (attention|interest|acclaim|praise|recognition|support)"]
  flags: ["The plan has garnered wide attention."]
  spares: ["We wrote to Ms Garner."]

- id: sincerity-intensifier
  tier: L
  why: Adds force and no content, and implies that the rest was less sincere.
  fix: Delete the word.
  notes: Genuine as opposed to forged, "truly random" and a letter's sign-off are left alone.
  phrases:
    - genuinely
    - (to|<be>|never|ever|not|what|it|that|a|any) {truly} _
    - (really truly|deeply and profoundly|really really|very real and)
  unless: [(yours|yours very) truly, truly (yours|random|positive|negative), well and truly]
  flags: ["This is a genuinely new idea.", "It truly matters."]
  spares: ["The coin is genuine.", "Yours truly, Ann"]

- id: vague-association
  tier: L
  why: Says that two things are bound together without naming the relationship.
  fix: Say which causes, contains or needs the other.
  notes: Statistical association is left alone.
  phrases:
    - (inextricably|intrinsically|intimately|deeply|closely|inherently) (intertwined|interwoven|entwined|interconnected)
    - (inextricably|intrinsically|intricately) (linked|tied|bound|connected)
  flags: ["The town is inextricably linked to the sea."]
  spares: ["Smoking is associated with stroke."]

- id: coverage-name-dropping
  tier: L
  why: Argues importance by pointing at press coverage or a following.
  fix: Report what the sources say.
  notes: A CV may list its coverage.
  genres: [manuscript, grant, web-public]
  phrases:
    - (featured|covered|profiled|cited) (in|by) (numerous|multiple|several|major|leading|prominent|various) ..2
      (outlets|publications|media)
    - (maintains|maintain|has) (a|an) (active|strong) (social media|online|digital) presence
    - (widespread|independent|significant|extensive) media (coverage|attention) (from|in|including)
  flags: ["Her work has been featured in numerous media outlets."]
  spares: ["The Courier reported the wreck on 3 May."]
