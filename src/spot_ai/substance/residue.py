"""What is left of a sentence when its styling and the words that fit any subject are stripped."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from spot_ai.host.files import read_yaml
from spot_ai.host.folders import shipped
from spot_ai.prose.sentences import CACHED_BLOCKS
from spot_ai.prose.tokens import tokens
from spot_ai.prose.words import FUNCTION_WORDS

WordClass = Literal["small", "styling", "praise", "general", "content"]
_ENDING = re.compile(r"(?:'s|(?<=\w{3})(?:ies|ied|ily|ingly|edly|ings?|ed|es|ly|(?<!s)s|y))$")


class Residue(NamedTuple):
    """One sentence's words by class, in order."""

    content: tuple[str, ...]
    styling: tuple[str, ...]
    praise: tuple[str, ...]
    general: tuple[str, ...]

    @property
    def size(self) -> int:
        return len(self.content) + len(self.styling) + len(self.praise) + len(self.general)

    @property
    def weight(self) -> float:
        """How heavily it is styled. Praise counts half."""
        return len(self.styling) + len(self.praise) / 2


@lru_cache(maxsize=CACHED_BLOCKS)
def residues(text: str) -> tuple[Residue, ...]:
    """One for each sentence."""
    block = tokens(text)
    return tuple(_residue(block.words[first:last]) for first, last in block.sentences)


def residue_of(text: str) -> Residue:
    """Of the whole text."""
    return _residue(tokens(text).words)


@lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    """The same for a word's inflections and its adverb."""
    bare = _ENDING.sub("", word).removesuffix("e")
    return bare[:-1] if len(bare) > 3 and bare[-1] == bare[-2] else bare


def _residue(words: list[str]) -> Residue:
    classes: dict[WordClass, list[str]] = {"small": [], "styling": [], "praise": [], "general": [], "content": []}
    for word in words:
        classes[_class_of(word)].append(word)
    return Residue(*(tuple(classes[name]) for name in ("content", "styling", "praise", "general")))


@lru_cache(maxsize=1 << 16)
def _class_of(word: str) -> WordClass:
    if word in FUNCTION_WORDS or not word[0].isalnum():
        return "small"
    return _vocabulary().get(word.removesuffix("'s"), "content")


@cache
def _vocabulary() -> Mapping[str, WordClass]:
    lists: dict[WordClass, str] = read_yaml(shipped("graylist") / "vocabulary.yaml")
    inflected = {
        form: name
        for name, words in lists.items()
        if name != "small"
        for word in words.split()
        for form in _forms(word)
    }
    return inflected | {word: name for name, words in lists.items() for word in words.split()}


def _forms(word: str) -> Iterator[str]:
    """Its plural, past, participle and adverb, among other spellings that are not words and do no harm."""
    for base in (word, word.removesuffix("e"), word + word[-1], word.removesuffix("y") + "i"):
        yield from (base + ending for ending in ("es", "ed", "ing"))
    yield from (word + "s", word + "ly", word + "ally", word[:-1] + ("ily" if word.endswith("y") else "y"))
