"""What all dialogs share."""

from collections.abc import Awaitable, Callable
from typing import ClassVar, TypeVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Static

from spot_ai.tui.typeahead import in_foreground
from spot_ai.tui.widgets.facts import plain

_Result = TypeVar("_Result")


class Dialog(ModalScreen[_Result | None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss(None)", "Cancel")]

    def __init__(self) -> None:
        super().__init__()
        self.problem = Static(classes="problem")
        self.problem.display = False

    def complain(self, problem: str) -> None:
        self.problem.display = True
        self.problem.update(plain(problem))

    def attempt(self, work: Callable[[], Awaitable[object]]) -> None:
        """Do the work while keys wait. If it fails, the dialog says why and keeps what was typed."""
        in_foreground(self, work, self.complain)


def hints(*pairs: tuple[str, str]) -> Content:
    """Keys and what they do, for a dialog's lower border."""
    return Content("  ").join(Content.assemble((key, "bold $primary"), (f" {does}", "$muted")) for key, does in pairs)
