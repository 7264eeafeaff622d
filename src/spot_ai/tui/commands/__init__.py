"""What the keys of the review screen do: one module for each group of `keymap.REVIEW`, one function for each key."""

from importlib import import_module

from textual.screen import Screen

from spot_ai.tui.keymap import REVIEW


async def run(action: str, screen: Screen[None]) -> None:
    """A group's module, with its dialogs, is imported at its first key, which keeps it out of the first paint."""
    group = next(group for group, keys in REVIEW.items() if any(key.action == action for key in keys))
    await getattr(import_module(f"{__name__}.{group.lower()}"), f"do_{action}")(screen)
