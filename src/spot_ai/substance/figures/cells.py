"""One figure of a statement against the cells that the statement names."""

import re
import statistics
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from spot_ai.prose.words import FUNCTION_WORDS
from spot_ai.substance.figures.figure import Figure, shown
from spot_ai.substance.figures.grid import Grid, term
from spot_ai.substance.figures.mentions import Mentions

_SUMMARIES: Mapping[str, Callable[[Sequence[float]], float]] = {
    "mean": statistics.fmean,
    "median": statistics.median,
    "total": sum,
    "maximum": max,
    "minimum": min,
}
_SUMMARY = re.compile(
    r"""\b(?:(?P<mean>mean|averag\w+)|(?P<median>median)|(?P<total>total\w*|sums?|combined|altogether)
    |(?P<maximum>max(?:imum)?|highest|largest|peak\w*|longest)|(?P<minimum>minimum|lowest|smallest|shortest))\b""",
    re.VERBOSE | re.IGNORECASE,
)
_COMPARES = re.compile(r"\b(?:beats?|outperform\w*|exceed\w*|surpass\w*|over|than|above|below|ahead|behind|trail\w*)\b")
_DIFFERS = re.compile(
    r"\b(?:gap|differ\w+|margin|than|more|less|ahead|behind|within|gains?|adds?|saves?|range|spread)\b"
)
_NEXT_WORD = re.compile(r"[ -]([A-Za-z]+)")
_COUNT_HEADINGS = frozenset({"n", "count", "number", "total", "size", "num"})
_PLAUSIBLE = 12
_FEW = 12


class Verdict(NamedTuple):
    """What a grid holds where the statement has a figure."""

    agrees: bool
    held: str = ""
    named: bool = False
    """Whether the statement names both the row and the column."""


def verdict_on(figure: Figure, mentions: Mentions) -> Verdict | None:
    """None where the statement does not tie the figure to any cell."""
    grid, whole, clause = mentions.grid, mentions.statement.span, mentions.clause(figure)
    if "respectively" in mentions.statement.outline:
        clause = whole
    named_columns = mentions.columns(clause) or mentions.columns(whole)
    named_rows = _rows(mentions, clause)
    rows = sorted(named_rows) or range(len(grid.rows))
    columns = [c for c in named_columns or range(1, len(grid.header)) if _measures_alike(figure, mentions, rows, c)]
    if not columns or mentions.is_label(figure) or not (named_columns or named_rows):
        return None
    summary = _SUMMARY.search(mentions.statement.text, *clause) or _SUMMARY.search(mentions.statement.text, *whole)
    expected = [pair for column in columns for pair in _expected(grid, rows, column, summary)]
    if any(agree(figure, value) for value, _ in expected):
        return Verdict(True)
    if _is_about_something_else(figure, mentions, [value for value, _ in expected]):
        return None
    pinned = mentions.rows(clause) and named_columns and not _COMPARES.search(mentions.statement.text, *clause)
    is_summary = summary and named_columns and len(rows) > 1
    if (not pinned and not is_summary and _stands_elsewhere(figure, mentions)) or _is_derived(
        figure, mentions, rows, columns
    ):
        return Verdict(True)
    held = "; ".join(description for _, description in expected[:3]) + ("; …" if len(expected) > 3 else "")
    by_unit = len(columns) == 1 and (figure.kind == "P" or bool(figure.unit.dimension))
    return Verdict(False, held, bool(named_rows or len(grid.rows) == 1) and bool(named_columns or by_unit))


def agree(figure: Figure, cell: Figure) -> bool:
    """Allowing for rounding on either side, units, a sign, and a fraction given as a percentage."""
    figure = figure.in_unit(cell.unit)
    blur = 0 if cell.step == 1 and figure.step == 1 else cell.step / 2
    stated = figure._replace(value=abs(figure.value))
    return any(stated.allows(k * (abs(cell.value) - blur), k * (abs(cell.value) + blur)) for k in _scales(figure, cell))


def _scales(figure: Figure, cell: Figure) -> list[float]:
    if abs(cell.value) <= 1 and cell.kind != "P" and (figure.kind == "P" or abs(figure.value) > 1):
        return [1, 100]
    if abs(figure.value) <= 1 and figure.step < 1 and figure.kind != "P":
        return [1, 0.01]
    return [1, 1e3, 1e6, 1e9] if figure.multiplier > 1 else [1]


def _rows(mentions: Mentions, clause: tuple[int, int]) -> set[int]:
    """Those that the clause names, narrowed by what the rest of the statement names."""
    near, anywhere = mentions.rows(clause), mentions.rows(mentions.statement.span)
    return near & anywhere or near or anywhere


def _measures_alike(figure: Figure, mentions: Mentions, rows: Sequence[int], column: int) -> bool:
    """Whether the figure could be a value of that column, by its kind, its unit, its size and the noun after it."""
    cells = mentions.grid.cells(rows, column)
    if not cells:
        return False
    cell, heading = cells[0], mentions.grid.headings[column]
    if figure.unit.dimension and (cell.kind == "P" or cell.unit.dimension not in ("", figure.unit.dimension)):
        return False
    if (
        figure.kind == "P"
        and (cell.unit.dimension or cell.value > 100 or heading & _COUNT_HEADINGS)
        and cell.kind != "P"
    ):
        return False
    following = _NEXT_WORD.match(mentions.statement.text, figure.end)
    noun = term(following[1]) if following and figure.is_count and not figure.unit.dimension else "the"
    if noun not in FUNCTION_WORDS and noun not in heading and not heading & _COUNT_HEADINGS:
        return False
    size, sizes = abs(figure.in_unit(cell.unit).value), [abs(other.value) for other in cells]
    return any(
        k * min(sizes) / _PLAUSIBLE <= size <= k * max(sum(sizes), _PLAUSIBLE * max(sizes))
        for k in _scales(figure, cell)
    )


def _expected(
    grid: Grid, rows: Sequence[int], column: int, summary: re.Match[str] | None
) -> Iterator[tuple[Figure, str]]:
    """The values that would be right, each with its description."""
    cells, heading = grid.cells(rows, column), grid.header[column]
    if summary and len(cells) > 1:
        name = summary.lastgroup or ""
        yield _summarised(cells, name), f"the {name} of {heading} is {shown(_summarised(cells, name).value)}"
        is_summed_up = _SUMMARY.search(heading) or len(summary.re.findall(summary.string)) > 1
        rows = [row for row in rows if is_summed_up or _SUMMARY.match(grid.rows[row][0])]
    for row in rows:
        if cell := grid.column(column)[row]:
            label = f" for {grid.rows[row][0]}" if column and len(grid.rows) > 1 else ""
            yield cell, f"{heading}{label} is {grid.rows[row][column]}"


def _summarised(cells: Sequence[Figure], name: str) -> Figure:
    step = 1e-9 if all(cell.step == 1 for cell in cells) else min(cell.step for cell in cells)
    return cells[0]._replace(value=_SUMMARIES[name]([cell.value for cell in cells]), step=step)


def _is_about_something_else(figure: Figure, mentions: Mentions, expected: Sequence[Figure]) -> bool:
    """Whether the right values are all in the statement already, and this figure's clause names no row of its own."""
    others = [other for other in mentions.statement.figures if other != figure and other.kind in ("N", "P")]
    stated = all(any(agree(other, value) for other in others) for value in expected[:_FEW])
    own, everywhere = mentions.rows(mentions.clause(figure)), mentions.rows(mentions.statement.span)
    return stated and own in (set(), everywhere)


def _stands_elsewhere(figure: Figure, mentions: Mentions) -> bool:
    grid, rows = mentions.grid, range(len(mentions.grid.rows))
    columns = (column for column in range(len(grid.header)) if _measures_alike(figure, mentions, rows, column))
    return any(agree(figure, cell._replace(step=0)) for column in columns for cell in grid.cells(rows, column))


def _is_derived(figure: Figure, mentions: Mentions, rows: Sequence[int], columns: Sequence[int]) -> bool:
    """Whether it is a sum, mean or difference of the cells, or one's share of its column."""
    grid = mentions.grid
    across = [cell for column in range(1, len(grid.header)) for cell in grid.cells(rows[:1], column)]
    derived = [_summarised(across, name) for name in ("mean", "total") if len(across) > 1 and len(rows) == 1]
    for column in columns:
        named, whole = grid.cells(rows, column), grid.cells(range(len(grid.rows)), column)
        derived += [_summarised(named, name) for name in ("mean", "total")]
        if len(whole) <= _FEW and _DIFFERS.search(mentions.statement.outline):
            derived += [one._replace(value=one.value - other.value) for one, other in combinations(whole, 2)]
        if figure.kind == "P" and (total := sum(cell.value for cell in whole)):
            derived.append(Figure(0, 0, "P", 100 * sum(cell.value for cell in named) / total, 1e-9))
    return any(agree(figure, value) for value in derived)
