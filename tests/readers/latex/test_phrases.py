import pytest

from tests.readers.reading import marks, outline, place_of, prose, read_as


def latex(text):
    return read_as("latex", text)


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        (r"Caf\'e na\"{\i}ve Stra\ss e \c{c}a \v Skoda", "Café naïve Straße ça Škoda"),
        (r"``ebb''---`flow' 1--2 a~b \& 5\% \$3\ldots", "\"ebb\"—'flow' 1–2 a b & 5% $3…"),
        (r"It \textsc{is} \textcolor{red}{so}\index{tide}\vspace*{2ex}.", "It is so."),
        ("tide% note\n  way", "tideway"),
        (r"10\textsuperscript{3} on the 1\textsuperscript{st}", "10¤ on the 1st"),
        (r"\enquote{ebb}", '"ebb"'),
        (r"\replaced{new}{old} \deleted{gone}\added{here}", "new here"),
        (r"$95.2\%$, $\mathbf{3.1} \pm 0.2$, 4$\times$, $1{,}200$", "95.2%, 3.1 ± 0.2, 4×, 1,200"),
        (r"\num{1200} \SI{5}{\percent} \qty{3}{\milli\metre} \SIrange{1}{2}{kg}", "1200 5% 3 mm 1 to 2 kg"),
        (r"a $x$$y$ b \(z\) c \[w\] d $$v$$ e", "a ¤¤ b ¤ c ¤ d ¤ e"),
        ("so\n\\begin{align*}\nx &= tide\n\\end{align*}\nholds", "so ¤ holds"),
        (r"a \verb|%{| b \url{http://a.example/%20} c \lstinline{x} d \texttt{y} e", "a ¤ b ¤ c ¤ d ¤ e"),
        (r"a \odd{first}{second} b \odd{sec:key} c \odd d", "a first second b ¤ c ¤ d"),
        (r"a \iffalse { \ifx b \fi c \else d \fi e", "a d e"),
        ("Yours,\\\\\n[Your Name]\\\\[2ex] [cite: 3]", "Yours, [Your Name] [cite: 3]"),
        ("\\begin{center}\n[Insert title] here\\end{center}", "[Insert title] here"),
    ],
)
def test_what_is_printed(source, printed):
    document = latex(source)
    assert (prose(document), document.warnings) == (printed, ())


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (r"\textbf{a \emph{b}}", [("strong", "a b"), ("emphasis", "b")]),
        (r"{\bfseries a} {\em b}", [("strong", "a"), ("emphasis", "b")]),
        (r"\citep[see][p.~3]{a, b}", [("citation", "a"), ("citation", "b")]),
        (r"\citeA<e.g.,>[p.~3]{a}", [("citation", "a")]),
        (r"\parencites[1]{a}[2]{b}", [("citation", "a"), ("citation", "b")]),
        (r"\Cref{a,b} \eqref{c}", [("crossref", "a"), ("crossref", "b"), ("crossref", "c")]),
        (r"\href{http://a.example/#x}{map}", [("link", "http://a.example/#x")]),
        (r"\texttt{tide\_table}", [("code", "tide_table")]),
    ],
)
def test_marks(source, expected):
    assert marks(latex(source)) == expected


def test_notes_follow_their_paragraph_and_do_not_split_it():
    assert outline(latex("The tide\\footnote{At noon.} fell \\todo{check} % one\n% two\nfast.\n\nNext.")) == [
        "paragraph: The tide fell fast.",
        "footnote: At noon.",
        "comment: check",
        "comment: one two",
        "paragraph: Next.",
    ]


def test_a_phrase_is_placed_through_its_markup():
    assert place_of(latex("\nIt \\emph{is}~caf\\'e time"), "is café") == ("doc", 2, 10, r"is}~caf\'e")


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        (r"\newcommand{\boat}{Heron\xspace}The \boat sank.", "The Heron sank."),
        (r"\newcommand\fig[1]{Figure~\ref{#1}}See \fig{a}.", "See Figure ¤."),
        (r"\newcommand{\two}[2][ebb]{#1, #2}\two{a}; \two[b]{c}", "ebb, a; b, c"),
        (r"\def\score{95.2}It was $\score\%$.", "It was 95.2%."),
        (r"\def\be{\begin{equation}}\def\ee{\end{equation}}So \be tide \ee holds.", "So ¤ holds."),
        (r"\newcommand{\new}[1]{\textcolor{blue}{#1}}It \new{rose}.", "It rose."),
        (r"\newcommand{\ann}[1]{{\color{red}[Ann: #1]}}It \ann{check}rose.", "It rose."),
        (r"\newcommand{\hide}[1]{}It \hide{old}rose.", "It rose."),
        (r"\renewcommand{\cite}[1]{#1}It \cite{key}.", "It ¤."),
    ],
)
def test_the_authors_macros(source, printed):
    assert prose(latex(source)) == printed


def test_a_macros_argument_keeps_its_place_and_its_body_stands_at_the_call():
    document = latex("\\newcommand{\\on}[1]{aboard #1}\nGo \\on{Heron}.")
    assert place_of(document, "Heron") == ("doc", 2, 8, "Heron")
    assert place_of(document, "aboard") == ("doc", 2, 4, r"\on")


def test_macros_that_never_end_are_given_up():
    document = latex(r"\def\a{\b}\def\b{\a}\a" + "\n\nThe rest.")
    assert "without end" in document.warnings[0]
    assert prose(document).endswith("The rest.")


@pytest.mark.parametrize(
    "broken",
    [
        r"\caption{Depth ($d$",
        r"\textbf{Bold",
        r"\cite{key",
        r"\usepackage{a",
        "It cost $5",
        r"So \[ x",
        r"\iffalse",
        r"\begin{equation}",
        r"\begin{verbatim}",
        r"\begin{quote}",
        r"\begin{thebibliography}{9}",
    ],
)
def test_what_is_never_closed_warns_and_hides_nothing(broken):
    document = latex(f"Start.\n\n{broken} and the words here.\n\nThe rest $x$.")
    assert document.warnings[0].startswith("doc:3: ")
    assert "and the words here." in prose(document)
    assert outline(document)[-1] == "paragraph: The rest ¤."


def test_words_between_two_stray_dollars_are_read():
    assert prose(latex("It cost $5 to sail and $6 to row.")) == "It cost $5 to sail and $6 to row."
