"""The options of an R Markdown or Quarto chunk: its label, its caption and the child files that it stands for."""

import re
from typing import NamedTuple

from spot_ai.prose.sentences import Span

_LANGUAGE = re.compile(r"\{?[ .=]*+([\w+#-]*+)")
_NAME = re.compile(r"\{\w++[ ,]++([\w-]++)[ ]*+[,}]")
_STRING = r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'"""
_KEYS = "label|child|(?:fig|tbl|lst)[.-]cap"
_HEADER_OPTION = re.compile(rf"\b({_KEYS})[ ]*+=[ ]*+({_STRING}|c\([^()]*+\))")
_COMMENT_OPTION = re.compile(rf"^[ \t]*+(?:\#|//|%%)\|[ ]*+({_KEYS}):[ ]*+({_STRING}|.++)", re.MULTILINE)


class Chunk(NamedTuple):
    language: str
    labels: list[str]
    captions: list[Span]
    children: list[str]


def chunk_at(text: str, start: int, end: int, info: str) -> Chunk:
    """For the fenced code at `text[start:end]`, whose opening fence is followed by `info`."""
    language = _LANGUAGE.match(info)
    chunk = Chunk(language[1] if language else "", [], [], [])
    if not info.startswith("{"):
        return chunk
    names = [named[1]] if (named := _NAME.match(info)) else []
    header_end = max(start, text.find("\n", start, end))
    for option in (*_HEADER_OPTION.finditer(text, start, header_end), *_COMMENT_OPTION.finditer(text, start, end)):
        key, value = option.groups()
        quoted = len(value) > 1 and value[0] in "\"'"
        if key == "label":
            names.append(value.strip("\"' "))
        elif key == "child":
            chunk.children.extend([name[1:-1] for name in re.findall(_STRING, value)] or [value.strip()])
        elif not value.startswith(("c(", "!expr", "|", ">")):
            chunk.captions.append((option.start(2) + quoted, option.end(2) - quoted))
    chunk.labels.extend(prefix + name for name in names for prefix in ("", "fig:", "tab:"))
    return chunk
