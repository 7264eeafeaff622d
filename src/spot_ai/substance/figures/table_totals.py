"""A table's row of totals against the rows above it."""

import re
from collections.abc import Iterator

from spot_ai.model.document import Document
from spot_ai.substance.fault import Fault
from spot_ai.substance.figures.figure import shown
from spot_ai.substance.figures.grid import Grid
from spot_ai.substance.figures.pointers import Grids, cell_at

_TOTAL = re.compile(r"(?:grand )?totals?:?", re.IGNORECASE)
_NESTED = re.compile(r"total|of which|overlap|unique|distinct|more than one|multiple", re.IGNORECASE)


def wrong_table_totals(document: Document, grids: Grids) -> Iterator[Fault]:
    for table, grid in grids.tables.items():
        *parts, last = (row[0] for row in grid.rows)
        if len(parts) < 2 or not _TOTAL.fullmatch(last) or _NESTED.search(" ".join((*parts, grid.caption))):
            continue
        for column in range(1, len(grid.header)):
            cell, added = cell_at(table, len(parts), column), _wrong_sum(grid, column)
            if cell and added and cell.block in document.order:
                computed = f"the rows above add up to {added}"
                yield Fault(
                    (cell,),
                    f"The total of {grid.header[column]} is given as {cell.text}, but {computed}.",
                    "A total that agrees with its rows.",
                    details=(("Stated", cell.text), ("Computed", computed)),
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
