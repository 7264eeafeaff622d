"""The three instruments at a glance."""

import asyncio
from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid
from textual.content import Content
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer, Static

from spot_ai.audit.scores import measure_scores
from spot_ai.instruments.slop.overuse import Overuse, occurrences
from spot_ai.model.document import Document
from spot_ai.model.errors import SpotError
from spot_ai.model.finding import Instance
from spot_ai.model.genre import Genre
from spot_ai.tui.keymap import BACK, NEXT, PREVIOUS, bindings
from spot_ai.tui.widgets.charts import Chart, rhythm_chart, slop_chart
from spot_ai.tui.widgets.lines import plain, spread
from spot_ai.tui.widgets.passage_strip import PassageStrip
from spot_ai.tui.widgets.rows import RowList


class ScoresScreen(Screen[Sequence[Instance] | None]):
    """Dismissed with the places to go to, if any."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "go", "Go there"),
        Binding("tab", "app.focus_next", "Passages or words"),
        *bindings([NEXT, PREVIOUS, BACK]),
    ]
    DEFAULT_CSS = """
    ScoresScreen {
        #caveat { padding: 0 1; background: $surface; }
        Grid { grid-size: 2 3; grid-columns: 2fr 1fr; grid-rows: 6 3fr 2fr; height: 1fr; }
        Grid > * {
            width: 100%; height: 100%; padding: 0 1;
            border: round $line; border-title-color: $foreground; border-subtitle-color: $muted;
            &:focus { border: round $primary; border-title-color: $primary; border-title-style: bold reverse; }
        }
        PassageStrip { column-span: 2; }
        Grid > RowList { row-span: 2; padding: 0; }
    }
    """

    def __init__(self, document: Document, genre: Genre) -> None:
        super().__init__()
        self._document = document
        self._words = RowList(_paint_word)

    def compose(self) -> ComposeResult:
        yield Static("Scores count patterns. None of them is an AI detector, and none changes a finding.", id="caveat")
        yield Grid()
        yield Footer()

    async def on_mount(self) -> None:
        try:
            scores = await asyncio.to_thread(measure_scores, self._document)
        except SpotError as error:
            self.query_one("#caveat", Static).update(plain(str(error), "$error"))
            return
        strip = PassageStrip(scores.passages)
        await self.query_one(Grid).mount(
            _titled(strip, "Rubric by passage", "0 to 15, higher is cleaner"),
            _titled(Chart(slop_chart, scores, "slop"), "Slop Score", "0 to 100, lower is cleaner"),
            _titled(self._words, "Over-used words", "uses, × human rate"),
            _titled(Chart(rhythm_chart, scores, "rhythm"), "Sentence lengths in words", "more spread is better"),
        )
        self._words.placeholder = "No word is over-used."
        self._words.show(scores.slop.words)
        self.set_focus(strip)

    def action_go(self) -> None:
        if isinstance(self.focused, PassageStrip):
            self.dismiss([Instance.whole(block) for block in self.focused.current.blocks])
        elif word := self._words.current:
            self.dismiss(list(occurrences(self._document, word.phrase)))

    def action_next(self) -> None:
        self._step(1)

    def action_previous(self) -> None:
        self._step(-1)

    def action_back(self) -> None:
        self.dismiss(None)

    def on_passage_strip_chosen(self) -> None:
        self.action_go()

    def on_row_list_chosen(self) -> None:
        self.action_go()

    def _step(self, step: int) -> None:
        if isinstance(self.focused, PassageStrip | RowList):
            self.focused.action_step(step)


def _titled(widget: Widget, title: str, scale: str) -> Widget:
    widget.border_title, widget.border_subtitle = title, scale
    return widget


def _paint_word(_index: int, word: Overuse, width: int) -> Content:
    return spread(plain(word.phrase), plain(f"{word.uses:,}") + plain(f"{word.ratio:,.0f}×".rjust(6), "$muted"), width)
