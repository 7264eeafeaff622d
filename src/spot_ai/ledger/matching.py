"""Which present instance each anchor stands for. In doubt it stands for none, so that nothing new is hidden."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property

from spot_ai.ledger.events import Anchor
from spot_ai.ledger.text import digest

_SHORT_SENTENCE_WORDS = 8
_SURROUNDINGS = 70
_MEAN = 80
_CONTEXT = 60
_LONG_QUOTE_WORDS = 5
_LONG_QUOTE = 85
_NEAREST = 8
_COMPARISONS = 400_000
"""How many pairs one bulk ruling may compare in search of rivals."""
_SETTING_WEIGHTS = (4, 2, 2, 1, 1)
_CLOSE_SETTING = 2

_Key = tuple[str, str, int]


class Candidates:
    """The anchors of one entry's instances in one file, in reading order."""

    def __init__(self, anchors: Sequence[Anchor]) -> None:
        self.anchors = anchors
        self._twins: dict[_Key, list[int]] = defaultdict(list)
        for index, anchor in enumerate(anchors):
            self._twins[_key(anchor)].append(index)
        self._marks: dict[_Key, dict[tuple[int, str], list[int]]] = {}
        self._edits: dict[Anchor, list[tuple[float, int]]] = {}

    def to_keep(self, ruled: Collection[int]) -> Iterator[Anchor]:
        """The anchors to record for those instances, each with what tells it from the others."""
        chosen = set(ruled)
        others = {index: text for index, text in self._texts.items() if index not in chosen}
        if len(others) * len(chosen) > _COMPARISONS:
            nearest = sorted(others, key=lambda index: _distance(index, chosen, len(self.anchors)))
            others = {index: others[index] for index in nearest[: _COMPARISONS // len(chosen) + 1]}
        twin_of = {index: twin for twins in self._twins.values() for twin, index in enumerate(twins)}
        for index in ruled:
            anchor = self.anchors[index]
            marks = self._marks_of(_key(anchor))
            rivals = {self.anchors[other].sentence for other in _nearest(anchor, others)} - {anchor.sentence}
            yield anchor._replace(
                setting=tuple(m if len(marks.get((n, m), ())) == 1 else "" for n, m in enumerate(anchor.setting)),
                twin=twin_of[index],
                twins=len(self._twins[_key(anchor)]),
                rivals=tuple(sorted(map(digest, rivals))),
            )

    def match(self, kept: Sequence[Anchor]) -> dict[int, int]:
        """From recorded anchors to instances, one to one."""
        ruled = Counter(map(_key, kept))
        lone = [anchor.twins > ruled[_key(anchor)] for anchor in kept]
        matched: dict[int, int] = {}
        taken: set[int] = set()
        for find in (self._in_place, self._moved, self._edited):
            waiting = [(number, anchor) for number, anchor in enumerate(kept) if number not in matched]
            pairs = [(score, n, i) for n, anchor in waiting for score, i in find(anchor, lone[n]) if i not in taken]
            for _, number, index in sorted(pairs, key=lambda pair: -pair[0]):
                if number not in matched and index not in taken:
                    matched[number] = index
                    taken.add(index)
            if len(taken) == len(self.anchors):
                break
        return matched

    def _in_place(self, kept: Anchor, lone: bool) -> Iterator[tuple[float, int]]:
        """The same sentence, with something beside it the same. A lone anchor had twins that are not ruled on."""
        marks = self._marks_of(_key(kept))
        for index in {index for mark in enumerate(kept.setting) for index in marks.get(mark, ())}:
            likeness = _setting_likeness(kept, self.anchors[index])
            if lone or not _is_short(kept) or likeness > _CLOSE_SETTING or _same_neighbour(kept, self.anchors[index]):
                yield likeness - index / len(self.anchors), index

    def _moved(self, kept: Anchor, lone: bool) -> Iterator[tuple[float, int]]:
        """The same sentence, where nothing beside it says which it is."""
        twins = self._twins.get(_key(kept), [])
        if lone and (any(kept.setting) or len(twins) < kept.twins):
            return
        if kept.twins == len(twins) == 1 and not (_is_short(kept) and any(kept.setting[1:])):
            yield 100, twins[0]
            return
        # Removing a twin moves the later ones forward, so only those around its old place are likely.
        first = max(0, min(kept.twin, len(twins)) - _NEAREST * 4)
        for twin, index in enumerate(twins[first : kept.twin + _NEAREST * 4], first):
            if (context := _context_likeness(kept, self.anchors[index])) >= _SURROUNDINGS:
                yield context - abs(twin - kept.twin) / len(twins), index

    def _edited(self, kept: Anchor, lone: bool) -> Iterator[tuple[float, int]]:
        """A sentence that was lightly edited, or a span that an upgrade changed."""
        if kept not in self._edits:
            near = {*_nearest(kept, self._texts), *self._by_sentence.get(kept.sentence, ())[:_NEAREST]}
            self._edits[kept] = [(_edit_likeness(kept, self.anchors[index]), index) for index in sorted(near)]
        for score, index in self._edits[kept]:
            if score >= _MEAN and (not lone or _setting_likeness(kept, self.anchors[index])):
                yield score, index

    def _marks_of(self, key: _Key) -> Mapping[tuple[int, str], list[int]]:
        """The instances of one sentence, by each digest of their setting."""
        if key not in self._marks:
            marks = self._marks[key] = {}
            for index in self._twins.get(key, ()):
                for place, mark in enumerate(self.anchors[index].setting):
                    if mark:
                        marks.setdefault((place, mark), []).append(index)
        return self._marks[key]

    @cached_property
    def _texts(self) -> dict[int, str]:
        return {index: _text(anchor) for index, anchor in enumerate(self.anchors)}

    @cached_property
    def _by_sentence(self) -> Mapping[str, list[int]]:
        indexes = defaultdict(list)
        for index, anchor in enumerate(self.anchors):
            indexes[anchor.sentence].append(index)
        return indexes


def similarity(first: str, second: str) -> float:
    """From 0 to 100."""
    if first == second:
        return 100
    from rapidfuzz.fuzz import ratio

    return ratio(first, second)


def same_figures(first: str, second: str) -> bool:
    return re.findall(r"\d+", first) == re.findall(r"\d+", second)


def _key(anchor: Anchor) -> _Key:
    return anchor.quote.lower(), anchor.sentence.lower(), anchor.ordinal


def _text(anchor: Anchor) -> str:
    return f"{anchor.before} {anchor.sentence} {anchor.after}"


def _is_short(anchor: Anchor) -> bool:
    return len(anchor.sentence.split()) < _SHORT_SENTENCE_WORDS


def _distance(index: int, chosen: Collection[int], limit: int) -> int:
    steps = (step for step in range(1, min(limit, 50)) if index - step in chosen or index + step in chosen)
    return next(steps, limit)


def _nearest(anchor: Anchor, texts: Mapping[int, str]) -> list[int]:
    if not texts:
        return []
    from rapidfuzz import fuzz, process

    found = process.extract(_text(anchor), texts, scorer=fuzz.ratio, limit=_NEAREST, score_cutoff=_SURROUNDINGS)
    return [index for _, _, index in found]


def _setting_likeness(kept: Anchor, present: Anchor) -> int:
    parts = zip(_SETTING_WEIGHTS, kept.setting, present.setting, strict=False)
    return sum(weight for weight, then, now in parts if then and then == now)


def _same_neighbour(kept: Anchor, present: Anchor) -> bool:
    return any(then and then == now for then, now in zip(kept.setting[1:3], present.setting[1:3], strict=False))


def _context_likeness(kept: Anchor, present: Anchor) -> float:
    """Each side counts by its length."""
    sides = [(kept.before, present.before), (kept.after, present.after)]
    length = sum(len(then) + len(now) for then, now in sides)
    return sum(similarity(then, now) * (len(then) + len(now)) for then, now in sides) / length if length else 100


def _edit_likeness(kept: Anchor, present: Anchor) -> float:
    if _key(kept) == _key(present) or digest(present.sentence) in kept.rivals:
        return 0
    if kept.sentence == present.sentence:
        placed = not _is_short(kept) or _setting_likeness(kept, present) or not any(kept.setting)
        return 100 if placed and kept.quote != present.quote and _spans_overlap(kept, present) else 0
    context = _context_likeness(kept, present)
    quote = kept.quote.lower()
    same_count = kept.sentence.lower().count(quote) == present.sentence.lower().count(quote)
    if not _same_words(kept, present) or context < (_CONTEXT if same_count else _MEAN):
        return 0
    if same_count and kept.ordinal != present.ordinal:
        return 0
    return (similarity(kept.sentence, present.sentence) + context) / 2


def _same_words(kept: Anchor, present: Anchor) -> bool:
    """Where the quote is itself a passage, a light edit falls inside it; a changed figure makes another finding."""
    then, now = kept.quote.lower(), present.quote.lower()
    if len(then.split()) < _LONG_QUOTE_WORDS:
        return then == now
    return similarity(then, now) >= _LONG_QUOTE and same_figures(then, now)


def _spans_overlap(kept: Anchor, present: Anchor) -> bool:
    then, now = _offset(kept), _offset(present)
    return then < now + len(present.quote) and now < then + len(kept.quote)


def _offset(anchor: Anchor) -> int:
    parts = anchor.sentence.lower().split(anchor.quote.lower() or " ")
    return len(anchor.quote.join(parts[: anchor.ordinal + 1]))
