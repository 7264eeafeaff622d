"""Markdown, Quarto and R Markdown."""

from typing import Any

import pyromark

from spot_ai.model.block import BlockKind
from spot_ai.model.source import Source
from spot_ai.readers.document_builder import DocumentBuilder
from spot_ai.readers.inline import copy_with_urls
from spot_ai.readers.prose_builder import ProseBuilder

_OPTIONS = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_MATH
    | pyromark.Options.ENABLE_YAML_STYLE_METADATA_BLOCKS
)
_MARKS: Any = {"Strong": "strong", "Emphasis": "emphasis", "Link": "link"}


def read(source: Source, document: DocumentBuilder) -> None:
    document.sources.append(source)
    data = source.text.encode()
    events: Any = list(pyromark.events_with_range(source.text, options=_OPTIONS))
    index, last, count = {}, 0, 0
    for offset in sorted({offset for _, span in events for offset in span.values()}):
        count += len(data[last:offset].decode())
        index[offset], last = count, offset
    prose = ProseBuilder(source)
    stack: list[str] = []
    marks = []
    level = 0
    for event, span in events:
        start, end = index[span["start"]], index[span["end"]]
        name, value = (event, None) if isinstance(event, str) else next(iter(event.items()))
        if name in ("Start", "End"):
            tag, detail = (value, None) if isinstance(value, str) else next(iter(value.items()))
            if tag in _MARKS:
                if name == "Start":
                    marks.append((prose.length, detail["dest_url"] if detail else ""))
                else:
                    prose.mark(_MARKS[tag], *marks.pop())
                continue
            kind: BlockKind = (
                "heading"
                if "Heading" in stack
                else "cell"
                if "Table" in stack
                else "item"
                if "Item" in stack
                else "paragraph"
            )
            document.add(prose, kind, level=level, quoted="BlockQuote" in stack)
            prose = ProseBuilder(source)
            if name == "End":
                stack.pop()
            else:
                stack.append(tag)
                level = int(detail["level"][1]) if tag == "Heading" else 0
        elif name == "Text" and "CodeBlock" in stack:
            document.add_verbatim(source, start, end, "code")
        elif name == "Text" and "MetadataBlock" not in stack:
            if value == source.text[start:end]:
                copy_with_urls(prose, start, end)
            else:
                prose.put(value, start, end)
        elif name in ("SoftBreak", "HardBreak"):
            prose.put(" ", start, end)
        elif name in ("Code", "InlineMath", "DisplayMath"):
            prose.opaque("code" if name == "Code" else "maths", start, end, value)
        elif name == "Rule":
            document.add_verbatim(source, start, end, "rule")
