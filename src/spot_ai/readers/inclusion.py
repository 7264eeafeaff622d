"""A quick look at which files a text names in its includes. Only its reader can tell which of them it reads."""

import re
from pathlib import PurePosixPath

from spot_ai.model.document import Document
from spot_ai.model.source import Source
from spot_ai.readers.formats import FORMATS, suffix_of
from spot_ai.readers.opening import peek

_INCLUDE = r"\\(?:(?:sub)?(?:input|import|include(?!graphics))|subfile|InputIf)|\{\{<\s*+include|\bchild ?[=:]"
_SIGN = re.compile(_INCLUDE.encode())
_STATEMENT = re.compile(rf"(?<!\\)%.*+|(?:{_INCLUDE})([^\\\n%]*+)")
_NAME = re.compile(r"""[^{}"'<>,\[\]()]++""")


def may_include(path: str) -> bool:
    if FORMATS.get(suffix_of(path)) not in ("latex", "markdown"):
        return False
    # Without its zero bytes, UTF-16 can be searched like the other encodings.
    return bool(_SIGN.search(peek(path).replace(b"\0", b"")))


def places_included(document: Document) -> dict[Source, int]:
    """For each file that the first one pulls in, directly or not, the offset in the first at which it does."""
    first, *others = document.sources
    named = _names_included(first) if others else {}
    places = {}
    for source in others:
        if source.location and source.location.stem in named:
            places[source] = named[source.location.stem]
            named |= dict.fromkeys(_names_included(source), places[source])
    return places


def _names_included(source: Source) -> dict[str, int]:
    names: dict[str, int] = {}
    for statement in _STATEMENT.finditer(source.text):
        for name in _NAME.findall(statement[1] or ""):
            path = PurePosixPath(name.strip())
            names.setdefault(path.name, statement.start())
            names.setdefault(path.stem, statement.start())
    return names
