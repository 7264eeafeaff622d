import pytest

from tests.support import write
from tests.tui.fixed_list import PAPER, fixed_analysis


@pytest.fixture
def paper(repository, monkeypatch):
    """`paper.md` in a repository, reviewed by the tests' own gray list."""
    monkeypatch.setattr("spot_ai.audit.session.analyse", fixed_analysis)
    monkeypatch.delenv("NO_COLOR", raising=False)
    return write("paper.md", PAPER)
