import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spot_ai.model.errors import InputError
from spot_ai.readers.pdf.pdfium import spelled
from spot_ai.readers.targets import read_paths
from tests.readers.pdf.pdf_files import line, lines, write_pdf
from tests.readers.structure import assert_sound, instance_of, kinds, levels, marks, texts

pytestmark = pytest.mark.usefixtures("folder")

FIRST = """The crew hauled the crates from the pier to the shed
while the clerk counted them against the list that
came by post."""
SECOND = """Rain kept the other boats in port until the wind
dropped late in the afternoon and the pilot came
back from town."""
WHOLE = [FIRST.replace("\n", " "), SECOND.replace("\n", " ")]


def read(*pages, **options):
    return read_paths([write_pdf("paper.pdf", *pages, **options)])


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(lines(f"{FIRST}\n\n{SECOND}"), id="gap"),
        pytest.param(lines(f"{FIRST}\n{SECOND}"), id="short-line"),
        pytest.param(lines(f"{FIRST}\n{SECOND}", pitch=24), id="double-spaced"),
        pytest.param(lines(FIRST) + lines(SECOND, x=320), id="columns"),
        pytest.param(
            "".join(
                line(row, 120 + 12 * n) + line(str(n + 41), 120 + 12 * n, x=40)
                for n, row in enumerate(f"{FIRST}\n{SECOND}".split("\n"))
            ),
            id="line-numbers",
        ),
        pytest.param(
            "".join(
                line(row, 600, x=100 + 12 * n, direction="0 1 -1 0")
                for n, row in enumerate(f"{FIRST}\n{SECOND}".split("\n"))
            ),
            id="on-its-side",
        ),
    ],
)
def test_paragraphs_are_rebuilt(page):
    assert texts(read(page)) == WHOLE


def test_an_indent_starts_a_paragraph():
    page = line("The crew hauled the crates from the pier to the shed.", 120) + line(
        "Rain kept the other boats in", 132, x=90
    )
    assert len(texts(read(page + line("port until the wind dropped late in the afternoon.", 144)))) == 2


def test_columns_that_are_drawn_straight_across_are_read_in_turn():
    left, right = f"{FIRST}\n{SECOND}".split("\n"), f"{SECOND}\n{FIRST}".split("\n")
    rows = (
        line(a, 120 + 12 * n) + line(b, 120 + 12 * n, x=330) for n, (a, b) in enumerate(zip(left, right, strict=True))
    )
    assert texts(read("".join(rows))) == [*WHOLE, *reversed(WHOLE)]


@pytest.mark.parametrize(
    ("broken", "whole"),
    [
        ("It is a tap-\nestry of it", "It is a tapestry of it"),
        ("We under-\nscore it", "We underscore it"),
        ("A well-\nknown port", "A well-known port"),
        ("A co-op or a co-\nop", "A co-op or a co-op"),
        ("An Anglo-\nFrench port", "An Anglo-French port"),
        ("Both pre-\nand post-war", "Both pre- and post-war"),
        ("It rose—\nand fell", "It rose—and fell"),
    ],
)
def test_a_word_broken_at_a_line_s_end(broken, whole):
    assert texts(read(lines(broken))) == [whole]


def test_ligatures_and_loose_accents():
    assert [spelled(word) for word in ("ﬁnal", "e\x1bort", "caf´e", "\ud835\udcb3")] == ["final", "effort", "café", "𝒳"]


def test_a_paragraph_runs_over_a_footnote_a_page_number_and_a_running_head():
    opening, rest = FIRST.rsplit("\n", 1)

    def furniture(number):
        return line("Journal of Harbour Studies", 50) + line(f"Page {number} of 2", 740, x=280)

    document = read(
        furniture(1) + lines(opening, y=600) + line("1 By hand.", 690, size=8),
        furniture(2) + lines(f"{rest}\n\n{SECOND}"),
    )
    assert kinds(document) == [("paragraph", WHOLE[0]), ("footnote", "1 By hand."), ("paragraph", WHOLE[1])]
    assert [instance_of(document, word).place for word in ("crew", "Rain")] == [
        "paper.pdf:1 (pages 1-2)",
        "paper.pdf:3 (page 2)",
    ]


def test_a_sentence_that_opens_every_page_is_kept():
    page = lines(f"We counted the boats again.\n\n\n{FIRST}")
    assert texts(read(page, page)).count("We counted the boats again.") == 2


def test_text_that_starts_high_on_every_page_is_kept():
    assert texts(read(lines(f"{FIRST}\n{SECOND}", y=66), lines(f"{FIRST}\n{SECOND}", y=66))) == WHOLE * 2


def test_structure():
    document = read(
        line("Harbour log", 90, size=18)
        + line("1 Tides", 120, font="bold")
        + lines(FIRST, y=132)
        + line("1.1 Gear", 180, font="bold")
        + lines("• Rope\n• Tar", y=200)
        + line("ls -l", 240, font="code")
        + line("Table 1: Depths.", 270)
        + line("Port", 290) + line("Low", 290, x=200) + line("High", 290, x=300)
        + line("References", 330, font="bold")
        + lines("[1] Ames, A. Tides of the firths and how\nto time them. 2019.\n[2] Bell, B. Rope. 2020.", y=350)
    )  # fmt: skip
    assert levels(document) == [(0, "Harbour log"), (1, "1 Tides"), (2, "1.1 Gear"), (1, "References")]
    assert kinds(document)[4:11] == [
        ("item", "Rope"),
        ("item", "Tar"),
        ("code", "ls -l"),
        ("caption", "Table 1: Depths."),
        *(("cell", word) for word in ("Port", "Low", "High")),
    ]
    assert [block.label for block in document.references] == ["1", "2"]


def test_a_raised_number_stays_out_of_the_word_before_it():
    document = read(
        "BT /plain 10 Tf 72 600 Td (It is robust) Tj /plain 7 Tf 4 Ts (12) Tj /plain 10 Tf 0 Ts ( now.) Tj ET"
    )
    assert texts(document) == ["It is robust@ now."]
    assert marks(document) == [("citation", "@", "")]


def test_pages_without_text_are_named():
    (warning,) = read(lines(FIRST), "", line("3", 740), lines(SECOND), "").warnings
    assert warning.startswith("paper.pdf: no text on pages 2-3, 5 ")


def test_a_scan_is_refused():
    with pytest.raises(InputError, match=r"paper\.pdf: a scan.*OCR"):
        read(*(line("Downloaded from the library", 30) + "0 0 100 100 re f" for _ in range(2)), line("3", 740), "")


def test_an_encrypted_file_is_refused():
    secret = "41" * 32
    with pytest.raises(InputError, match=r"paper\.pdf: encrypted"):
        read(
            lines(FIRST),
            trailer=f"/ID [<41> <41>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{secret}> /U <{secret}> >>",
        )


def test_without_the_extra_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "spot_ai.readers.pdf.pdfium", None)
    with pytest.raises(InputError, match=r"paper\.pdf: .*spot-ai-workbench\[pdf\]"):
        read(lines(FIRST))


_LINES = st.builds(
    line,
    st.sampled_from(
        ["word", "Two words.", "bro-", "-", "•", "12", "[1] a", "References", ",", "a   b   c", "x\xad", "²"]
    ),
    st.sampled_from(range(20, 780, 6)),
    st.sampled_from([20, 72, 90, 320]),
    st.sampled_from([0, 6, 10, 10, 18]),
    st.sampled_from(["plain", "bold", "code"]),
)


@given(st.lists(st.lists(_LINES, max_size=20).map("".join), max_size=3))
def test_any_layout_is_read_soundly(pages):
    document = read(lines(FIRST), *pages)
    assert_sound(document)
    assert len(document.sources[0].landmarks) == document.sources[0].line_count
