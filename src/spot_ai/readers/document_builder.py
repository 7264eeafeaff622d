"""Collects a document's blocks in reading order, across its files."""

import re
from pathlib import Path

from spot_ai.model.block import BODY_KINDS, Block, BlockKind, Mark, Offsets, Section
from spot_ai.model.document import Document, NamedFile, Table
from spot_ai.model.source import Source
from spot_ai.prose.words import count_words
from spot_ai.readers.prose_builder import ProseBuilder

REFERENCE_HEADING = re.compile(
    r"(?:[\dIVX]+\.? )?(?:references?(?: cited| list)?|bibliography|(?:works|literature) cited):?", re.IGNORECASE
)
_LINK_MARKUP = 60
"""How much markup may stand between a link's words and its address."""


class DocumentBuilder:
    """What is alike in every format is done here: sections, word counts and the reference list."""

    def __init__(self, root: Path | None = None) -> None:
        self.root = root
        """The folder that includes must stay inside; None for pasted text, which includes nothing."""
        self.sources: list[Source] = []
        self.blocks: list[Block] = []
        self.tables: list[Table] = []
        self.labels: set[str] = set()
        self.bibliography_files: list[NamedFile] = []
        self.warnings: list[str] = []
        self._section: Section | None = None

    def add(
        self, prose: ProseBuilder, kind: BlockKind, *, level: int = 0, quoted: bool = False, label: str = ""
    ) -> Block | None:
        """Add the collected text, unless it is empty. A heading's level is 0 for a title, then from 1 down."""
        text, offsets, marks = prose.finish()
        if not text:
            return None
        if kind == "heading" and not quoted:
            self.open_section(text, level)
        elif kind in BODY_KINDS and self._section and REFERENCE_HEADING.fullmatch(self._section.title):
            kind = "reference"
        block = Block(prose.source, kind, text, offsets, count_words(text), marks, self._section, quoted, label)
        self.blocks.append(block)
        self.blocks += (_address(block, mark) for mark in marks if mark.kind in ("link", "url") and mark.value)
        return block

    def add_verbatim(self, source: Source, start: int, end: int, kind: BlockKind, label: str = "") -> None:
        """Add code, a rule or a URL."""
        if source.text[start:end].strip():
            self.blocks.append(Block.verbatim(source, start, end, kind, label))

    def open_section(self, title: str, level: int) -> None:
        """For a section with no heading in the text, such as an abstract."""
        parent = self._section
        while parent and parent.level >= level:
            parent = parent.parent
        self._section = Section(title, level, parent)

    def close_sections(self) -> None:
        """What follows belongs to no earlier heading, as at the start of a book's next file."""
        self._section = None

    def warn(self, source: Source, offset: int, message: str) -> None:
        self.warnings.append(f"{source.place(offset)}: {message}")

    def build(self, name: str) -> Document:
        return Document(
            name,
            tuple(self.sources),
            tuple(self.blocks),
            tuple(self.tables),
            frozenset(self.labels),
            tuple(self.bibliography_files),
            references=tuple(block for block in self.blocks if block.kind == "reference"),
            warnings=tuple(self.warnings),
        )


def _address(block: Block, link: Mark) -> Block:
    """A link's address as a block of its own, placed where the source shows it, or else on the link."""
    start, end = block.source_range(link.start, link.end)
    shown = block.source.text.find(
        link.value, max(0, start - len(link.value) - _LINK_MARKUP), end + len(link.value) + _LINK_MARKUP
    )
    if shown >= 0:
        start, end = shown, shown + len(link.value)
    offsets = Offsets((0, len(link.value)), (start,), (end,))
    return Block(block.source, "url", link.value, offsets, section=block.section, quoted=block.quoted)
