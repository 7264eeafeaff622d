"""Lines gathered into paragraphs, headings, captions, notes, items and cells."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from spot_ai.model.block import BlockKind
from spot_ai.readers.pdf.lines import Line
from spot_ai.readers.reference_lists import REFERENCE_HEADING
from spot_ai.readers.typeset import REFERENCE_NUMBER, TYPED_CAPTION

BULLET = re.compile(r"[•◦▪▫‣●○■∗*–\uf0b7\uf0a7\ufffd-] |\(?(?:\d{1,2}|[a-z])[.)] ")
_ENDS_SENTENCE = re.compile(r"[.!?:…][\"'”’)\]]*+(?: ?[\d,–]++)?$")
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){5}")
_USUAL_PITCH = 1.2
_PARAGRAPH_GAP = 1.15
"""In line pitches; the other distances are in ems."""
_INDENT = 0.6
_SAME_SIZE = 0.06
_LARGER = 1.12
_SMALLER = 0.93
_LONGEST_HEADING = 25


@dataclass(eq=False)
class Passage:
    lines: list[Line]
    kind: BlockKind | None = "paragraph"

    @property
    def is_unfinished(self) -> bool:
        return not _ENDS_SENTENCE.search(self.lines[-1].text[-20:])


def usual_pitch(lines: Sequence[Line], size: float) -> float:
    """The commonest distance between two lines of body text within a sentence."""
    steps = Counter(
        round(line.baseline - above.baseline, 1)
        for above, line in pairwise(lines)
        if above.size == line.size == size and size < line.baseline - above.baseline < 3 * size
        if line.text[0].islower() or (above.text[-1].isalpha() and len(above.words) > 5)
    )
    return steps.most_common(1)[0][0] if steps else _USUAL_PITCH * size


class Layout:
    """Reads lines in the light of the body text's size and pitch."""

    def __init__(self, size: float, pitch: float, is_typewritten: bool) -> None:
        self._size = size
        self._pitch = pitch
        self._is_typewritten = is_typewritten

    def passages(self, lines: Sequence[Line]) -> list[Passage]:
        """A paragraph that a column's end, a footnote or a figure cuts in two is put together again."""
        passages: list[Passage] = []
        unfinished = None
        for passage in self._runs(lines):
            if unfinished and self._resumes(unfinished, passage):
                unfinished.lines += passage.lines
                passage = unfinished
            else:
                passages.append(passage)
            if passage.kind in ("paragraph", "item", "heading"):
                unfinished = passage if passage.kind != "heading" and passage.is_unfinished else None
        return passages

    def _runs(self, lines: Sequence[Line]) -> Iterator[Passage]:
        in_references = False
        start = 0
        for end in range(1, len(lines) + 1):
            if end == len(lines) or self._breaks(lines, start, end, in_references):
                passage = Passage(list(lines[start:end]))
                passage.kind = self._kind(passage, in_references)
                if passage.kind == "heading":
                    in_references = bool(REFERENCE_HEADING.fullmatch(lines[start].text))
                yield passage
                start = end

    def _breaks(self, lines: Sequence[Line], start: int, index: int, in_references: bool) -> bool:
        """Whether the line at that index starts a new passage, where the present one starts at `start`."""
        first, above, line = lines[start], lines[index - 1], lines[index]
        step, em = line.baseline - above.baseline, line.size or 1
        if line.page != above.page or not 0 < step <= _PARAGRAPH_GAP * self._pitch * max(1, em / self._size):
            return True
        if abs(line.size - above.size) > _SAME_SIZE * em or _is_row(line) or _is_row(above):
            return True
        if REFERENCE_HEADING.fullmatch(first.text) or (
            first.style == "strong" != line.style and _is_short(above, line)
        ):
            return True
        shift = (line.left - above.left) / em
        if in_references:
            return (
                shift < -_INDENT
                or (shift < _INDENT and bool(REFERENCE_NUMBER.match(line.text)))
                or (abs(shift) < _INDENT and _is_short(above, line))
            )
        has_ended = bool(_ENDS_SENTENCE.search(above.text[-20:]))
        if BULLET.match(line.text) and (has_ended or BULLET.match(first.text) or _is_short(above, line)):
            return True
        hangs = above is first and bool(BULLET.match(first.text))
        return (
            has_ended
            and not line.text[0].islower()
            and ((shift > _INDENT and not hangs) or _is_short(above, line, first))
        )

    def _kind(self, passage: Passage, in_references: bool) -> BlockKind | None:
        first = passage.lines[0]
        if TYPED_CAPTION.match(first.text):
            return "caption"
        if any(_CONTENTS_ENTRY.search(line.text) for line in passage.lines):
            return None
        if self._is_heading(passage):
            return "heading"
        if in_references:
            return "paragraph"
        if not self._is_typewritten and all(line.style == "code" for line in passage.lines):
            return "code"
        if _is_row(first):
            return "cell"
        if first.size < _SMALLER * self._size and (first.text[0].isdigit() or first.text[0] in "*∗†‡"):
            return "footnote"
        return "item" if BULLET.match(first.text) else "paragraph"

    def _is_heading(self, passage: Passage) -> bool:
        first = passage.lines[0]
        if REFERENCE_HEADING.fullmatch(first.text):
            return True
        if sum(len(line.words) for line in passage.lines) > _LONGEST_HEADING or not any(map(str.isalpha, first.text)):
            return False
        is_bold = all(line.style == "strong" for line in passage.lines) and not passage.lines[-1].text.endswith(".")
        return first.size > _LARGER * self._size or (is_bold and not _is_row(first))

    def _resumes(self, unfinished: Passage, passage: Passage) -> bool:
        last, line = unfinished.lines[-1], passage.lines[0]
        if passage.kind != "paragraph" or abs(line.size - last.size) > _SAME_SIZE * line.size:
            return False
        turns = line.page != last.page or line.baseline < last.baseline
        is_full = len(unfinished.lines) > 1 and not _is_short(last, line, unfinished.lines[-2])
        return line.text[0].islower() or (turns and is_full and not REFERENCE_NUMBER.match(line.text))


def _is_row(line: Line) -> bool:
    """Of a table. A bullet or a section's number may also stand well apart from its text."""
    return len(line.cells) > 2 or (len(line.cells) == 2 and len(line.cells[0][0].text) > 5)


def _is_short(above: Line, line: Line, other: Line | None = None) -> bool:
    """Whether the next line's first word would have fitted on the line above, going by the width of their column."""
    edge = other.right if other is not None and other.right > line.right and other.left < above.right else line.right
    return above.right + (line.words[0].right - line.left) + line.size < edge
