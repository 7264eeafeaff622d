"""Cited works that are in no list, told apart from a mistyped key."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence

from spot_ai.model.finding import Instance
from spot_ai.substance.citations.in_text import Named, Numbered, typed_citations
from spot_ai.substance.citations.works import Work
from spot_ai.substance.fault import MISTYPED_CITATION, Fault, Slip
from spot_ai.substance.reading import Reading

_NOT_A_KEY = re.compile(
    r"(?:fig|tbl|tab|sec|eq|lst|thm|doi|url|arxiv|pmid|pmc|pmcid|isbn|https?)[:-]|\*$|#", re.IGNORECASE
)
_NEAR_YEARS = 1
_FURTHEST_NUMBER = 100
"""Past the end of the list. A larger number in brackets is something else, and a pair of them is an interval."""
_MOST_COMPARED = 200
"""How many distinct unknown keys are compared with the list. More than that, and it is the wrong list."""


def unlisted_works(reading: Reading, works: Sequence[Work]) -> Iterator[Fault | Slip]:
    """Nothing is accused unless every declared list was read whole."""
    document = reading.document
    if not works or any(declared.name not in document.side_files for declared in document.bibliography_files):
        return
    listing = _Listing(works)
    cites_by_key = any(
        any(mark.kind == "citation" for mark in block.marks)
        or any(isinstance(c, Numbered) for c in typed_citations(block.text))
        for block in reading.blocks
    )
    unknown: dict[str, list[Instance]] = defaultdict(list)
    mistyped: set[str] = set()
    for block in reading.blocks:
        for mark in block.marks:
            if (
                mark.kind == "citation"
                and mark.value
                and mark.value not in listing.keys
                and not _NOT_A_KEY.match(mark.value)
            ):
                unknown[mark.value].append(Instance(block, mark.start, mark.end))
        for citation in typed_citations(block.text):
            # Where works are cited by key or number, a lone name and year is a species, a product or an event.
            if cites_by_key and isinstance(citation, Named) and not citation.has_coauthors:
                continue
            for name, is_near in listing.missing(citation):
                unknown[name].append(Instance(block, citation.start, citation.end))
                mistyped.update([name] if is_near else [])
    for place, (name, instances) in enumerate(unknown.items()):
        if name in mistyped or place >= _MOST_COMPARED or listing.has_key_like(name):
            yield MISTYPED_CITATION
        else:
            message = f"{name} is cited, and nothing like it is in the reference list."
            yield Fault(tuple(instances), message, "The cited work's entry, if the work exists.", severity=2)


class _Listing:
    def __init__(self, works: Sequence[Work]) -> None:
        self.keys = {key for work in works for key in work.keys}
        self._numbers = {int(key) for key in self.keys if key.isdecimal() and len(key) < 5}
        self._last = max(*self._numbers, len(works)) if self._numbers else 0
        self._count = len(works)
        self._folded_keys = [_folded(key) for key in self.keys if not key.isdigit()]
        self._years: dict[str, set[int]] = defaultdict(set)
        """For each word of the list, the years in the entries that hold it."""
        for work in works:
            years = set(map(int, re.findall(r"[12]\d{3}", work.block.text)))
            for word in re.findall(r"[a-z]+", _unaccented(f"{work.authors} {work.block.text}")):
                self._years[word] |= years

    def missing(self, citation: Numbered | Named) -> Iterator[tuple[str, bool]]:
        """What the citation names and the list lacks, and whether it is near enough to be a slip."""
        if isinstance(citation, Named):
            yield from self._missing_author(citation)
        elif self._numbers and max(citation.numbers) <= self._last + _FURTHEST_NUMBER // len(citation.numbers) ** 2:
            # Markdown numbers a list by itself, whatever the source says.
            counted = self._count if len(self._numbers) == 1 else 0
            yield from ((f"[{n}]", n < self._last) for n in citation.numbers if n not in self._numbers and n > counted)

    def has_key_like(self, key: str) -> bool:
        """One or two keystrokes away, cut short, or the same name with another year."""
        folded = _folded(key)
        if " " in key or key.startswith("["):
            return False
        name = re.sub(r"\d", "", folded)
        return _is_near(folded, self._folded_keys) or any(
            (name == re.sub(r"\d", "", known))
            or (len(folded) > 5 and len(known) > 5 and (folded in known or known in folded))
            for known in self._folded_keys
        )

    def _missing_author(self, citation: Named) -> Iterator[tuple[str, bool]]:
        surname = max(re.findall(r"[a-z]+", _unaccented(citation.surname)), key=len, default="")
        years = self._years.get(surname)
        name = f"{citation.surname} ({citation.year})"
        if surname and years is None:
            yield name, _is_near(surname, [word for word, known in self._years.items() if citation.year in known])
        elif years and citation.year not in years:
            yield (
                name,
                any(
                    abs(year - citation.year) <= _NEAR_YEARS or _is_near(str(year), [str(citation.year)])
                    for year in years
                ),
            )


def _is_near(word: str, known: Sequence[str]) -> bool:
    from rapidfuzz.distance import OSA
    from rapidfuzz.process import extractOne

    return extractOne(word, known, scorer=OSA.distance, score_cutoff=max(1, len(word) // 5)) is not None


def _unaccented(text: str) -> str:
    """In lower case, without accents in Unicode or in TeX."""
    plain = re.sub(r"""\\[`'^"~=.]|\\[cvuHrk](?=[ {]) ?|[\\{}]""", "", text)
    return unicodedata.normalize("NFKD", plain.casefold()).encode("ascii", "ignore").decode()


def _folded(key: str) -> str:
    return re.sub(r"[\W_]", "", key.casefold())
