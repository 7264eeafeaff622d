from tests.readers.reading import cells, outline, prose, read_as

PAPER = r"""\documentclass{article}
\hypersetup{pdftitle=Unread}\odd{unread}
\title[Short]{Tides}\author{Unread}
\addbibresource{one.bib}
\begin{document}
\begin{abstract}In brief.\end{abstract}
Opening.
\section*{Method}\label{sec:method}
\subsection[Short]{Gauges}
\begin{itemize}[nosep]\item One \item[Two] more\end{itemize}
\begin{quote}Said.\end{quote}
\begin{tikzpicture}\node{Unread};\end{tikzpicture}
\bibliography{two,refs/three.bib}
\begin{thebibliography}{9}\bibitem[R]{reed} Reed. \newblock Silt.\end{thebibliography}
\end{document}
Unread.
"""


def test_a_whole_paper():
    document = read_as("latex", PAPER)
    assert outline(document) == [
        "heading: Tides",
        "paragraph: In brief.",
        "paragraph: Opening.",
        "heading: Method",
        "heading: Gauges",
        "item: One",
        "item: Two more",
        ">paragraph: Said.",
        "reference: Reed. Silt.",
    ]
    sections = [(block.section.title, block.section.level) for block in document.blocks[:5]]
    assert sections == [("Tides", 0), ("Abstract", 1), ("Tides", 0), ("Method", 1), ("Gauges", 2)]
    assert [file.name for file in document.bibliography_files] == ["one.bib", "two.bib", "refs/three.bib"]
    assert (document.labels, document.references[0].label, document.warnings) == ({"sec:method"}, "reed", ())


def test_chapters_are_the_top_level_of_a_book():
    document = read_as("latex", r"\chapter{One}\section{Two}")
    assert [heading.section.level for heading in document.headings] == [1, 2]


def test_a_table_with_spans_and_a_caption_below():
    (table,) = read_as(
        "latex",
        r"""\begin{table*}[t]\resizebox{\textwidth}{!}{\begin{tabular}{l@{}cc}\toprule
        Port & \multicolumn{2}{c}{Range} \\ \cmidrule(lr){2-3}
        \makecell{North\\quay} & $\mathbf{3.1}$ & \begin{tabular}{c}low\\water\end{tabular} \\[2pt]
        \multirow{2}{*}{South} & & 4 \\ \bottomrule
        \end{tabular}}\caption{Ranges.}\label{tab:range} In metres.\end{table*}""",
    ).tables
    assert cells(table) == [["Port", "Range", None], ["North quay", "3.1", "low water"], ["South", None, "4"]]
    assert (table.caption.text, table.label) == ("Ranges.", "tab:range")


def test_a_listing_holds_only_its_code():
    text = "\\begin{lstlisting}[language=R, caption={The \\emph{fit}}, label=lst:fit]\nx %% {\n\\end{lstlisting}"
    document = read_as("latex", text)
    assert outline(document) == ["code: x %% {\n", "caption: The fit"]
    assert (document.blocks[0].label, document.labels) == ("R", {"lst:fit"})


def test_labels_in_maths_and_in_other_documents():
    text = r"\externaldocument[S-]{more}\begin{equation}x\label{eq:x}\end{equation}\ref{S-far}\ref{near}"
    assert read_as("latex", text).labels == {"eq:x", "S-far"}


def test_the_comment_environment_and_endinput():
    assert prose(read_as("latex", "A\n\\begin{comment}\n{ b\n\\end{comment}\nc \\endinput d")) == "A c"


def test_only_the_captions_of_pseudocode_and_subfigures_are_read():
    text = r"\begin{algorithm}\caption{Sort}\For{each}{swap}\end{algorithm}\subfloat[Left]{\includegraphics{a}}"
    assert outline(read_as("latex", text)) == ["caption: Sort", "caption: Left"]
