import json

import pytest

from tests.support import run, write

RULE = "# Voice\n\n## Banned Vocabulary\n\n`delve`, `deep dive` and `nuanced`.\n\n## Other\n\n`boat`\n"


@pytest.fixture(autouse=True)
def no_plugin(folder, monkeypatch):
    monkeypatch.delenv("CLAUDE_PLUGIN_ROOT", raising=False)
    monkeypatch.delenv("COPILOT_PLUGIN_ROOT", raising=False)


def lint(text, *options):
    status, output, _ = run("lint", write("draft.md", text), "--json", *options)
    return status, json.loads(output)


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("Boats — old ones – leak.", ["em_dash", "en_dash"]),
        ("We Delve in a deep\ndive by boat.", ["banned_word", "banned_word"]),
        ("It's not a leak, it’s a\nfeature.", ["contrast_framing"]),
        ("Sailing isn't about speed, it's about luck.", ["contrast_framing"]),
        ("It is not red, but green.", []),
        ("It's not a leak\n\nit's a feature.", []),
        ("Done. Want me to also paint it?", ["trailing_offer"]),
        ("I could also paint it.", ["trailing_offer"]),
        ("Honestly, it leaks. Let's dive in. It's worth noting that it floats.", ["signposting"] * 3),
        ("She spoke honestly, and we took a look, too.", []),
        ("As an AI language model, I sink.", ["model_identity"]),
        ("Run `delve — now`.\n\n```\ndelve —\n```\n", []),
        ("> We delve.", ["banned_word"]),
        ("Fine. <!-- We delve — later. -->", ["banned_word", "em_dash"]),
        ("See [the log](https://a.org/delve).", []),
        ("Fine.\n\n```\ncode\n", ["unterminated_fence"]),
    ],
)
def test_kinds(text, kinds):
    status, result = lint(text, "--rules", write("voice.md", RULE))
    assert [finding["kind"] for finding in result["files"]["draft.md"]["findings"]] == kinds
    assert (status, result["high_severity_count"], result["banned_word_count"]) == (int(bool(kinds)), len(kinds), 3)


def test_a_low_signal_word_is_info_and_only_where_it_is_banned():
    write(".claude/rules/voice.md", RULE)
    status, output, errors = run("lint", write("draft.md", "# Log\n\nHowever, it is nuanced.\n\n```\nx\n```\n"))
    assert (status, errors) == (0, "")
    assert output.splitlines() == [
        "draft.md:3:16: info: banned_word_low_signal: nuanced (cut it only if its paragraph makes no claim)",
        "1 findings in 2 prose line(s) of 7 in 1 file(s)",
    ]


def test_the_voice_rule_is_looked_for_in_order(monkeypatch):
    assert "no voice rule was found" in run("lint", write("draft.md", "Boats leak."))[2]
    monkeypatch.setenv("CLAUDE_PLUGIN_ROOT", "one")
    monkeypatch.setenv("COPILOT_PLUGIN_ROOT", "two")
    for place in (
        ".github/instructions/voice.instructions.md",
        ".claude/rules/voice.md",
        "two/instructions/voice.instructions.md",
        "one/rules/voice.md",
    ):
        path = write(place, RULE)
        assert lint("Boats leak.")[1]["rules_file"] == str(path)
    assert run("lint", "draft.md", "--rules", "gone.md")[0] == 2


def test_rhythm():
    text = "We met Port Ellen staff. See `logs/tide.csv` for the data. It has 40 full rows. Nobody has read them since."
    result = json.loads(run("rhythm", write("draft.md", f"# Log\n\n{text}"), "--json")[1])
    assert result == {
        "sentence_count": 4,
        "word_count": 19,
        "mean_sentence_length": 4.75,
        "stddev_sentence_length": 0.43,
        "coefficient_of_variation": 0.091,
        "flat_rhythm_warning": True,
        "concreteness_count": 3,
    }
    assert "WARNING: Flat rhythm" in run("rhythm", "draft.md")[1]


@pytest.mark.parametrize(
    "text", ["Boats leak. Piers rot. Ropes fray.", "No. Yes. Maybe. It took all of a long night to decide."]
)
def test_few_or_varied_sentences_are_not_flat(text):
    assert not json.loads(run("rhythm", write("draft.md", text), "--json")[1])["flat_rhythm_warning"]


def test_code_is_skipped_in_plain_text_too():
    status, output, _ = run("lint", write("message.txt", "Run `a — b`.\n\n```\nc — d\n```\n\nThen — wait.\n"))
    assert (status, [line.split(": ")[0] for line in output.splitlines()[:-1]]) == (1, ["message.txt:7:6"])
