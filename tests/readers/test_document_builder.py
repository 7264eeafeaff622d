import pytest

from tests.readers.reading import marks, outline, place_of, read_as


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("See https://example.org/a?b=c.", "https://example.org/a?b=c"),
        ("(see www.example.org/Tide_(sea))", "www.example.org/Tide_(sea)"),
        ("Write to ann.reed@example.org, please", "ann.reed@example.org"),
        ("doi:10.1234/tide.5;", "10.1234/tide.5"),
    ],
)
def test_a_bare_address_is_opaque_and_a_block_of_its_own(text, address):
    document = read_as("text", text)
    assert outline(document) == [f"paragraph: {text.replace(address, '¤')}", f"url: {address}"]
    assert marks(document) == [("url", address)]


@pytest.mark.parametrize(
    ("format_", "text", "shown"),
    [
        ("markdown", "A [map](http://a.example/?from=bot).", "from=bot"),
        ("latex", r"A \href{http://a.example/?from=bot}{map}.", "from=bot"),
        ("markdown", "A [map][m].\n\n" + "Mud. " * 30 + "\n\n[m]: http://a.example/?from=bot", "map"),
    ],
)
def test_an_address_is_placed_where_the_source_shows_it_or_on_its_link(format_, text, shown):
    assert place_of(read_as(format_, text), "from=bot")[3] == shown


def test_prose_after_a_reference_list_is_still_read():
    text = "**References**\n\nReed, A. (2020). On the tides of the bay.\n\nWe thank the crew for all of their help."
    assert [block.kind for block in read_as("markdown", text).blocks] == ["heading", "reference", "paragraph"]


def test_a_flood_of_warnings_is_cut_short_and_counted():
    warnings = read_as("latex", "{\n\n" * 150).warnings
    assert (len(warnings), warnings[-1]) == (101, "doc: further warnings left out: 50")


@pytest.mark.parametrize("format_", ["markdown", "rst", "text"])
@pytest.mark.parametrize(
    "after", ["Figure 1. Depth in 2020.", "Acknowledgements\n\nFinally, Ng lent us the boat in 2020."]
)
def test_what_follows_a_reference_list_without_a_marked_heading_is_read(format_, after):
    document = read_as(format_, f"References\n\nNg, A. (2020). Silt.\n\n{after}\n")
    assert [block.text for block in document.references] == ["Ng, A. (2020). Silt."]
    assert after.endswith(document.prose[-1].text)
