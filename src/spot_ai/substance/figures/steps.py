"""What is left after exclusions, and what a design multiplies out to."""

import re
from collections.abc import Iterator, Sequence

from spot_ai.prose.lazy_pattern import LazyPattern
from spot_ai.substance.figures.figure import Figure, shown
from spot_ai.substance.figures.statement import Conflict, Statement

_LEFT = LazyPattern(
    r"""\b(?:exclud|remov|dropp|discard|withdr|lost)[^;]{0,160}?\b(?:leaving|(?:which|this|that)\ left)
    \ (?:us\ with\ )?(?:a\ (?:final\ )?(?:total|sample)\ of\ )?N(?P<left>\d+)""",
    re.VERBOSE,
)
_PRODUCT = LazyPattern(
    r"""N(?P<one>\d+)(?:\ [a-z-]+){1,3}?
    (?:\ each\ of\ (?:the\ )?|,?\ each\ (?:with|of|containing)\ |\ (?:with|of)\ (?=N\d+(?:\ [a-z-]+){1,2}\ each))
    N(?P<other>\d+)(?:\ [a-z-]+){1,3}?,?\ \(?(?:for|giving|yielding|making)\ a\ total\ of\ N(?P<total>\d+)""",
    re.VERBOSE,
)
_MOST_EXCLUSIONS = 5


def wrong_remainders(statement: Statement) -> Iterator[Conflict]:
    match = _LEFT.search(statement.outline)
    if not match:
        return
    left = statement.at(match, "left")
    before = [figure for figure in statement.figures if figure.start < left.start]
    if not 1 < len(before) <= _MOST_EXCLUSIONS + 1 or not all(figure.is_count for figure in (*before, left)):
        return
    whole, *excluded = before
    rest = whole.value - sum(figure.value for figure in excluded)
    if rest > 0 and rest / 2 < left.value < whole.value and whole.value - left.value not in _sums_of_some(excluded):
        terms = " - ".join(shown(figure.value) for figure in before)
        yield Conflict((*before, left), f"leaving {statement.words(left)}", f"{terms} is {shown(rest)}")


def wrong_products(statement: Statement) -> Iterator[Conflict]:
    for match in _PRODUCT.finditer(statement.outline):
        one, other, total = (statement.at(match, group) for group in ("one", "other", "total"))
        product = one.value * other.value
        # A whole multiple has a further factor, such as repeats, that another sentence gives.
        is_wrong = product > 0 and total.value % product and not total.allows(product)
        if is_wrong and len(statement.figures) == 3 and all(figure.is_count for figure in statement.figures):
            computed = f"{shown(one.value)} × {shown(other.value)} is {shown(product)}"
            yield Conflict((one, other, total), f"a total of {statement.words(total)}", computed)


def _sums_of_some(figures: Sequence[Figure]) -> set[float]:
    """Some counts may be parts of another, so any selection of them is a fair reading."""
    sums = {0.0}
    for figure in figures:
        sums |= {earlier + figure.value for earlier in sums}
    return sums
