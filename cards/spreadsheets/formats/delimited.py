"""CSV and TSV, whichever separator the file really has.

The csv module isn't used for reading: it either refuses padded cells or drops quotation marks in
silence, as from the flavour text `"Run." - a Drone`.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from cards.errors import BadInput
from cards.names import trimmed
from cards.spreadsheets.headings import header_score
from cards.spreadsheets.sheet import Row, Sheet, Tally, column_letter

SEPARATORS = ",;\t|"
_DECLARED = re.compile(rf'"?sep=([{SEPARATORS}])"?[{SEPARATORS}]*\n', re.IGNORECASE)
# Matches the space after a comma in a sentence, but not the spaces that pad a cell or a number.
_REST_OF_A_SENTENCE = re.compile(r" (?! *[+-]?[\d.]+\Z).*\S")


def read_delimited(text: str, name: str, tally: Tally) -> Sheet:
    """The filled rows of delimited text."""
    # Python on Windows, among others, ends lines with two returns and a line feed.
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if declared := _DECLARED.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(SEPARATORS, key=lambda candidate: _fit(text[:200_000], candidate))
    return Sheet(name, list(_rows(text, separator, tally)))


def _fit(text: str, separator: str) -> tuple[int, int]:
    """How well a separator splits the top of a file: by the headings found, then by the rows."""
    rows: list[Row] = []
    with suppress(BadInput):
        rows.extend(islice(_rows(text, separator, Tally()), 100))
    score = max((header_score(row) for row in rows), default=0)
    return score, sum(row.width > 1 for row in rows)


def _cell_pattern(separator: str) -> re.Pattern[str]:
    """A cell, and the separators and empty rows after it."""
    s = re.escape(separator)
    pad = " \xa0" if separator == "\t" else " \xa0\t"
    quoted = rf'[{pad}]*+"(?P<quoted>(?:[^"]++|"")*+)"[{pad}]*+'
    # Tab-separated files often have no quoting at all, so their quotation marks are just text.
    rest = rf"[^{s}\n]*+" if separator == "\t" else rf'[^"{s}\n]*+'
    plain = rf'(?P<plain>[{pad}]*+(?:"[^"{s}\n]*+"(?!"){rest}|(?!")[^{s}\n]*+))'
    return re.compile(
        rf"(?:{quoted}|{plain})(?=[{s}\n]|\Z)(?P<gaps>{s}*+)(?P<ends>(?:[ {s}]*+\n)*+)"
    )


def _rows(text: str, separator: str, tally: Tally) -> Iterator[Row]:
    next_cell = _cell_pattern(separator).match
    position, column, row = 0, 0, Row(1, {})
    while position < len(text):
        found = next_cell(text, position)
        if not found:
            raise BadInput(
                f"Row {row.number}, column {column_letter(column)} opens with a quotation mark "
                'that isn\'t closed where the cell ends. Inside a quoted cell, type " as "".'
            )
        quoted, plain, gaps, ends = found.groups("")
        if cell := trimmed(plain or quoted.replace('""', '"')):
            row.cells[column] = cell
            row.spaced += bool(_REST_OF_A_SENTENCE.fullmatch(plain))
            tally.add(cells=1)
        position, column = found.end(), column + len(gaps)
        if ends or position == len(text):
            if row.cells:
                row.width = column + 1
                tally.add(rows=1)
                yield row
            column, row = 0, Row(row.number + ends.count("\n"), {})
