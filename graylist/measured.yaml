# Written by `python -m benchmarks.calibrate CORPUS`. Do not edit.
# references: just above the 99.5th percentile of human texts, in the entry's unit. `generic` is the highest.
# evidence: instances per 1,000 words, as [people, models].
version: '2026-12-25'
epoch: 1
references:
  em-dash: {manuscript: 7.4, web-public: 12.3, creative: 17.0}
  contrast-family: {manuscript: 2.5, web-public: 3.1, creative: 2.1}
  epigram-closers: {manuscript: 20.1, web-public: 33.4, creative: 44.5}
  punch-fragments: {manuscript: 5.6, web-public: 8.1, creative: 19.8}
  triads: {manuscript: 4.2, web-public: 10.5, creative: 4.8}
  clause-colons: {manuscript: 5.8, web-public: 8.3, creative: 4.4}
  grand-adjectives: {web-public: 2.1, generic: 2.1}
  consultant-vocabulary: {web-public: 5.6, generic: 5.6}
  default-character-name: {creative: 2.1, generic: 2.1}
  fiction-stock-beat: {creative: 4.0, generic: 4.0}
  stock-trigram: {creative: 2.1, generic: 2.1}
  mood-vocabulary: {creative: 4.3, generic: 4.3}
  bold-label-list: {manuscript: 2.1, creative: 2.1, generic: 2.1}
  scattered-bold: {manuscript: 2.1, creative: 2.1, generic: 2.1}
  list-and-table-overuse: {manuscript: 2.6, generic: 2.6}
  consequence-tail: {manuscript: 2.1, generic: 2.1}
  rejected-alternative-tail: {manuscript: 2.1, web-public: 3.0, creative: 2.1, generic: 3.0}
  current-plain-vocabulary: {manuscript: 4.1, generic: 4.1}
  weighty-adjectives: {manuscript: 2.8, generic: 2.8}
  emphatic-adverbs: {manuscript: 2.6, web-public: 2.1, generic: 2.6}
  stacked-modifiers: {manuscript: 6.3, generic: 6.3}
  payoff-tail: {manuscript: 2.6, generic: 2.6}
  this-chain: {manuscript: 2.5, web-public: 2.1, generic: 2.5}
  dash-substitute: {web-public: 4.5, generic: 4.5}
  repeated-openers: {manuscript: 2.1, web-public: 2.1, creative: 2.1, generic: 2.1}
  flat-rhythm: {web-public: 20.1, generic: 20.1}
  uniform-paragraphs: {web-public: 27.3, creative: 20.1, generic: 27.3}
  transition-stacking: {web-public: 3.2, creative: 2.1, generic: 3.2}
  restating-summary: {manuscript: 2.1, web-public: 2.1, creative: 2.1, generic: 2.1}
  rhetorical-question: {manuscript: 2.8, web-public: 4.9, generic: 4.9}
  cleft-windup: {manuscript: 2.1, web-public: 2.1, creative: 2.1, generic: 2.1}
evidence:
  delve:
    manuscript: [0.0, 0.007]
    web-public: [0.008, 0.089]
    creative: [0.002, 0.02]
  foster:
    manuscript: [0.006, 0.152]
    web-public: [0.057, 0.657]
    creative: [0.002, 0.025]
  tapestry:
    manuscript: [0.0, 0.003]
    web-public: [0.0, 0.065]
    creative: [0.005, 0.071]
  robust:
    manuscript: [0.106, 1.113]
    web-public: [0.044, 0.344]
    creative: [0.009, 0.016]
  importance-preface:
    manuscript: [0.058, 0.014]
    web-public: [0.041, 0.033]
    creative: [0.002, 0.002]
  em-dash:
    manuscript: [0.501, 2.085]
    web-public: [2.341, 5.646]
    creative: [3.763, 7.066]
  contrast-family:
    manuscript: [0.137, 0.321]
    web-public: [0.337, 2.321]
    creative: [0.115, 2.288]
  epigram-closers:
    manuscript: [0.176, 0.269]
    web-public: [0.494, 0.084]
    creative: [2.531, 2.837]
  punch-fragments:
    manuscript: [0.076, 0.193]
    web-public: [0.408, 0.11]
    creative: [4.91, 7.67]
  triads:
    manuscript: [0.869, 2.426]
    web-public: [2.422, 7.329]
    creative: [0.622, 1.588]
  clause-colons:
    manuscript: [0.675, 3.181]
    web-public: [1.16, 2.059]
    creative: [0.395, 2.504]
  reviewer-directive:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
    creative: [0.0, 0.0]
  citation-token:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
    creative: [0.0, 0.0]
  model-self-disclosure:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
    creative: [0.0, 0.0]
  promised-insight:
    web-public: [0.003, 0.082]
  business-virtues:
    web-public: [0.012, 0.168]
  resilience-virtue:
    web-public: [0.005, 0.245]
    creative: [0.0, 0.023]
  trajectory-figure:
    web-public: [0.0, 0.077]
    creative: [0.0, 0.005]
  lived-reality:
    web-public: [0.011, 0.143]
    creative: [0.0, 0.036]
  stark-contrast:
    web-public: [0.005, 0.063]
  transformative:
    manuscript: [0.0, 0.003]
    web-public: [0.008, 0.103]
  often-overlooked:
    manuscript: [0.0, 0.003]
    web-public: [0.006, 0.056]
    creative: [0.0, 0.014]
  compound-virtues:
    web-public: [0.008, 0.161]
    creative: [0.0, 0.007]
  unlike-traditional:
    web-public: [0.0, 0.035]
  every-audience:
    manuscript: [0.007, 0.034]
    web-public: [0.005, 0.049]
  insufficient-alone:
    web-public: [0.005, 0.054]
  yet-pair:
    web-public: [0.005, 0.15]
  broader-context:
    web-public: [0.003, 0.07]
  engine-of:
    manuscript: [0.001, 0.0]
    web-public: [0.003, 0.068]
  from-to-shift:
    manuscript: [0.0, 0.01]
    web-public: [0.0, 0.072]
  leaders-must:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.035]
  ongoing-process:
    manuscript: [0.0, 0.01]
    web-public: [0.003, 0.098]
    creative: [0.0, 0.009]
  stewardship:
    web-public: [0.003, 0.086]
    creative: [0.0, 0.011]
  therapy-speak:
    manuscript: [0.0, 0.0]
    web-public: [0.002, 0.007]
    creative: [0.0, 0.005]
  trade-off-verdict:
    web-public: [0.005, 0.051]
    creative: [0.0, 0.007]
  is-essential:
    manuscript: [0.01, 0.107]
    web-public: [0.014, 0.199]
  depth-claim:
    web-public: [0.017, 0.217]
  lies-in:
    manuscript: [0.007, 0.045]
    web-public: [0.0, 0.14]
    creative: [0.0, 0.011]
  hinges-on:
    manuscript: [0.003, 0.01]
    web-public: [0.006, 0.11]
  rooted-in:
    web-public: [0.009, 0.248]
    creative: [0.0, 0.034]
  intertwined:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.049]
  fabric-of-society:
    manuscript: [0.0, 0.0]
    web-public: [0.003, 0.079]
  complex-web:
    web-public: [0.006, 0.227]
    creative: [0.002, 0.037]
  through-the-lens:
    manuscript: [0.0, 0.003]
    web-public: [0.005, 0.049]
  beyond-mere:
    web-public: [0.008, 0.119]
  far-from-being:
    manuscript: [0.001, 0.021]
    web-public: [0.003, 0.075]
    creative: [0.0, 0.007]
  aphorism-formula:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.005]
    creative: [0.0, 0.023]
  worn-figure:
    manuscript: [0.0, 0.0]
    web-public: [0.003, 0.056]
  picture-emerges:
    web-public: [0.008, 0.1]
  significance-inflation:
    manuscript: [0.0, 0.017]
    web-public: [0.009, 0.185]
    creative: [0.0, 0.023]
  vital-role:
    web-public: [0.011, 0.287]
  cornerstone:
    web-public: [0.02, 0.278]
  supremely-important:
    web-public: [0.008, 0.122]
  catalyst-for:
    web-public: [0.008, 0.138]
    creative: [0.002, 0.062]
  powerful-reminder:
    manuscript: [0.001, 0.003]
    web-public: [0.002, 0.159]
    creative: [0.0, 0.028]
  profound-effect:
    web-public: [0.02, 0.287]
    creative: [0.008, 0.119]
  reshaping:
    web-public: [0.018, 0.126]
    creative: [0.002, 0.027]
  asserted-urgency:
    manuscript: [0.001, 0.021]
    web-public: [0.002, 0.035]
  unwavering:
    manuscript: [0.0, 0.0]
    web-public: [0.003, 0.14]
    creative: [0.008, 0.141]
  brochure-praise:
    web-public: [0.008, 0.159]
    creative: [0.008, 0.087]
  at-the-forefront:
    manuscript: [0.001, 0.0]
    web-public: [0.005, 0.068]
  better-world:
    manuscript: [0.0, 0.034]
    web-public: [0.002, 0.108]
    creative: [0.0, 0.009]
  grand-adjectives:
    web-public: [0.177, 2.227]
  consultant-vocabulary:
    web-public: [0.574, 6.037]
  essay-announcement:
    web-public: [0.002, 0.217]
  and-ultimately:
    web-public: [0.012, 0.178]
    creative: [0.0, 0.011]
  flagged-point:
    manuscript: [0.01, 0.031]
    web-public: [0.003, 0.068]
  domain-adverb:
    web-public: [0.002, 0.089]
  advice-by-definition:
    manuscript: [0.0, 0.003]
    web-public: [0.003, 0.042]
  compounding-opener:
    manuscript: [0.0, 0.0]
    web-public: [0.002, 0.03]
  taken-together:
    web-public: [0.005, 0.058]
    creative: [0.003, 0.005]
  in-doing-so:
    manuscript: [0.003, 0.0]
    web-public: [0.006, 0.049]
    creative: [0.0, 0.028]
  by-embracing:
    web-public: [0.009, 0.301]
    creative: [0.0, 0.012]
  yet-pivot:
    web-public: [0.0, 0.063]
  announced-lesson:
    web-public: [0.0, 0.035]
  continues-to-evolve:
    web-public: [0.015, 0.238]
  path-forward:
    manuscript: [0.003, 0.0]
    web-public: [0.002, 0.061]
  understanding-is-key:
    web-public: [0.002, 0.072]
  demands-approach:
    manuscript: [0.006, 0.062]
    web-public: [0.015, 0.273]
  deliberate-choice:
    web-public: [0.0, 0.03]
  several-key:
    web-public: [0.0, 0.091]
  beyond-opener:
    web-public: [0.015, 0.14]
  critics-argue:
    web-public: [0.0, 0.049]
  illuminates:
    manuscript: [0.001, 0.0]
    web-public: [0.005, 0.072]
  embodies:
    manuscript: [0.0, 0.003]
    web-public: [0.005, 0.04]
  resonates:
    web-public: [0.006, 0.159]
    creative: [0.0, 0.059]
  grapples:
    manuscript: [0.001, 0.0]
    web-public: [0.006, 0.122]
  cultivates:
    web-public: [0.015, 0.264]
  fuelled-by:
    web-public: [0.002, 0.086]
  erodes:
    web-public: [0.006, 0.145]
    creative: [0.0, 0.034]
  exacerbates:
    web-public: [0.003, 0.082]
  amplifies:
    web-public: [0.006, 0.171]
    creative: [0.003, 0.037]
  translates-into:
    manuscript: [0.0, 0.01]
    web-public: [0.002, 0.103]
  manifests-in:
    web-public: [0.002, 0.138]
  thriving:
    web-public: [0.008, 0.108]
    creative: [0.0, 0.021]
  reframing:
    manuscript: [0.001, 0.031]
    web-public: [0.005, 0.091]
    creative: [0.0, 0.023]
  can-significantly:
    web-public: [0.014, 0.131]
  becomes-a-symbol:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.023]
  blurred-lines:
    web-public: [0.0, 0.021]
    creative: [0.0, 0.005]
  well-positioned:
    manuscript: [0.0, 0.0]
    web-public: [0.003, 0.047]
  praised-priorities:
    manuscript: [0.007, 0.062]
    web-public: [0.008, 0.206]
  balancing-act:
    web-public: [0.006, 0.086]
  shapes-how:
    manuscript: [0.0, 0.003]
    web-public: [0.005, 0.145]
    creative: [0.002, 0.012]
  familiar-thing:
    creative: [0.0, 0.055]
  gemstone-adjective:
    creative: [0.002, 0.061]
  older-than:
    web-public: [0.0, 0.0]
    creative: [0.0, 0.055]
  small-mercies:
    web-public: [0.0, 0.012]
    creative: [0.0, 0.078]
  almost-adjective:
    web-public: [0.0, 0.009]
    creative: [0.008, 0.107]
  quiet-virtue:
    creative: [0.002, 0.219]
  lofty-intensifier:
    creative: [0.011, 0.178]
  stock-epithet:
    web-public: [0.0, 0.037]
    creative: [0.008, 0.237]
  paired-adjectives:
    creative: [0.003, 0.312]
  trailing-adjectives:
    creative: [0.002, 0.11]
  stepped-adjectives:
    creative: [0.006, 0.155]
  carefully-constructed:
    creative: [0.003, 0.057]
  forgotten-things:
    creative: [0.003, 0.059]
  racing-heart:
    creative: [0.008, 0.137]
  caught-breath:
    creative: [0.003, 0.077]
  tight-chest:
    creative: [0.008, 0.082]
  lodged-feeling:
    creative: [0.005, 0.082]
  feeling-as-agent:
    creative: [0.006, 0.132]
  dose-of-feeling:
    web-public: [0.0, 0.005]
    creative: [0.012, 0.166]
  trembling-hands:
    creative: [0.005, 0.1]
  voice-tag:
    creative: [0.009, 0.354]
  barely-a-whisper:
    creative: [0.0, 0.039]
  eyes-that-hold:
    creative: [0.003, 0.028]
  mixed-feeling:
    web-public: [0.0, 0.005]
    creative: [0.002, 0.071]
  really-looked:
    creative: [0.0, 0.011]
  ghost-of-a-smile:
    creative: [0.008, 0.055]
  physical-blow:
    creative: [0.002, 0.025]
  taste-of-ash:
    web-public: [0.0, 0.0]
    creative: [0.0, 0.039]
  bare-absolute:
    web-public: [0.0, 0.0]
    creative: [0.003, 0.057]
  traced-fingers:
    web-public: [0.0, 0.0]
    creative: [0.0, 0.048]
  weight-of:
    web-public: [0.0, 0.019]
    creative: [0.002, 0.134]
  world-that-remembers:
    web-public: [0.0, 0.0]
    creative: [0.0, 0.027]
  fractured-figure:
    creative: [0.002, 0.027]
  echo-of:
    creative: [0.008, 0.134]
  orchestra-of:
    web-public: [0.005, 0.061]
    creative: [0.002, 0.141]
  grammar-of:
    creative: [0.002, 0.128]
  fabric-of-reality:
    creative: [0.017, 0.244]
  abstract-simile:
    web-public: [0.0, 0.0]
    creative: [0.009, 0.235]
  the-way-simile:
    creative: [0.005, 0.178]
  sound-like:
    web-public: [0.0, 0.0]
    creative: [0.002, 0.084]
  felt-like:
    web-public: [0.0, 0.009]
    creative: [0.002, 0.13]
  precision-of:
    creative: [0.014, 0.16]
  kind-that:
    creative: [0.006, 0.078]
  own-kind-of:
    creative: [0.005, 0.03]
  thread-figure:
    creative: [0.002, 0.048]
  bookkeeping-figure:
    creative: [0.0, 0.048]
  each-a:
    web-public: [0.0, 0.007]
    creative: [0.002, 0.028]
  everything-and-nothing:
    web-public: [0.002, 0.0]
    creative: [0.002, 0.023]
  renaming-tail:
    creative: [0.009, 0.315]
  absolute-metaphor:
    web-public: [0.0, 0.002]
    creative: [0.002, 0.041]
  some-others:
    creative: [0.0, 0.037]
  not-the-usual:
    creative: [0.003, 0.053]
  version-of-me:
    web-public: [0.0, 0.0]
    creative: [0.0, 0.014]
  narrator-aside:
    web-public: [0.002, 0.002]
    creative: [0.0, 0.05]
  unnamed-something:
    creative: [0.006, 0.215]
  lesson-learned:
    creative: [0.014, 0.258]
  ordinary-tuesday:
    creative: [0.002, 0.059]
  racing-mind:
    web-public: [0.0, 0.0]
    creative: [0.003, 0.059]
  told-myself:
    web-public: [0.0, 0.0]
    creative: [0.003, 0.043]
  they-called-it:
    web-public: [0.002, 0.0]
    creative: [0.0, 0.039]
  never-meant:
    creative: [0.003, 0.055]
  in-ways-that:
    creative: [0.002, 0.027]
  unravelling:
    creative: [0.006, 0.196]
  cataloguing:
    creative: [0.003, 0.028]
  space-between:
    web-public: [0.0, 0.0]
    creative: [0.002, 0.016]
  default-character-name:
    creative: [0.0, 0.605]
  fiction-stock-beat:
    creative: [0.521, 2.279]
  stock-trigram:
    creative: [0.147, 0.912]
  mood-vocabulary:
    creative: [0.479, 4.361]
  smelled-of:
    creative: [0.003, 0.223]
  scent-inventory:
    creative: [0.006, 0.171]
  ambient-hum:
    creative: [0.014, 0.376]
  pulsing-glow:
    creative: [0.005, 0.15]
  charged-air:
    creative: [0.003, 0.125]
  hanging-words:
    creative: [0.006, 0.105]
  painted-light:
    creative: [0.003, 0.102]
  bruised-sky:
    creative: [0.0, 0.039]
  etched-in:
    creative: [0.0, 0.1]
  woven-through:
    web-public: [0.002, 0.061]
    creative: [0.005, 0.103]
  bleeding-edges:
    creative: [0.003, 0.087]
  stock-props:
    creative: [0.003, 0.148]
  cutaway-outside:
    creative: [0.006, 0.107]
  world-holds-breath:
    creative: [0.0, 0.037]
  clung-to:
    creative: [0.0, 0.039]
  colon-reveal:
    creative: [0.0, 0.059]
  or-rather:
    web-public: [0.0, 0.0]
    creative: [0.002, 0.03]
  time-skip:
    creative: [0.003, 0.1]
  narrative-pivot:
    creative: [0.008, 0.075]
  then-came:
    creative: [0.012, 0.146]
  in-that-moment:
    web-public: [0.0, 0.002]
    creative: [0.005, 0.109]
  first-time-in-years:
    creative: [0.006, 0.096]
  and-that-was-enough:
    creative: [0.008, 0.046]
  maybe-just-maybe:
    web-public: [0.002, 0.0]
    creative: [0.008, 0.15]
  replaced-by:
    creative: [0.005, 0.196]
  instead-turn:
    creative: [0.009, 0.217]
  denied-fragment:
    web-public: [0.002, 0.026]
    creative: [0.014, 0.429]
  it-started-small:
    web-public: [0.002, 0.0]
    creative: [0.005, 0.048]
  plain-verdict:
    creative: [0.0, 0.059]
  bold-label-list:
    manuscript: [0.208, 4.994]
    creative: [0.0, 0.016]
  scattered-bold:
    manuscript: [0.0, 0.317]
    creative: [0.0, 0.007]
  list-and-table-overuse:
    manuscript: [0.489, 1.951]
  emoji-decoration:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
  formula-heading:
    manuscript: [0.0, 0.003]
    web-public: [0.006, 0.005]
    creative: [0.0, 0.004]
  heading-echo:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
    creative: [0.0, 0.0]
  deliberate-modesty:
    manuscript: [0.001, 0.155]
  narrowed-claim:
    manuscript: [0.0, 0.241]
  reading-instruction:
    manuscript: [0.0, 0.176]
  disclaimed-claim:
    manuscript: [0.003, 0.124]
  stronger-claim:
    manuscript: [0.0, 0.138]
  evidence-licenses:
    manuscript: [0.0, 0.103]
  honest-reporting:
    manuscript: [0.0, 0.103]
  redeemed-negative:
    manuscript: [0.0, 0.148]
  one-word-verdict:
    manuscript: [0.001, 0.107]
  lesson-label:
    manuscript: [0.003, 0.076]
  core-finding-label:
    manuscript: [0.006, 0.186]
    web-public: [0.0, 0.012]
  key-insight:
    manuscript: [0.001, 0.093]
  simple-idea-preface:
    manuscript: [0.001, 0.014]
  matters-verdict:
    manuscript: [0.0, 0.169]
  caveat-dismissal:
    manuscript: [0.0, 0.007]
  worth-the-cost:
    manuscript: [0.0, 0.041]
  does-not-translate:
    manuscript: [0.0, 0.072]
  directional-hedge:
    manuscript: [0.001, 0.024]
  not-an-artifact:
    manuscript: [0.0, 0.031]
  same-story:
    manuscript: [0.0, 0.072]
  count-forecast:
    manuscript: [0.01, 0.203]
    web-public: [0.005, 0.03]
  limitations-formula:
    manuscript: [0.0, 0.021]
  would-strengthen:
    manuscript: [0.0, 0.055]
  future-work-should:
    manuscript: [0.006, 0.19]
  remains-untested:
    manuscript: [0.001, 0.048]
  may-not-capture:
    manuscript: [0.001, 0.079]
  validates-the-approach:
    manuscript: [0.004, 0.031]
  confirming-tail:
    manuscript: [0.007, 0.19]
  contrary-to-hypothesis:
    manuscript: [0.001, 0.028]
  strongest-evidence:
    manuscript: [0.0, 0.048]
  modest-but:
    manuscript: [0.003, 0.038]
  not-uniformly:
    manuscript: [0.0, 0.059]
  strong-enough:
    manuscript: [0.0, 0.038]
    web-public: [0.0, 0.002]
  plan-deviation:
    manuscript: [0.0, 0.141]
  run-log-voice:
    manuscript: [0.0, 0.334]
  superior-performance:
    manuscript: [0.0, 0.138]
  demonstrating-tail:
    manuscript: [0.009, 0.141]
    web-public: [0.003, 0.054]
  abstraction-comment:
    manuscript: [0.001, 0.141]
    web-public: [0.003, 0.026]
  significance-verdict:
    manuscript: [0.0, 0.003]
    web-public: [0.0, 0.0]
    creative: [0.0, 0.002]
  contribution-kind:
    manuscript: [0.0, 0.055]
  corrective-caveat:
    manuscript: [0.0, 0.038]
    web-public: [0.0, 0.0]
  materially:
    manuscript: [0.006, 0.103]
    web-public: [0.005, 0.033]
  meaningful-amount:
    manuscript: [0.003, 0.045]
  genuine-effect:
    manuscript: [0.001, 0.038]
    web-public: [0.0, 0.014]
  fundamentally:
    manuscript: [0.004, 0.055]
  principled:
    manuscript: [0.004, 0.059]
  more-sophisticated:
    manuscript: [0.003, 0.069]
    web-public: [0.002, 0.009]
  richer:
    manuscript: [0.004, 0.076]
  comprehensive-evaluation:
    manuscript: [0.01, 0.148]
    web-public: [0.003, 0.016]
  systematic-study:
    manuscript: [0.0, 0.09]
  one-size-fits-all:
    manuscript: [0.0, 0.007]
  advancements:
    manuscript: [0.001, 0.048]
    web-public: [0.005, 0.1]
  dynamically-adapts:
    manuscript: [0.003, 0.052]
  tailored:
    manuscript: [0.001, 0.034]
    web-public: [0.002, 0.033]
  isolates-the-question:
    manuscript: [0.0, 0.028]
  credible:
    manuscript: [0.0, 0.052]
  dramatic-collapse:
    manuscript: [0.0, 0.059]
  reveals-striking:
    manuscript: [0.0, 0.072]
  remarkably-stable:
    manuscript: [0.0, 0.024]
  dominant-driver:
    manuscript: [0.0, 0.024]
  brittle:
    manuscript: [0.001, 0.021]
  aligns-with:
    manuscript: [0.003, 0.083]
    web-public: [0.009, 0.072]
  make-it-concrete:
    manuscript: [0.0, 0.031]
  agent-idiom:
    manuscript: [0.0, 0.007]
    web-public: [0.005, 0.014]
    creative: [0.0, 0.004]
  figurative-stock-verb:
    manuscript: [0.001, 0.014]
    web-public: [0.005, 0.007]
  critical-gap:
    manuscript: [0.0, 0.045]
  gap-filling:
    manuscript: [0.006, 0.079]
  bridge-the-gap:
    manuscript: [0.003, 0.024]
    web-public: [0.0, 0.019]
  critical-challenge:
    manuscript: [0.004, 0.162]
    web-public: [0.006, 0.07]
  fundamental-tension:
    manuscript: [0.0, 0.034]
    web-public: [0.0, 0.014]
  question-raised:
    manuscript: [0.001, 0.072]
  underexplored:
    manuscript: [0.003, 0.014]
  remarkable-capabilities:
    manuscript: [0.004, 0.093]
  has-revolutionized:
    manuscript: [0.007, 0.097]
    web-public: [0.0, 0.021]
  increasingly-deployed:
    manuscript: [0.0, 0.045]
    web-public: [0.003, 0.023]
  high-stakes:
    manuscript: [0.001, 0.203]
  real-world-deployment:
    manuscript: [0.006, 0.159]
    web-public: [0.003, 0.023]
  existing-methods-fail:
    manuscript: [0.001, 0.031]
    web-public: [0.002, 0.012]
  while-effective:
    manuscript: [0.01, 0.117]
    web-public: [0.002, 0.03]
  unlike-prior-work:
    manuscript: [0.0, 0.093]
  closest-neighbor:
    manuscript: [0.0, 0.052]
  work-sits-between:
    manuscript: [0.001, 0.055]
  first-systematic:
    manuscript: [0.0, 0.031]
  treats-as-black-box:
    manuscript: [0.0, 0.062]
  directly-addresses:
    manuscript: [0.001, 0.045]
  novel-framework:
    manuscript: [0.007, 0.2]
    web-public: [0.002, 0.035]
  paradigm-shift:
    manuscript: [0.004, 0.045]
    web-public: [0.003, 0.047]
  moving-beyond:
    manuscript: [0.0, 0.034]
    web-public: [0.0, 0.026]
  this-creates:
    manuscript: [0.0, 0.017]
  despite-advances:
    manuscript: [0.001, 0.034]
    web-public: [0.0, 0.012]
  but-does-not-address:
    manuscript: [0.001, 0.034]
  limits-applicability:
    manuscript: [0.0, 0.059]
  pressing-need:
    manuscript: [0.0, 0.01]
  challenges-the-assumption:
    manuscript: [0.0, 0.007]
  particularly-valuable:
    manuscript: [0.001, 0.059]
    web-public: [0.005, 0.028]
  promising-direction:
    manuscript: [0.001, 0.086]
    web-public: [0.0, 0.009]
  opens-avenues:
    manuscript: [0.001, 0.038]
  paves-the-way:
    manuscript: [0.004, 0.041]
    web-public: [0.018, 0.126]
  step-toward:
    manuscript: [0.0, 0.024]
    web-public: [0.0, 0.019]
  valuable-insights:
    manuscript: [0.003, 0.062]
    web-public: [0.002, 0.063]
  actionable:
    manuscript: [0.006, 0.114]
    web-public: [0.017, 0.082]
  for-practitioners:
    manuscript: [0.0, 0.024]
  broader-impact:
    manuscript: [0.001, 0.048]
    web-public: [0.009, 0.058]
  more-virtuous-systems:
    manuscript: [0.001, 0.159]
    web-public: [0.002, 0.042]
  potential-to-transform:
    manuscript: [0.007, 0.045]
    web-public: [0.006, 0.042]
  by-doing-we:
    manuscript: [0.0, 0.086]
  potentially-tail:
    manuscript: [0.009, 0.148]
    web-public: [0.008, 0.117]
  contributes-to-growing:
    manuscript: [0.0, 0.021]
  strikes-a-balance:
    manuscript: [0.001, 0.031]
  while-maintaining:
    manuscript: [0.007, 0.059]
    web-public: [0.0, 0.056]
  across-diverse:
    manuscript: [0.007, 0.134]
    web-public: [0.002, 0.042]
  enables-more:
    manuscript: [0.001, 0.086]
    web-public: [0.0, 0.012]
  provides-a-framework:
    manuscript: [0.001, 0.034]
    web-public: [0.002, 0.023]
  consequence-tail:
    manuscript: [0.064, 0.321]
  rejected-alternative-tail:
    manuscript: [0.145, 1.268]
    web-public: [0.264, 0.659]
    creative: [0.13, 0.582]
  current-plain-vocabulary:
    manuscript: [0.497, 3.619]
  weighty-adjectives:
    manuscript: [0.316, 1.344]
  emphatic-adverbs:
    manuscript: [0.281, 1.348]
    web-public: [0.184, 0.612]
  stacked-modifiers:
    manuscript: [0.115, 1.385]
  payoff-tail:
    manuscript: [0.116, 1.089]
  this-chain:
    manuscript: [0.113, 0.858]
    web-public: [0.051, 0.192]
  chatbot-tracking-url:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
    creative: [0.0, 0.0]
  training-cutoff:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
    creative: [0.0, 0.0]
  unfilled-placeholder:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
    creative: [0.0, 0.002]
  footnote-return-arrow:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
    creative: [0.0, 0.0]
  delivery-preamble:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.014]
    creative: [0.0, 0.0]
  trailing-offer:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
    creative: [0.0, 0.0]
  service-pleasantry:
    manuscript: [0.0, 0.0]
    web-public: [0.012, 0.0]
    creative: [0.002, 0.0]
  sycophantic-opener:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
  letter-frame:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
  operator-note:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.016]
    creative: [0.0, 0.005]
  reasoning-leak:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
  compliance-assurance:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
    creative: [0.0, 0.0]
  abrupt-cutoff:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
    creative: [0.0, 0.0]
  dash-substitute:
    web-public: [0.684, 1.526]
  possessive-triad:
    creative: [0.028, 0.142]
  repeated-openers:
    manuscript: [0.019, 0.117]
    web-public: [0.023, 0.014]
    creative: [0.049, 0.256]
  flat-rhythm:
    web-public: [0.103, 0.423]
  uniform-paragraphs:
    web-public: [0.239, 1.187]
    creative: [0.104, 0.645]
  participial-tail:
    manuscript: [0.03, 0.227]
    web-public: [0.03, 0.722]
    creative: [0.002, 0.046]
  copula-avoidance:
    manuscript: [0.003, 0.048]
    web-public: [0.003, 0.201]
    creative: [0.002, 0.009]
  transition-stacking:
    web-public: [0.304, 1.648]
    creative: [0.014, 0.043]
  restating-summary:
    manuscript: [0.148, 0.062]
    web-public: [0.115, 0.556]
    creative: [0.009, 0.064]
  stacked-hedges:
    web-public: [0.0, 0.007]
  negation-countdown:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
    creative: [0.002, 0.055]
  clipped-negative-tail:
    manuscript: [0.0, 0.0]
    web-public: [0.003, 0.002]
    creative: [0.0, 0.0]
  candor-performance:
    manuscript: [0.0, 0.007]
    web-public: [0.0, 0.0]
    creative: [0.002, 0.004]
  confiding-opener:
    manuscript: [0.0, 0.0]
    web-public: [0.002, 0.0]
  signposting:
    manuscript: [0.0, 0.0]
    web-public: [0.018, 0.002]
    creative: [0.0, 0.002]
  teaser-reveal:
    manuscript: [0.0, 0.0]
    web-public: [0.002, 0.002]
    creative: [0.002, 0.014]
  rhetorical-question:
    manuscript: [0.121, 0.103]
    web-public: [0.633, 0.18]
  false-exclusivity:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
    creative: [0.0, 0.004]
  alignment-flattery:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
    creative: [0.0, 0.0]
  cleft-windup:
    manuscript: [0.003, 0.034]
    web-public: [0.024, 0.026]
    creative: [0.003, 0.012]
  teacherly-analogy:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
  scene-setting-opener:
    manuscript: [0.006, 0.0]
    web-public: [0.011, 0.187]
    creative: [0.003, 0.036]
  audience-sweep:
    manuscript: [0.0, 0.0]
    web-public: [0.002, 0.0]
    creative: [0.0, 0.004]
  challenges-outlook:
    manuscript: [0.001, 0.01]
    web-public: [0.0, 0.061]
    creative: [0.0, 0.0]
  testament:
    manuscript: [0.0, 0.0]
    web-public: [0.002, 0.119]
    creative: [0.002, 0.091]
  intricate:
    manuscript: [0.007, 0.01]
    web-public: [0.012, 0.185]
    creative: [0.021, 0.062]
  meticulous:
    manuscript: [0.003, 0.003]
    web-public: [0.002, 0.166]
    creative: [0.005, 0.094]
  realm:
    manuscript: [0.0, 0.0]
    web-public: [0.003, 0.065]
    creative: [0.002, 0.005]
  pivotal:
    manuscript: [0.007, 0.0]
    web-public: [0.002, 0.131]
    creative: [0.0, 0.007]
  landscape:
    manuscript: [0.006, 0.007]
    web-public: [0.011, 0.213]
    creative: [0.0, 0.011]
  multifaceted:
    manuscript: [0.007, 0.034]
    web-public: [0.006, 0.276]
    creative: [0.0, 0.004]
  nuanced:
    manuscript: [0.003, 0.145]
    web-public: [0.011, 0.252]
    creative: [0.0, 0.014]
  interplay:
    manuscript: [0.012, 0.01]
    web-public: [0.008, 0.171]
    creative: [0.0, 0.004]
  crucial:
    manuscript: [0.022, 0.107]
    web-public: [0.014, 0.292]
    creative: [0.002, 0.016]
  paramount:
    manuscript: [0.009, 0.041]
    web-public: [0.005, 0.117]
    creative: [0.0, 0.002]
  seamless:
    manuscript: [0.004, 0.01]
    web-public: [0.032, 0.122]
    creative: [0.0, 0.028]
  holistic:
    manuscript: [0.004, 0.2]
    web-public: [0.008, 0.227]
    creative: [0.0, 0.0]
  embark:
    manuscript: [0.001, 0.0]
    web-public: [0.014, 0.03]
    creative: [0.0, 0.002]
  navigate:
    manuscript: [0.0, 0.007]
    web-public: [0.009, 0.18]
    creative: [0.0, 0.021]
  underscore:
    manuscript: [0.004, 0.124]
    web-public: [0.011, 0.294]
    creative: [0.0, 0.005]
  highlight:
    manuscript: [0.016, 0.227]
    web-public: [0.0, 0.143]
    creative: [0.0, 0.0]
  showcase:
    manuscript: [0.015, 0.007]
    web-public: [0.015, 0.044]
    creative: [0.0, 0.002]
  emphasize:
    manuscript: [0.004, 0.034]
    web-public: [0.008, 0.075]
    creative: [0.0, 0.004]
  enhance:
    manuscript: [0.006, 0.231]
    web-public: [0.008, 0.136]
    creative: [0.0, 0.007]
  leverage:
    manuscript: [0.076, 0.283]
    web-public: [0.054, 0.215]
    creative: [0.002, 0.011]
  harness:
    manuscript: [0.007, 0.0]
    web-public: [0.005, 0.042]
    creative: [0.003, 0.018]
  unlock:
    manuscript: [0.0, 0.003]
    web-public: [0.005, 0.023]
    creative: [0.002, 0.007]
  elevate:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.019]
    creative: [0.0, 0.002]
  orchestrate:
    manuscript: [0.003, 0.007]
    web-public: [0.002, 0.04]
    creative: [0.002, 0.014]
  facilitate:
    manuscript: [0.009, 0.01]
    web-public: [0.008, 0.035]
    creative: [0.0, 0.002]
  empower:
    manuscript: [0.0, 0.034]
    web-public: [0.011, 0.026]
    creative: [0.0, 0.0]
  garner:
    manuscript: [0.001, 0.021]
    web-public: [0.003, 0.012]
    creative: [0.0, 0.0]
  sincerity-intensifier:
    manuscript: [0.012, 0.065]
    web-public: [0.027, 0.133]
    creative: [0.034, 0.151]
  vague-association:
    manuscript: [0.0, 0.007]
    web-public: [0.002, 0.1]
    creative: [0.0, 0.002]
  coverage-name-dropping:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
