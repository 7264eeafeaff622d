# Essays and posts: words that people use too, so that only their rate tells.

- id: grand-adjectives
  tier: D
  why: Grand adjectives, such as profound, enduring and formidable, are spread over ordinary nouns.
  fix: Cut most of them, and back the rest with a fact.
  notes: Any one of them is ordinary, so only the rate counts.
  genres: [web-public]
  phrases:
    - (burgeoning|nascent|formidable|potent|insidious|pervasive|unprecedented|overarching|fraught|precarious|enduring|
      profound|remarkable|sophisticated|indispensable|compelling|immense|invaluable|unwavering|relentless|
      transformative|foundational)
  flags: ["It was a formidable and enduring achievement."]
  spares: ["It took nine years to build."]

- id: consultant-vocabulary
  tier: D
  why: The abstractions of a strategy paper, such as systemic, targeted and outcomes, crowd out people and acts.
  fix: Rewrite the densest sentences to say who does what.
  notes: Any one of them is ordinary, so only the rate counts.
  genres: [web-public]
  phrases:
    - (strategic|strategically|systemic|structural|institutional|sustained|adaptive|proactive|proactively|equitable|
      measurable|actionable|scalable|targeted|tailored|holistic|resilient|resilience|stewardship|dynamics|mechanisms|
      interventions|frameworks|pathways|outcomes|trajectory|alignment|autonomy|accountability)
  flags: ["Targeted interventions yield measurable outcomes."]
  spares: ["Two tutors came on Fridays."]
