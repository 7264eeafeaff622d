"""LaTeX source to a flat run of nodes. All that changes how TeX reads characters, such as verbatim, is settled here."""

import re
import unicodedata
from collections.abc import Iterator
from typing import cast

from spot_ai.readers.latex.nodes import Kind, Node, Warn
from spot_ai.readers.latex.vocabulary import ACCENTS, HIDDEN_ENVIRONMENTS, LETTERS, LIGATURES, LISTINGS

_BRACED = r"\{(?:[^{}\n]|\{[^{}\n]*+\})*+\}"
_OPTIONS = r"(?:\[[^\[\]\n]*+\])?"
_LETTER = r"(?:[a-zA-Z]|\\[ij](?![a-zA-Z]) ?)"
_TOKEN = re.compile(
    rf"""(?P<par>\n(?:[ \t]*+\n)++)
      | (?P<text>(?:[^\\%{{}}\[\]$&~\#`'\n-]++|\n(?![ \t]*+\n)|-(?!-)|'(?!')|\#(?![1-9]))++)
      | (?P<comment>%.*+(?:\n[ \t]*+(?!\n))?)
      | (?P<sign>[{{}}\[\]&]|\$\$?)
      | (?P<ligature>---?|``?|''|~)
      | (?P<parameter>\#[1-9])
      | \\begin[ ]*+\{{(?P<begin>[\w*@ -]++)\}}
      | \\end[ ]*+\{{(?P<end>[\w*@ -]++)\}}
      | \\(?:url|nolinkurl|doi|(?=href)(?P<link>href){_OPTIONS})[ ]*+(?P<url>{_BRACED})
      | \\(?:[vV]erb\*?|lstinline{_OPTIONS}|mintinline{_OPTIONS}\{{\w++\}}|path(?=[{{|]))
        (?P<code>{_BRACED}|(?P<fence>[^\sa-zA-Z{{])(?:(?!(?P=fence)).){{0,500}}+(?P=fence))
      | (?P<alias>\\let[ ]*+\\[a-zA-Z@]++[ =]*+\\[a-zA-Z@]++)
      | \\(?P<accent>[`'^"~=.]|[cvuHkrdb](?![a-zA-Z]))[ ]?(?P<letter>\{{{_LETTER}?\}}|{_LETTER})
      | \\(?P<command>if0(?=\s)|[a-zA-Z@]++|(?s:.)|\Z)(?:<[^<>\n]*+>(?=[\[{{])|<[\d,+-]++>)?""",
    re.VERBOSE,
)
"""An alias, as in `\\let\\a\\iffalse`, is taken whole so that it does nothing. A command takes beamer's `<2->`."""
_CONDITIONAL = re.compile(r"%.*|\\newif\s*\\\w+|\\(if(?!f\b)[a-zA-Z@]*+(?!\{)|else\b|fi\b)|\\.")
"""What opens or closes a conditional, and what only seems to: comments, `\\newif`, `\\iff` and `\\ifthenelse{`."""
_SPACES = re.compile(r"[ \t]*")


class Lexer:
    def __init__(self, text: str, start: int, end: int, warn: Warn) -> None:
        self._text, self._position, self._end, self._warn = text, start, end, warn
        self._never_closed: set[str] = set()
        """Remembered so that the rest of the text is searched once for each."""

    def __iter__(self) -> Iterator[Node]:
        while match := _TOKEN.match(self._text, self._position, self._end):
            self._position = match.end()
            if match["link"]:
                yield Node("command", match.start(), match.start("url"), "href")
            if not match["alias"]:
                yield self._node(match, match.lastgroup or "")

    def _node(self, match: re.Match[str], kind: str) -> Node:
        start, end = match.span()
        text = match[kind]
        if kind == "command":
            return self._command(start, text)
        if kind == "begin":
            return self._environment(start, text)
        if kind == "sign":
            return Node(cast(Kind, text[0]), start, end, text)
        if kind == "ligature":
            return Node("printed", start, end, LIGATURES[text])
        if kind == "letter":
            return Node("printed", start, end, _accented(match["accent"], text))
        if kind == "url":
            return Node("url", match.start(kind) if match["link"] else start, end, text[1:-1].replace("\\", ""))
        return Node(cast(Kind, kind), start, end, text[1:-1] if kind == "code" else text)

    def _command(self, start: int, name: str) -> Node:
        if name in LETTERS:
            spaces = _SPACES.match(self._text, self._position, self._end)
            self._position = spaces.end() if spaces else self._position
            return Node("printed", start, self._position, LETTERS[name])
        if name in ("iffalse", "if0") and name not in self._never_closed:
            if closing := self._end_of_conditional():
                hidden = Node("hidden", self._position, closing.start())
                self._position = closing.end()
                return hidden
            self._never_closed.add(name)
            self._warn(start, f"\\{name} has no \\fi, so what follows was read")
        return Node("command", start, self._position, name)

    def _end_of_conditional(self) -> re.Match[str] | None:
        depth = 0
        for match in _CONDITIONAL.finditer(self._text, self._position, self._end):
            word = match[1] or ""
            if word in ("else", "fi") and not depth:
                return match
            depth += word.startswith("if") - (word == "fi")
        return None

    def _environment(self, start: int, name: str) -> Node:
        inside = self._position
        is_listing = name.rstrip("*") in LISTINGS
        if (is_listing or name.rstrip("*") in HIDDEN_ENVIRONMENTS) and name not in self._never_closed:
            closing = f"\\end{{{name}}}"
            end = self._text.find(closing, inside, self._end)
            if end >= 0:
                self._position = end + len(closing)
                return Node("listing" if is_listing else "hidden", inside, end, name)
            self._never_closed.add(name)
        return Node("begin", start, inside, name)


def _accented(accent: str, argument: str) -> str:
    letter = argument.strip("{}\\ ")
    return unicodedata.normalize("NFC", letter + ACCENTS[accent]) if letter else accent
