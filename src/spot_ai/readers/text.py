"""Plain text."""

import re

from spot_ai.model.source import Source
from spot_ai.readers.document_builder import DocumentBuilder
from spot_ai.readers.prose_builder import ProseBuilder

_PARAGRAPH = re.compile(r"\S.*(?:\n[^\S\n]*\S.*)*")


def read(source: Source, document: DocumentBuilder) -> None:
    document.sources.append(source)
    for paragraph in _PARAGRAPH.finditer(source.text):
        prose = ProseBuilder(source)
        prose.copy(*paragraph.span())
        document.add(prose, "paragraph")
