"""The report as it is previewed: its tables, which no terminal is wide enough for, set out row by row."""

import re
from itertools import pairwise

from spot_ai.prose.markdown_text import unescaped

_CELL = re.compile(r"\|((?:\\.|[^|\\])*+)(?=\|)")
_RULER = re.compile(r"\|[ |:-]+")
_SHORT_CELL = 6
ROW_MARK = "▸ "


def previewed(report: str) -> str:
    lines = []
    for line, following in pairwise([*report.split("\n"), ""]):
        if not line.startswith("|"):
            lines.append(line)
        elif not _RULER.fullmatch(line) and not _RULER.fullmatch(following):
            lines += _row([cell.strip() for cell in _CELL.findall(line)])
    return unescaped(re.sub("\n\n+", "\n\n", "\n".join(lines)))


def _row(cells: list[str]) -> list[str]:
    """The number, the finding and the grades on one line; each instance and longer cell on its own."""
    name, _, rates = " · ".join(cells[:2]).partition(": ")
    grades = [cell for cell in cells[2:] if 0 < len(cell) <= _SHORT_CELL]
    parts = [part for cell in cells[2:] if len(cell) > _SHORT_CELL for part in cell.split(" · ")]
    return [ROW_MARK + " · ".join((name, *grades)), *filter(None, (rates, *parts)), ""]
