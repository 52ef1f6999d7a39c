"""The sheets, header row, columns and rows that a designer chose, as the address carries them."""

from dataclasses import dataclass

from django.http import QueryDict

from cards.language.schema import Schema
from cards.spreadsheets.card_file import CardFile
from cards.spreadsheets.headings import column_labels
from cards.spreadsheets.layout import (
    HEADER_SEARCH_ROWS,
    NEW_FIELDS,
    SKIP,
    Column,
    Layout,
    find_layout,
)
from cards.spreadsheets.rows import Reading
from cards.spreadsheets.sheet import Row, legible
from cards.text_encoding import ENCODINGS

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


@dataclass(frozen=True)
class RowChoice:
    """A row that is passed over or has been kept, and the address that changes that."""

    layout: Layout
    row: Row
    kind: str
    choices: QueryDict

    @property
    def is_kept(self) -> bool:
        return self.row.number in self.layout.kept_rows

    @property
    def start(self) -> str:
        return _excerpt(list(self.row.cells.values())[:4])

    @property
    def query(self) -> str:
        changed = self.choices.copy()
        kept = set(changed.getlist("keep")) ^ {_row_name(self.layout, self.row)}
        changed.setlist("keep", sorted(kept))
        return changed.urlencode()


def row_choices(reading: Reading, choices: QueryDict) -> list[RowChoice]:
    kept = [
        (layout, row, "kept")
        for layout in reading.layouts
        for row in layout.body
        if row.number in layout.kept_rows
    ]
    return [RowChoice(*each, choices) for each in (*kept, *reading.passed_over)]


def _row_name(layout: Layout, row: Row) -> str:
    """It includes how the row starts, so a choice is dropped if a corrected file moved the row."""
    tab = layout.sheet.name if layout.sheet.is_tab else ""
    return f"{tab}:{row.number}:{_excerpt(next(iter(row.cells.values()), ''))[:12]}"


def chosen_encoding(choices: QueryDict) -> str:
    encoding = choices.get("encoding", "")
    return encoding if encoding in ENCODINGS else ""


def chosen_layouts(file: CardFile, choices: QueryDict, schema: Schema) -> list[Layout]:
    """The sheet whose columns were shown, and those chosen with it, in the file's order."""
    shown = chosen_layout(file, choices, schema)
    guessed = find_layout(shown.sheet, shown.header.number if shown.header else None, schema)
    corrected = {
        column.heading: column.key
        for column, guess in zip(shown.columns, guessed.columns, strict=True)
        if column.heading and column.key != guess.key
    }
    layouts, kept = [], set(choices.getlist("keep"))
    for sheet in file.sheets:
        if sheet is shown.sheet:
            layouts.append(shown)
        elif sheet.name in choices.getlist("also"):
            layouts.append(find_layout(sheet, schema=schema))
            for column in layouts[-1].columns:
                column.key = corrected.get(column.heading, column.key)
    for layout in layouts if kept else ():
        layout.kept_rows = {row.number for row in layout.body if _row_name(layout, row) in kept}
    return layouts


def chosen_layout(file: CardFile, choices: QueryDict, schema: Schema) -> Layout:
    """The guessed layout with the choices on top. One that no longer fits the file is dropped."""
    named = [sheet for sheet in file.sheets if sheet.name == choices.get("sheet")]
    sheet = named[0] if named else file.sheet()
    numbers = {str(row.number): row.number for row in sheet.rows[:HEADER_SEARCH_ROWS]}
    layout = find_layout(sheet, numbers.get(choices.get("header", "")), schema)
    for column in layout.columns:
        key = choices.get(ColumnField(column).name)
        if key == SKIP or key in NEW_FIELDS or key in column_labels(schema):
            column.key = None if key == SKIP else key
    return layout


def keeping(column: Column, choices: QueryDict) -> str:
    """The choices as an address carries them, with this column kept as a new field."""
    changed = choices.copy()
    changed[ColumnField(column).name] = NEW_FIELDS[0]
    return changed.urlencode()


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
