"""draft-history-leak: talk of a draft, plan or request that the reader never saw."""

import re
from collections.abc import Iterator

from spot_ai.model.block import Block
from spot_ai.model.finding import Instance
from spot_ai.prose.lazy_pattern import LazyPattern
from spot_ai.prose.particulars import cites_a_work, in_section, marks_in, widened
from spot_ai.substance.fault import Fault
from spot_ai.substance.reading import Cued, Reading

_ABOUT_REVISIONS = LazyPattern(
    r"""change\ ?log|changes(?!\ (?:in|of|to|over|with)\ (?!this|v))|revisions?\b|release\ notes|version\ history|errat
    |corrigend|rebuttal|re(?:sponse|ply)[\ _-]to|referee|reviewer|resubmi|deviations|amendment|cover[\ _-]letter""",
    re.VERBOSE | re.IGNORECASE,
)
_PART_OF_A_PAPER = LazyPattern(r"abstract|introduction|method|result|discussion|conclusion", re.IGNORECASE)
_OPENING_BLOCKS = 3
_LONGEST_TITLE = 12


def leaked_drafts(reading: Reading) -> Iterator[Fault]:
    """One finding a paragraph, since one rewrite mends it."""
    leaks: dict[Block, list[Cued]] = {}
    for cued in reading.candidates("draft-history-leak"):
        if not (_is_about_revisions(cued.sentence.block, reading) or _is_known_to_the_reader(cued, reading)):
            leaks.setdefault(cued.sentence.block, []).append(cued)
    for found in leaks.values():
        certain = [cue for cue, _ in found if not reading.cues_in(cue, "draft-history-leak/borderline")]
        cue = certain[0] if certain else found[0].cue
        yield Fault(
            tuple(sentence for _, sentence in found),
            f'"{cue.text}" speaks of a draft, plan, request or workspace that the reader never saw.',
            "The point itself, stated without the history of its writing.",
            "heuristic" if certain else "borderline",
        )


def _is_about_revisions(block: Block, reading: Reading) -> bool:
    titles = [first.text for first in reading.document.blocks[:_OPENING_BLOCKS] if first.words < _LONGEST_TITLE]
    file_name = re.split(r"[/\\]", block.source.path)[-1]
    return in_section(block, _ABOUT_REVISIONS) or any(map(_ABOUT_REVISIONS.match, (file_name, *titles)))


def _is_known_to_the_reader(cued: Cued, reading: Reading) -> bool:
    """Whether the earlier text is cited or public, the cue is a term of art, or the reader asked for the change."""
    cue, sentence = cued
    passage = widened(sentence, 2, 1)
    if cites_a_work(sentence) or marks_in(sentence, "link", "url"):
        return True
    if reading.cues_in(passage, "draft-history-leak/unless"):
        return True
    if reading.cues_in(cue, "draft-history-leak/ambiguous"):
        return bool(reading.cues_in(Instance.whole(cue.block), "draft-history-leak/other senses"))
    return bool(reading.cues_in(passage, "draft-history-leak/reply")) and not in_section(cue.block, _PART_OF_A_PAPER)
