"""Marks that join clauses: dashes, colons and semicolons."""

import re
from collections.abc import Iterator

from spot_ai.model.block import OPAQUE
from spot_ai.prose.sentences import Span, sentences
from spot_ai.prose.words import WORD

_DASH = re.compile(r"—++|(?<= )–(?= )|(?<=[\w.,;?!)\"'])-{2,3}+(?=[\w\"'( ])|(?<= )-{2,3}+(?= )")
_DATES = "(?:mon|tues|wednes|thurs|fri|satur|sun)day|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_RANGE_FROM = re.compile(
    rf"(?:\d(?:%| ?[ap]\.?m\.?)?|\b(?:{_DATES})(?:uary|ruary|ch|il|e|y|ust|tember|ober|ember)?) ?$", re.I
)
_RANGE_TO = re.compile(rf" ?(?:[$€£]?\d|present\b|(?:{_DATES})(?:uary|ruary|ch|il|e|y|ust|tember|ober|ember)?\b)", re.I)
_BROKEN_OFF = re.compile(r" ?$|[.?!,]*[\"'](?!\w)")
_RANGE_REACH = 12

_CLAUSE_WORDS = 3
_LISTED_COMMAS = 2
_ANNOUNCES_A_LIST = re.compile(
    r"\b(?:follow(?:s|ing)|below|includ(?:e|es|ed|ing)|namely|example|e\.g\.|i\.e\.|are|were|at|by|from|as"
    r"|sa(?:id|ys)|wr(?:ote|ites)|reads?)$",
    re.I,
)


def dashes(text: str) -> Iterator[Span]:
    for dash in _DASH.finditer(text):
        start, end = dash.span()
        is_range = _RANGE_FROM.search(text, max(0, start - _RANGE_REACH), start) and _RANGE_TO.match(text, end)
        opens = start == 0 or (text[start - 1] in "\"'" and text[max(0, start - 2) : start - 1] in ("", " "))
        blanks_a_name = dash[0].startswith("——")
        if not (is_range or opens or blanks_a_name or _BROKEN_OFF.match(text, end)):
            yield start, end


def clause_colons(text: str) -> Iterator[Span]:
    """A colon between a clause and its pay-off, but none after a label or before a list, a quotation or a figure."""
    if ": " not in text:
        return
    for start, end in sentences(text):
        setup, colon, payoff = text[start:end].partition(": ")
        if colon and _is_setup(setup) and _is_payoff(payoff):
            yield start + len(setup), start + len(setup) + 1


def _is_setup(text: str) -> bool:
    words = WORD.findall(text)
    is_label = sum(word.islower() for word in words) < _CLAUSE_WORDS - 1
    in_brackets = text.count("(") > text.count(")")
    return not (is_label or in_brackets or _ANNOUNCES_A_LIST.search(text[-_RANGE_REACH:]))


def _is_payoff(text: str) -> bool:
    is_list = text.count(",") >= _LISTED_COMMAS and max(len(item.split()) for item in text.split(",")) <= 4
    return text[:1].isalpha() and not is_list and not text.endswith(OPAQUE) and not re.match(r"\w{1,3}\)", text)
