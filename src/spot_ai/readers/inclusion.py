"""A quick look for signs of an include. Only a file's reader can tell which files it reads."""

import re

from spot_ai.readers.formats import FORMATS, suffix_of
from spot_ai.readers.opening import peek

_SIGN = re.compile(
    rb"""\\(?:(?:sub)?(?:input|import|include(?!graphics))|subfile|InputIf)  # LaTeX
      | \{\{<\s*+include | \bchild[ ]?[=:]                                   # Quarto and R Markdown
      | \.\.[ ]include::                                                     # reStructuredText
    """,
    re.VERBOSE,
)


def may_include(path: str) -> bool:
    if FORMATS.get(suffix_of(path)) not in ("latex", "markdown", "rst"):
        return False
    # Without its zero bytes, UTF-16 can be searched like the other encodings.
    return bool(_SIGN.search(peek(path).replace(b"\0", b"")))
