# The rhythm of sentences and the composition of paragraphs.

- id: dash-substitute
  tier: D
  why: Semicolons keep the cadence of the dash, with one short clause set against another.
  fix: Make two sentences, or join the clauses with the word that says how they relate.
  notes: Semicolons in lists and citations, and before a conjunction, are left alone, as are papers and fiction, where
    people use as many.
  detector: clause-semicolons
  genres: [web-public, career, email]
  flags: ["The pump was new; the pipes were not."]
  spares: ["We saw terns, at dawn; gulls, at noon; and owls, at dusk.", "The pump was new; but it leaked."]

- id: possessive-triad
  tier: L
  why: Three phrases in a row begin with the same possessive, as in a speech.
  fix: Keep the one that matters, or drop the repeated word.
  notes: Two such phrases are left alone, and so is public prose, where people make speeches too.
  phrases:
    - our ..3 , our ..3 [,] [and] our _
    - your ..3 , your ..3 [,] [and] your _
    - their ..3 , their ..3 [,] [and] their _
    - its ..3 , its ..3 [,] [and] its _
    - my ..3 , my ..3 [,] [and] my _
    - his ..3 , his ..3 [,] [and] his _
    - her ..3 , her ..3 [,] [and] her _
  genres: [creative, career, email]
  flags: ["It shapes our work, our homes, and our future."]
  spares: ["It shapes our work and our homes."]

- id: repeated-openers
  tier: D
  why: Three or more sentences in a row start with the same words.
  fix: Merge them, or let each start with what is new in it.
  notes: A shared first word alone is left alone. Verse, procedures and deliberate anaphora are for the author to
    overrule.
  detector: repeated-openers
  flags: ["They want speed. They want comfort. They want it now."]
  spares: ["The tide rose. The boats left. The gulls stayed."]

- id: flat-rhythm
  tier: D
  why: The sentences of a paragraph are all about the same length.
  fix: Let a simple point be short and a hard one long.
  notes: Paragraphs of under four sentences, and of short sentences, are left alone, as are papers and fiction. The
    first sentence is marked.
  detector: flat-rhythm
  unit: "% of paragraphs"
  genres: [web-public, career]
  flags:
    - >-
      The harbour serves a fleet of forty boats through the year. The market sells their catch to buyers from the coast.
      The yard repairs their hulls in the quiet winter months. The school trains their crews in the rules of the sea.
  spares:
    - >-
      The harbour is small. It serves a fleet of forty boats, most of which were built before the war and need constant
      care. The yard copes. In a bad winter it has a dozen hulls on the slip.

- id: uniform-paragraphs
  tier: D
  why: Paragraph after paragraph is nearly the same size.
  fix: Give each point the room that it needs.
  notes: Counts the third and each later paragraph of a run, and marks its first sentence. Short paragraphs and papers
    are left alone.
  detector: uniform-paragraphs
  unit: "% of paragraphs"
  genres: [web-public, creative, career]
  flags:
    - |-
      The harbour serves a fleet of forty boats through the whole year, and most of them land their catch before dawn, when the buyers from the towns along the coast are already waiting on the quay with their vans, their scales and their cash.

      The yard repairs the hulls of those boats in the quiet winter months, and most of that work is done by two brothers who learned the trade from their father and who still keep all of his tools in the same long wooden chest.

      The school trains the crews of those boats in the rules of the sea, and most of its pupils go on to work for their own parents before they save enough to buy a share in a boat and a licence of their own.
  spares: ["The tide rose.\n\nThe boats left.\n\nThe gulls stayed."]

- id: participial-tail
  tier: L
  severity: 2
  why: The sentence ends in an -ing phrase that tells the reader what it signifies.
  fix: End at the comma. If the tail is a claim, give it a sentence and support.
  notes: A tail that reports a concrete action or result is left alone.
  phrases:
    - ", {[thereby|thus|further|ultimately] (highlighting|underscoring|emphasizing|emphasising|showcasing|signaling|
      signalling|symbolizing|illustrating|reinforcing|cementing|solidifying|embodying|affirming|reaffirming|
      exemplifying|marking) (the|its|their|a|an|how|that|his|her|both|broader)}"
    - ", {[thereby|thus|further|ultimately] (ensuring|fostering|enhancing|shaping|enriching|empowering|facilitating|
      perpetuating|exacerbating|amplifying|transforming)} _"
    - ", {reflecting (its|their|a broader|the broader|broader|a growing|the growing|a deep|a deeper|a commitment|a
      shift)}"
  unless: [", *ing ..4 [,] and|or *ing", "*ing ..3 , *ing ..4 , and|or"]
  flags: ["The port grew, highlighting the value of trade.", "Crews share meals, ensuring a sense of unity."]
  spares: ["She left the quay, carrying two oars.", "We bought a small, reflecting telescope."]

- id: copula-avoidance
  tier: L
  why: A grander verb stands in for "is" or "has".
  fix: Write "is" or "has".
  notes: Holding an office, a scientific control or input, and literal boasting are left alone.
  phrases:
    - (serves|serve|serving|stands|stand) as (a|an) (powerful|stark|potent|poignant|vital|crucial|critical|compelling|
      constant|key|central|foundational|fundamental|valuable|prime|cautionary|vivid|strong|unique|essential|important|
      enduring)
    - (serves|serve|serving|served|stands|stand|stood) as (a|an|the|both) (reminder|foundation|cornerstone|catalyst|
      beacon|symbol|bridge|lens|microcosm|metaphor|blueprint|backbone|bedrock|pillar|monument|mirror|conduit|vehicle|
      framework)
    - (stands|stand) as one of
    - (boasts|boasting) (a|an|over|more than|impressive|some of|#)
    - (represents|represent|marks) a (significant|major|fundamental|critical|crucial|profound|pivotal|substantial|
      promising|paradigm)
  flags: ["The pier serves as a powerful reminder of the storm.", "The town boasts a fine harbour."]
  spares: ["She served as mayor for six years.", "Untreated cells serve as a control.", "He boasts about his boat."]

- id: transition-stacking
  tier: D
  why: Formal connectives open sentence after sentence without saying how they relate.
  fix: Delete the connective, or say what links the two points.
  notes: Any single one is ordinary, so only the rate counts. In papers and proposals people use more of them than
    models do.
  phrases:
    - ^ {(moreover|furthermore|additionally|consequently|conversely|ultimately|similarly|likewise|notably|importantly|
      crucially)} ,
  genres: [web-public, creative, career, email, notes, chat-Slack, chat-texts]
  flags: ["Moreover, the pier is old. Furthermore, it leans."]
  spares: ["The pier is old and, moreover, it leans."]

- id: restating-summary
  tier: D
  why: A paragraph or section ends by saying again what it has just said.
  fix: Cut the summary, or make it add a consequence.
  notes: Counts the words that open such a summary. "Overall survival" and the like are left alone.
  phrases:
    - ^ {(in conclusion|in summary|in sum|in short|in essence|to summarize|to summarise|to sum up|to conclude|all in
      all|overall|taken together|put simply|simply put|in the end|at the end of the day)} ,
  flags: ["In summary, the pier is old.", "Overall, the survey went well."]
  spares: ["Overall survival was 14 months.", "The error is in summary tables only."]

- id: stacked-hedges
  tier: L
  why: Several softeners guard one claim.
  fix: Keep one hedge, and say what the doubt is about.
  notes: One hedge is left alone, as is "all she possibly could". In papers people stack more of them than models do.
  phrases:
    - (may|might|could) (potentially|conceivably|arguably|perhaps possibly)
    - (may|might) (possibly|perhaps) (suggest|indicate|imply)
    - (seems|appears|seem|appear) to (potentially|possibly|perhaps)
    - it could be argued that ..4 (may|might|could)
  genres: [web-public, career, email, notes, chat-Slack, chat-texts]
  flags: ["Silt could potentially slow the ferry."]
  spares: ["Silt may slow the ferry.", "She did all she possibly could."]
