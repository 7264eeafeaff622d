"""Tells a passage's own content from the words that the whole document is about."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

from spot_ai.model.block import Block
from spot_ai.prose.sentences import CACHED_BLOCKS
from spot_ai.substance.residue import residues, stem

_NEARBY = 40
"""How many paragraphs on each side make up the topic, so that a book's one other use of a word does not."""


class Topic:
    def __init__(self, body: tuple[Block, ...]) -> None:
        self._body = body
        self._places = {block: index for index, block in enumerate(body)}

    def own_words(self, block: Block, words: Iterable[str]) -> list[str]:
        """Those that no other sentence nearby uses."""
        place = self._places.get(block, 0)
        nearby = [_uses(other.text) for other in self._body[max(0, place - _NEARBY) : place + _NEARBY + 1]]
        return [word for word in dict.fromkeys(words) if sum(uses.get(stem(word), 0) for uses in nearby) < 2]


@lru_cache(maxsize=CACHED_BLOCKS)
def _uses(text: str) -> Counter[str]:
    """In how many sentences each content word stands."""
    return Counter(chain.from_iterable({stem(word) for word in residue.content} for residue in residues(text)))
