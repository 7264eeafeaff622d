# Written by `python -m benchmarks.calibrate CORPUS`. Do not edit.
# references: just above the 99.5th percentile of human texts, in the entry's unit. `generic` is the highest.
# evidence: instances per 1,000 words, as [people, models].
version: '2026-12-25'
epoch: 1
references:
  em-dash: {manuscript: 7.4, web-public: 12.3, creative: 17.0}
  contrast-family: {manuscript: 2.2, web-public: 3.1, creative: 2.1}
  epigram-closers: {manuscript: 20.1, web-public: 33.4, creative: 55.6}
  punch-fragments: {manuscript: 5.6, web-public: 8.1, creative: 22.0}
  triads: {manuscript: 4.2, web-public: 10.5, creative: 5.0}
  clause-colons: {manuscript: 5.8, web-public: 8.2, creative: 5.8}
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
  current-plain-vocabulary: {manuscript: 3.1, generic: 3.1}
  weighty-adjectives: {manuscript: 2.8, generic: 2.8}
  emphatic-adverbs: {manuscript: 2.6, web-public: 2.1, generic: 2.6}
  stacked-modifiers: {manuscript: 5.6, generic: 5.6}
  payoff-tail: {manuscript: 2.6, generic: 2.6}
  this-chain: {manuscript: 2.1, web-public: 2.1, generic: 2.1}
  dash-substitute: {web-public: 4.5, generic: 4.5}
  repeated-openers: {manuscript: 2.1, web-public: 2.1, creative: 2.1, generic: 2.1}
  flat-rhythm: {web-public: 20.1, generic: 20.1}
  uniform-paragraphs: {web-public: 30.1, creative: 20.1, generic: 30.1}
  transition-stacking: {web-public: 3.2, creative: 2.1, generic: 3.2}
  restating-summary: {manuscript: 2.1, web-public: 2.1, creative: 2.1, generic: 2.1}
  rhetorical-question: {manuscript: 2.8, web-public: 4.9, generic: 4.9}
  cleft-windup: {manuscript: 2.1, web-public: 2.1, creative: 2.1, generic: 2.1}
evidence:
  delve:
    manuscript: [0.0, 0.007]
    web-public: [0.008, 0.095]
    creative: [0.002, 0.018]
  foster:
    manuscript: [0.006, 0.136]
    web-public: [0.058, 0.657]
    creative: [0.002, 0.026]
  tapestry:
    manuscript: [0.0, 0.004]
    web-public: [0.0, 0.069]
    creative: [0.005, 0.066]
  robust:
    manuscript: [0.112, 1.078]
    web-public: [0.048, 0.359]
    creative: [0.006, 0.018]
  importance-preface:
    manuscript: [0.057, 0.015]
    web-public: [0.043, 0.034]
    creative: [0.002, 0.0]
  em-dash:
    manuscript: [0.457, 1.983]
    web-public: [2.406, 6.099]
    creative: [3.883, 7.695]
  contrast-family:
    manuscript: [0.126, 0.337]
    web-public: [0.349, 2.314]
    creative: [0.1, 2.164]
  epigram-closers:
    manuscript: [0.175, 0.275]
    web-public: [0.491, 0.09]
    creative: [2.262, 2.941]
  punch-fragments:
    manuscript: [0.079, 0.191]
    web-public: [0.412, 0.111]
    creative: [4.681, 8.101]
  triads:
    manuscript: [0.886, 2.313]
    web-public: [2.494, 7.408]
    creative: [0.638, 1.583]
  clause-colons:
    manuscript: [0.57, 3.336]
    web-public: [1.206, 2.23]
    creative: [0.404, 2.68]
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
    web-public: [0.003, 0.055]
  business-virtues:
    web-public: [0.013, 0.161]
  resilience-virtue:
    web-public: [0.005, 0.259]
    creative: [0.0, 0.016]
  trajectory-figure:
    web-public: [0.0, 0.082]
    creative: [0.0, 0.006]
  lived-reality:
    web-public: [0.01, 0.158]
    creative: [0.0, 0.036]
  stark-contrast:
    web-public: [0.003, 0.061]
  transformative:
    manuscript: [0.0, 0.004]
    web-public: [0.008, 0.108]
  often-overlooked:
    manuscript: [0.0, 0.004]
    web-public: [0.007, 0.055]
    creative: [0.0, 0.014]
  compound-virtues:
    web-public: [0.008, 0.169]
    creative: [0.0, 0.006]
  unlike-traditional:
    web-public: [0.0, 0.04]
  every-audience:
    manuscript: [0.005, 0.029]
    web-public: [0.005, 0.055]
  insufficient-alone:
    web-public: [0.005, 0.058]
  yet-pair:
    web-public: [0.005, 0.108]
  broader-context:
    web-public: [0.003, 0.071]
  engine-of:
    manuscript: [0.002, 0.0]
    web-public: [0.003, 0.063]
  from-to-shift:
    manuscript: [0.0, 0.011]
    web-public: [0.0, 0.063]
  leaders-must:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.037]
  ongoing-process:
    manuscript: [0.0, 0.011]
    web-public: [0.003, 0.103]
    creative: [0.0, 0.01]
  stewardship:
    web-public: [0.003, 0.09]
    creative: [0.0, 0.01]
  therapy-speak:
    manuscript: [0.0, 0.0]
    web-public: [0.002, 0.008]
    creative: [0.0, 0.006]
  trade-off-verdict:
    web-public: [0.003, 0.045]
    creative: [0.0, 0.008]
  is-essential:
    manuscript: [0.008, 0.114]
    web-public: [0.015, 0.187]
  depth-claim:
    web-public: [0.018, 0.206]
  lies-in:
    manuscript: [0.006, 0.048]
    web-public: [0.0, 0.14]
    creative: [0.0, 0.012]
  hinges-on:
    manuscript: [0.0, 0.011]
    web-public: [0.007, 0.116]
  rooted-in:
    web-public: [0.01, 0.245]
    creative: [0.0, 0.034]
  intertwined:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.048]
  fabric-of-society:
    manuscript: [0.0, 0.0]
    web-public: [0.002, 0.079]
  complex-web:
    web-public: [0.007, 0.201]
    creative: [0.002, 0.03]
  through-the-lens:
    manuscript: [0.0, 0.004]
    web-public: [0.003, 0.045]
  beyond-mere:
    web-public: [0.008, 0.124]
  far-from-being:
    manuscript: [0.002, 0.022]
    web-public: [0.002, 0.082]
    creative: [0.0, 0.008]
  aphorism-formula:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.003]
    creative: [0.0, 0.024]
  worn-figure:
    manuscript: [0.0, 0.0]
    web-public: [0.003, 0.055]
  picture-emerges:
    web-public: [0.003, 0.106]
  significance-inflation:
    manuscript: [0.0, 0.018]
    web-public: [0.003, 0.195]
    creative: [0.0, 0.026]
  vital-role:
    web-public: [0.012, 0.274]
  cornerstone:
    web-public: [0.02, 0.272]
  supremely-important:
    web-public: [0.005, 0.111]
  catalyst-for:
    web-public: [0.007, 0.14]
    creative: [0.002, 0.058]
  powerful-reminder:
    manuscript: [0.002, 0.004]
    web-public: [0.002, 0.166]
    creative: [0.0, 0.026]
  profound-effect:
    web-public: [0.016, 0.288]
    creative: [0.006, 0.112]
  reshaping:
    web-public: [0.02, 0.14]
    creative: [0.002, 0.028]
  asserted-urgency:
    manuscript: [0.002, 0.022]
    web-public: [0.002, 0.034]
  unwavering:
    manuscript: [0.0, 0.0]
    web-public: [0.003, 0.148]
    creative: [0.008, 0.136]
  brochure-praise:
    web-public: [0.007, 0.158]
    creative: [0.006, 0.084]
  at-the-forefront:
    manuscript: [0.002, 0.0]
    web-public: [0.005, 0.058]
  better-world:
    manuscript: [0.0, 0.033]
    web-public: [0.002, 0.066]
    creative: [0.0, 0.008]
  grand-adjectives:
    web-public: [0.176, 2.18]
  consultant-vocabulary:
    web-public: [0.606, 6.262]
  essay-announcement:
    web-public: [0.002, 0.219]
  and-ultimately:
    web-public: [0.012, 0.169]
    creative: [0.0, 0.01]
  flagged-point:
    manuscript: [0.01, 0.033]
    web-public: [0.003, 0.074]
  domain-adverb:
    web-public: [0.002, 0.098]
  advice-by-definition:
    manuscript: [0.0, 0.004]
    web-public: [0.003, 0.037]
  compounding-opener:
    manuscript: [0.0, 0.0]
    web-public: [0.002, 0.034]
  taken-together:
    web-public: [0.003, 0.058]
    creative: [0.0, 0.006]
  in-doing-so:
    manuscript: [0.0, 0.0]
    web-public: [0.007, 0.048]
    creative: [0.0, 0.024]
  by-embracing:
    web-public: [0.01, 0.238]
    creative: [0.0, 0.01]
  yet-pivot:
    web-public: [0.0, 0.069]
  announced-lesson:
    web-public: [0.0, 0.037]
  continues-to-evolve:
    web-public: [0.016, 0.203]
  path-forward:
    manuscript: [0.002, 0.0]
    web-public: [0.002, 0.058]
  understanding-is-key:
    web-public: [0.002, 0.069]
  demands-approach:
    manuscript: [0.006, 0.066]
    web-public: [0.016, 0.243]
  deliberate-choice:
    web-public: [0.0, 0.034]
  several-key:
    web-public: [0.0, 0.087]
  beyond-opener:
    web-public: [0.013, 0.153]
  critics-argue:
    web-public: [0.0, 0.055]
  illuminates:
    manuscript: [0.002, 0.0]
    web-public: [0.005, 0.082]
  embodies:
    manuscript: [0.0, 0.004]
    web-public: [0.005, 0.045]
  resonates:
    web-public: [0.007, 0.166]
    creative: [0.0, 0.066]
  grapples:
    manuscript: [0.0, 0.0]
    web-public: [0.005, 0.121]
  cultivates:
    web-public: [0.015, 0.259]
  fuelled-by:
    web-public: [0.002, 0.09]
  erodes:
    web-public: [0.007, 0.161]
    creative: [0.0, 0.036]
  exacerbates:
    web-public: [0.003, 0.087]
  amplifies:
    web-public: [0.005, 0.182]
    creative: [0.003, 0.034]
  translates-into:
    manuscript: [0.0, 0.011]
    web-public: [0.002, 0.108]
  manifests-in:
    web-public: [0.002, 0.143]
  thriving:
    web-public: [0.005, 0.108]
    creative: [0.0, 0.024]
  reframing:
    manuscript: [0.002, 0.029]
    web-public: [0.005, 0.098]
    creative: [0.0, 0.024]
  can-significantly:
    web-public: [0.013, 0.132]
  becomes-a-symbol:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.026]
  blurred-lines:
    web-public: [0.0, 0.021]
    creative: [0.0, 0.006]
  well-positioned:
    manuscript: [0.0, 0.0]
    web-public: [0.003, 0.05]
  praised-priorities:
    manuscript: [0.006, 0.066]
    web-public: [0.008, 0.219]
  balancing-act:
    web-public: [0.007, 0.095]
  shapes-how:
    manuscript: [0.0, 0.004]
    web-public: [0.005, 0.132]
    creative: [0.0, 0.01]
  familiar-thing:
    creative: [0.0, 0.052]
  gemstone-adjective:
    creative: [0.002, 0.054]
  older-than:
    web-public: [0.0, 0.0]
    creative: [0.0, 0.058]
  small-mercies:
    web-public: [0.0, 0.013]
    creative: [0.0, 0.086]
  almost-adjective:
    web-public: [0.0, 0.011]
    creative: [0.008, 0.106]
  quiet-virtue:
    creative: [0.002, 0.214]
  lofty-intensifier:
    creative: [0.01, 0.166]
  stock-epithet:
    web-public: [0.0, 0.037]
    creative: [0.006, 0.226]
  paired-adjectives:
    creative: [0.003, 0.303]
  trailing-adjectives:
    creative: [0.002, 0.12]
  stepped-adjectives:
    creative: [0.005, 0.158]
  carefully-constructed:
    creative: [0.003, 0.056]
  forgotten-things:
    creative: [0.003, 0.058]
  racing-heart:
    creative: [0.008, 0.138]
  caught-breath:
    creative: [0.003, 0.082]
  tight-chest:
    creative: [0.008, 0.088]
  lodged-feeling:
    creative: [0.003, 0.076]
  feeling-as-agent:
    creative: [0.006, 0.122]
  dose-of-feeling:
    web-public: [0.0, 0.005]
    creative: [0.01, 0.156]
  trembling-hands:
    creative: [0.005, 0.108]
  voice-tag:
    creative: [0.01, 0.343]
  barely-a-whisper:
    creative: [0.0, 0.044]
  eyes-that-hold:
    creative: [0.003, 0.032]
  mixed-feeling:
    web-public: [0.0, 0.005]
    creative: [0.002, 0.064]
  really-looked:
    creative: [0.0, 0.012]
  ghost-of-a-smile:
    creative: [0.008, 0.054]
  physical-blow:
    creative: [0.002, 0.026]
  taste-of-ash:
    web-public: [0.0, 0.0]
    creative: [0.0, 0.044]
  bare-absolute:
    web-public: [0.0, 0.0]
    creative: [0.003, 0.064]
  traced-fingers:
    web-public: [0.0, 0.0]
    creative: [0.0, 0.046]
  weight-of:
    web-public: [0.0, 0.016]
    creative: [0.002, 0.13]
  world-that-remembers:
    web-public: [0.0, 0.0]
    creative: [0.0, 0.03]
  fractured-figure:
    creative: [0.002, 0.03]
  echo-of:
    creative: [0.008, 0.134]
  orchestra-of:
    web-public: [0.005, 0.063]
    creative: [0.002, 0.142]
  grammar-of:
    creative: [0.002, 0.138]
  fabric-of-reality:
    creative: [0.016, 0.236]
  abstract-simile:
    web-public: [0.0, 0.0]
    creative: [0.008, 0.254]
  the-way-simile:
    creative: [0.003, 0.194]
  sound-like:
    web-public: [0.0, 0.0]
    creative: [0.002, 0.084]
  felt-like:
    web-public: [0.0, 0.011]
    creative: [0.002, 0.126]
  precision-of:
    creative: [0.013, 0.158]
  kind-that:
    creative: [0.006, 0.086]
  own-kind-of:
    creative: [0.002, 0.034]
  thread-figure:
    creative: [0.002, 0.048]
  bookkeeping-figure:
    creative: [0.0, 0.048]
  each-a:
    web-public: [0.0, 0.008]
    creative: [0.002, 0.032]
  everything-and-nothing:
    web-public: [0.002, 0.0]
    creative: [0.002, 0.024]
  renaming-tail:
    creative: [0.01, 0.29]
  absolute-metaphor:
    web-public: [0.0, 0.003]
    creative: [0.002, 0.038]
  some-others:
    creative: [0.0, 0.04]
  not-the-usual:
    creative: [0.002, 0.052]
  version-of-me:
    web-public: [0.0, 0.0]
    creative: [0.0, 0.016]
  narrator-aside:
    web-public: [0.002, 0.003]
    creative: [0.0, 0.056]
  unnamed-something:
    creative: [0.005, 0.228]
  lesson-learned:
    creative: [0.011, 0.274]
  ordinary-tuesday:
    creative: [0.002, 0.054]
  racing-mind:
    web-public: [0.0, 0.0]
    creative: [0.003, 0.046]
  told-myself:
    web-public: [0.0, 0.0]
    creative: [0.003, 0.046]
  they-called-it:
    web-public: [0.002, 0.0]
    creative: [0.0, 0.038]
  never-meant:
    creative: [0.003, 0.056]
  in-ways-that:
    creative: [0.002, 0.03]
  unravelling:
    creative: [0.006, 0.204]
  cataloguing:
    creative: [0.003, 0.032]
  space-between:
    web-public: [0.0, 0.0]
    creative: [0.0, 0.016]
  default-character-name:
    creative: [0.0, 0.625]
  fiction-stock-beat:
    creative: [0.539, 2.336]
  stock-trigram:
    creative: [0.126, 0.847]
  mood-vocabulary:
    creative: [0.396, 4.383]
  smelled-of:
    creative: [0.003, 0.242]
  scent-inventory:
    creative: [0.006, 0.152]
  ambient-hum:
    creative: [0.013, 0.391]
  pulsing-glow:
    creative: [0.005, 0.164]
  charged-air:
    creative: [0.003, 0.12]
  hanging-words:
    creative: [0.006, 0.098]
  painted-light:
    creative: [0.003, 0.102]
  bruised-sky:
    creative: [0.0, 0.042]
  etched-in:
    creative: [0.0, 0.1]
  woven-through:
    web-public: [0.002, 0.069]
    creative: [0.003, 0.11]
  bleeding-edges:
    creative: [0.0, 0.088]
  stock-props:
    creative: [0.003, 0.162]
  cutaway-outside:
    creative: [0.006, 0.12]
  world-holds-breath:
    creative: [0.0, 0.036]
  clung-to:
    creative: [0.0, 0.038]
  colon-reveal:
    creative: [0.0, 0.064]
  or-rather:
    web-public: [0.0, 0.0]
    creative: [0.002, 0.034]
  time-skip:
    creative: [0.003, 0.084]
  narrative-pivot:
    creative: [0.006, 0.082]
  then-came:
    creative: [0.011, 0.154]
  in-that-moment:
    web-public: [0.0, 0.003]
    creative: [0.003, 0.104]
  first-time-in-years:
    creative: [0.006, 0.096]
  and-that-was-enough:
    creative: [0.006, 0.048]
  maybe-just-maybe:
    web-public: [0.0, 0.0]
    creative: [0.006, 0.166]
  replaced-by:
    creative: [0.005, 0.208]
  instead-turn:
    creative: [0.01, 0.22]
  denied-fragment:
    web-public: [0.002, 0.029]
    creative: [0.013, 0.461]
  it-started-small:
    web-public: [0.002, 0.0]
    creative: [0.003, 0.052]
  plain-verdict:
    creative: [0.0, 0.06]
  bold-label-list:
    manuscript: [0.23, 4.916]
    creative: [0.0, 0.018]
  scattered-bold:
    manuscript: [0.0, 0.29]
    creative: [0.0, 0.008]
  list-and-table-overuse:
    manuscript: [0.563, 1.767]
  emoji-decoration:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
  formula-heading:
    manuscript: [0.0, 0.004]
    web-public: [0.007, 0.005]
    creative: [0.0, 0.004]
  heading-echo:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
    creative: [0.0, 0.0]
  deliberate-modesty:
    manuscript: [0.002, 0.165]
  narrowed-claim:
    manuscript: [0.0, 0.257]
  reading-instruction:
    manuscript: [0.0, 0.187]
  disclaimed-claim:
    manuscript: [0.002, 0.132]
  stronger-claim:
    manuscript: [0.0, 0.147]
  evidence-licenses:
    manuscript: [0.0, 0.11]
  honest-reporting:
    manuscript: [0.0, 0.11]
  redeemed-negative:
    manuscript: [0.0, 0.158]
  one-word-verdict:
    manuscript: [0.002, 0.114]
  lesson-label:
    manuscript: [0.003, 0.081]
  core-finding-label:
    manuscript: [0.006, 0.198]
    web-public: [0.0, 0.011]
  key-insight:
    manuscript: [0.002, 0.099]
  simple-idea-preface:
    manuscript: [0.002, 0.015]
  matters-verdict:
    manuscript: [0.0, 0.18]
  caveat-dismissal:
    manuscript: [0.0, 0.007]
  worth-the-cost:
    manuscript: [0.0, 0.044]
  does-not-translate:
    manuscript: [0.0, 0.077]
  directional-hedge:
    manuscript: [0.002, 0.026]
  not-an-artifact:
    manuscript: [0.0, 0.033]
  same-story:
    manuscript: [0.0, 0.077]
  count-forecast:
    manuscript: [0.008, 0.213]
    web-public: [0.005, 0.029]
  limitations-formula:
    manuscript: [0.0, 0.022]
  would-strengthen:
    manuscript: [0.0, 0.059]
  future-work-should:
    manuscript: [0.006, 0.202]
  remains-untested:
    manuscript: [0.002, 0.051]
  may-not-capture:
    manuscript: [0.002, 0.084]
  validates-the-approach:
    manuscript: [0.003, 0.029]
  confirming-tail:
    manuscript: [0.008, 0.198]
  contrary-to-hypothesis:
    manuscript: [0.002, 0.029]
  strongest-evidence:
    manuscript: [0.0, 0.051]
  modest-but:
    manuscript: [0.003, 0.04]
  not-uniformly:
    manuscript: [0.0, 0.062]
  strong-enough:
    manuscript: [0.0, 0.04]
    web-public: [0.0, 0.003]
  plan-deviation:
    manuscript: [0.0, 0.15]
  run-log-voice:
    manuscript: [0.0, 0.356]
  superior-performance:
    manuscript: [0.0, 0.139]
  demonstrating-tail:
    manuscript: [0.008, 0.143]
    web-public: [0.003, 0.048]
  abstraction-comment:
    manuscript: [0.002, 0.15]
    web-public: [0.003, 0.024]
  significance-verdict:
    manuscript: [0.0, 0.004]
    web-public: [0.0, 0.0]
    creative: [0.0, 0.002]
  contribution-kind:
    manuscript: [0.0, 0.059]
  corrective-caveat:
    manuscript: [0.0, 0.04]
    web-public: [0.0, 0.0]
  materially:
    manuscript: [0.005, 0.106]
    web-public: [0.005, 0.037]
  meaningful-amount:
    manuscript: [0.003, 0.04]
  genuine-effect:
    manuscript: [0.002, 0.04]
    web-public: [0.0, 0.016]
  fundamentally:
    manuscript: [0.002, 0.059]
  principled:
    manuscript: [0.005, 0.062]
  more-sophisticated:
    manuscript: [0.003, 0.073]
    web-public: [0.002, 0.011]
  richer:
    manuscript: [0.005, 0.07]
  comprehensive-evaluation:
    manuscript: [0.003, 0.158]
    web-public: [0.003, 0.018]
  systematic-study:
    manuscript: [0.0, 0.095]
  one-size-fits-all:
    manuscript: [0.0, 0.007]
  advancements:
    manuscript: [0.002, 0.051]
    web-public: [0.005, 0.108]
  dynamically-adapts:
    manuscript: [0.003, 0.044]
  tailored:
    manuscript: [0.002, 0.037]
    web-public: [0.002, 0.034]
  isolates-the-question:
    manuscript: [0.0, 0.029]
  credible:
    manuscript: [0.0, 0.051]
  dramatic-collapse:
    manuscript: [0.0, 0.062]
  reveals-striking:
    manuscript: [0.0, 0.077]
  remarkably-stable:
    manuscript: [0.0, 0.026]
  dominant-driver:
    manuscript: [0.0, 0.026]
  brittle:
    manuscript: [0.002, 0.022]
  aligns-with:
    manuscript: [0.0, 0.084]
    web-public: [0.01, 0.079]
  make-it-concrete:
    manuscript: [0.0, 0.033]
  agent-idiom:
    manuscript: [0.0, 0.007]
    web-public: [0.005, 0.013]
    creative: [0.0, 0.004]
  figurative-stock-verb:
    manuscript: [0.0, 0.011]
    web-public: [0.005, 0.008]
  critical-gap:
    manuscript: [0.0, 0.048]
  gap-filling:
    manuscript: [0.006, 0.062]
  bridge-the-gap:
    manuscript: [0.003, 0.026]
    web-public: [0.0, 0.021]
  critical-challenge:
    manuscript: [0.005, 0.169]
    web-public: [0.007, 0.058]
  fundamental-tension:
    manuscript: [0.0, 0.037]
    web-public: [0.0, 0.016]
  question-raised:
    manuscript: [0.002, 0.077]
  underexplored:
    manuscript: [0.003, 0.015]
  remarkable-capabilities:
    manuscript: [0.003, 0.095]
  has-revolutionized:
    manuscript: [0.008, 0.092]
    web-public: [0.0, 0.018]
  increasingly-deployed:
    manuscript: [0.0, 0.048]
    web-public: [0.003, 0.021]
  high-stakes:
    manuscript: [0.0, 0.169]
  real-world-deployment:
    manuscript: [0.006, 0.139]
    web-public: [0.003, 0.024]
  existing-methods-fail:
    manuscript: [0.002, 0.033]
    web-public: [0.002, 0.011]
  while-effective:
    manuscript: [0.011, 0.121]
    web-public: [0.002, 0.032]
  unlike-prior-work:
    manuscript: [0.0, 0.095]
  closest-neighbor:
    manuscript: [0.0, 0.055]
  work-sits-between:
    manuscript: [0.002, 0.059]
  first-systematic:
    manuscript: [0.0, 0.033]
  treats-as-black-box:
    manuscript: [0.0, 0.066]
  directly-addresses:
    manuscript: [0.002, 0.048]
  novel-framework:
    manuscript: [0.006, 0.205]
    web-public: [0.002, 0.032]
  paradigm-shift:
    manuscript: [0.005, 0.048]
    web-public: [0.003, 0.042]
  moving-beyond:
    manuscript: [0.0, 0.037]
    web-public: [0.0, 0.029]
  this-creates:
    manuscript: [0.0, 0.018]
  despite-advances:
    manuscript: [0.002, 0.033]
    web-public: [0.0, 0.013]
  but-does-not-address:
    manuscript: [0.002, 0.029]
  limits-applicability:
    manuscript: [0.0, 0.048]
  pressing-need:
    manuscript: [0.0, 0.007]
  challenges-the-assumption:
    manuscript: [0.0, 0.007]
  particularly-valuable:
    manuscript: [0.0, 0.062]
    web-public: [0.003, 0.032]
  promising-direction:
    manuscript: [0.002, 0.092]
    web-public: [0.0, 0.008]
  opens-avenues:
    manuscript: [0.002, 0.04]
  paves-the-way:
    manuscript: [0.005, 0.029]
    web-public: [0.016, 0.127]
  step-toward:
    manuscript: [0.0, 0.026]
    web-public: [0.0, 0.021]
  valuable-insights:
    manuscript: [0.003, 0.066]
    web-public: [0.002, 0.058]
  actionable:
    manuscript: [0.006, 0.114]
    web-public: [0.018, 0.087]
  for-practitioners:
    manuscript: [0.0, 0.026]
  broader-impact:
    manuscript: [0.002, 0.048]
    web-public: [0.01, 0.058]
  more-virtuous-systems:
    manuscript: [0.002, 0.154]
    web-public: [0.002, 0.037]
  potential-to-transform:
    manuscript: [0.008, 0.033]
    web-public: [0.007, 0.042]
  by-doing-we:
    manuscript: [0.0, 0.088]
  potentially-tail:
    manuscript: [0.01, 0.154]
    web-public: [0.008, 0.119]
  contributes-to-growing:
    manuscript: [0.0, 0.022]
  strikes-a-balance:
    manuscript: [0.002, 0.033]
  while-maintaining:
    manuscript: [0.008, 0.051]
    web-public: [0.0, 0.048]
  across-diverse:
    manuscript: [0.008, 0.136]
    web-public: [0.002, 0.048]
  enables-more:
    manuscript: [0.002, 0.077]
    web-public: [0.0, 0.013]
  provides-a-framework:
    manuscript: [0.002, 0.033]
    web-public: [0.002, 0.018]
  consequence-tail:
    manuscript: [0.062, 0.334]
  rejected-alternative-tail:
    manuscript: [0.144, 1.334]
    web-public: [0.262, 0.705]
    creative: [0.123, 0.585]
  current-plain-vocabulary:
    manuscript: [0.448, 3.772]
  weighty-adjectives:
    manuscript: [0.314, 1.419]
  emphatic-adverbs:
    manuscript: [0.287, 1.408]
    web-public: [0.181, 0.623]
  stacked-modifiers:
    manuscript: [0.092, 1.36]
  payoff-tail:
    manuscript: [0.115, 1.074]
  this-chain:
    manuscript: [0.112, 0.894]
    web-public: [0.056, 0.156]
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
    web-public: [0.0, 0.0]
    creative: [0.0, 0.0]
  trailing-offer:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
    creative: [0.0, 0.0]
  service-pleasantry:
    manuscript: [0.0, 0.0]
    web-public: [0.013, 0.0]
    creative: [0.002, 0.0]
  sycophantic-opener:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
  letter-frame:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
  operator-note:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.018]
    creative: [0.0, 0.006]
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
    web-public: [0.685, 1.573]
  possessive-triad:
    creative: [0.029, 0.138]
  repeated-openers:
    manuscript: [0.018, 0.125]
    web-public: [0.025, 0.013]
    creative: [0.042, 0.254]
  flat-rhythm:
    web-public: [0.099, 0.412]
  uniform-paragraphs:
    web-public: [0.236, 1.166]
    creative: [0.107, 0.573]
  participial-tail:
    manuscript: [0.031, 0.22]
    web-public: [0.031, 0.71]
    creative: [0.002, 0.046]
  copula-avoidance:
    manuscript: [0.003, 0.051]
    web-public: [0.003, 0.198]
    creative: [0.002, 0.006]
  transition-stacking:
    web-public: [0.315, 1.649]
    creative: [0.011, 0.036]
  restating-summary:
    manuscript: [0.144, 0.066]
    web-public: [0.117, 0.478]
    creative: [0.008, 0.046]
  stacked-hedges:
    web-public: [0.0, 0.008]
  negation-countdown:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
    creative: [0.002, 0.062]
  clipped-negative-tail:
    manuscript: [0.0, 0.0]
    web-public: [0.003, 0.003]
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
    web-public: [0.02, 0.003]
    creative: [0.0, 0.002]
  teaser-reveal:
    manuscript: [0.0, 0.0]
    web-public: [0.002, 0.003]
    creative: [0.0, 0.016]
  rhetorical-question:
    manuscript: [0.104, 0.11]
    web-public: [0.657, 0.182]
  false-exclusivity:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
    creative: [0.0, 0.004]
  alignment-flattery:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
    creative: [0.0, 0.0]
  cleft-windup:
    manuscript: [0.003, 0.037]
    web-public: [0.026, 0.026]
    creative: [0.002, 0.014]
  teacherly-analogy:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
  scene-setting-opener:
    manuscript: [0.005, 0.0]
    web-public: [0.012, 0.179]
    creative: [0.002, 0.04]
  audience-sweep:
    manuscript: [0.0, 0.0]
    web-public: [0.002, 0.0]
    creative: [0.0, 0.002]
  challenges-outlook:
    manuscript: [0.002, 0.011]
    web-public: [0.0, 0.063]
    creative: [0.0, 0.0]
  testament:
    manuscript: [0.0, 0.0]
    web-public: [0.002, 0.121]
    creative: [0.002, 0.086]
  intricate:
    manuscript: [0.008, 0.011]
    web-public: [0.013, 0.172]
    creative: [0.023, 0.06]
  meticulous:
    manuscript: [0.003, 0.004]
    web-public: [0.002, 0.174]
    creative: [0.003, 0.096]
  realm:
    manuscript: [0.0, 0.0]
    web-public: [0.003, 0.058]
    creative: [0.002, 0.004]
  pivotal:
    manuscript: [0.008, 0.0]
    web-public: [0.002, 0.14]
    creative: [0.0, 0.006]
  landscape:
    manuscript: [0.006, 0.007]
    web-public: [0.012, 0.203]
    creative: [0.0, 0.012]
  multifaceted:
    manuscript: [0.006, 0.037]
    web-public: [0.007, 0.222]
    creative: [0.0, 0.0]
  nuanced:
    manuscript: [0.002, 0.154]
    web-public: [0.012, 0.195]
    creative: [0.0, 0.012]
  interplay:
    manuscript: [0.013, 0.007]
    web-public: [0.008, 0.137]
    creative: [0.0, 0.004]
  crucial:
    manuscript: [0.023, 0.11]
    web-public: [0.015, 0.282]
    creative: [0.0, 0.012]
  paramount:
    manuscript: [0.01, 0.044]
    web-public: [0.003, 0.124]
    creative: [0.0, 0.002]
  seamless:
    manuscript: [0.005, 0.007]
    web-public: [0.035, 0.116]
    creative: [0.0, 0.028]
  holistic:
    manuscript: [0.005, 0.18]
    web-public: [0.008, 0.243]
    creative: [0.0, 0.0]
  embark:
    manuscript: [0.002, 0.0]
    web-public: [0.015, 0.029]
    creative: [0.0, 0.002]
  navigate:
    manuscript: [0.0, 0.007]
    web-public: [0.01, 0.172]
    creative: [0.0, 0.014]
  underscore:
    manuscript: [0.003, 0.095]
    web-public: [0.012, 0.306]
    creative: [0.0, 0.004]
  highlight:
    manuscript: [0.018, 0.22]
    web-public: [0.0, 0.111]
    creative: [0.0, 0.0]
  showcase:
    manuscript: [0.013, 0.007]
    web-public: [0.016, 0.05]
    creative: [0.0, 0.002]
  emphasize:
    manuscript: [0.005, 0.037]
    web-public: [0.008, 0.069]
    creative: [0.0, 0.002]
  enhance:
    manuscript: [0.006, 0.235]
    web-public: [0.008, 0.132]
    creative: [0.0, 0.002]
  leverage:
    manuscript: [0.076, 0.279]
    web-public: [0.056, 0.208]
    creative: [0.002, 0.01]
  harness:
    manuscript: [0.008, 0.0]
    web-public: [0.005, 0.04]
    creative: [0.003, 0.012]
  unlock:
    manuscript: [0.0, 0.004]
    web-public: [0.005, 0.026]
    creative: [0.002, 0.008]
  elevate:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.021]
    creative: [0.0, 0.002]
  orchestrate:
    manuscript: [0.003, 0.007]
    web-public: [0.002, 0.045]
    creative: [0.002, 0.016]
  facilitate:
    manuscript: [0.008, 0.011]
    web-public: [0.008, 0.029]
    creative: [0.0, 0.0]
  empower:
    manuscript: [0.0, 0.033]
    web-public: [0.008, 0.026]
    creative: [0.0, 0.0]
  garner:
    manuscript: [0.002, 0.018]
    web-public: [0.003, 0.008]
    creative: [0.0, 0.0]
  sincerity-intensifier:
    manuscript: [0.008, 0.07]
    web-public: [0.028, 0.116]
    creative: [0.031, 0.146]
  vague-association:
    manuscript: [0.0, 0.007]
    web-public: [0.002, 0.087]
    creative: [0.0, 0.002]
  coverage-name-dropping:
    manuscript: [0.0, 0.0]
    web-public: [0.0, 0.0]
