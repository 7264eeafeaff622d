- id: tapestry
  tier: L
  severity: 2
  why: Stands in for a list of the things that are mixed.
  fix: Name the parts.
  notes: A woven hanging is literal.
  phrases: [tapestry|tapestries]
  unless_near: [wool|loom|wall|walls|hung]
  flags: ["The city is a tapestry of cultures."]
  spares: ["Moths ate the wool tapestry.", "She joined Tapestry Inc. in May."]
