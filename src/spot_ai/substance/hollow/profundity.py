"""empty-profundity: the residue test.

A sentence is hollow when it has no particulars and its styling outweighs the content that is its own. A paragraph is
hollow, however plainly it is worded, when next to nothing is left of all its sentences.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from spot_ai.graylist.confidence import Grounds
from spot_ai.model.block import OPAQUE, Block
from spot_ai.model.finding import Instance
from spot_ai.prose.quotations import quotations
from spot_ai.prose.sentences import CACHED_BLOCKS, Span, sentences
from spot_ai.substance.fault import Fault
from spot_ai.substance.hollow.topic import Topic
from spot_ai.substance.particulars import cites, has_quantity, names_in
from spot_ai.substance.reading import Reading
from spot_ai.substance.residue import Residue, residue_of, residues

_OWN_WORD = 0.5
_TOPIC_WORD = 0.1
_TOPIC_NAME = 0.6
"""How much styling each makes up for."""
_HOLLOW = 2.4
_HOLLOW_IN_A_PAPER = 1.7
_BORDERLINE = 1.5
"""The styling left over. People write papers and proposals more soberly than anything else."""
_MOST_WORDS_LEFT = 4
_MOST_OWN = 0.25
_MOST_CONTENT = 0.6
_MOST_CONTENT_IN_A_PARAGRAPH = 0.2
"""As shares of the words that are not small."""
_FEWEST_WORDS = 3
_FEWEST_WORDS_IN_A_PARAGRAPH = 7


def hollow_claims(reading: Reading) -> Iterator[Fault]:
    topic = Topic(reading.document.body)
    for block in reading.document.body:
        is_thin, styled = _suspects(block.text)
        if is_thin and (fault := _hollow_paragraph(block, reading, topic)):
            yield fault
            continue
        for span, residue in styled:
            if fault := _hollow_sentence(Instance(block, *span), residue, reading, topic):
                yield fault


@lru_cache(maxsize=CACHED_BLOCKS)
def _suspects(text: str) -> tuple[bool, tuple[tuple[Span, Residue], ...]]:
    """Whether the paragraph has little content, and its sentences with enough styling to be worth weighing."""
    each = residues(text)
    size = sum(residue.size for residue in each)
    content = len({word for residue in each for word in residue.content})
    is_thin = size >= _FEWEST_WORDS_IN_A_PARAGRAPH and content <= min(
        _MOST_WORDS_LEFT, _MOST_CONTENT_IN_A_PARAGRAPH * size
    )
    styled = (
        (span, residue)
        for span, residue in zip(sentences(text), each, strict=True)
        if residue.size >= _FEWEST_WORDS
        and len(residue.content) <= _MOST_CONTENT * residue.size
        and (residue.styling or (residue.praise and len(residue.content) <= 2))
    )
    return is_thin, tuple(styled)


def _hollow_sentence(sentence: Instance, residue: Residue, reading: Reading, topic: Topic) -> Fault | None:
    if not _asserts_without_particulars(sentence):
        return None
    own = topic.own_words(sentence.block, residue.content)
    if len(own) > max(2, _MOST_OWN * residue.size) or _is_excused(sentence, own, reading):
        return None
    flourish = bool(reading.cues_in(sentence, "empty-profundity/flourish"))
    content = _OWN_WORD * len(own) + _TOPIC_WORD * (len(set(residue.content)) - len(own))
    spare = residue.weight + flourish - content - _TOPIC_NAME * len(names_in(sentence.text))
    if residue.styling and spare >= _threshold(sentence, reading):
        return _fault(sentence, "sentence", residue, own, "heuristic")
    # A bare sentence may keep one word for its subject.
    is_bare = (
        len(residue.content) <= 1 + flourish and spare + _OWN_WORD * bool(own) >= _BORDERLINE - _OWN_WORD * flourish
    )
    is_borderline = is_bare or (residue.styling and spare >= _HOLLOW_IN_A_PAPER)
    return _fault(sentence, "sentence", residue, own, "borderline") if is_borderline else None


def _threshold(sentence: Instance, reading: Reading) -> float:
    """People who speak for themselves, or to their reader, use more styling and still mean something."""
    if reading.genre in ("manuscript", "grant"):
        return _HOLLOW_IN_A_PAPER
    return _HOLLOW + bool(reading.cues_in(sentence, "empty-profundity/personal"))


def _hollow_paragraph(block: Block, reading: Reading, topic: Topic) -> Fault | None:
    whole, residue = Instance.whole(block), residue_of(block.text)
    if block.kind != "paragraph" or not _asserts_without_particulars(whole):
        return None
    own = topic.own_words(block, residue.content)
    if _is_excused(whole, residue.content, reading):
        return None
    signs = residue.weight + sum(
        len(reading.cues_in(whole, f"empty-profundity/{cues}")) for cues in ("truism", "flourish")
    )
    if signs < max(1, residue.size / 10) or (signs < _HOLLOW and reading.cues_in(whole, "empty-profundity/personal")):
        return None
    return _fault(
        whole, "paragraph", residue, own, "heuristic" if signs >= max(_HOLLOW, residue.size / 6) else "borderline"
    )


def _asserts_without_particulars(passage: Instance) -> bool:
    text = passage.text
    return text[-1] == "." and not (OPAQUE in text or has_quantity(text) or quotations(text) or cites(passage))


def _is_excused(passage: Instance, own: Sequence[str], reading: Reading) -> bool:
    """Whether it names a thing of its own, gives a reason with some content, or only leads from one part to the next."""
    names = {name.lower().partition("-")[0] for name in names_in(passage.text)}
    return bool(
        not names.isdisjoint(own)
        or reading.cues_in(passage, "empty-profundity/unless")
        or (len(own) > 1 and reading.cues_in(passage, "empty-profundity/reason"))
    )


def _fault(passage: Instance, unit: str, residue: Residue, own: list[str], grounds: Grounds) -> Fault:
    topic = [word for word in dict.fromkeys(residue.content) if word not in own]
    stripped = (
        ("Only repeats the topic", topic),
        ("Styling", residue.styling + residue.praise),
        ("Fits any subject", residue.general),
    )
    left = f'only "{", ".join(own)}"' if own else "nothing of its own"
    return Fault(
        (passage,),
        f"With the styling and generalities stripped, this {unit} leaves {left}.",
        f"A quantity, named thing or mechanism{f' that says something about {topic[0]!r}' if topic else ''}: a claim that a reader could dispute.",
        grounds,
        (
            ("Residue", ", ".join(own) or "nothing"),
            *((label, ", ".join(dict.fromkeys(words))) for label, words in stripped if words),
        ),
    )
