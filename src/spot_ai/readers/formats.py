"""Which reader a file goes to, and what to say of a file that none reads."""

import re
from collections.abc import Mapping
from pathlib import PurePath

from spot_ai.model.errors import InputError
from spot_ai.model.source import Format
from spot_ai.prose.lazy_pattern import LazyPattern


def _by_suffix(groups: Mapping[str, str]) -> dict[str, str]:
    return {f".{suffix}": value for suffixes, value in groups.items() for suffix in suffixes.split()}


_SUFFIXES: Mapping[Format, str] = {
    "markdown": "md markdown mdown mkd mkdn mdx qmd rmd rmarkdown",
    "text": "txt text",
    "latex": "tex ltx latex",
    "word": "docx docm dotx",
    "html": "html htm xhtml",
    "rst": "rst rest",
    "pdf": "pdf",
}
FORMATS: Mapping[str, Format] = {f".{suffix}": name for name, group in _SUFFIXES.items() for suffix in group.split()}
TYPESET_FORMATS: frozenset[Format] = frozenset({"word", "pdf"})
"""Their readers take bytes and make the source's text."""

UNREAD_MANUSCRIPTS = _by_suffix(
    {
        "doc dot": "the old Word format is not read; save it as .docx",
        "odt fodt": "OpenDocument text is not read; save it as .docx",
        "rtf": "Rich Text is not read; save it as .docx",
        "pages": "a Pages document is not read; export it as .docx",
        "wpd wps": "this word processor's format is not read; save it as .docx",
        "gdoc": "a link to a Google document, with none of its text; download the document as .docx",
        "epub mobi azw3": "an e-book is not read; give its source files, or convert it to Markdown or .docx",
        "ipynb": "a notebook is not read; export it with `jupyter nbconvert --to markdown`",
        "lyx": "a LyX document is not read; export it as LaTeX",
        "rnw": "Sweave is not read; knit it and give the .tex file",
        "adoc asciidoc org typ textile wiki": "this markup is not read; convert it to Markdown or HTML",
        "mht mhtml": "a web archive is not read; save the page as HTML",
    }
)
_NOT_MANUSCRIPTS = _by_suffix(
    {
        "ppt pptx odp key": "slides are not read; export their text as .docx, Markdown or PDF",
        "zip tar gz tgz bz2 xz 7z rar": "an archive is not read; unpack it and give the folder",
        "png jpg jpeg gif tif tiff bmp webp heic svg": "a picture is not read; run it through OCR and give the text",
        "bib bbl ris": "a bibliography is not prose; give the manuscript that cites it",
        "csv tsv xls xlsx ods json jsonl yaml yml toml ini cfg xml lock": (
            "data is not prose; save any prose in it as .txt or .md"
        ),
        "py pyi r jl m c h cc cpp hpp cs java kt go rs rb php pl lua swift scala js jsx ts tsx css scss sh bash zsh "
        "ps1 bat sql f f90 hs sty cls bst": "source code is not prose; save any prose in it as .txt or .md",
    }
)
_COMPOUND_FILE = bytes.fromhex("d0cf11e0a1b11ae1")
_LATEX_DOCUMENT = LazyPattern(r"(?:[^\S\n]*+(?:%.*+)?\n)*+\s*+\\(?:documentclass|RequirePackage|begin\{document\})")
_HTML_DOCUMENT = LazyPattern(r"\s*+(?:<\?xml[^>]*+>\s*+)?<(?:!doctype html|html)[\s>]", re.IGNORECASE)


def format_of_file(path: str, opening: bytes) -> Format | None:
    """By the file's first bytes or else its suffix; None where only its text can tell. Refuses what is not read."""
    suffix = suffix_of(path)
    declared = FORMATS.get(suffix)
    if refusal := UNREAD_MANUSCRIPTS.get(suffix) or _NOT_MANUSCRIPTS.get(suffix) or _disguise(opening, declared):
        raise InputError(f"{path}: {refusal}")
    if opening.startswith(b"%PDF-"):
        return "pdf"
    return "word" if not declared and opening.startswith(b"PK\x03\x04") else declared


def _disguise(opening: bytes, declared: Format | None) -> str | None:
    """The refusal for a file that is not what its name says."""
    if opening.startswith(_COMPOUND_FILE):
        # Word keeps an encrypted .docx in the same container as an old document.
        return "encrypted, or in the old .doc format; open it in Word and save it as .docx with no password"
    if opening.startswith(b"{\\rtf"):
        return UNREAD_MANUSCRIPTS[".rtf"]
    if opening.startswith(b"PK") and b"opendocument.text" in opening:
        return UNREAD_MANUSCRIPTS[".odt"]
    return _NOT_MANUSCRIPTS[".sh"] if opening.startswith(b"#!/") and not declared else None


def format_of_text(text: str) -> Format:
    """For text whose name says nothing: Markdown, unless it is plainly a whole LaTeX document or web page."""
    if _LATEX_DOCUMENT.match(text):
        return "latex"
    return "html" if _HTML_DOCUMENT.match(text) else "markdown"


def suffix_of(path: str) -> str:
    return PurePath(path).suffix.lower()
