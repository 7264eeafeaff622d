import pytest

from tests.readers.reading import cells, outline, place_of, prose, read_as


def markdown(text):
    return read_as("markdown", text)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("- a\n  - b\n\n  c\n\n• d\n• e\n\nf", ["item: a", "item: b", "item: c", "item: d", "item: e", "paragraph: f"]),
        ("> a\n> - b\n\n> [!NOTE]\n> c", [">paragraph: a", ">item: b", "paragraph: c"]),
        ("::: {.callout-note}\na\n:::\n\n***\n\n\\newpage", ["paragraph: a", "rule: ***"]),
        ("Term\n: Meaning", ["paragraph: Term", "paragraph: Meaning"]),
        ("![The bay](bay.png){#fig-bay}", ["caption: The bay"]),
        ("1. a\n\n   ```sh\n   x\n   y\n   ```", ["item: a", "code: x\ny\n"]),
        ("````\n```\n\nPlain words\n\n:::\n````", ["code: ```\n\nPlain words\n\n:::\n"]),
        ("<!--\na\n\nPlain words\n\n-->\n\n[//]: # (a note)", ["comment: a Plain words", "comment: a note"]),
        ("<div>\n<h2>a</h2><p>b &amp; *c*</p><li>d</li>\n</div>", ["heading: a", "paragraph: b & c", "item: d"]),
        ("<pre><code>a\n\nb</code></pre>\n\n<script>c</script>\n\nd", ["code: a\n\nb", "paragraph: d"]),
        ("\\begin{figure}\n\\caption{The bay}\n\n\\end{figure}\na", ["caption: The bay", "paragraph: a"]),
        ("a <!-- b\n\nPlain words\n\n--> c", ["paragraph: a c", "comment: b Plain words"]),
        ("A <blockquote> and a <pre> tag.\n\nb", ["paragraph: A", "paragraph: and a tag.", "paragraph: b"]),
        ("Run\n\n    \\begin{quote}x\\end{quote}", ["paragraph: Run", "code: \\begin{quote}x\\end{quote}"]),
        ("> ```\n> a\n\nb\n\n```\nc\n    ```\n```", ["code: a\n", "paragraph: b", "code: c\n    ```\n"]),
        ("---\n\nA story\n\n---\n", ["rule: ---", "paragraph: A story", "rule: ---"]),
    ],
)
def test_blocks(source, expected):
    document = markdown(source)
    assert (outline(document), document.warnings) == (expected, ())


@pytest.mark.parametrize(
    "field",
    [
        "title: The tide's turn # x",
        "title: 'The tide''s turn'",
        'title: "The tide\'s\n  turn"',
        "title: >-\n  The tide's turn",
    ],
)
def test_the_title(field):
    document = markdown(f"---\ntags: [unread]\n{field}\nauthor: Unread\n---\n")
    assert (outline(document), document.headings[0].section.level) == (["heading: The tide's turn"], 0)
    assert place_of(document, "turn")[3] == "turn"


def test_the_abstract_is_a_section_that_ends_with_it():
    document = markdown("---\nabstract: |\n  One *a*.\n\n  Two.\n...\nBody.")
    assert [(block.text, block.section and block.section.title) for block in document.blocks] == [
        ("One a.", "Abstract"),
        ("Two.", "Abstract"),
        ("Body.", None),
    ]


@pytest.mark.parametrize(
    "value", ['[a.bib, "my b.bib"]', "\n- a.bib\n- my b.bib # ours", "\n  - 'a.bib'\n  - my b.bib"]
)
def test_bibliography_files(value):
    document = markdown(f"---\nbibliography: {value}\n---\n")
    assert [file.name for file in document.bibliography_files] == ["a.bib", "my b.bib"]


@pytest.mark.parametrize(
    ("source", "line", "cause", "read"),
    [
        ("---\ntitle: Log\nnote: [open\n---\n\nRest.", 1, "front matter", "Log | Rest."),
        ("---\ntitle: Log\n\nStart.\n\n---\n\nRest.", 1, "front matter", "Log | Start. | Rest."),
        ("Start.\n\n```\ncode\n\nRest.", 3, "fence", "Start. | Rest."),
        ("```{r}\ncode\n\nRest.\n\n```{r}\ncode\n```", 1, "fence", "Rest."),
        ("Start.\n\n<!-- open\n\nRest.", 3, "comment", "Start. | <!-- open | Rest."),
        ("Start.\n\n\tThe tide came in over the flats.", 3, "indented", "Start."),
    ],
)
def test_warnings(source, line, cause, read):
    document = markdown(source)
    (warning,) = document.warnings
    assert warning.startswith(f"doc:{line}: ") and cause in warning
    assert prose(document) == read


def test_indented_code_gets_no_warning():
    assert not markdown("Run:\n\n    for x in all_of(the, tides): print(x)\n").warnings


PIPES = "| Port | Range |\n|---|--:|\n| North quay | |\n"
GRID = (
    "+-------+-------+\n| Port  | Range |\n+=======+=======+\n| North |       |\n| quay  |       |\n+-------+-------+\n"
)


@pytest.mark.parametrize(
    ("source", "label"),
    [
        (f"{PIPES}\n: Ranges {{#tbl-range}}\n", "tbl-range"),
        (f"Table: (\\#tab:range) Ranges\n\n{PIPES}", "tab:range"),
        (f"{GRID}\nTable: Ranges\n", ""),
    ],
)
def test_tables(source, label):
    (table,) = markdown(source).tables
    assert cells(table) == [["Port", "Range"], ["North quay", None]]
    assert (table.caption.text, table.label) == ("Ranges", label)


def test_an_html_table():
    (table,) = markdown("<table><tr><th colspan=2>Port</th></tr><tr><td>a</td><td>b</td></tr></table>").tables
    assert cells(table) == [["Port", None], ["a", "b"]]


@pytest.mark.parametrize("chunk", ['{r bay, fig.cap="The bay"}\n', "{r}\n#| label: bay\n#| fig-cap: The bay\n"])
def test_a_chunk_has_a_language_a_label_and_a_caption(chunk):
    document = markdown(f"```{chunk}plot(x)\n```")
    assert (document.blocks[0].label, prose(document)) == ("r", "The bay")
    assert {"bay", "fig:bay"} <= document.labels


def test_labels():
    text = "# The Bay {#sec-bay .unnumbered}\n\n::: {#fig-map}\n:::\n\n$$x (\\#eq:x)$$ {#eq-y}\n"
    assert markdown(text).labels == {"sec-bay", "the-bay", "fig-map", "eq:x", "eq-y"}


def test_each_reference_is_a_block():
    document = markdown("# References\n\n7. Reed, A. Silt.\n\n[8] B. Marsh. Mud\n[9] C. Fen. Peat\n")
    assert [(block.label, block.text) for block in document.references] == [
        ("7", "Reed, A. Silt."),
        ("", "[8] B. Marsh. Mud"),
        ("", "[9] C. Fen. Peat"),
    ]


def test_latex_that_is_indented_within_a_paragraph_is_not_lost():
    assert "The bay" in prose(markdown("See\n    \\begin{figure}\\caption{The bay}\\end{figure}"))
