from pathlib import Path

import pytest

from spot_ai.model.errors import InputError
from spot_ai.readers.targets import manuscripts_at, read_paths, without_included
from tests.readers.structure import texts
from tests.support import make_repository, write

pytestmark = pytest.mark.usefixtures("folder")


def write_all(*names):
    for name in names:
        write(name, f"In {Path(name).stem}.\n")


def found(folder):
    return [Path(file).as_posix() for file in manuscripts_at(folder).manuscripts]


def test_natural_order():
    names = ["b/ch1.md", "b/ch1a.md", "b/Ch2.txt", "b/ch10.md", "b/part2/z.md", "b/part10/a.md"]
    write_all(*names)
    assert found("./b/") == names
    assert [source.path for source in read_paths(sorted(names)).sources] == names


def test_what_is_not_a_chapter():
    write_all("a.md", "license-plates.md", ".hidden/b.md", ".ai/graylist.md", "node_modules/c.md", "~$a.docx", "d.py")
    write_all("LICENSE.md", "LICENSE-MIT.txt", "COPYING.txt", "requirements.txt", "env/pyvenv.cfg", "env/e.txt")
    write("report.md", "# spot-ai — a.md (2024-01-01)\n")
    write("archived.md", "---\nskill: spot-ai\n---\n")
    assert found(".") == ["a.md", "license-plates.md"]


@pytest.mark.parametrize("in_git", [False, True])
def test_gitignore_is_respected(folder, in_git):
    if in_git:
        make_repository(folder)
    write_all("a.md", "a.old.md", "build/b.md", "ch/keep.old.md", "ch/notes.md", "ch/build.md", "notes.md")
    write(".gitignore", "*.old.md\r\nbuild/\r\n!\r\n\\\r\n")
    write("ch/.gitignore", "!keep.old.md\n/notes.md\n")
    assert found(".") == ["a.md", "ch/build.md", "ch/keep.old.md", "notes.md"]


def test_rules_above_the_folder_hold_unless_they_ignore_all_of_it(repository):
    write_all("book/a.md", "book/a.old.md", "drafts/b.md")
    write(".gitignore", "book/*.old.md\ndrafts/\n")
    assert found("book") + found("drafts") == ["book/a.md", "drafts/b.md"]


def test_a_latex_project_is_read_once_in_its_own_order():
    write("main.tex", "\\input{z}\n\n\\input{a}\n\n\\includegraphics[width=\\linewidth]{figs/plot}\n")
    write_all("a.tex", "z.tex", "main.pdf", "figs/plot.pdf")
    book = read_paths(["."])
    assert texts(book) == ["In z.", "In a."]
    assert book.warnings == ("main.pdf: skipped, as it seems to be built from the .tex file beside it",)


def test_a_file_that_two_chapters_include_is_read_once():
    write("a.tex", "A.\n\n\\input{both}\n")
    write("b.tex", "B.\n\n\\input{both}\n")
    write_all("both.tex")
    assert texts(read_paths(["."])) == ["A.", "In both.", "B."]


def test_each_file_includes_from_its_own_project():
    for name in ("one", "two"):
        write(f"{name}/main.tex", "\\input{part}\n")
        write(f"{name}/part.tex", f"In {name}.\n")
    assert texts(read_paths(["one/main.tex", "two/main.tex"])) == ["In one.", "In two."]


def test_without_included():
    write("a.tex", "A \\input{b}")
    write("b.tex", "B \\input{a} % \\input{c}")
    write("index.qmd", "{{< include _part.qmd >}}\n")
    write_all("c.tex", "_part.qmd")
    names = ["_part.qmd", "a.tex", "./a.tex", "b.tex", "c.tex", "gone.tex", "index.qmd"]
    assert without_included(names) == ["a.tex", "c.tex", "gone.tex", "index.qmd"]


def test_a_chapter_does_not_continue_the_last_one_s_section():
    write("1.md", "# References\n")
    write("2.md", "Ames, A. sailed in 2019.\n")
    assert read_paths(["."]).prose[-1].kind == "paragraph"


def test_a_bad_file_in_a_folder_is_a_warning_but_one_that_was_named_is_an_error():
    write_all("b/a.md", "b/broken.docx", "b/old.doc")
    book = read_paths(["b"])
    assert texts(book) == ["In a."]
    assert sorted(Path(warning.partition(": ")[0]).name for warning in book.warnings) == ["broken.docx", "old.doc"]
    with pytest.raises(InputError, match="damaged"):
        read_paths(["b/a.md", "b/broken.docx"])


def test_a_link_out_of_the_folder_is_not_followed():
    write_all("b/a.md", "private.md")
    Path("b/link.md").symlink_to("../private.md")
    book = read_paths(["b"])
    assert texts(book) == ["In a."]
    assert "link.md: skipped" in book.warnings[0]


def test_a_folder_with_nothing_to_read():
    write_all("b/old.doc")
    with pytest.raises(InputError, match=r"b: no manuscript in this folder; .*old\.doc"):
        read_paths(["b"])
