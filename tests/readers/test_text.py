import textwrap

import pytest

from tests.readers.reading import marks, outline, place_of, read_as

STORY = [
    "The ferry left at six. Nobody on the quay had told Mrs. Alder that the well-known timetable had changed again.",
    '"Is that the last one?" she asked. The clerk looked at his boots--they were wet--and did not say.',
    "She waited. It rained until the lamps along the breakwater came on, one after another, towards the open sea.",
]


def blocks(text):
    return outline(read_as("text", text))


@pytest.mark.parametrize(
    "text",
    [
        "\n\n".join(STORY),
        "\n".join(STORY),
        "\n \n".join(textwrap.fill(paragraph, 34) for paragraph in STORY),
        "\n\n".join(textwrap.fill(paragraph, 72) for paragraph in STORY),
        "\n".join(textwrap.fill(paragraph, 50, initial_indent="\t") for paragraph in STORY),
        "\n".join(textwrap.fill(paragraph, 72) for paragraph in STORY),
    ],
    ids=["unwrapped", "no blank lines", "narrow", "wide", "indented first lines", "short last lines"],
)
def test_the_layout_of_paragraphs_changes_no_block(text):
    assert blocks(text) == [f"paragraph: {paragraph}" for paragraph in STORY]


def test_one_sentence_a_line_is_one_paragraph():
    assert blocks("The tide fell.\nWe walked out to the wreck.\nIt was empty.") == [
        "paragraph: The tide fell. We walked out to the wreck. It was empty."
    ]


@pytest.mark.parametrize(
    ("heading", "level"),
    [
        ("Chapter 12", 1),
        ("CHAPTER XIV. The Wreck", 1),
        ("Chapter Twenty-one: Ebb", 1),
        ("Materials and methods", 1),
        ("2.1 Tide gauges", 2),
        ("THE WRECK", 1),
        ("Tides\n=====", 1),
        ("Tides\n-----", 2),
        ("### Tides", 3),
    ],
)
def test_headings(heading, level):
    (found,) = read_as("text", f"It ended.\n\n{heading}\n\nIt began.").headings
    assert (found.text, found.section.level) == (heading.split("\n")[0], level)


@pytest.mark.parametrize("line", ["Chapter 2 shows the wreck.", "Part of it sank", "Yours, Ann", "3 boats sank."])
def test_short_lines_that_are_not_headings(line):
    assert blocks(line) == [f"paragraph: {line}"]


def test_lists_quotations_and_rules():
    text = "Bring:\n- rope that\n  floats\n• a lamp\n2) oil\n\n> Stay on\n> the sand.\n>\n> Please.\n\n* * *\n"
    assert blocks(text) == [
        "paragraph: Bring:",
        "item: rope that floats",
        "item: a lamp",
        "item: oil",
        ">paragraph: Stay on the sand.",
        ">paragraph: Please.",
        "rule: * * *",
    ]


@pytest.mark.parametrize("line", ["12. It was late", "- or so we thought", "> 40 knots"])
def test_a_wrapped_line_that_starts_like_a_marker_goes_on(line):
    assert blocks(f"The count was\n{line}.") == [f"paragraph: The count was {line}."]


def test_emphasis_is_markup_but_markdown_stays_visible():
    document = read_as("text", "It _is\nso_, **very** *so*, in tide_table_two and 2*3*4.")
    assert outline(document) == ["paragraph: It is so, **very** so, in tide_table_two and 2*3*4."]
    assert marks(document) == [("emphasis", "is so"), ("emphasis", "so")]


def test_each_reference_is_a_block():
    document = read_as("text", "References\n\n[1] A. Reed. Tides\n    and silt. 2020.\n[2] B. Marsh. Mud. 2021.\n")
    assert [block.text for block in document.references] == [
        "[1] A. Reed. Tides and silt. 2020.",
        "[2] B. Marsh. Mud. 2021.",
    ]


def test_a_paragraph_that_was_read_before_has_its_new_place():
    assert place_of(read_as("text", "Gulls  _wheel_ here."), "here") == ("doc", 1, 16, "here")
    assert place_of(read_as("text", "Dawn.\n\nGulls  _wheel_ here."), "here") == ("doc", 3, 16, "here")


def test_a_sentence_is_never_split_by_the_layout():
    assert blocks("  It is well\n  to wait for\nthe tide.") == ["paragraph: It is well to wait for the tide."]


def test_a_quoted_message_needs_no_blank_line_before_it():
    assert blocks("Ann wrote\n> Stay on\n> the sand.") == ["paragraph: Ann wrote", ">paragraph: Stay on the sand."]
