import pytest

import spot_ai
from tests.support import checked, write


def test_review_gives_what_check_prints(folder):
    path = write("paper.md", "# Log\n\nWe delve into it — twice.\n")
    result = spot_ai.review(path, genre="Manuscript")
    [delve] = (finding for finding in result.findings if finding.entry == "delve")
    assert (delve.instances[0].line, delve.instances[0].quote, result.words) == (3, "delve", 6)
    assert isinstance(result, spot_ai.Result)
    assert result.to_dict() == checked(path, "--genre", "manuscript")


def test_text_and_scope():
    result = spot_ai.review(text="We delve.\n\nThey foster trust.\n", lines=(3, 3))
    assert [finding.entry for finding in result.findings if finding.tier == "L"] == ["foster"]


@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"path": "gone.md"},
        {"path": "a", "text": "b"},
        {"text": "a", "genre": "ode"},
        {"text": "a", "lines": (0, 1)},
    ],
)
def test_bad_input_raises_spot_error(folder, arguments):
    with pytest.raises(spot_ai.SpotError):
        spot_ai.review(**arguments)
