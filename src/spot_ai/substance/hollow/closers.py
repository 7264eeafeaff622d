"""booster-closer: an upbeat last line that names no grounds."""

from collections.abc import Iterator

from spot_ai.model.block import OPAQUE
from spot_ai.model.finding import Instance
from spot_ai.prose.particulars import cites, has_quantity, widened
from spot_ai.prose.sentences import sentences
from spot_ai.substance.fault import Fault
from spot_ai.substance.reading import Cued, Reading
from spot_ai.substance.residue import residue_of

_MOST_CONTENT = 0.5
_LEAST_STYLING = 1.5
"""For a promise that sober prose also makes, such as paving the way for something."""


def booster_closers(reading: Reading) -> Iterator[Fault]:
    found = (
        cued for cued in reading.candidates("booster-closer") if _closes(cued.sentence) and _is_empty(cued, reading)
    )
    for cue, sentence in {cued.sentence.block: cued for cued in found}.values():
        yield Fault(
            (sentence,),
            f'The passage closes on an assurance ("{cue.text}") that names no grounds.',
            "The result, date or next step that would justify the optimism.",
            details=(("Residue", ", ".join(dict.fromkeys(residue_of(sentence.text).content)) or "nothing"),),
        )


def _closes(sentence: Instance) -> bool:
    """Whether it is the paragraph's last sentence, or only a short flourish follows."""
    block = sentence.block
    last = Instance(block, *sentences(block.text)[-1])
    if block.kind != "paragraph" or sentence.text[-1] not in ".!" or sentence.end + 1 < last.start:
        return False
    return sentence.end == last.end or (len(residue_of(last.text).content) < 2 and not has_quantity(last.text))


def _is_empty(cued: Cued, reading: Reading) -> bool:
    sentence, residue = cued.sentence, residue_of(cued.sentence.text)
    if has_quantity(sentence.text) or OPAQUE in sentence.text or cites(sentence):
        return False
    if reading.cues_in(sentence, "booster-closer/unless") or len(residue.content) > _MOST_CONTENT * residue.size + 1:
        return False
    if reading.cues_in(sentence, "booster-closer/sweeping"):
        return True
    upbeat = residue.weight >= _LEAST_STYLING or len(residue.content) <= 2
    return upbeat and not _follows_a_gain(sentence, reading)


def _follows_a_gain(sentence: Instance, reading: Reading) -> bool:
    passage = widened(sentence, before=3)
    before = passage._replace(end=sentence.start)
    gained = has_quantity(before.text) and reading.cues_in(before, "booster-closer/gain")
    return bool(gained and not reading.cues_in(passage, "booster-closer/setback"))
