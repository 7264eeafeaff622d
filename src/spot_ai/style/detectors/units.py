"""The paragraphs and sentences that detectors measure."""

from collections.abc import Iterator

from spot_ai.model.block import Block
from spot_ai.model.document import Document
from spot_ai.model.finding import Instance
from spot_ai.prose.sentences import sentences


def paragraphs(document: Document) -> Iterator[Block]:
    return (block for block in document.blocks if block.kind == "paragraph")


def sentences_of(block: Block) -> list[Instance]:
    return [Instance(block, *span) for span in sentences(block.text)]


def length(sentence: Instance) -> int:
    """In words, which single spaces divide."""
    return sentence.block.text.count(" ", sentence.start, sentence.end) + 1


def label_end(block: Block) -> int:
    """Where the bold words that open a block end; 0 if it has none."""
    return next((mark.end for mark in block.marks[:2] if mark.kind == "strong" and mark.start == 0), 0)
