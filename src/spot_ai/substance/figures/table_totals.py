"""The total at the foot of a table or list, against the figures above it."""

import re
from collections.abc import Iterator

from spot_ai.model.document import Document
from spot_ai.model.finding import Instance
from spot_ai.prose.lazy_pattern import LazyPattern
from spot_ai.substance.fault import Fault
from spot_ai.substance.figures.figure import shown
from spot_ai.substance.figures.grid import Grid
from spot_ai.substance.figures.pointers import Grids, cell_at

_TOTAL = LazyPattern(r"(?:grand )?totals?:?", re.IGNORECASE)
_NESTED = LazyPattern(r"total|of which|overlap|unique|distinct|more than one|multiple", re.IGNORECASE)


def wrong_table_totals(document: Document, grids: Grids) -> Iterator[Fault]:
    for table, grid in grids.tables.items():
        for column in range(1, len(grid.header)):
            cell = cell_at(table, len(grid.rows) - 1, column)
            if cell and cell.block in document.order:
                yield from _compared(grid, column, cell)


def wrong_list_totals(document: Document) -> Iterator[Fault]:
    """For a list of `name: figure` items that ends in a total."""
    run: list[list[str]] = []
    for block in document.blocks:
        if block.kind != "item" or block.quoted or ": " not in block.text:
            run = []
            continue
        run.append(block.text.split(": ", 1))
        if _TOTAL.fullmatch(run[-1][0]):
            yield from _compared(Grid.of("the list", [["", ""], *run]), 1, Instance.whole(block))
            run = []


def _compared(grid: Grid, column: int, total: Instance) -> Iterator[Fault]:
    *parts, last = (row[0] for row in grid.rows)
    is_total = len(parts) > 1 and _TOTAL.fullmatch(last) and not _NESTED.search(" ".join((*parts, grid.caption)))
    if is_total and (added := _wrong_sum(grid, column)):
        stated, computed = grid.rows[-1][column], f"the figures above it add up to {added}"
        yield Fault(
            (total,),
            f"The total is given as {stated}, but {computed}.",
            "A total that agrees with its parts.",
            details=(("Stated", stated), ("Computed", computed)),
        )


def _wrong_sum(grid: Grid, column: int) -> str:
    """Empty where the total is right. One that is no larger than a row is a mean or a rate, and not a sum."""
    cells = grid.cells(range(len(grid.rows)), column)
    if len(cells) < len(grid.rows):
        return ""
    *parts, total = (cell.in_unit(cells[-1].unit) for cell in cells)
    added = sum(part.value for part in parts)
    slack = sum(part.slack for part in parts if not part.is_count or part.step != 1)
    is_sum = total.value > max(part.value for part in parts)
    return shown(added) if is_sum and not total.allows(added - slack, added + slack) else ""
