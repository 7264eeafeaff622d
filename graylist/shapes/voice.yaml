# What the chat left behind, and a voice with nobody in it.
- id: invented-affect
  severity: 2
  why: A real person's feelings are stated as fact.
  mechanism: The model cannot know what anyone felt, and supplies the feeling that suits the story.
  missing: Where the person said so.
  question: Are a real person's private feelings or thoughts stated as fact, with no sign that they reported them?
  notes: Fiction and reported speech are left alone.

- id: unearned-authority
  severity: 2
  why: First-person experience or opinion appears that the author never supplied.
  mechanism: The model borrows a veteran's voice, and no life stands behind it.
  missing: The occasion, place or case that the experience comes from.
  question: Does the passage claim first-person experience or standing that it gives no particulars of?
  notes: The author can confirm it by overruling the finding.

- id: unprompted-scaffolding
  severity: 1
  why: Labels, tables or verdict blocks replace prose where none were wanted.
  mechanism: It is the model's default format, applied whatever the occasion.
  missing: The sentences that would connect the points.
  question: Do labels, tables or verdict blocks stand where the occasion called for a few plain sentences?
  notes: Requested or conventional structure, such as a structured abstract or minutes, is left alone.

- id: scope-expansion
  severity: 2
  why: Extras bury the thing that was asked for.
  mechanism: Helpfulness overshoots, and the model answers neighbouring questions as well.
  missing: The answer, on its own.
  question: Do extras that nobody asked for bury the thing that the text set out to give?
  notes: The request is not in the manuscript, so no offline check looks for it.

- id: draft-history-leak
  severity: 2
  why: The text explains changes from a version that the reader never saw.
  mechanism: The chat in which the draft was revised leaked into the draft.
  missing: The point itself, stated without its editing history.
  question: Does the passage refer to an earlier draft, or to requested edits, that its reader never saw?
  notes: Changelogs and replies to referees are left alone.
