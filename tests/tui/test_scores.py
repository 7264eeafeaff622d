import re

import pytest

from tests.support import write
from tests.tui.driving import workbench

PLAIN = "The clerk read the gauge at dawn and wrote the figure in the harbour book before the boats went out. " * 20
PUFFED = "Moreover, the breathtaking eelgrass stands as a testament to the vibrant coast [oaicite:1]. " * 30
THREE_PASSAGES = f"{PLAIN}\n\n{PUFFED}\n\n{PLAIN}\n"


@pytest.mark.parametrize("size", [(80, 24), (160, 45)])
async def test_the_people_stand_beside_the_document_and_the_strip_spans_the_pane(paper, size):
    write(paper, PUFFED)
    async with workbench("paper.md", size=size) as author:
        await author.press("s")
        assert "human baseline" in author.sees
        assert "▸ this document" in author.sees
        assert "▔" * (size[0] - 4) in author.sees
        assert re.search(r"eelgrass +30 +[\d,]+×", author.sees)


async def test_a_passage_leads_to_its_start_and_a_word_to_its_uses(paper):
    write(paper, THREE_PASSAGES)
    async with workbench("paper.md") as author:
        await author.press("s")
        assert "2 of 3 · paper.md:3" in author.sees
        await author.press("end", "k", "right", "enter")
        assert "Passage 3:" in author.sees
        assert author.main.manuscript.target == THREE_PASSAGES.rindex(PLAIN)

        await author.press("s", "?")
        assert "The strip is the manuscript" in author.sees
        await author.press("escape", "tab", "j")
        word = author.app.focused.current.phrase
        await author.press("enter", "n")
        assert f"“{word}”: {THREE_PASSAGES.lower().count(word)} uses" in author.sees
        assert THREE_PASSAGES[author.main.manuscript.target :].lower().startswith(word)


async def test_a_place_that_was_edited_after_the_scoring_is_not_jumped_to(paper):
    async with workbench("paper.md") as author:
        await author.press("s")
        write(paper, "We delve.\n")
        await author.until(lambda: author.main.review.words == 2)
        await author.press("enter")
        assert "That place has been edited" in author.sees


async def test_a_text_without_english_words_has_no_scores_and_says_so(paper):
    write(paper, "港の潮は高い。\n")
    async with workbench("paper.md") as author:
        await author.press("s")
        await author.until_told("no English words to score")
        assert author.screen == "ReviewScreen"
