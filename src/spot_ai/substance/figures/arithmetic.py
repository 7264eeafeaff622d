"""A paragraph's figures against each other."""

from collections.abc import Iterator
from functools import lru_cache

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
_SIGNS_OF_ARITHMETIC = (*"0123456789", "percent", "per cent", "doubl", "tripl", "halv", "fold", "total")


def miscalculations(reading: Reading) -> Iterator[Fault]:
    for block in reading.blocks:
        for conflict, missing in _conflicts(block.text):
            start, end = min(f.start for f in conflict.figures), max(f.end for f in conflict.figures)
            message = f'The text says "{conflict.stated}", but {conflict.computed}.'
            details = (("Stated", conflict.stated), ("Computed", conflict.computed))
            yield Fault((Instance(block, start, end),), message, missing, details=details)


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
