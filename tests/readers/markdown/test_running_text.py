import pytest

from tests.readers.reading import marks, outline, place_of, prose, read_as


def markdown(text):
    return read_as("markdown", text)


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        (r"a &amp; b&nbsp;&mdash; \*c\* \[1\] C:\Users\ann", r"a & b — *c* [1] C:\Users\ann"),
        ("$5 and $6, $5-$10, US$3", "$5 and $6, $5-$10, US$3"),
        (r"$95.2\%$ of $x_1 * y$ or \(z\)", "95.2% of ¤ or ¤"),
        ("so\n$$\na\n- b\n$$ {#eq-a}\nholds", "so ¤ holds"),
        ("so\n\\[\na\n=\n\\]\nholds", "so ¤ holds"),
        ("a `r n` b {{< meta x >}} c [small]{.caps} ![alt](p.png){width=2} d", "a ¤ b ¤ c small d"),
        ("a <span>b</span><br>c <code>d</code> e", "a b c ¤ e"),
        ("10<sup>3</sup> on the 1<sup>st</sup>", "10¤ on the 1st"),
        ("5$, or else 6$.", "5$, or else 6$."),
        (r"In \textbf{bold} and \ref{a}", "In bold and ¤"),
        ("a well-\nknown pre-\nand post-war `x`", "a well-known pre- and post-war ¤"),
    ],
)
def test_what_is_printed(source, printed):
    assert prose(markdown(source)) == printed


@pytest.mark.parametrize(
    "residue",
    [
        "\ue200cite\ue202turn0search3\ue201",
        ":contentReference[oaicite:0]{index=0}",
        "[cite: 3]",
        "[Your Name]",
        "[span_0](start_span)",
        "【4†source】",
        '<grok-card data-id="1">',
        ':::writing{variant="email"}',
    ],
)
def test_paste_residue_survives(residue):
    assert place_of(markdown(f"Tides.\n\n{residue} rise."), residue) == ("doc", 3, 1, residue)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("**a *b***", [("strong", "a b"), ("emphasis", "b")]),
        ("a <b>b</b> <a href='http://a.example'>c</a>", [("strong", "b"), ("link", "http://a.example")]),
        ("<http://a.example>", [("url", "http://a.example")]),
        ("[see *also* @a_b, p. 3; -@c]", [("citation", "a_b"), ("citation", "c")]),
        ("As @reed:2020. Or ann@a.example", [("citation", "reed:2020"), ("url", "ann@a.example")]),
        (r"@Fig-a [@tbl-b] \@ref(tab:c)", [("crossref", "fig-a"), ("crossref", "tbl-b"), ("crossref", "tab:c")]),
        (r"\citep{a}", [("citation", "a")]),
    ],
)
def test_marks(source, expected):
    assert marks(markdown(source)) == expected


def test_notes_do_not_split_their_sentence():
    assert outline(markdown("The tide^[At *noon*.] fell[^1] <!-- check --> fast.\n\n[^1]: Twice.")) == [
        "paragraph: The tide fell fast.",
        "comment: check",
        "footnote: At noon.",
        "footnote: Twice.",
    ]


def test_places_count_characters_and_pass_through_markup():
    document = markdown("港 é\n\n> - 🌊 it *is*\n>   caf&eacute; time")
    assert place_of(document, "is café") == ("doc", 3, 11, "is*\n>   caf&eacute;")


@pytest.mark.parametrize("text", ["Gulls _do_ wheel—\nhere, at www.a.example.  \nThey “cry”.", "Ebb and\nflow"])
def test_a_plain_paragraph_reads_the_same_with_or_without_the_parser(text):
    parsed, plain = markdown(text), markdown(f"# Top\n\n{text}\n\n")
    assert (outline(parsed), marks(parsed)) == (outline(plain)[1:], marks(plain))
