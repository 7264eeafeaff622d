"""A document in the terms in which the tests of formats and targets compare it."""

from spot_ai.model.block import OPAQUE
from spot_ai.model.finding import Instance
from spot_ai.prose.words import WORD
from spot_ai.readers.targets import read_paths
from tests.support import write


def saved(name, text):
    return read_paths([str(write(name, text))])


def texts(document):
    """The prose, with @ for whatever is opaque."""
    return [block.text.replace(OPAQUE, "@") for block in document.prose]


def kinds(document):
    return [(block.kind, block.text.replace(OPAQUE, "@")) for block in document.blocks if block.kind != "url"]


def levels(document):
    return [(block.section.level, block.text) for block in document.headings]


def marks(document):
    return [
        (mark.kind, block.text[mark.start : mark.end].replace(OPAQUE, "@"), mark.value)
        for block in document.prose
        for mark in block.marks
    ]


def instance_of(document, words):
    block = next(block for block in document.blocks if words in block.text)
    start = block.text.index(words)
    return Instance(block, start, start + len(words))


def position_of(document, words):
    instance = instance_of(document, words)
    return instance.source.position(instance.source_range[0])


def assert_sound(document):
    """Every span lies inside its source, and a word that maps to as many characters is what stands there."""
    for block in document.blocks:
        assert block.text
        assert 0 <= block.start <= block.end <= len(block.source.text)
        assert all(0 <= mark.start < mark.end <= len(block.text) for mark in block.marks)
        for word in WORD.finditer(block.text if block.kind != "url" else ""):
            quote = Instance(block, *word.span()).quote
            assert quote
            assert quote == word[0] or len(quote) != len(word[0]) or not quote.isascii()
