import pytest

from tests.readers.reading import prose, read_as

FORMATS = ["markdown", "text", "latex", "html", "rst"]
BREAKS = ["\n", " \n", "  \n", "\t\n"]


@pytest.mark.parametrize("format_", FORMATS)
@pytest.mark.parametrize("line_break", BREAKS)
@pytest.mark.parametrize(
    ("before", "space", "after"),
    [
        ("A well-", "", "known tide."),
        ("The tide—", "", "at last."),
        ("The tide--", "", "at last."),
        ("The tide---", "", "at last."),
        ("The tide", "", "---at last."),
        ("The tide —", " ", "at last."),
        ("Both pre-", " ", "and post-war."),
    ],
)
def test_a_wrap_reads_as_the_unwrapped_line(format_, line_break, before, space, after):
    assert prose(read_as(format_, before + line_break + after)) == prose(read_as(format_, before + space + after))


@pytest.mark.parametrize("text", ["- A well-\n  known tide.", "> A well-\n> known tide."])
def test_a_wrap_inside_a_container(text):
    assert prose(read_as("markdown", text)) == "A well-known tide."
