"""What is left of a sentence when its styling and the words that fit any subject are stripped."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from spot_ai.host.files import read_yaml
from spot_ai.host.folders import shipped
from spot_ai.prose.sentences import CACHED_BLOCKS
from spot_ai.prose.tokens import tokens
from spot_ai.prose.words import FUNCTION_WORDS

WordClass = Literal["small", "styling", "general", "content"]
_ENDING = re.compile(r"(?:'s|(?<=\w{3})(?:ies|ied|ily|ingly|edly|ings?|ed|es|ly|(?<!s)s|y))$")


class Residue(NamedTuple):
    """One sentence's words by class, in order."""

    content: tuple[str, ...]
    styling: tuple[str, ...]
    general: tuple[str, ...]

    @property
    def size(self) -> int:
        return len(self.content) + len(self.styling) + len(self.general)

    def details(self) -> tuple[tuple[str, str], ...]:
        stripped = (("Styling", self.styling), ("Fits any subject", self.general))
        return (
            ("Residue", _listed(self.content) or "nothing"),
            *((label, _listed(words)) for label, words in stripped if words),
        )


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
    classes: dict[WordClass, list[str]] = {"small": [], "styling": [], "general": [], "content": []}
    for word in words:
        classes[_class_of(word)].append(word)
    return Residue(tuple(classes["content"]), tuple(classes["styling"]), tuple(classes["general"]))


@lru_cache(maxsize=1 << 16)
def _class_of(word: str) -> WordClass:
    if word in FUNCTION_WORDS or not word[0].isalnum():
        return "small"
    return _vocabulary().get(stem(word), "content")


@cache
def _vocabulary() -> Mapping[str, WordClass]:
    lists: dict[WordClass, str] = read_yaml(shipped("graylist") / "vocabulary.yaml")
    return {stem(word): name for name, words in lists.items() for word in words.split()}


def _listed(words: tuple[str, ...]) -> str:
    return ", ".join(dict.fromkeys(words))
