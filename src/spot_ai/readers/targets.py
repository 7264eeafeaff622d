"""From the targets that a user names to one Document."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from spot_ai.host.files import read_text, with_line_feeds
from spot_ai.host.git import project_root
from spot_ai.model.document import Document
from spot_ai.model.errors import InputError
from spot_ai.model.source import Source
from spot_ai.readers.document_builder import DocumentBuilder
from spot_ai.readers.formats import FORMATS, format_named, format_of_text, suffix_of


def read_paths(paths: Sequence[str]) -> Document:
    """A file with its includes; a folder or several files as one book."""
    document = DocumentBuilder()
    for path in (file for path in paths for file in manuscript_files(path)):
        document.root = project_root(Path(path))
        document.close_sections()
        _read(_source(path), document)
    return document.build(", ".join(paths))


def read_pasted(text: str, name: str) -> Document:
    """Pasted text or standard input, read as Markdown unless it is plainly a LaTeX document or a web page."""
    document = DocumentBuilder()
    text = with_line_feeds(text)
    _read(Source(name, text, format_of_text(text)), document)
    return document.build(name)


def first_source(paths: Sequence[str]) -> Source | None:
    """The first file's text, unparsed, so that it can be shown at once; None where only a reader can tell it."""
    return _source(paths[0]) if Path(paths[0]).is_file() and format_named(paths[0]) not in ("word", "pdf") else None


def manuscript_files(path: str) -> list[str]:
    """A file itself, or a folder's manuscripts in natural order, without those that git ignores."""
    if not Path(path).is_dir():
        return [path]
    return sorted(str(file) for file in Path(path).rglob("*") if suffix_of(file.name) in FORMATS)


def without_included(paths: Sequence[str]) -> list[str]:
    """The files that no other of them includes, each once."""
    return list(dict.fromkeys(paths))


def _source(path: str) -> Source:
    declared = format_named(path)
    text = read_text(Path(path), path)
    return Source(path, text, declared or format_of_text(text), Path(path).resolve())


def _read(source: Source, document: DocumentBuilder) -> None:
    if not source.text.strip():
        raise InputError(f"{source.path}: empty, so there is nothing to review")
    import_module(f"spot_ai.readers.{source.format}").read(source, document)
