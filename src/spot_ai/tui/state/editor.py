"""The command that opens the author's editor at a place."""

import os
import shlex
import shutil
from pathlib import Path

from spot_ai.model.errors import SpotError

_WINDOWS = os.name == "nt"
_PLACE_ARGUMENTS = {
    **dict.fromkeys(("code", "code-insiders", "codium", "cursor"), ("--goto", "{path}:{line}:{column}")),
    **dict.fromkeys(("subl", "zed", "hx", "helix", "micro"), ("{path}:{line}:{column}",)),
    **dict.fromkeys(("emacs", "emacsclient", "kak"), ("+{line}:{column}", "{path}")),
    **dict.fromkeys(("kate", "mate", "texstudio"), ("--line", "{line}", "{path}")),
    **dict.fromkeys(("notepad", "open", "xdg-open"), ("{path}",)),
    "nano": ("+{line},{column}", "{path}"),
    "notepad++": ("-n{line}", "{path}"),
}


def editor_command(setting: str, path: Path, line: int, column: int) -> list[str]:
    """The arguments to run, with no shell. The path is absolute, so it cannot pass for an option."""
    editor = (
        setting.strip() or os.environ.get("VISUAL") or os.environ.get("EDITOR") or ("notepad" if _WINDOWS else "vi")
    )
    try:
        name, *arguments = [word.strip('"') for word in shlex.split(editor, posix=not _WINDOWS)]
    except ValueError as error:
        raise SpotError(f"the editor command {editor!r} cannot be read: {error}") from error
    program = shutil.which(Path(name).expanduser())
    if program is None:
        raise SpotError(f"{name}: no such editor; set $EDITOR, or `editor` in settings.yaml")
    if not any("{path}" in argument for argument in arguments):
        arguments += _PLACE_ARGUMENTS.get(Path(name).stem.lower(), ("+{line}", "{path}"))
    placed = (argument.replace("{line}", str(line)).replace("{column}", str(column)) for argument in arguments)
    return [program, *(argument.replace("{path}", str(path)) for argument in placed)]
