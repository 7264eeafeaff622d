"""Claims about a grid as a whole: how many rows it has, which is highest, and how far two rows differ."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import permutations

from spot_ai.prose.lazy_pattern import LazyPattern
from spot_ai.substance.figures.changes import change, claims_in, describes
from spot_ai.substance.figures.data_files import is_table_file
from spot_ai.substance.figures.figure import Figure
from spot_ai.substance.figures.grid import Grid, term, terms
from spot_ai.substance.figures.mentions import Mentions
from spot_ai.substance.figures.statement import Conflict

_RECORDS = LazyPattern(
    r"""N(?P<count>\d+)(?:\ (?!of\b)[a-z-]+){0,2}?\ (?:(?P<row>rows|records|entries|lines|observations|data\ points)
    |(?P<unit>samples|measurements|responses|readings|participants|patients|respondents|subjects|runs|trials|examples
    |cases|items)|[a-z]+s)\b
    (?!\ (?:per|each|with\ (?:missing|no)|were\ (?:excluded|dropped|removed)))
    | \bn\ ?=\ ?N(?P<size>\d+)(?!\ (?:per|each|in\ each))""",
    re.VERBOSE,
)
_HOLDS = LazyPattern(
    r"\b(?:contains?|holds?|has|have|lists?|records|includes?|comprises|consists of|covers|all|the|total of|with"
    r"|tested|enrolled|recruited|surveyed|analy[sz]ed|collected|from) $|\($"
)
_SELECTS = LazyPattern(
    r"\b(?:first|last|only|subset|exclud\w+|dropp\w+|remov\w+|after|remain\w*|sampled?|missing|original\w*)\b"
)
_EXTREME = LazyPattern(
    r"\b(?:has|had|have|achiev\w+|reach\w+|shows?|gives?|with) the (?:(highest|largest)|lowest|smallest)\b"
)
_ORDER = LazyPattern(r"\b(?:(?P<up>higher|greater|larger)|lower|smaller)(?: [\w-]+){1,2} than\b")
_HEDGED = LazyPattern(r"\b(?:not|second|among|except|apart|other|of the|one of|after)\b")
_COMPARISON = LazyPattern(
    r"\b(?:than|over|outperform\w*|beats?|exceed\w*|compared|relative|versus|against|improv\w+ (?:up)?on|from)\b"
)
_MOST_STRANGE_WORDS = 3


def wrong_row_counts(mentions: Mentions) -> Iterator[Conflict]:
    statement, grid = mentions.statement, mentions.grid
    if not is_table_file(grid.name) or _SELECTS.search(statement.outline):
        return
    counts = [
        (statement.at(match, "size" if match["size"] else "count"), match)
        for match in _record_counts(statement.outline, grid)
    ]
    if any(count.allows(len(grid.rows)) for count, _ in counts):
        return
    for count, match in counts[:1]:
        introduced = match["row"] or match["size"] or _HOLDS.search(statement.outline[: match.start()])
        counted = "n" if match["size"] else match[0].split()[-1]
        noun = term(counted)
        fair = {len(grid.rows) + (match["row"] == "lines"), *_other_counts(grid, noun=None if match["row"] else noun)}
        if introduced and len(grid.rows) > 1 and not any(map(count.allows, fair)):
            stated = f"n = {statement.words(count)}" if match["size"] else f"{statement.words(count)} {counted}"
            yield Conflict((count,), stated, f"it has {len(grid.rows):,} rows")


def _record_counts(outline: str, grid: Grid) -> Iterator[re.Match[str]]:
    """Counts of rows, of what data are usually counted in, or of what the file or its first column is named after."""
    named = grid.headings[0].union(terms(grid.name))
    for match in _RECORDS.finditer(outline):
        if match["row"] or match["unit"] or match["size"] or term(match[0].split()[-1]) in named:
            yield match


def wrong_differences(mentions: Mentions, *, pointed: bool) -> Iterator[Conflict]:
    """A claim such as "A beats B by 5 points", where the grid has both."""
    statement, grid = mentions.statement, mentions.grid
    named = mentions.rows(statement.span)
    rows = [0, 1] if named and len(grid.rows) == 2 else sorted(named)
    if (
        len(rows) != 2
        or not _COMPARISON.search(statement.outline)
        or mentions.strange_words(statement.span) > _MOST_STRANGE_WORDS
    ):
        return
    cells = {column: grid.cells(rows, column) for column in range(1, len(grid.header))}
    cells = {column: pair for column, pair in cells.items() if len(pair) == 2 and min(c.value for c in pair) > 0}
    columns = mentions.columns(statement.span) or (list(cells) if pointed or len(cells) == 1 else [])
    pairs = [pair for values in cells.values() for pair in permutations(values)]
    for claim, _ in claims_in(statement):
        column = next((c for c in columns if c in cells and _could_compare(claim, c, mentions)), None)
        if column and not any(describes(claim, old, new, statement.outline) for old, new in pairs):
            values = " and ".join(grid.rows[row][column] for row in rows)
            held = f"{grid.header[column]} is {values}, {change(claim, *cells[column])}"
            yield Conflict((claim,), statement.words(claim), held)


def wrong_extreme(sentence: Mentions) -> tuple[re.Match[str], str] | None:
    """ "A has the highest accuracy", where another row is higher: the words, and what the grid holds."""
    statement, grid = sentence.statement, sentence.grid
    match = _EXTREME.search(statement.text, *statement.span)
    if not match or _HEDGED.search(statement.outline):
        return None
    rows = sentence.rows((statement.span[0], match.start()))
    columns = sentence.columns((match.end(), min(statement.span[1], match.end() + 24)))
    if len(rows) != 1 or len(columns) != 1 or sentence.rows(statement.span) != rows:
        return None
    cells = enumerate(grid.column(columns[0]))
    values = {row: cell.value for row, cell in cells if cell and not grid.rows[row][0].lower().startswith("total")}
    [claimed] = rows
    if claimed not in values:
        return None
    best = (max if match[1] else min)(values, key=values.__getitem__)
    return (match, _side_by_side(grid, (claimed, best), columns[0])) if values[best] != values[claimed] else None


def wrong_order(sentence: Mentions) -> tuple[re.Match[str], str] | None:
    """ "A has a higher yield than B", where it is lower: the words, and what the grid holds."""
    statement, grid = sentence.statement, sentence.grid
    start, end = statement.span
    match = _ORDER.search(statement.text, start, end)
    if not match or _HEDGED.search(statement.outline):
        return None
    first, second = sentence.rows((start, match.start())), sentence.rows((match.end(), end))
    columns = sentence.columns(match.span())
    if not len(first) == len(second) == len(columns) == 1:
        return None
    rows, [column] = (*first, *second), columns
    values = [cell.value for cell in grid.cells(rows, column)]
    if len(values) < 2 or (values[0] >= values[1] if match["up"] else values[0] <= values[1]):
        return None
    return match, _side_by_side(grid, rows, column)


def _side_by_side(grid: Grid, rows: Iterable[int], column: int) -> str:
    described = (f"{grid.rows[row][column]} for {grid.rows[row][0]}" for row in rows)
    return f"{grid.header[column]} is {' and '.join(described)}"


def _could_compare(claim: Figure, column: int, mentions: Mentions) -> bool:
    """A plain number needs the column's unit, or its heading as the next word: "by 1.8 BLEU"."""
    grid = mentions.grid
    units = {cell.unit.dimension for cell in grid.column(column) if cell} - {""}
    following = terms(mentions.statement.text[claim.end : claim.end + 24])[:1]
    return claim.kind != "N" or claim.unit.dimension in units or not grid.headings[column].isdisjoint(following)


def _other_counts(grid: Grid, noun: str | None) -> Iterator[float]:
    """What else a writer may have counted: a group, distinct values, filled cells, or the sum of a column."""
    if all(cell[:1].isdigit() for cell in grid.header):
        yield len(grid.rows) + 1
    for column in range(len(grid.header)):
        groups = Counter(row[column] for row in grid.rows)
        yield from (len(grid.rows) - groups[""], *(size for size in groups.values() if size > 1))
        if noun:
            values = [cell.value for cell in grid.cells(range(len(grid.rows)), column)]
            yield from (len(groups), sum(values), *(values if noun in grid.headings[column] else ()))
