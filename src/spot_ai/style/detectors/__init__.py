"""Structures that no phrase can describe. An entry names its detector."""

from collections.abc import Callable, Iterable, Mapping

from spot_ai.model.document import Document
from spot_ai.model.finding import Instance
from spot_ai.prose.sentences import Span
from spot_ai.style.detectors import punctuation, rhythm, series

OF_TEXT: Mapping[str, Callable[[str], Iterable[Span]]] = {
    "dashes": punctuation.dashes,
    "clause-colons": punctuation.clause_colons,
    "triads": series.triads,
}
"""Those that need only one block's text. Their results are cached by it."""

OF_DOCUMENT: Mapping[str, Callable[[Document], Iterable[Instance]]] = {
    "punch-fragments": rhythm.punch_fragments,
    "epigram-closers": rhythm.epigram_closers,
}
"""Those that need marks, kinds of block or more than one block."""
