"""A paragraph's figures against each other."""

import re
from collections.abc import Iterator
from functools import lru_cache

from spot_ai.model.block import Block
from spot_ai.model.finding import Instance
from spot_ai.prose.quotations import is_quoted
from spot_ai.prose.sentences import CACHED_BLOCKS
from spot_ai.substance.fault import Fault
from spot_ai.substance.figures.changes import wrong_changes
from spot_ai.substance.figures.proportions import wrong_proportions
from spot_ai.substance.figures.shares import wrong_shares
from spot_ai.substance.figures.statement import Conflict, statements
from spot_ai.substance.figures.totals import wrong_means, wrong_totals
from spot_ai.substance.reading import Reading

_CHECKS = (
    (wrong_proportions, "A percentage that agrees with its counts."),
    (wrong_shares, "Shares that make up the whole, or a note that they overlap."),
    (wrong_totals, "A total that agrees with its parts."),
    (wrong_means, "A mean that agrees with its values."),
    (wrong_changes, "A description of the change that agrees with its two values."),
)
_PLAIN_MATHS = re.compile(r"(?:[nN] ?= ?)?\d[\d,./ =%]{0,30}")
_SIGNS_OF_ARITHMETIC = (*"0123456789", "percent", "per cent", "doubled", "tripled", "halved", " total ")


def miscalculations(reading: Reading) -> Iterator[Fault]:
    for block in reading.blocks:
        text, places = _with_plain_maths(block) if block.marks else (block.text, None)
        for conflict, missing in _conflicts(text):
            first, last = min(f.start for f in conflict.figures), max(f.end for f in conflict.figures) - 1
            instance = Instance(block, places[first], places[last] + 1) if places else Instance(block, first, last + 1)
            message = f'The text says "{conflict.stated}", but {conflict.computed}.'
            details = (("Stated", conflict.stated), ("Computed", conflict.computed))
            yield Fault((instance,), message, missing, details=details)


def _with_plain_maths(block: Block) -> tuple[str, list[int] | None]:
    """The text with maths such as `18/60` and `n = 200` written out, and each character's place in the block."""
    plain = {
        mark.start: maths
        for mark in block.marks
        if mark.kind == "maths" and _PLAIN_MATHS.fullmatch(maths := re.sub(r"[{}$]|\\(?=%)", "", mark.value).strip())
    }
    if not plain:
        return block.text, None
    pieces = [plain.get(index, character) for index, character in enumerate(block.text)]
    return "".join(pieces), [index for index, piece in enumerate(pieces) for _ in piece]


@lru_cache(maxsize=CACHED_BLOCKS)
def _conflicts(text: str) -> tuple[tuple[Conflict, str], ...]:
    if not any(map(text.__contains__, _SIGNS_OF_ARITHMETIC)):
        return ()
    return tuple(
        (conflict, missing)
        for statement in statements(text)
        if statement.figures
        for check, missing in _CHECKS
        for conflict in check(statement)
        if not is_quoted(text, conflict.figures[0].start)
    )
