"""What there is to say about an entry or a shape, for `rules` and the entry reference."""

from spot_ai.graylist.entry import Entry, Shape
from spot_ai.graylist.layers import Graylist
from spot_ai.prose.printable import with_unit

TIERS = {
    "B": "blacklist: paste residue, always reported",
    "S": "a structure that careful people almost never write",
    "D": "a rate, reported once a document",
    "L": "weak alone; med among two other entries within 300 words",
}


def explain_entry(entry: Entry, graylist: Graylist) -> list[tuple[str, str]]:
    reference = graylist.reference(entry)
    rate = f"{with_unit(reference.value, entry.unit)} for {graylist.genre} ({reference.origin})"
    rows = [
        ("Tier", f"{entry.tier} ({TIERS[entry.tier]})"),
        ("Severity", f"S{entry.severity}"),
        ("Why", entry.why),
        ("Fix", entry.fix),
        ("Scoping", entry.notes),
        ("Genres", ", ".join(entry.genres)),
        ("Formats", ", ".join(entry.formats)),
        ("Judgment", entry.question),
        ("Reference", rate if entry.tier == "D" and entry.mechanical else ""),
        *(("Evidence", line) for line in graylist.evidence(entry).values()),
        *(detail for detail in graylist.details(entry) if detail[0] != "Evidence"),
        ("Phrases", ", ".join(entry.phrases) if entry.literal else ""),
    ]
    return _with_examples(rows, entry)


def explain_shape(shape: Shape) -> list[tuple[str, str]]:
    rows = [
        ("Lane", "2 (substance)"),
        ("Severity", f"S{shape.severity}"),
        ("Why", shape.why),
        ("Mechanism", shape.mechanism),
        ("Missing", shape.missing),
        ("Scoping", shape.notes),
        ("Judgment", shape.question),
    ]
    return _with_examples(rows, shape)


def _with_examples(rows: list[tuple[str, str]], item: Entry | Shape) -> list[tuple[str, str]]:
    rows += [*(("Flags", example) for example in item.flags), *(("Spares", example) for example in item.spares)]
    return [(label, " ".join(text.split())) for label, text in rows if text]
