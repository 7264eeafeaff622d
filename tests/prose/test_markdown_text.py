import pyromark
from hypothesis import given
from hypothesis import strategies as st

from spot_ai.prose.markdown_text import inert, unescaped
from spot_ai.prose.printable import printable

PIECES = [*'\\`*_[]()<>|~$#&;!@:/. \n\x1b"a1', "&amp;", "&#35;", "&NoBreak;", "www.", "http://", "**"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)
EXTENSIONS = pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_STRIKETHROUGH | pyromark.Options.ENABLE_MATH


@given(TEXTS)
def test_text_renders_as_itself_in_a_table_cell(text):
    events = list(pyromark.events(f"| x{inert(text)}x |\n| --- |\n", options=EXTENSIONS))
    assert "".join(event["Text"] for event in events[3:-3]).replace("\u2060", "") == f"x{printable(text)}x"


@given(TEXTS)
def test_text_comes_back(text):
    assert unescaped(inert(text)) == printable(text)


def test_addresses_cannot_become_links():
    assert inert("https://a.test WWW.a.test me@a.test") == "https\\://a.test WWW\\.a.test me@&NoBreak;a.test"


def test_ordinary_text_is_left_as_it_is():
    assert inert(text := 'my_paper.md:3, R&D (50%) and "item #4"!') == text
