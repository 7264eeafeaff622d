"""The lengths of sentences and paragraphs."""

from collections.abc import Iterator

from spot_ai.model.block import OPAQUE, Block
from spot_ai.model.document import Document
from spot_ai.model.finding import Instance
from spot_ai.prose.quotations import is_quoted
from spot_ai.prose.sentences import sentences

_FRAGMENT_WORDS = 4
_CLOSER_WORDS = 8


def punch_fragments(document: Document) -> Iterator[Instance]:
    for block in _paragraphs(document):
        said = _sentences(block)
        # A few words before a long sentence at the head of a paragraph are a run-in heading.
        is_headed = len(said) > 1 and _length(said[1]) > _CLOSER_WORDS
        yield from (s for s in said[is_headed:] if _length(s) <= _FRAGMENT_WORDS and _is_plain_statement(s))


def epigram_closers(document: Document) -> Iterator[Instance]:
    for block in _paragraphs(document):
        *earlier, last = _sentences(block)
        if _length(last) <= _CLOSER_WORDS and _is_plain_statement(last):
            if any(_length(sentence) > _length(last) for sentence in earlier):
                yield last


def _paragraphs(document: Document) -> Iterator[Block]:
    return (block for block in document.blocks if block.kind == "paragraph")


def _sentences(block: Block) -> list[Instance]:
    return [Instance(block, *span) for span in sentences(block.text)]


def _length(sentence: Instance) -> int:
    return sentence.block.text.count(" ", sentence.start, sentence.end) + 1


def _is_plain_statement(sentence: Instance) -> bool:
    """No question, speech, figure, pointer or aside."""
    text = sentence.text
    return (
        text[0].isupper()
        and text[-1] in ".!"
        and not text.startswith("See ")
        and not any(character.isdigit() or character in f'"([{OPAQUE}' for character in text)
        and not is_quoted(sentence.block.text, sentence.start)
    )
