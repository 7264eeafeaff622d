"""vague-attribution: a claim pinned on studies or experts that have no name."""

from collections.abc import Iterator

from spot_ai.substance.fault import Fault
from spot_ai.substance.particulars import cites, has_quantity, widened
from spot_ai.substance.reading import Reading


def unnamed_sources(reading: Reading) -> Iterator[Fault]:
    for cue, sentence in reading.candidates("vague-attribution"):
        if not cites(widened(sentence, 1, 1)) and not reading.cues_in(sentence, "vague-attribution/unless"):
            grounds = "heuristic" if has_quantity(sentence.text) else "borderline"
            yield Fault((sentence,), f'"{cue.text}" names no source.', "Who says so, and where.", grounds)
