"""Many phrases, found in one pass over a block."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from typing import NamedTuple

from spot_ai.graylist.phrase import Slot, match_at, parse
from spot_ai.prose.tokens import Tokens, tokens
from spot_ai.prose.words import FUNCTION_WORDS

_STOPS = frozenset(".!?")


class PhraseMatch(NamedTuple):
    """The stretch of the text that a phrase of that name covers, in characters and in tokens."""

    start: int
    end: int
    name: str
    first_token: int
    end_token: int


class _Rule(NamedTuple):
    name: str
    slots: Sequence[Slot]
    needs: Sequence[Set[str]]
    """The sentence must hold a word of each of these."""
    lead: range
    """How many tokens of the phrase can stand before its trigger."""


class PhraseSet:
    """Each phrase is filed under its rarest word, and is tried only where that word stands."""

    def __init__(self, phrases: Iterable[tuple[str, Sequence[Slot]]]) -> None:
        self._rules: dict[str, list[_Rule]] = {}
        for name, slots in phrases:
            required = sorted(_required(slots), key=lambda index: _commonness(slots[index]))
            if not required:
                raise ValueError(f"{name}: a phrase needs a word of its own in its first sentence")
            before = slots[: required[0]]
            lead = range(sum(slot.most for slot in before), sum(slot.least for slot in before) - 1, -1)
            rule = _Rule(name, slots, [slots[index].choices.keys() for index in required[1:]], lead)
            for word in slots[required[0]].choices:
                self._rules.setdefault(word, []).append(rule)

    @classmethod
    def of(cls, phrases: Mapping[str, Iterable[str]]) -> "PhraseSet":
        """From names to phrases in the notation."""
        return cls((name, parse(phrase)) for name, written in phrases.items() for phrase in written)

    def find(self, text: str) -> list[PhraseMatch]:
        """In order. Of overlapping matches of one name, the first and then the longest is kept."""
        block = tokens(text)
        matches = []
        reached: dict[str, int] = {}
        for start, end, name in sorted(self._candidates(block), key=lambda found: (found[0], -found[1], found[2])):
            if end > start >= reached.get(name, 0):
                reached[name] = end
                matches.append(PhraseMatch(block.spans[start][0], block.spans[end - 1][1], name, start, end))
        return matches

    def _candidates(self, block: Tokens) -> Iterator[tuple[int, int, str]]:
        rules, words = self._rules, block.words
        for first, last in block.sentences:
            triggers = [position for position in range(first, last) if words[position] in rules]
            if not triggers:
                continue
            present = set(words[first:last])
            for position in triggers:
                for name, slots, needs, lead in rules[words[position]]:
                    for need in needs:
                        if need.isdisjoint(present):
                            break
                    else:
                        for distance in lead:
                            if position - distance >= first and (found := match_at(slots, block, position - distance)):
                                yield found.start, found.end, name


def _required(slots: Sequence[Slot]) -> Iterator[int]:
    """The slots whose words must stand in the sentence in which the phrase starts."""
    for index, slot in enumerate(slots):
        if slot.kind == "start" and any(earlier.least for earlier in slots[:index]):
            return
        if slot.kind == "words" and slot.least:
            yield index
        if not _STOPS.isdisjoint(slot.choices):
            return


def _commonness(slot: Slot) -> float:
    return sum(100 / len(word) if word in FUNCTION_WORDS or len(word) < 3 else 4 / len(word) for word in slot.choices)
