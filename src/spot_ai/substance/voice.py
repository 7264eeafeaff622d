"""Shapes of a voice that knows what it cannot: guessed facts, borrowed experience and others' feelings."""

import re
from collections.abc import Iterator

from spot_ai.model.finding import Instance
from spot_ai.prose.lazy_pattern import LazyPattern
from spot_ai.prose.particulars import cites, names_in, widened
from spot_ai.prose.quotations import quotations
from spot_ai.substance.fault import Fault
from spot_ai.substance.reading import Reading

_DATED = LazyPattern(r"\b(?:19|20)\d\d\b")
_OPENING_NAME = LazyPattern(
    r"(?!(?:It|This|That|There|One|You|We|They)\b)[A-Z][a-z]+(?<!s)(?:'s)? (?:was|felt|secretly|privately|heart|knew)\b"
)


def guesses_after_gaps(reading: Reading) -> Iterator[Fault]:
    for gap, sentence in reading.candidates("gap-speculation"):
        passage = widened(sentence, after=1)
        guesses = reading.cues_in(passage._replace(start=gap.end), "gap-speculation/guess")
        if guesses and not cites(passage) and not reading.cues_in(widened(passage, 1, 1), "gap-speculation/unless"):
            yield Fault(
                (passage if guesses[0].start >= sentence.end else sentence,),
                f'The text admits a gap and then fills it with a guess ("{guesses[0].text}").',
                "A source for the guess, or a full stop after the admission.",
                details=(("Gap", gap.text), ("Guess", passage.block.text[guesses[0].start : passage.end])),
            )


def invented_feelings(reading: Reading) -> Iterator[Fault]:
    for cue, sentence in reading.candidates("invented-affect"):
        passage = widened(sentence, 1, 1)
        if cites(passage) or quotations(passage.text) or reading.cues_in(passage, "invented-affect/unless"):
            continue
        lead = sentence._replace(end=cue.end)
        if names_in(lead.text) or reading.cues_in(lead, "invented-affect/person") or _OPENING_NAME.match(lead.text):
            message = f'"{cue.text}" states what another person felt, and nothing says that they told anyone.'
            yield Fault((sentence,), message, "Where the person said or wrote so.", "borderline")


def borrowed_experience(reading: Reading) -> Iterator[Fault]:
    for cue, sentence in reading.candidates("unearned-authority"):
        passage = widened(sentence, 1, 1)
        if not (names_in(passage.text) or _DATED.search(passage.text) or cites(passage) or _counts(passage, cue)):
            message = f'"{cue.text}" claims experience and gives no place, date or case.'
            yield Fault((sentence,), message, "The occasion that the experience comes from.", "borderline")


def _counts(passage: Instance, cue: Instance) -> bool:
    """Whether a figure other than the claimed years of experience gives the case."""
    return bool(re.search(r"\d(?![\d+]* years)", passage.block.text[cue.end : passage.end]))
