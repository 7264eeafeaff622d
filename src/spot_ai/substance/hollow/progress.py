"""vague-progress: a status report with no state in it."""

import re
from collections.abc import Iterator

from spot_ai.model.block import OPAQUE, Block
from spot_ai.prose.lazy_pattern import LazyPattern
from spot_ai.prose.particulars import cites, has_quantity, in_section, widened
from spot_ai.substance.fault import Fault
from spot_ai.substance.reading import Reading
from spot_ai.substance.residue import residue_of

_MOST_CONTENT_WORDS = 5
"""A sentence with more says what the work is, which is a state of a kind."""
_LABEL = LazyPattern(r"\b(?:Aim|Phase|Objective|Task|Milestone|Stage|Sprint|Goal|[Ww]ork [Pp]ackage|WP|Q) ?\d\b")
"""Its number names the work, and measures nothing."""
_STATUS_HEADING = LazyPattern(r"status|progress|update", re.IGNORECASE)


def stateless_reports(reading: Reading) -> Iterator[Fault]:
    reported: set[Block] = set()
    for cue, sentence in reading.candidates("vague-progress"):
        block, passage = sentence.block, widened(sentence, 2, 3)
        is_report = reading.genre not in ("manuscript", "web-public") or in_section(block, _STATUS_HEADING)
        if block in reported or not (is_report or reading.cues_in(sentence, "vague-progress/own")):
            continue
        if len(residue_of(sentence.text).content) > _MOST_CONTENT_WORDS:
            continue
        following = reading.neighbour(block, 1)
        itemised = passage.end == len(block.text) and following and following.kind in ("item", "cell")
        stated = (
            has_quantity(_LABEL.sub("", passage.text))
            or OPAQUE in passage.text
            or reading.cues_in(passage, "vague-progress/state")
        )
        if not (stated or itemised or cites(passage)):
            reported.add(block)
            message = f'"{cue.text}" reports progress, and nothing near it gives a state.'
            yield Fault((sentence,), message, "What is done, what is not, and by when.")
