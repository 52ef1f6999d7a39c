"""The sheet, header row and columns that a designer chose, as the address carries them."""

from dataclasses import dataclass

from django.http import QueryDict

from cards.spreadsheets.card_file import CardFile
from cards.spreadsheets.headings import COLUMN_LABELS
from cards.spreadsheets.layout import HEADER_SEARCH_ROWS, SKIP, Column, Layout, find_layout
from cards.spreadsheets.sheet import legible

SAMPLES_SHOWN = 3


@dataclass(frozen=True)
class ColumnField:
    """A column's line in the form."""

    column: Column

    @property
    def name(self) -> str:
        # The key includes the heading, so a choice is dropped if a corrected file moved the column.
        return f"{self.column.letter}:{self.column.heading[:20]}"

    @property
    def samples(self) -> list[str]:
        cells = (cell for cell in self.column.cells[:200] if cell not in (None, "", []))
        return list(dict.fromkeys(map(_excerpt, cells)))[:SAMPLES_SHOWN]


def chosen_layout(file: CardFile, choices: QueryDict) -> Layout:
    """The guessed layout with the choices on top. One that no longer fits the file is dropped."""
    named = [sheet for sheet in file.sheets if sheet.name == choices.get("sheet")]
    sheet = named[0] if named else file.sheet()
    numbers = {str(row.number): row.number for row in sheet.rows[:HEADER_SEARCH_ROWS]}
    layout = find_layout(sheet, numbers.get(choices.get("header", "")))
    for column in layout.columns:
        key = choices.get(ColumnField(column).name)
        if key == SKIP or key in COLUMN_LABELS:
            column.key = None if key == SKIP else key
    return layout


def header_choices(layout: Layout) -> list[tuple[int, str]]:
    """The rows that could be the header, each with how it begins."""
    if layout.header is None:
        return []
    rows, chosen = layout.sheet.rows[:HEADER_SEARCH_ROWS], layout.header.number
    offered = [row for index, row in enumerate(rows) if index < 15 or row.number == chosen]
    return [(row.number, _excerpt(list(row.cells.values())[:4])) for row in offered]


def _excerpt(cell: object) -> str:
    text = ", ".join(map(str, cell[:10])) if isinstance(cell, list) else str(cell)
    return legible(text[:80])
