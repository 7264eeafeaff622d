import pytest
from hypothesis import given
from hypothesis import strategies as st

from spot_ai.model.errors import InputError
from spot_ai.readers.scope import within_lines, within_section
from tests.readers.structure import assert_sound, marks, position_of, saved, texts
from tests.support import write

pytestmark = pytest.mark.usefixtures("folder")

PAPER = """# 1. Tides

One **bold
stretch** and
three `lines`.

## 1.1 Results

High.

# 2. The Pilot’s Boats

## Results

| a | b |
|---|---|
| 1 | 2 |
"""


@pytest.fixture
def paper():
    return saved("paper.md", PAPER)


def test_a_block_that_straddles_the_range_is_clipped(paper):
    narrowed = within_lines(paper, 4, 4)
    assert texts(narrowed) == ["stretch and"]
    assert marks(narrowed) == [("strong", "stretch", "")]
    assert position_of(narrowed, "and") == (4, 11)
    assert (narrowed.prose[0].words, narrowed.scope, narrowed.tables) == (2, "lines 4-4", paper.tables)


@given(st.integers(1, 16))
def test_two_ranges_share_out_the_words(cut):
    paper = saved("paper.md", PAPER)
    halves = within_lines(paper, 1, cut), within_lines(paper, cut + 1, 17)
    assert " ".join(text for half in halves for text in texts(half)) == " ".join(texts(paper))
    for half in halves:
        assert_sound(half)


def test_a_range_past_the_end(paper):
    with pytest.raises(InputError, match=r"paper\.md: lines 5-18 run past the end; it has 17 lines"):
        within_lines(paper, 5, 18)


def test_a_range_with_no_prose_says_so(paper):
    assert within_lines(paper, 2, 2).warnings == ("paper.md: no prose in lines 2-2",)


def test_lines_take_in_what_they_include():
    write("one.tex", "One.\n")
    write("ch/two.tex", "Two.\n\n\\input{ch/deep}\n")
    write("ch/deep.tex", "Deep.\n")
    main = saved("main.tex", "% \\input{ch/two}\n\\input{one}\n\n\\input{ch/two}\n\nLast.\n")
    assert texts(within_lines(main, 1, 3)) == ["One."]
    assert texts(within_lines(main, 4, 6)) == ["Two.", "Deep.", "Last."]


@pytest.mark.parametrize("name", ["1. Tides", "tides", " TIDES ", "1 tides", "1"])
def test_a_section_comes_with_its_subsections(paper, name):
    narrowed = within_section(paper, name)
    assert texts(narrowed)[-2:] == ["1.1 Results", "High."]
    assert narrowed.scope == "section 1. Tides"


@pytest.mark.parametrize(("name", "last"), [("the pilot's boats", "2"), ("1.1", "High."), ("Tides > Results", "High.")])
def test_other_ways_to_name_a_section(paper, name, last):
    assert texts(within_section(paper, name))[-1] == last


def test_an_unknown_section_lists_those_there_are(paper):
    with pytest.raises(InputError, match=r"""no section named 'Rope'; its sections are "1\. Tides", "1\.1 Results","""):
        within_section(paper, "Rope")


def test_an_ambiguous_section_lists_the_candidates():
    with pytest.raises(InputError, match='more than one section: "A > Results", "B > Results"'):
        within_section(saved("paper.md", "# A\n## Results\n# B\n## Results\n"), "results")
