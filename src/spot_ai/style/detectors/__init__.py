"""Structures that no phrase can describe. An entry names its detector."""

from collections.abc import Callable, Iterable, Mapping

from spot_ai.model.document import Document
from spot_ai.model.finding import Instance
from spot_ai.prose.sentences import Span
from spot_ai.style.detectors import layout, punctuation, rhythm, series

OF_TEXT: Mapping[str, Callable[[str], Iterable[Span]]] = {
    "dashes": punctuation.dashes,
    "clause-colons": punctuation.clause_colons,
    "clause-semicolons": punctuation.clause_semicolons,
    "repeated-openers": rhythm.repeated_openers,
    "triads": series.triads,
}
"""Those that need only one block's text. Their results are cached by it."""

OF_DOCUMENT: Mapping[str, Callable[[Document], Iterable[Instance]]] = {
    "punch-fragments": rhythm.punch_fragments,
    "epigram-closers": rhythm.epigram_closers,
    "self-answered-questions": rhythm.self_answered_questions,
    "flat-rhythm": rhythm.flat_rhythm,
    "uniform-paragraphs": rhythm.uniform_paragraphs,
    "bold-labels": layout.bold_labels,
    "scattered-bold": layout.scattered_bold,
    "short-lists": layout.short_lists,
    "emoji-decoration": layout.emoji_decoration,
    "title-case-headings": layout.title_case_headings,
    "heading-echoes": layout.heading_echoes,
    "exemption-blocks": layout.exemption_blocks,
    "abrupt-cutoff": layout.abrupt_cutoff,
}
"""Those that need marks, kinds of block or more than one block."""
