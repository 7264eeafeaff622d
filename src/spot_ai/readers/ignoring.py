"""What `.gitignore` files leave out, with or without git."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from spot_ai.readers.opening import peek

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec


class Ignores:
    """For a walk down from `top`. It was named, so rules above it that ignore all of it are set aside."""

    def __init__(self, top: Path, root: Path) -> None:
        self._rules: dict[Path, list[tuple[Path, GitIgnoreSpec]]] = {}
        """For each folder, those in force there, innermost first."""
        files = [(folder, folder / ".gitignore") for folder in top.parents if folder.is_relative_to(root)]
        above = []
        for folder, file in (*files, (root, root / ".git" / "info" / "exclude")):
            rules = _rules_in(file)
            if rules and (folder == top or not rules.match_file(f"{top.relative_to(folder).as_posix()}/")):
                above.append((folder, rules))
        self._rules[top.parent] = above

    def test_for(self, folder: Path) -> Callable[[str], bool]:
        """Whether a name in the folder is ignored; a subfolder's ends in a slash. Ask for a parent before its child."""
        own = _rules_in(folder / ".gitignore")
        in_force = self._rules[folder] = [*([(folder, own)] if own else []), *self._rules.get(folder.parent, ())]
        prefixed = [("".join(f"{part}/" for part in folder.relative_to(base).parts), rules) for base, rules in in_force]

        def is_ignored(name: str) -> bool:
            verdicts = (rules.check_file(prefix + name).include for prefix, rules in prefixed)
            return next((verdict for verdict in verdicts if verdict is not None), False)

        return is_ignored


def _rules_in(file: Path) -> "GitIgnoreSpec | None":
    lines = peek(str(file)).decode("utf-8-sig", "replace").splitlines()
    if not lines:
        return None
    from pathspec import GitIgnoreSpec

    sound = []
    for line in lines:
        # Git passes over a pattern that it cannot understand.
        with suppress(ValueError, re.error):
            GitIgnoreSpec.from_lines([line])
            sound.append(line)
    return GitIgnoreSpec.from_lines(sound)
