"""CSV and TSV, whichever separator the file really has."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice

from cards.errors import BadInput
from cards.names import trimmed
from cards.spreadsheets.formats.quoting import UNCLOSED, is_ditto, requoted
from cards.spreadsheets.headings import header_score
from cards.spreadsheets.limits import MAX_CELLS, MAX_TABLE_BYTES
from cards.spreadsheets.sheet import Row, Sheet, Tally, column_letter

SEPARATORS = ",;\t|"
_DECLARED = re.compile(rf'"?sep=([{SEPARATORS}])"?[{SEPARATORS}]*\n', re.IGNORECASE)
# Matches the space after a comma in a sentence, but not the spaces that pad a cell or a number.
_REST_OF_A_SENTENCE = re.compile(r" (?! *[+-]?[\d.]+\Z).*\S")
_LINE_AND_GAP = re.compile(r"[^\n]*+\n++|[^\n]++")

# A long cell is a fault only if its column is used.
csv.field_size_limit(MAX_TABLE_BYTES)


def read_delimited(text: str, name: str, tally: Tally, separator: str = "") -> Sheet:
    """The filled rows of delimited text. With no `separator`, the one that fits best is used."""
    # Python on Windows, among others, ends lines with two returns and a line feed.
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if declared := _DECLARED.match(text):
        separator, text = declared[1], text[declared.end() :]
    elif not separator:
        separator = max(SEPARATORS, key=lambda candidate: _fit(text[:200_000], candidate))
    return Sheet(name, list(_rows(text, separator, tally)))


def _fit(text: str, separator: str) -> tuple[int, int]:
    """How well a separator splits the top of a file: by the headings found, then by the rows."""
    rows: list[Row] = []
    with suppress(BadInput):
        rows.extend(islice(_rows(text, separator, Tally()), 100))
    score = max((header_score(row) for row in rows), default=0)
    return score, sum(row.width > 1 for row in rows)


def _rows(text: str, separator: str, tally: Tally) -> Iterator[Row]:
    number, width, line = 1, 0, ""

    def lines() -> Iterator[str]:
        """The reader builds a whole row at once, so its size is checked on the way in."""
        nonlocal width, line
        for found in chain.from_iterable(map(_LINE_AND_GAP.finditer, requoted(text, separator))):
            line = found[0]
            width += line.count(separator)
            if width > MAX_CELLS:
                raise BadInput(f"Row {number} has more than the limit of {MAX_CELLS:,} cells.")
            yield line

    for cells in csv.reader(lines(), delimiter=separator):
        row = Row(number, {}, width=len(cells))
        for column, typed in enumerate(cells):
            if not typed:
                continue
            if typed == UNCLOSED or is_ditto(typed, column, separator):
                raise BadInput(
                    f"Row {number}, column {column_letter(column)} opens with a quotation mark "
                    "that isn't closed where the cell ends. If it stands for ditto, type the "
                    'value again. Inside a quoted cell, type " as "".'
                )
            if cell := trimmed(typed):
                row.cells[column] = cell
                row.spaced += bool(_REST_OF_A_SENTENCE.fullmatch(typed))
        if row.cells:
            tally.add(rows=1, cells=len(row.cells))
            yield row
        number, width = number + line.count("\n"), 0
