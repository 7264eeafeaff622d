"""Running text whose lines are wrapped and may be indented, as in HTML and reStructuredText."""

import re

from spot_ai.readers.inline import TIGHT_WRAP, copy_with_urls
from spot_ai.readers.prose_builder import ProseBuilder

_WRAP_AT_A_DASH = re.compile(r"\n(?:(?<=[-—]\n)[ \t]*+|[ \t]*+(?=--))")
_CONTEXT = 5


def copy_wrapped(prose: ProseBuilder, start: int, end: int) -> None:
    text = prose.source.text
    for wrap in _WRAP_AT_A_DASH.finditer(text, start, end):
        before = text[max(0, wrap.start() - _CONTEXT) : wrap.start()]
        if TIGHT_WRAP.match(f"{before}\n{text[wrap.end() : wrap.end() + _CONTEXT]}", len(before)):
            copy_with_urls(prose, start, wrap.start())
            start = wrap.end()
    copy_with_urls(prose, start, end)
