version: "2026-12-25"
epoch: 1
references: {}
evidence: {}
