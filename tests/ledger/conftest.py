import pytest

from tests.ledger.support import DASH, DELVE, use_entries


@pytest.fixture(autouse=True)
def small_graylist(folder, monkeypatch):
    use_entries(monkeypatch, DELVE, DASH)
