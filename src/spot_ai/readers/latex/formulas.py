"""Finds where maths, or a picture, ends. What never ends is read as prose, with a warning."""

import re
from collections.abc import Sequence

from spot_ai.prose.words import FUNCTION_WORDS
from spot_ai.readers.latex.nodes import Node, as_typed
from spot_ai.readers.latex.state import State
from spot_ai.readers.maths import add_maths, labels_in

_CLOSERS = {"(": ")", "[": "]"}
_RUN_OF_WORDS = re.compile(r"(?<![\w\\])(?:[A-Za-z]{2,}+[,.;]?\s++){3,}+")


def read_formula(state: State, opening: Node) -> None:
    """After `$`, `$$`, `\\(` or `\\[`."""
    closing = Node(opening.kind, 0, 0, _CLOSERS.get(opening.text, opening.text))
    if opening.text == "$" and (doubled := _next_dollar(state)) and doubled.text == "$$":
        closing = doubled
    inside = _until(state, opening, closing, within_paragraph=True)
    if inside is None or (opening.text == "$" and _has_words(inside)):
        shown = opening.text if opening.kind == "$" else "\\" + opening.text
        state.warn(opening.start, f"this {shown} is never closed, so what follows was read as prose")
        state.prose.put(opening.text, opening.start, opening.end)
        return
    _add(state, opening, inside)
    if opening.text == "$" and closing.text == "$$":
        state.stream.push([Node("$", closing.end - 1, closing.end, "$")])


def read_display(state: State, opening: Node, arguments: list[Node]) -> None:
    if (inside := _environment(state, opening)) is not None:
        _add(state, opening, inside)


def skip_environment(state: State, opening: Node, arguments: list[Node]) -> None:
    if (inside := _environment(state, opening)) is not None:
        _take(state, inside)


def _environment(state: State, opening: Node) -> list[Node] | None:
    return _until(state, opening, Node("end", 0, 0, opening.text), within_paragraph=False)


def _add(state: State, opening: Node, inside: Sequence[Node]) -> None:
    formula = _take(state, inside)
    add_maths(state.prose, opening.start, max(opening.end, state.stream.position), formula)


def _take(state: State, inside: Sequence[Node]) -> str:
    state.stream.take_several(len(inside) + 1)
    typed = as_typed([_figure_macro(state, node) for node in inside])
    state.document.labels.update(labels_in(typed))
    return typed


def _figure_macro(state: State, node: Node) -> Node:
    """Results are often kept in macros, as in `$\\accuracy\\%$`."""
    meant = _meant(state, node)
    return meant if meant.kind == "text" else node


def _next_dollar(state: State) -> Node | None:
    """In `$a$$b$` the two dollars close one formula and open the next."""
    return next((node for node in state.stream.ahead() if node.kind in ("$", "par", "action")), None)


def _until(state: State, opening: Node, closing: Node, *, within_paragraph: bool) -> list[Node] | None:
    """The nodes before the closing one. The search stops at another like the opening, so it is not repeated."""
    inside: list[Node] = []
    for node in state.stream.ahead():
        meant = _meant(state, node)
        if (meant.kind, meant.text) == (closing.kind, closing.text):
            return inside
        if node.action or (meant.kind, meant.text) == (opening.kind, opening.text):
            break
        if within_paragraph and node.kind == "par":
            break
        inside.append(node)
    return None


def _meant(state: State, node: Node) -> Node:
    """What a macro of one node stands for, as `\\ee` for `\\end{equation}`."""
    macro = state.macros.get(node.text) if node.kind == "command" else None
    return macro.body[0] if macro and len(macro.body) == 1 else node


def _has_words(nodes: Sequence[Node]) -> bool:
    runs = (run for node in nodes if node.kind == "text" for run in _RUN_OF_WORDS.findall(node.text))
    return any(word in FUNCTION_WORDS for run in runs for word in run.lower().split())
