"""One reading of a target, and the rulings that hold for it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from spot_ai.audit.analysis import Analysis, analyse
from spot_ai.audit.judging import recall_judge
from spot_ai.audit.request import Request
from spot_ai.audit.rulings.holds import Hold, applied, ledger_holds
from spot_ai.audit.rulings.places import Places
from spot_ai.audit.rulings.report_lines import Echoes, ReportLines
from spot_ai.audit.rulings.rows import Rows
from spot_ai.audit.rulings.walk import Walk
from spot_ai.audit.target import Target, title_in
from spot_ai.ledger.catalogue import Catalogue
from spot_ai.ledger.events import Event
from spot_ai.ledger.history import History
from spot_ai.ledger.ledger import Ledger
from spot_ai.ledger.reports import Report, distrust_notes, reports_on
from spot_ai.ledger.text import Texts
from spot_ai.model.document import Document
from spot_ai.model.finding import Assessment
from spot_ai.model.review import Review
from spot_ai.model.ruling import Ruling
from spot_ai.model.source import Source


class Outcome(NamedTuple):
    """The rulings, applied."""

    review: Review
    catalogue: Catalogue
    reports: Sequence[Report]
    """With the catalogue, what it was worked out from."""
    holds: Sequence[Hold] = ()
    walk: Walk | None = None
    report_rulings: Sequence[Ruling] = ()
    """Reinstated ones too."""


class Run:
    """It keeps all that a new ruling does not change, so that applying the rulings again is quick."""

    def __init__(self, request: Request, whole: Document, analysis: Analysis, judged: Assessment | None = None) -> None:
        self.request = request
        self.whole = whole
        self.analysis = analysis
        self.target = Target.of(request.paths, whole)
        self.judged = (judged,) if judged else ()
        self.findings = Findings(self, self.judged)
        """As of the last `apply`."""
        self._outcome: Outcome | None = None
        self._histories: tuple[Catalogue, dict[Source, History]] | None = None

    @cached_property
    def texts(self) -> Texts:
        return Texts(self.whole)

    @cached_property
    def whole_analysis(self) -> Analysis:
        """The same as `analysis` unless the scope is narrower."""
        if not self.analysis.document.scope:
            return self.analysis
        return analyse(self.whole, replace(self.request, lines=None, section=None))

    def histories(self, ledger: Ledger) -> Mapping[Source, History]:
        catalogue = ledger.catalogue()
        if not self._histories or self._histories[0] is not catalogue:
            histories = {source: History.of_text(self.texts[source], ledger, catalogue) for source in self._sources}
            self._histories = catalogue, histories
        return self._histories[1]

    def apply(self, ledger: Ledger) -> Outcome:
        catalogue, reports = ledger.catalogue(), self._reports()
        last = self._outcome
        if not (last and last.catalogue is catalogue and last.reports == reports):
            last = self._outcome = self._apply(ledger, catalogue, reports)
        return last

    def _apply(self, ledger: Ledger, catalogue: Catalogue, reports: Sequence[Report]) -> Outcome:
        histories = self.histories(ledger) if catalogue.latest else {}
        if not reports and not any(history.events for history in histories.values()):
            self._keep(Findings(self, self.judged))
            return Outcome(_warned(self.findings.review, ledger), catalogue, reports)
        graylist = self.analysis.graylist
        walk = Walk(histories, self.texts, self.analysis.document, graylist)
        findings = self._keep(self._with_raised(walk))
        lines = self._report_lines(findings, ledger, reports)
        holds = [
            *lines.holds(histories.values()),
            *ledger_holds(histories, findings.places, findings.rows, graylist.shipped.current_id),
        ]
        review = applied(findings.review, holds, walk.standings(findings.review.findings))
        notes = (*self._inheritance_notes(histories), *distrust_notes(reports), *lines.notes)
        review = replace(review, ruling_notes=notes)
        return Outcome(_warned(review, ledger), catalogue, reports, holds, walk, lines.rulings)

    def _with_raised(self, walk: Walk) -> "Findings":
        in_whole = walk.assessment(whole=True)
        if in_whole.findings or in_whole.covered:
            return Findings(self, (*self.judged, walk.assessment()), (in_whole,))
        return Findings(self, self.judged)

    def _report_lines(self, findings: "Findings", ledger: Ledger, reports: Sequence[Report]) -> ReportLines:
        lines = ReportLines(findings.places, findings.rows, self._entry_named, self._echoes(ledger, reports))
        for report in reports:
            if report.trust == "trusted":
                lines.read(report, None if report.target == self.target.title else self._titled[report.target])
        return lines

    def _keep(self, findings: "Findings") -> "Findings":
        """Equal ones are kept with all that they have worked out: only the walk changes them."""
        if findings != self.findings:
            self.findings = findings
        return self.findings

    @cached_property
    def _sources(self) -> list[Source]:
        """With its bibliographies, and any other file that holds a finding."""
        findings = (finding for assessment in self.analysis.assessments for finding in assessment.findings)
        beside = [*(e.block for e in self.whole.bibliography), *(i.block for f in findings for i in f.instances)]
        return list(dict.fromkeys([*self.whole.sources, *(block.source for block in beside)]))

    @cached_property
    def _titled(self) -> Mapping[str, Source]:
        root = self.target.root
        return {title_in(root, s.location): s for s in self.whole.sources if root and s.location}

    def _reports(self) -> list[Report]:
        root, folder = self.target.root, self.target.reviews
        return reports_on({self.target.title, *self._titled}, root, folder) if root and folder else []

    def _echoes(self, ledger: Ledger, reports: Sequence[Report]) -> Echoes:
        """A book's reports also echo the rulings of chapters that it no longer has."""
        events: list[Event] = []
        if any(report.lines for report in reports):
            events += (event for history in self.histories(ledger).values() for event in history.events)
            folders = [path for path in self.target.paths if path.is_dir()]
            files = (event.file for event in ledger.catalogue().latest.values() if folders and event.file.path)
            events += ledger.events({f.id: None for f in files if any(map(Path(f.path).is_relative_to, folders))})
        return Echoes(events, self._entry_named)

    def _entry_named(self, name: str) -> str | None:
        graylist = self.analysis.graylist
        known = (graylist.entries, graylist.shapes, graylist.shipped.entries)
        spellings = (graylist.shipped.current_id(spelling) for spelling in (name, name.lower()))
        return next((entry for entry in spellings if any(entry in each for each in known)), None)

    def _inheritance_notes(self, histories: Mapping[Source, History]) -> Iterator[str]:
        for source, history in histories.items():
            elsewhere = (event.file for event in history.standing if not self.texts[source].is_named_as(event.file))
            if names := dict.fromkeys(file.name or "earlier pasted text" for file in elsewhere):
                yield f"{source.path}: rulings inherited from {', '.join(names)}, whose text it largely shares"


@dataclass
class Findings:
    """The findings before any is withdrawn."""

    run: Run
    assessments: Sequence[Assessment]
    """Beside the offline ones."""
    in_whole: Sequence[Assessment] = ()
    """The author's, whatever the scope."""

    @cached_property
    def review(self) -> Review:
        return self.run.analysis.review(*self.assessments)

    @cached_property
    def places(self) -> Places:
        run = self.run
        if run.whole_analysis is run.analysis:
            return Places(run.texts, self.review.findings)
        judged = [recall_judge(run.whole_analysis)] if run.judged else []
        whole = run.whole_analysis.review(*judged, *self.in_whole)
        return Places(run.texts, self.review.findings, whole.findings)

    @cached_property
    def rows(self) -> Rows:
        return Rows(self.run.whole, self.places)


def _warned(review: Review, ledger: Ledger) -> Review:
    return replace(review, warnings=(*review.warnings, *ledger.warnings()))
