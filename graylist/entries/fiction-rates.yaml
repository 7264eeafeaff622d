# Fiction: words that people use too, so that only their rate tells.

- id: fiction-stock-beat
  tier: D
  why: Whispers, gazes, flickers and furrowed brows recur until every scene has the same texture.
  fix: Keep the few that matter, and use plain verbs for the rest.
  notes: Any one of them is ordinary, so only the rate counts.
  genres: [creative]
  phrases:
    - whispered|whispers|whisper
    - flicker+|shimmer+|glint+
    - gaze
    - echo+
    - linger+
    - trembled
    - chill|shiver|shivers|chills ..3 down|up|along <possessive> spine
    - blood ran|run|runs|went|turned (cold|to ice)
    - tilt+ <possessive> head
    - brow|brows [was] furrow+
    - pinch+ the bridge of <possessive> nose
  flags: ["The candle flickered as she whispered."]
  spares: ["The candle went out as she spoke."]

- id: stock-trigram
  tier: D
  why: The same short runs of words, such as "a sense of" and "the warmth of", carry sentence after sentence.
  fix: Name the thing directly, without the frame.
  notes: Any one of them is ordinary, so only the rate counts.
  genres: [creative]
  phrases:
    - for the first time
    - a sense of
    - one last time
    - stared at the
    - the idea that
    - the ability to
    - the warmth of
    - the glow of
    - the taste of
    - the shape of
    - the rhythm of
    - the memory of
    - the cost of
    - an act of
    - felt like a|an
  flags: ["He had a sense of being followed."]
  spares: ["He thought he was being followed."]

- id: mood-vocabulary
  tier: D
  why: Abstract nouns of mood, such as grief, dread and absence, do the work of scenes.
  fix: Replace some with what a person in the room would see.
  notes: Any one of them is ordinary, so only the rate counts. Set phrases such as "in the absence of" are left alone.
  genres: [creative]
  phrases:
    - (grief|dread|ache|hunger|warmth|absence|certainty|clarity|chaos|void|ritual|rituals|mercy|memory|hush|stillness|
      heartbeat|rhythm|rhythms|cosmic|fragile|profound|reality|eternity|humanity)
  unless: [in the absence of, in reality, (computer|main|flash) memory]
  flags: ["Dread gave way to a fragile clarity."]
  spares: ["He locked the shop and walked home."]
