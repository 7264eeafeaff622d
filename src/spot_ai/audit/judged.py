"""Findings that rest on a reader's judgment, the author's or a model's."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from spot_ai.audit.analysis import Analysis
from spot_ai.graylist.confidence import confidence
from spot_ai.graylist.entry import Entry
from spot_ai.model.finding import Finding, Instance
from spot_ai.style.density import DensityScorer


def judged_findings(analysis: Analysis, assessor: str, points: Iterable[tuple[str, Instance, str]]) -> list[Finding]:
    """From each point's entry or shape, place and reason. An entry that is not in force gives no finding."""
    graylist, level = analysis.graylist, confidence("judged")
    findings = []
    rated: dict[Entry, list[Instance]] = defaultdict(list)
    for name, instance, reason in points:
        entry, shape = graylist.entries.get(name), graylist.shapes.get(name)
        details = (("Reason", reason),) if reason else ()
        if shape:
            finding = Finding(2, name, None, shape.severity, level, shape.why, (instance,), details=details)
            findings.append(replace(finding, missing=shape.missing, mechanism=shape.mechanism))
        elif entry and entry.tier == "D":
            rated[entry].append(instance)
        elif entry:
            findings.append(
                Finding(1, name, entry.tier, entry.severity, level, entry.why, (instance,), entry.fix, details=details)
            )
    scorer = DensityScorer(analysis.document.body, graylist)
    for entry, instances in rated.items():
        instances.sort(key=lambda instance: (analysis.document.order[instance.block], instance.start))
        row = scorer.finding(entry, instances)
        findings.append(replace(row, confidence=level) if row.confidence == "high" else row)
    return [replace(finding, assessor=assessor) for finding in findings]
