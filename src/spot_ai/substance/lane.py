"""Lane 2 as a whole. It never sees lane 1's results."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from spot_ai.graylist.confidence import confidence
from spot_ai.graylist.entry import Shape
from spot_ai.model.document import Document
from spot_ai.model.finding import OFFLINE, Assessment, Finding, Instance
from spot_ai.model.genre import GENRES, Genre
from spot_ai.substance.citations.attribution import unnamed_sources
from spot_ai.substance.citations.references import phantom_citations
from spot_ai.substance.drafts import leaked_drafts
from spot_ai.substance.fault import Fault, Slip
from spot_ai.substance.figures.arithmetic import miscalculations
from spot_ai.substance.figures.grounding import ungrounded_figures
from spot_ai.substance.hollow.closers import booster_closers
from spot_ai.substance.hollow.profundity import hollow_claims
from spot_ai.substance.hollow.progress import stateless_reports
from spot_ai.substance.hollow.self_praise import self_praise
from spot_ai.substance.provenance import false_quotations
from spot_ai.substance.reading import PAPERS, Reading
from spot_ai.substance.scaffolding import unwanted_scaffolding
from spot_ai.substance.voice import borrowed_experience, guesses_after_gaps, invented_feelings

_NONFICTION = tuple(genre for genre in GENRES if genre != "creative")
_HOLLOW_SHAPES = ("vague-progress", "booster-closer", "empty-profundity")


class _Check(NamedTuple):
    shape: str
    run: Callable[[Reading], Iterable[Fault | Slip]]
    genres: Sequence[Genre] = _NONFICTION


_CHECKS = (
    _Check("grounded-but-wrong", miscalculations),
    _Check("grounded-but-wrong", ungrounded_figures),
    _Check("fabricated-provenance", false_quotations),
    _Check("phantom-citation", phantom_citations),
    _Check("vague-attribution", unnamed_sources),
    _Check("gap-speculation", guesses_after_gaps),
    _Check("invented-affect", invented_feelings),
    _Check("unearned-authority", borrowed_experience, ("manuscript", "grant", "web-public")),
    _Check("draft-history-leak", leaked_drafts, ("manuscript", "grant", "web-public", "career", "notes", "creative")),
    _Check("unprompted-scaffolding", unwanted_scaffolding),
    _Check("vague-progress", stateless_reports),
    _Check("booster-closer", booster_closers),
    _Check("empty-profundity", self_praise, PAPERS),
    _Check("empty-profundity", hollow_claims, GENRES),
)


def assess_substance(document: Document, shapes: Mapping[str, Shape], genre: Genre) -> Assessment:
    checks = [check for check in _CHECKS if genre in check.genres and check.shape in shapes]
    reading = Reading(document, {check.shape: shapes[check.shape] for check in checks}, genre)
    findings: list[Finding] = []
    slips: Counter[str] = Counter()
    for check in checks:
        for result in check.run(reading):
            if isinstance(result, Slip):
                slips[result.tool] += 1
            else:
                findings.append(_finding(result, shapes[check.shape]))
    return Assessment(
        OFFLINE, _without_repeats(findings), frozenset(check.shape for check in checks), out_of_scope=dict(slips)
    )


def _without_repeats(findings: Sequence[Finding]) -> tuple[Finding, ...]:
    """A hollow sentence gets one row, from the first check that finds it, which is the one that says most.

    Its paragraph gets no borderline row besides.
    """
    rows: dict[object, Finding] = {}
    hollow: set[Instance] = set()
    for index, finding in enumerate(findings):
        if finding.entry not in _HOLLOW_SHAPES:
            rows[index] = finding
        elif finding.confidence != "low" or finding.instances[0] not in hollow:
            rows.setdefault(finding.instances, finding)
            hollow.add(Instance.whole(finding.instances[0].block))
    return tuple(rows.values())


def _finding(fault: Fault, shape: Shape) -> Finding:
    assessed = fault.grounds != "unverifiable"
    return shape.finding(
        fault.instances,
        confidence(fault.grounds),
        severity=(fault.severity or shape.severity) if assessed else None,
        message=fault.message,
        missing=fault.missing,
        mechanism=fault.mechanism or shape.mechanism,
        details=fault.details,
        status="open" if assessed else "cant-assess",
    )
