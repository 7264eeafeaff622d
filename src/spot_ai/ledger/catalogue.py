"""The files that the ledger knows, and which of them a present file is, or descends from."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from spot_ai.ledger.events import Event, File
from spot_ai.ledger.sketch import samples
from spot_ai.ledger.text import FileText

_AS_ALIKE = 0.1
"""A sketch cannot tell apart likenesses that differ by less."""


class Lineage(NamedTuple):
    """Whose events count for a file."""

    own: str | None
    """The id that its events are recorded under; None until it has any."""
    inherits: Mapping[str, str]
    """Other files, each with the time of its last event that counts."""
    former: Sequence[str] = ()
    """Other texts that once had its path."""


class Catalogue:
    def __init__(self, latest: Mapping[str, Event]) -> None:
        self.latest = latest
        """Each file's last event."""
        files = [event.file for event in latest.values()]
        self._local = _Files([file for file in files if file.path or not file.name], latest)
        self._imported = _Files([file for file in files if file.name and not file.path], latest)

    def lineage(self, text: FileText) -> Lineage:
        at_path = self._local.by_path.get(text.path, []) if text.path else []
        related = [file for file in at_path if text.overlap(file).related]
        own = max(related, key=lambda file: text.overlap(file).likeness, default=None)
        parent = None
        if own and text.overlap(own).large:
            parent = self._renamed_back(own, text)
        elif closest := self._local.closest(text):
            if not text.path and not closest.path:
                own = closest
            elif own is None or own.id not in closest.inherits:
                own, parent = None, closest
        inherits = dict(own.inherits) if own else {}
        for file in filter(None, (parent, *self._imports(text))):
            for file_id, time in (*file.inherits.items(), (file.id, self.latest[file.id].time)):
                inherits[file_id] = max(time, inherits.get(file_id, ""))
        own_id = own.id if own else None
        inherits.pop(own_id or "", None)
        return Lineage(own_id, inherits, [file.id for file in at_path if file is not own and file.id not in inherits])

    def _renamed_back(self, own: File, text: FileText) -> File | None:
        """The same file under a name that it has had since, and has no longer."""
        heirs = [
            file
            for file in self._local.files
            if own.id in file.inherits and file.path and not Path(file.path).exists() and text.overlap(file).large
        ]
        return max(heirs, key=lambda file: self.latest[file.id].time, default=None)

    def _imports(self, text: FileText) -> list[File | None]:
        """A co-author's copies count beside the author's own rulings."""
        namesakes = [file for file in self._imported.by_name.get(text.name, []) if text.overlap(file).related]
        return [*namesakes] or [self._imported.closest(text)]


class _Files:
    def __init__(self, files: Sequence[File], latest: Mapping[str, Event]) -> None:
        self.files = files
        self.by_path: dict[str, list[File]] = defaultdict(list)
        self.by_name: dict[str, list[File]] = defaultdict(list)
        self._latest = latest
        for file in files:
            self.by_path[file.path].append(file)
            self.by_name[file.name].append(file)

    def closest(self, text: FileText) -> File | None:
        """Of the files whose text this one largely shares, the most alike; of those, the last ruled on."""
        if not self.files:
            return None
        touching = {index for sample in self._by_sample.keys() & text.runs for index in self._by_sample[sample]}
        overlaps = [(self.files[index], text.overlap(self.files[index])) for index in sorted(touching)]
        alike = [(file, overlap.likeness) for file, overlap in overlaps if overlap.large]
        best = max((likeness for _, likeness in alike), default=0)
        nearest = [file for file, likeness in alike if likeness >= best - _AS_ALIKE]
        return max(nearest, key=lambda file: self._latest[file.id].time, default=None)

    @cached_property
    def _by_sample(self) -> Mapping[int, list[int]]:
        holders = defaultdict(list)
        for index, file in enumerate(self.files):
            for sample in samples(file):
                holders[sample].append(index)
        return holders
