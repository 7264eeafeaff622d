"""Percentages of one whole that do not make 100."""

import re
from collections.abc import Iterator, Sequence

from spot_ai.prose.lazy_pattern import LazyPattern
from spot_ai.substance.figures.figure import Figure, shown
from spot_ai.substance.figures.statement import Conflict, Statement

_REMAINDER = LazyPattern(r"\b(?:the (?:remaining|other)|the (?:rest|remainder),? \(?(?:or |at )?) ?P\d")
_DIVIDED = LazyPattern(
    r"""\b(?:split|divided(?!\ by)|partitioned|allocated|br(?:eaks?|oken?)\ down|breakdown|consist(?:s|ed|ing)?\ of
    |compris\w+|made\ up\ of|composed\ of|exactly\ one|only\ one|a\ single\ (?:option|answer|choice|category)
    |mutually\ exclusive|one\ of\ N\d+|f[ae]ll\ into)\b""",
    re.VERBOSE,
)
_EXCLUSIVE = LazyPattern(
    r"""\b(?:chose|preferred|picked|voted|favou?red|went\ to|goes\ to|go\ to|c[ao]mes?\ from|account(?:s|ed)?\ for
    |ma[dk]es?\ up|spent\ on|undecided|unsure|neutral|(?:said|chose)\ neither|no\ (?:opinion|preference)|abstained
    |of\ the\ budget)\b""",
    re.VERBOSE,
)
_OPPOSITES = [
    LazyPattern(rf"^(?=.*\b(?:{one})\b)(?=.*\b(?:{other})\b)")
    for one, other in (
        ("(?:were|are) (?:men|male)|P\\d+ (?:men|male)", "(?:were|are) (?:women|female)|P\\d+ (?:women|female)"),
        ("(?:wo)?men ma[dk]e up P\\d+", "and (?:wo)?men (?:ma[dk]e up )?P\\d+"),
        ("agreed?|approved?|supported|in favou?r", "disagreed?|disapproved?|opposed?|against"),
        ("(?:said|answered|voted) yes", "no"),
        ("passed|succeeded", "failed"),
        ("(?:for|P\\d+) training", "(?:for|P\\d+) test(?:ing)?"),
    )
]
_OVERLAP = LazyPattern(
    r"more than one|multiple|all that appl|overlap|no[nt][ –-](?:mutually )?exclusive|several (?:options|answers)"
    r"|at least one"
    r"|could (?:choose|select|pick|name|tick)|any number|(?:exceed|more than|over|not (?:sum|add)[a-z ]{0,7}) ?100",
    re.IGNORECASE,
)
_NOT_ONE_WHOLE = LazyPattern(
    r"""\b(?:respectively|compared|versus|vs|than|of\ (?:whom|which|these|those|them)|increas\w+|decreas\w+|rose
        |fell\ (?!into)|grew
    |accuracy|precision|recall|ci|also|both|each\ with|last\ year|before|after)\b|\b(?:from|(?<!ma[dk]e\ )up|down
    |improved\ by|reduced\ by|between)\ P\d|[-–±]\ ?P\d""",
    re.VERBOSE,
)
_WHOLE = LazyPattern(r"P\d+\)? (?:of|in|among) (?:the |all |our )?([\w-]+)")
_OF_PEOPLE = LazyPattern(
    r"""P(?P<share>\d+)\ of\ (?:the\ |all\ |our\ )?(?:surveyed\ )?(?:respondents|participants|patients|students|users
    |people|employees|customers|voters|households|adults|children|subjects|those)\b(?!')""",
    re.VERBOSE,
)
_ONE_GROUP = LazyPattern(
    r"^(?:of|among) (?:the|all|our) [^P]{1,60}, P\d|P\d+ of (?:the )?(?:respondents|participants) "
)
_NEARLY_WHOLE = 130
"""Three shares of one group that come this close to 100 were meant to divide it. Traits that overlap run higher."""
_CONTEXT = 300


def wrong_shares(statement: Statement) -> Iterator[Conflict]:
    for match in _OF_PEOPLE.finditer(statement.outline):
        if (share := statement.at(match, "share")).value > 100:
            yield Conflict((share,), statement.words(share), "no share of a group exceeds 100%")
    shares = [figure for figure in statement.figures if figure.kind == "P"]
    if len(shares) < 2 or any(share.value >= 100 for share in shares) or not _divide_one_whole(statement, shares):
        return
    total, slack = sum(share.value for share in shares), sum(share.slack for share in shares)
    if abs(total - 100 * max(1, round(total / 100))) <= slack:
        return
    complete = _REMAINDER.search(statement.outline) and not any(figure.kind == "P" for figure in statement.earlier)
    if total > 100 or (complete and all(figure.kind != "N" for figure in statement.figures[1:])):
        yield Conflict(shares, " + ".join(map(statement.words, shares)), f"the shares add up to {shown(total)}%")


def _divide_one_whole(statement: Statement, shares: Sequence[Figure]) -> bool:
    outline, (start, end), count = statement.outline, statement.span, len(shares)
    if _NOT_ONE_WHOLE.search(outline) or len(set(_WHOLE.findall(outline))) > 1 or outline.count("of the ") > count:
        return False
    around = statement.text[max(0, start - _CONTEXT) : end + _CONTEXT]
    if _OVERLAP.search(around):
        return False
    if _REMAINDER.search(outline) or any(pair.search(outline) for pair in _OPPOSITES):
        return True
    verbs = _EXCLUSIVE.findall(outline)
    if count == 2:
        return bool(re.search("split|divided", outline)) or (len(verbs) == 2 and verbs[0] == verbs[1])
    nearly_whole = _ONE_GROUP.search(outline) and sum(share.value for share in shares) <= _NEARLY_WHOLE
    return bool(verbs or nearly_whole or _DIVIDED.search(outline) or _DIVIDED.search(around.lower()))
