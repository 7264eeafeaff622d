"""The prose against the document's tables and the data files that it names."""

from collections.abc import Iterator

from spot_ai.substance.fault import BROKEN_POINTER, Fault, Slip
from spot_ai.substance.figures.pointers import Grids
from spot_ai.substance.figures.table_totals import wrong_list_totals, wrong_table_totals
from spot_ai.substance.reading import Reading


def ungrounded_figures(reading: Reading) -> Iterator[Fault | Slip]:
    grids = Grids(reading.document)
    blocks = {block: grids.pointers(block) for block in reading.blocks if block.kind not in ("cell", "heading")}
    for block, pointers in blocks.items():
        if pointers and block.kind != "caption":
            yield from (BROKEN_POINTER for pointer in pointers if pointer.grid is None)
    yield from wrong_list_totals(reading.document)
    if grids.tables or grids.files:
        from spot_ai.substance.figures.comparison import conflicts_with_grids

        yield from wrong_table_totals(reading.document, grids)
        for block, pointers in blocks.items():
            yield from conflicts_with_grids(block, grids, pointers)
