"""The Slop Score's bars and ranking, and the histogram of sentence lengths."""

from collections import Counter
from collections.abc import Callable, Iterator

from textual.content import Content
from textual.widget import Widget

from spot_ai.audit.scores import Scores
from spot_ai.instruments.slop.score import Place
from spot_ai.tui.widgets.lines import plain, spread

_LABEL = 15
_BIN_WORDS = 5
_BINS = 12
_EIGHTHS = " ▁▂▃▄▅▆▇█"


class Chart(Widget):
    def __init__(self, draw: Callable[[Scores, int, int], Iterator[Content]], scores: Scores, id: str) -> None:
        """`draw` is given the scores, the width and the height."""
        super().__init__(id=id)
        self._draw, self._scores = draw, scores

    def render(self) -> Content:
        width, height = self.size
        return Content("\n").join(
            line.truncate(width, ellipsis=True) for line in self._draw(self._scores, width, height)
        )


def slop_chart(scores: Scores, width: int, height: int) -> Iterator[Content]:
    slop = scores.slop
    lines = [_bar(part.name, part.share, f"{part.rate:.2f}", width, "$accent") for part in slop.parts]
    if slop.warning:
        lines += plain(slop.warning.capitalize(), "$warning").wrap(max(1, width))
    own = next(index for index, place in enumerate(scores.ranking) if place.given)
    lines.append(plain(f"{slop.score:.1f}, place {own + 1} of {len(scores.ranking)} among models and people", "bold"))
    yield from lines
    room = max(1, height - len(lines))
    first = max(0, min(own - room // 2, len(scores.ranking) - room))
    yield from (_place(place, width) for place in scores.ranking[first : first + room])


def rhythm_chart(scores: Scores, width: int, height: int) -> Iterator[Content]:
    rhythm = scores.rhythm
    note = plain(rhythm.note, "$warning" if rhythm.is_flat else "").wrap(max(1, width))
    counts = Counter(min(_BINS - 1, (length - 1) // _BIN_WORDS) for length in rhythm.lengths)
    rows, each, tallest = max(1, height - 1 - len(note)), max(2, width // _BINS), max(counts.values(), default=1)
    eighths = [-(-counts[index] * rows * 8 // tallest) for index in range(_BINS)]
    for row in reversed(range(rows)):
        cells = (_EIGHTHS[max(0, min(8, level - 8 * row))] * (each - 1) for level in eighths)
        yield plain(" ".join(cells), "$primary")
    labels = [*(str((index + 1) * _BIN_WORDS) for index in range(_BINS - 1)), "+"]
    yield plain("".join(label.center(each - 1).ljust(each) for label in labels), "$muted")
    yield from note


def _place(place: Place, width: int) -> Content:
    name = f"▸ {place.name}" if place.given else f"  {place.name}"
    style = "bold $primary" if place.given else "$success" if place.name.startswith("human") else "$muted"
    return _bar(name, place.score / 100, f"{place.score:.1f}", width, style, max(_LABEL, width * 2 // 5), style)


def _bar(name: str, share: float, figure: str, width: int, style: str, label: int = _LABEL, text: str = "") -> Content:
    room = max(1, width - label - 8)
    filled = round(share * room)
    bar = plain("━" * filled, style) + plain("┈" * (room - filled), "$line")
    return spread(plain(name, text).truncate(label, ellipsis=True, pad=True) + " " + bar, plain(figure, text), width)
