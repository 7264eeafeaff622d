# Written by `python -m benchmarks.calibrate CORPUS`. Do not edit.
# references: just above the 99th percentile of human texts, in the entry's unit; `generic` is the highest genre's.
# evidence: instances per 1,000 words, as [people, models].
version: '2026-12-25'
epoch: 1
references:
  em-dash: {manuscript: 6.1, web-public: 11.8, creative: 16.4}
  contrast-family: {manuscript: 2.1, web-public: 2.4, creative: 2.1}
  epigram-closers: {manuscript: 20.1, web-public: 25.1, creative: 40.1}
  punch-fragments: {manuscript: 4.1, web-public: 6.5, creative: 19.4}
  triads: {manuscript: 5.2, web-public: 11.8, creative: 6.2}
  clause-colons: {manuscript: 3.7, web-public: 8.3, creative: 4.3}
evidence:
  delve:
    manuscript: [0.0, 0.007]
    web-public: [0.008, 0.095]
    creative: [0.002, 0.018]
  foster:
    manuscript: [0.006, 0.135]
    web-public: [0.058, 0.657]
    creative: [0.002, 0.026]
  tapestry:
    manuscript: [0.0, 0.004]
    web-public: [0.0, 0.069]
    creative: [0.006, 0.066]
  robust:
    manuscript: [0.094, 1.07]
    web-public: [0.045, 0.356]
    creative: [0.006, 0.018]
  importance-preface:
    manuscript: [0.057, 0.015]
    web-public: [0.043, 0.034]
    creative: [0.002, 0.0]
  em-dash:
    manuscript: [0.457, 1.976]
    web-public: [2.408, 6.098]
    creative: [3.883, 7.695]
  contrast-family:
    manuscript: [0.146, 0.343]
    web-public: [0.384, 2.357]
    creative: [0.129, 2.342]
  epigram-closers:
    manuscript: [0.175, 0.289]
    web-public: [0.491, 0.09]
    creative: [2.262, 2.941]
  punch-fragments:
    manuscript: [0.079, 0.194]
    web-public: [0.402, 0.111]
    creative: [4.681, 8.101]
  triads:
    manuscript: [1.355, 2.925]
    web-public: [3.396, 9.563]
    creative: [1.896, 2.997]
  clause-colons:
    manuscript: [0.686, 3.7]
    web-public: [1.354, 2.386]
    creative: [0.42, 2.753]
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
