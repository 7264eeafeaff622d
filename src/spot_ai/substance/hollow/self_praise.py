"""empty-profundity: a sentence that only grades the paper's own worth or honesty."""

from collections.abc import Iterator

from spot_ai.prose.particulars import cites, has_particulars
from spot_ai.substance.fault import Fault
from spot_ai.substance.reading import Reading
from spot_ai.substance.residue import residue_of

_MOST_CONTENT_WORDS = 2
"""Beside those of the grade itself. A sentence with more says what the worth consists in."""


def self_praise(reading: Reading) -> Iterator[Fault]:
    for cue, sentence in reading.candidates("empty-profundity"):
        graded = residue_of(cue.text).content
        left = [word for word in dict.fromkeys(residue_of(sentence.text).content) if word not in graded]
        if len(left) > _MOST_CONTENT_WORDS or sentence.text[-1] != "." or ":" in sentence.text:
            continue
        if has_particulars(sentence.text) or cites(sentence) or reading.cues_in(sentence, "empty-profundity/reason"):
            continue
        yield Fault(
            (sentence,),
            f'This sentence only grades the work itself ("{cue.text}").',
            "What a reader can now do or conclude.",
            details=(("Residue", ", ".join(left) or "nothing"),),
        )
