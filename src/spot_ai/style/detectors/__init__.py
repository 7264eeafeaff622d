"""Structures that no phrase can describe. An entry names its detector."""

from collections.abc import Callable, Iterable, Mapping

from spot_ai.model.document import Document
from spot_ai.model.finding import Instance
from spot_ai.prose.sentences import Span

OF_TEXT: Mapping[str, Callable[[str], Iterable[Span]]] = {}
"""Those that need only one block's text. Their results are cached by it."""

OF_DOCUMENT: Mapping[str, Callable[[Document], Iterable[Instance]]] = {}
"""Those that need marks, kinds of block or more than one block."""
