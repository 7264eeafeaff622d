"""Writes the entry reference from the gray list: python docs/make_entries.py"""

from collections.abc import Iterator
from pathlib import Path

from spot_ai.graylist.shipped import load_shipped
from spot_ai.prose.markdown_text import inert
from spot_ai.report.explanation import TIERS

PAGE = Path(__file__).with_name("entries.md")


def lines() -> Iterator[str]:
    yield "# Entry reference\n"
    yield "`python docs/make_entries.py` writes this page from `graylist/`. `spot-ai rules ENTRY` adds an entry's"
    yield "scoping, examples and evidence. The shapes of lane 2 have [their own page](lane-2.md)."
    for tier, meaning in TIERS.items():
        yield f"\n## Tier {tier}\n\n{meaning[0].upper()}{meaning[1:]}.\n"
        yield "| Entry | Severity | Genres | Why | Fix |\n|---|---|---|---|---|"
        for name, entry in sorted(load_shipped().entries.items()):
            if entry.tier == tier:
                label = f"`{name}`" + " (judgment)" * bool(entry.question)
                genres = ", ".join(entry.genres) or "all"
                yield f"| {label} | S{entry.severity} | {genres} | {inert(entry.why)} | {inert(entry.fix)} |"


def page() -> str:
    return "".join(f"{line}\n" for line in lines())


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
