# The words that the residue test of lane 2 strips from a sentence. One form stands for all its inflections and its
# adverb. Any other word counts as content, so a missing word can only hide a finding.

# Words that praise, inflate or dramatise.
styling: >-
  adaptability adventure agility alchemy amazing ambitious aspiration authentic authenticity awe beacon beautiful beauty
  bedrock bold boundless breakthrough brilliant broader captivate catalyst catalyze celebrate champion cherish compass
  compelling comprehensive cornerstone crucial crucible cultivate cutting-edge dance dazzling deep deeper deepen deepest
  delicate delve destination destiny dream dynamic elegant elevate embark embody embrace empower empowerment endeavor
  endeavour endless enduring enhance enlighten enrich equitable essence essential eternal ever-changing ever-evolving
  evolving excellence exceptional exciting exemplify extraordinary fabric far-reaching fascinating flourish forge foster
  foundational frontier fundamental game-changer genuine groundbreaking harmony harmonious harness heart highlight holistic
  horizon humanity illuminate immense imperative impactful incredible indelible indispensable inextricable infinite
  ingenuity innovation innovative insightful inspire inspiration instrumental integral interconnected interconnectedness
  interplay intertwine intricate invaluable journey landscape lasting legacy leverage limitless magic magical meaningful
  mere mindset momentous monumental mosaic multifaceted myriad navigate nuance nuanced nurture odyssey paradigm paramount
  passion pave pillar pivotal poignant powerful pressing profound promise promising propel quest realm redefine
  reimagine remarkable reshape resilience resilient resonate revolution revolutionary revolutionize revolutionise rich
  richer richness robust seamless showcase soul spark spirit stark strategic striking strive sustainable symphony synergy
  tapestry testament thoughtful thrive timeless transcend transformative tremendous true truly trustworthy ultimate
  undeniable underscore unleash unlock unparalleled unprecedented unwavering urgent valuable vast vibrant visionary vital
  weave wisdom wonder woven

# Words that fit any subject.
general: >-
  ability able accept accessible accomplish account achieve achievement acknowledge act action activity actual adapt
  address adopt advance advancement advantage affect age ahead aim align alignment allow alone answer apply application
  appreciate appreciation approach appropriate area arise ask aspect attention aware awareness bad balance basic become
  became begin began beginning believe belong benefit best better big bigger bridge bright bring brought broad build built call
  capability capable capacity care careful carry case center central centre certain challenge chance change chapter choice
  choose circumstance clarity clear close closer collaboration collaborative collective combination come came commit
  commitment common community complex complexity complicated concept concern conclusion condition confidence confront
  connect connection consequence consider considerable consideration constant contemporary context continue continuous
  contribute contribution conversation core courage create creativity critical culture curiosity current dare day deal
  decide decision dedication define deliver demand demonstrate depend depth deserve determine develop development dialogue
  differ difference different difficult dimension direction discover discovery diverse domain drive driven easy effect
  effective effectiveness efficient efficiency effort element emerge emphasize emphasise enable encourage end engage
  engagement ensure entire environment era establish ethical evolution evolve examine example exist existence expand expect
  experience exploration explore extend extent face facilitate fact factor far feel felt field final find found finding
  focus follow force form forward foundation framework full fully future gain gap general get got give gave given go goes
  went gone goal good great greater greatest ground grow grew grown growth guide hand happen hard help helpful hold held hope huge human
  idea ideal identity illustrate imagination imagine impact implication importance important improve improvement include
  inclusive increase individual influence inform inherent initiative insight instance intention intersection invite
  involve issue keep kept key kind know knew known knowledge large larger lay lead led leader leadership learn leave lens lesson
  let level lie life lives light listen live long look lot main maintain major make made manner matter mean meant meaning meet
  method methodology mind modern moment move narrative nature necessary necessity need new next notable note notion novel numerous
  objective occur offer ongoing open opportunity optimal organization organisation outcome overall overcome overstate part
  particular past path pathway people person personal perspective picture piece place plan play point position positive
  possibility possible potential power practical practice prepare present principle prioritize priority problem process
  progress proper prove provide purpose pursue pursuit push put quality question range reach ready real reality realize
  realise reason recognize recognise recognition reflect reflection reinforce relate relationship relevance relevant
  reliable remain remember remind reminder represent require research respect responsibility responsible result reveal right
  rise road role say said see saw seen seek seem sense serve set shape share shift show shown significance significant
  similar simple situation small society solid solution space speak special specific stakeholder stand start stay step
  story strategy strength strengthen strong subject substantial succeed success successful suggest support sure system
  take took taken teach team technology tell tend term theme thing think thought thread time today together tomorrow tool topic touch
  transform transformation trust truth try turn type uncertainty understand understood understanding unfold unique universal use
  useful value variety various vary view vision want way whole wide wider willing willingness work world worth

# Small words beyond those that the rest of the program skips.
small: >-
  across almost along already although always among amid another anyone anything around aren't away behind beyond can't
  cannot despite didn't doesn't don't either else enough especially even ever every everyone everything everywhere few
  further furthermore having hence however i'm i've indeed instead isn't itself less many maybe moreover multiple neither
  never nevertheless nobody none nothing often ones oneself others otherwise ours ourselves perhaps quite rather really several
  since somehow someone something sometimes still that's themselves there's thereby therefore they're though throughout
  thus toward towards usually via we'll we're we've well what's whatever whenever whereas wherever whether whose within without
  won't you'll you're you've yourself additionally consequently
