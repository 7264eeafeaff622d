"""What a check has to report."""

from typing import NamedTuple

from spot_ai.graylist.confidence import Grounds
from spot_ai.model.finding import Instance

UNVERIFIABLE = "unverifiable offline"


class Fault(NamedTuple):
    """A finding, before its shape and the confidence mapping have filled in the rest."""

    instances: tuple[Instance, ...]
    message: str
    missing: str
    grounds: Grounds = "heuristic"
    details: tuple[tuple[str, str], ...] = ()
    severity: int | None = None
    mechanism: str = ""
    """These two only where the case differs from its shape."""


class Slip(NamedTuple):
    """A flaw that a careful person makes too. It is only counted, under the tool that would deal with it."""

    tool: str


MISTYPED_CITATION = Slip("reference manager")
BROKEN_POINTER = Slip("cross-reference checker")
