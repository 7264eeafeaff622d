from spot_ai.tui.state.preview import previewed


def test_a_table_is_set_out_row_by_row_with_its_text_unescaped():
    report = "## One\n\n| # | Finding | Quote | Sev |\n| --- | --- |\n| 1 | delve (L) | a \\| b \\[sic\\] | S1 |\n\nEnd"
    assert previewed(report) == "## One\n\n▸ 1 · delve (L) · S1\na | b [sic]\n\nEnd"


def test_what_the_report_escapes_is_unescaped_once():
    assert previewed("# &lt;stdin&gt; &amp;lt; \\&lt;") == "# <stdin> &lt; &lt;"
