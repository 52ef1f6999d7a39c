"""Lines in the designers' manner keep the meaning that was checked for them.

corpus.tsv is model-written and model-labelled. Its columns are the section, the line, and the
read-back or "unread". After a change to the grammar, rewrite the last column with
`python -m tests.cards.language.test_corpus` and read every line of the diff.
"""

from pathlib import Path

from cards.language.template import HEADINGS
from tests.cards.language.lines import said

CORPUS = Path(__file__).with_name("corpus.tsv")
ROWS = [line.split("\t") for line in CORPUS.read_text("utf-8").splitlines()]


def read_again():
    return [
        [section, line, said(f"{HEADINGS[section]}\n{line}") or "unread"]
        for section, line, _ in ROWS
    ]


def test_no_line_changes_its_meaning():
    assert [new for new, old in zip(read_again(), ROWS, strict=True) if new != old] == []


def test_most_lines_are_understood():
    assert sum(meaning != "unread" for *_, meaning in read_again()) >= 0.65 * len(ROWS)


if __name__ == "__main__":
    CORPUS.write_text("".join("\t".join(row) + "\n" for row in read_again()), "utf-8", newline="\n")
