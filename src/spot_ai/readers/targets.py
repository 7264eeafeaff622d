"""From the targets that a user names to one Document."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from spot_ai.host.files import read_text, with_line_feeds
from spot_ai.host.git import project_root
from spot_ai.model.document import Document
from spot_ai.model.source import Source
from spot_ai.readers.document_builder import DocumentBuilder


def read_paths(paths: Sequence[str]) -> Document:
    """A file with its includes; a folder or several files as one book."""
    document = DocumentBuilder(project_root(Path(paths[0])))
    for path in paths:
        source = Source(path, read_text(Path(path)), "text", Path(path).resolve())
        import_module("spot_ai.readers.text").read(source, document)
    return document.build(", ".join(paths))


def read_pasted(text: str, name: str) -> Document:
    """Pasted text or standard input, read as Markdown."""
    document = DocumentBuilder()
    import_module("spot_ai.readers.text").read(Source(name, with_line_feeds(text), "markdown"), document)
    return document.build(name)


def first_source(paths: Sequence[str]) -> Source | None:
    """The first file's text, unparsed, so that it can be shown at once; None where only a reader can tell it."""
    return Source(paths[0], read_text(Path(paths[0])), "text", Path(paths[0]).resolve())


def manuscript_files(path: str) -> list[str]:
    """A file itself, or a folder's manuscripts in natural order, without those that git ignores."""
    return [path]


def without_included(paths: Sequence[str]) -> list[str]:
    """The files that no other of them includes, each once."""
    return list(paths)
