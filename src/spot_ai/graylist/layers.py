"""The gray list in force for one document."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from spot_ai.graylist.entry import Entry, Shape
from spot_ai.graylist.shipped import Shipped, load_shipped
from spot_ai.model.genre import Genre
from spot_ai.model.review import LayerNotes


class Reference(NamedTuple):
    value: float
    origin: str
    own: bool = False


@dataclass(frozen=True, eq=False)
class Graylist:
    shipped: Shipped
    genre: Genre
    entries: Mapping[str, Entry]
    notes: LayerNotes
    author_voice: Mapping[str, int]

    @property
    def shapes(self) -> Mapping[str, Shape]:
        return self.shipped.shapes

    def reference(self, entry: Entry) -> Reference:
        measured = self.shipped.references.get(entry.id, {})
        return Reference(measured.get(self.genre) or entry.generic or measured.get("generic") or 2, "generic")

    def details(self, entry: Entry) -> tuple[tuple[str, str], ...]:
        return ()


def graylist_for(genre: Genre) -> Graylist:
    shipped = load_shipped()
    return Graylist(shipped, genre, shipped.entries, LayerNotes(shipped.version), {})
