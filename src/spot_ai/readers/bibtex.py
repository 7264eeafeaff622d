"""BibTeX and BibLaTeX files."""

import logging
from functools import lru_cache
from typing import Any, NamedTuple

from spot_ai.model.block import Block
from spot_ai.model.document import BibEntry
from spot_ai.model.source import Source


class Bibliography(NamedTuple):
    entries: list[BibEntry]
    broken: list[int]
    """Where each record that could not be parsed starts."""


def read_bibtex(source: Source) -> Bibliography:
    library = _parsed(source.text)
    bibliography = Bibliography([], [])
    start = 0
    for block in library.blocks:
        # The parser gives a line and the raw text, and several records can share a line.
        start = max(start, source.text.find(block.raw, max(start, source.line_starts[max(0, block.start_line)])))
        # A record that repeats a key or a field is set aside by the parser, and is still a record.
        record = getattr(block, "ignore_error_block", block)
        if record is None:
            bibliography.broken.append(start)
        elif hasattr(record, "entry_type"):
            fields = {field.key.lower(): " ".join(str(field.value).strip('{}"').split()) for field in record.fields}
            place = Block.verbatim(source, start, start + len(block.raw), "reference", record.key)
            bibliography.entries.append(BibEntry(record.key, fields, place))
    return bibliography


@lru_cache(maxsize=8)
def _parsed(text: str) -> Any:
    from bibtexparser.entrypoint import parse_string

    # It logs each broken record to standard error, and the caller reports them as warnings.
    logging.getLogger("bibtexparser").setLevel(logging.CRITICAL)
    return parse_string(text)
