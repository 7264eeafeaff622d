"""booster-closer: an upbeat last line that names no grounds."""

from collections.abc import Iterator

from spot_ai.substance.fault import Fault
from spot_ai.substance.particulars import has_quantity
from spot_ai.substance.reading import Reading


def booster_closers(reading: Reading) -> Iterator[Fault]:
    for cue, sentence in reading.candidates("booster-closer"):
        if sentence.end == len(sentence.block.text) and not has_quantity(sentence.text):
            message = f'The passage closes on an assurance ("{cue.text}") that names no grounds.'
            yield Fault((sentence,), message, "The result, date or next step that would justify the optimism.")
