"""What an earlier release stored must still open."""

from pathlib import Path

from spot_ai.host.folders import data_folder
from spot_ai.host.memory import recall, remember
from spot_ai.host.settings import JudgeSettings, Settings, load_settings, settings_path
from tests.support import checked, findings_of, write

FIXTURES = Path(__file__).parent.parent / "fixtures"


def install(fixture, path):
    write(path, (FIXTURES / fixture).read_text())


def test_settings_of_format_1():
    install("settings-1.yaml", settings_path())
    judge = JudgeSettings("http://127.0.0.1:8080/v1", "small", "MY_KEY", 30, 2)
    assert load_settings() == Settings("light", "nano", True, {"overrule": "x"}, judge)


def test_an_override_of_format_1(folder):
    install("override-1.md", ".ai/graylist.md")
    document = checked(write("paper.md", "We delve at full sail."), "--genre", "email")
    assert (document["layers"]["override"], document["warnings"]) == ("adds 1, exempts 1, re-rates 2", [])
    [motto] = findings_of(document, "house-motto")
    assert (motto["severity"], motto["message"]) == (2, "Nobody outside knows it.")


def test_a_memory_of_format_1_is_kept_when_more_is_added():
    install("memory-1.json", data_folder() / "memory.json")
    remember("theme", "", "light")
    assert (recall("genre", "paper.md"), recall("theme")) == ("grant", "light")


def test_a_damaged_memory_is_an_empty_one():
    write(data_folder() / "memory.json", '{"topics": [')
    assert recall("theme") is None
