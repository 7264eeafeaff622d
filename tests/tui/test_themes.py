import pytest
from textual.color import Color

from spot_ai.host.folders import settings_folder
from spot_ai.tui.themes import load_themes
from tests.support import write


def luminance(colour):
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in Color.parse(colour).normalized)
    return sum(weight * channel for weight, channel in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@pytest.mark.parametrize(("name", "least"), [("dark", 4.5), ("light", 4.5), ("high-contrast", 7)])
def test_text_stands_out_from_the_background_by_the_wcag_ratio(name, least):
    theme = load_themes()[0][name]
    own = [theme.variables[colour] for colour in ("muted", "severity-1", "severity-2", "severity-3")]
    for colour in (theme.foreground, theme.primary, theme.accent, theme.success, theme.warning, theme.error, *own):
        darker, lighter = sorted((luminance(colour), luminance(theme.background)))
        assert (lighter + 0.05) / (darker + 0.05) >= least, colour


def test_a_users_theme_of_the_first_format_takes_what_it_leaves_out_from_a_shipped_one():
    write(settings_folder() / "themes/mine.yaml", 'format: 1\ndark: false\ncolors:\n  severity-3: "#aa0066"\n')
    themes, problems = load_themes()
    assert (themes["mine"].variables["severity-3"], problems) == ("#AA0066", [])
    assert themes["mine"].background == themes["light"].background


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("colors:\n  primary: #ff0000", "in quotation marks"),
        ("colors: {primery: red}", "`primery` is not one of"),
        ("- red", "needs `colors`"),
        ("colors: [", "not valid YAML"),
        ("format: 2\ncolors: {}", "newer"),
    ],
)
def test_a_bad_theme_is_named_and_the_others_load(text, cause):
    write(settings_folder() / "themes/bad.yaml", text)
    themes, (problem,) = load_themes()
    assert "bad.yaml" in problem
    assert cause in problem
    assert sorted(themes) == ["dark", "high-contrast", "light"]
