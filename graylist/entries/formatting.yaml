# Formatting, judged by the file's format and genre.

- id: bold-label-list
  tier: D
  why: Item after item starts with a bold label and a colon, the default layout of a chatbot's answer.
  fix: Write the items as sentences, or keep labels only where a reader will look them up.
  notes: Counts list items in runs of two or more. Web pages, notes and CVs are left alone, since people label their
    lists there too.
  detector: bold-labels
  genres: [manuscript, grant, creative, email, chat-Slack, chat-texts]
  flags: ["- **Speed:** The ferry is fast.\n- **Cost:** The fare is low."]
  spares: ["- The ferry is **fast**.\n- The fare is low.", "**Speed.** The ferry is fast."]

- id: scattered-bold
  tier: D
  why: Phrases in running prose are bolded for stress.
  fix: Remove the bold, and put the point where the sentence stresses it.
  notes: Labels, names, single symbols, terms that are being defined and one or two uses in a whole text are left alone.
    So is the web, where people bold more than models do.
  detector: scattered-bold
  genres: [manuscript, grant, creative, email]
  flags: ["The ferry is **much faster** than the bus, **far cheaper** than the train and **never late**."]
  spares:
    - The ferry is **much faster** than the bus.
    - The vectors **x**, **y** and **z** have unit length.
    - Press **Save**, then **Close**, then **Quit**.
    - One is called **slack water**, one is called **ebb** and one is called **flood**.

- id: list-and-table-overuse
  tier: D
  why: Reasoning is chopped into short lists, each with a line to introduce it.
  fix: Write the argument as a paragraph, and keep lists for steps and data.
  notes: Counts lists of up to five items, and marks the first item of each. Notes, CVs and web pages are full of lists,
    whoever writes them.
  detector: short-lists
  genres: [manuscript, grant, email]
  flags: ["The ferry wins on:\n\n- speed\n- cost"]
  spares: ["Pack these:\n\n- rope\n- tar\n- nails\n- oars\n- bread\n- water"]

- id: emoji-decoration
  tier: S
  severity: 2
  arguable: true
  why: Emoji mark the headings or bullets.
  fix: Remove them.
  notes: Chat and notes, emoji inside a sentence, and a lone decorated line are left alone.
  detector: emoji-decoration
  genres: [manuscript, grant, web-public, career, email]
  flags: ["## 🚀 Launch\n\n- ✅ Fast boats\n- 💡 New ideas"]
  spares: ["We launched on Friday 🚀 and went home.", "- → north\n- ← south\n- ↑ up"]

- id: foreign-markup
  tier: S
  severity: 3
  arguable: true
  why: Markdown stands in a file that will not render it.
  fix: Use this format's own markup, and check the passage, which was probably pasted.
  notes: Markdown is no tell in a Markdown file, nor in plain text, which is often Markdown under another name.
  formats: [html, latex, word, pdf]
  patterns:
    "**": '(?<![\w*])\*\*\p{L}[^*]{1,120}(?<! )\*\*(?![\w*])'
    "## ": '^#{2,4} (?=\p{Lu}|\d)'
    "```": '^```(?:markdown|latex|html|text|wikitext)\b'
    "](http": '\[[^\[\]]{1,120}\]\((?=http)'
  flags: ["<p>The ferry is **much faster** now.</p>", "<p>## Results</p>"]
  spares: ["<p>The ferry is <b>much faster</b> now.</p>", "<p>Stars mark the level: *p, **p, ***p.</p>"]

- id: title-case-heading
  tier: L
  why: A message or note has headings with every main word capitalised, like a generated report.
  fix: Use sentence case, or drop the heading.
  notes: Many publishers' styles ask for title case, so only informal genres are read, and only headings of three main
    words or more.
  detector: title-case-headings
  genres: [email, chat-Slack, chat-texts, notes]
  flags: ["## Key Benefits Of The New Ferry"]
  spares: ["## Benefits of the new ferry", "## New York"]

- id: formula-heading
  tier: L
  why: The heading is a stock label that would fit any subject.
  fix: Say in the heading what the section finds.
  notes: Section names that a journal or funder requires are left alone.
  scope: heading
  names: true
  phrases:
    - (final thoughts|key takeaways|key insights|the bottom line|the big picture|the bigger picture|the road ahead|the
      path forward|a path forward|the way forward|closing thoughts)
    - why (it|this) matters
    - challenges and (opportunities|future directions|future outlook|future prospects)
    - (unlocking|unleashing|unveiling|harnessing|navigating|embracing|demystifying) the
  flags: ["## Why It Matters", "## 5. Final thoughts"]
  spares: ["## Methods", "My final thoughts were of home."]

- id: heading-echo
  tier: L
  why: The first line under a heading only repeats it.
  fix: Delete the line and start with the content.
  notes: A first sentence that adds more than a word of its own, as a definition does, is left alone.
  detector: heading-echoes
  flags: ["## Harbour safety\n\nHarbour safety matters.\n\nTwo crews were hurt in May."]
  spares: ["## Slack water\n\nSlack water is the pause between two tides."]
