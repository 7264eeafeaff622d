"""A document as the checks see it: the author's own prose, and where the shapes' cue phrases stand in it."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from spot_ai.graylist.entry import Shape
from spot_ai.graylist.phrase_set import PhraseSet
from spot_ai.model.block import Block
from spot_ai.model.document import Document
from spot_ai.model.finding import Instance
from spot_ai.model.genre import Genre
from spot_ai.prose.quotations import is_quoted
from spot_ai.prose.sentences import CACHED_BLOCKS, Span, sentence_around

PAPERS: tuple[Genre, ...] = ("manuscript", "grant")
LONGEST_SENTENCE = 1200
"""In characters. Anything longer is a list or a dump, and comparing its parts would take quadratic time."""


class Cued(NamedTuple):
    """A cue phrase and the sentence that holds it."""

    cue: Instance
    sentence: Instance


class Reading:
    def __init__(self, document: Document, shapes: Mapping[str, Shape], genre: Genre) -> None:
        self.document = document
        self.genre = genre
        self._shapes = shapes

    @cached_property
    def blocks(self) -> list[Block]:
        """The prose outside block quotations."""
        return [block for block in self.document.prose if not block.quoted]

    def candidates(self, shape: str) -> Iterator[Cued]:
        """Each sentence that holds one of the shape's `starts` cues outside quotation marks, once."""
        for block, spans in self._cued[shape]:
            reached = 0
            for start, end in spans:
                if start >= reached:
                    first, reached = sentence_around(block.text, start, end)
                    if reached - first <= LONGEST_SENTENCE:
                        yield Cued(Instance(block, start, end), Instance(block, first, reached))

    def cues_in(self, stretch: Instance, name: str) -> list[Instance]:
        """The cues of the list `shape/list` that start in the stretch."""
        shape, _, cues = name.partition("/")
        spans = _spans(_one_list(self._shapes[shape], cues), stretch.block.text).get(cues, [])
        first, last = (bisect_left(spans, (at, 0)) for at in (stretch.start, stretch.end))
        return [Instance(stretch.block, *span) for span in spans[first:last]]

    def neighbour(self, block: Block, step: int) -> Block | None:
        """The block before or after, leaving out addresses and comments."""
        blocks, index = self.document.blocks, self.document.order[block] + step
        while 0 <= index < len(blocks) and blocks[index].kind in ("url", "comment"):
            index += step
        return blocks[index] if 0 <= index < len(blocks) else None

    @cached_property
    def _cued(self) -> Mapping[str, list[tuple[Block, Sequence[Span]]]]:
        leading = _leading_lists(tuple(self._shapes.values()), self.genre in PAPERS)
        cued: dict[str, list[tuple[Block, Sequence[Span]]]] = defaultdict(list)
        for block in self.blocks:
            for name, spans in _spans(leading, block.text).items():
                cued[name].append((block, spans))
        return cued


@cache
def _leading_lists(shapes: tuple[Shape, ...], in_a_paper: bool) -> PhraseSet:
    """Only the lists whose name opens with `starts` are sought everywhere. The others are tried on the candidates."""
    leading: dict[str, list[str]] = defaultdict(list)
    for shape in shapes:
        for name, cues in shape.cues.items():
            if name.startswith("starts") and (in_a_paper or name != "starts in papers"):
                leading[shape.id] += cues
    return PhraseSet.of(leading)


@cache
def _one_list(shape: Shape, name: str) -> PhraseSet:
    return PhraseSet.of({name: shape.cues[name]})


@lru_cache(maxsize=2 * CACHED_BLOCKS)
def _spans(phrases: PhraseSet, text: str) -> Mapping[str, list[Span]]:
    spans: dict[str, list[Span]] = {}
    for match in phrases.find(text):
        if not is_quoted(text, match.start):
            spans.setdefault(match.name, []).append((match.start, match.end))
    return spans
