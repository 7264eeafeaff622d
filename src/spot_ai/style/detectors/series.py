"""Things that come in threes."""

import re
from collections.abc import Iterator

from spot_ai.prose.sentences import Span, sentences
from spot_ai.prose.words import FUNCTION_WORDS

_CLAUSE = re.compile(r"[^;:()—–\"]+")
_LONGEST_ITEM = 4


def triads(text: str) -> Iterator[Span]:
    for sentence in sentences(text):
        for clause in _CLAUSE.finditer(text, *sentence) if text.count(",", *sentence) else ():
            yield from ((clause.start() + start, clause.start() + end) for start, end in _triads_in(clause[0]))


def _triads_in(clause: str) -> Iterator[Span]:
    """ "A, B, and C" or "A, B and C", where A does not itself continue a list."""
    parts = clause.rstrip(" .!?").split(", ")
    position = 0
    for index, part in enumerate(parts[:-1]):
        position += len(part) + 2
        items = _second_and_third(parts[index + 1 : index + 3])
        if not items:
            continue
        second, third, length = items
        first = part.split()[-len(second) :]
        continues = index > 0 and len(part.split()) <= len(second) + 1
        if not continues and _are_alike(first, second, third):
            yield position - 2 - len(" ".join(first)), position + length


def _second_and_third(parts: list[str]) -> tuple[list[str], list[str], int] | None:
    """The words of both, and the number of characters from the start of one to the end of the other."""
    if len(parts) == 2 and parts[1].startswith(("and ", "or ")):
        second, (joint, _, rest) = parts[0], parts[1].partition(" ")
        joint = f", {joint} "
    else:
        second, joint, rest = parts[0].partition(" and ")
    words = second.split()
    if not rest or not 0 < len(words) <= _LONGEST_ITEM:
        return None
    third = rest.split()
    third = third if len(third) <= len(words) + 1 else third[: len(words)]
    return words, third, len(second) + len(joint) + len(" ".join(third))


def _are_alike(first: list[str], second: list[str], third: list[str]) -> bool:
    """Whether these read as items of one list, other than names and figures."""
    if not first or any(character.isdigit() for word in (*first, *second, *third) for character in word):
        return False
    if second[0][0].isupper() or not first[-1][-1].isalpha() or second[-1] in FUNCTION_WORDS:
        return False
    if first[-1].lower() in _OPENING_WORDS or (first[-1].endswith("ly") and not second[-1].endswith("ly")):
        return False
    return second[0] not in FUNCTION_WORDS or third[0] in FUNCTION_WORDS and second[0] not in _CLAUSE_OPENERS


_OPENING_WORDS = frozenset({"however", "therefore", "thus", "then", "first", "second", "example", "instance", "yes"})
_CLAUSE_OPENERS = frozenset(
    {"and", "but", "or", "which", "who", "as", "so", "i", "he", "she", "it", "we", "they", "such"}
)
