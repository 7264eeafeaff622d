"""A table whose cells are still arriving."""

from dataclasses import dataclass, field

from spot_ai.model.block import Block
from spot_ai.model.document import Table

_WIDEST_SPAN = 100


@dataclass
class TableDraft:
    rows: list[tuple[Block | None, ...]] = field(default_factory=list)
    cell: Block | None = None
    """What the open cell holds so far."""
    span: int = 1
    """The columns that the open cell covers."""
    _row: list[Block | None] = field(default_factory=list)

    def end_cell(self) -> None:
        self._row += [self.cell] + [None] * (min(self.span, _WIDEST_SPAN) - 1)
        self.cell, self.span = None, 1

    def end_row(self) -> None:
        if any(self._row):
            self.rows.append(tuple(self._row))
        self._row = []

    def finish(self, caption: Block | None = None, label: str = "") -> Table:
        return Table(tuple(self.rows), caption, label)
