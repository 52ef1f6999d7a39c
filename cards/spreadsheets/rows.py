"""Reads the rows of a sheet into cards' values, and finds every fault in one pass."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from cards.errors import BadInput, quoted
from cards.language.lines import HEADING
from cards.language.record import ROLES, CardRecord
from cards.language.record_reading import read_value
from cards.names import name_key
from cards.spreadsheets.card_text import Line, joined_lines
from cards.spreadsheets.cells import read_cell, with_line_breaks
from cards.spreadsheets.headings import TEXT_KEYS, squeezed
from cards.spreadsheets.layout import TYPE_LINE, Column, Layout
from cards.spreadsheets.non_card_rows import DIVIDER, SECTION, NonCardRows
from cards.spreadsheets.sheet import Row, Sheet, role_named

_ROWS_NAMED = 3
_BARE = "This row has only a name. It counts as a card, so delete it if it isn't."
_SEVERAL_LINES = re.compile(r"\s*(?:\\n|\\r\\n|<br */?>)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Place:
    """A row of a sheet, or one cell of it."""

    sheet: Sheet
    row: int
    column: Column | None = None

    @property
    def within_sheet(self) -> str:
        row = f"{'row' if self.sheet.keys is None else 'card'} {self.row}"
        return f"{row}, {self.column}" if self.column else row

    def __str__(self) -> str:
        sheet = f"sheet {quoted(self.sheet.name)}" if self.sheet.is_tab else self.sheet.name
        return f"{sheet}, {self.within_sheet}"


@dataclass(frozen=True, slots=True)
class Finding:
    """Something to tell the designer about a place: a fault, or only a notice."""

    place: Place
    card: str
    code: str
    message: str

    def __str__(self) -> str:
        card = f"{self.card}: " if self.card else ""
        return f"{self.place}: {card}{self.message}"


@dataclass(slots=True)
class CardRow:
    """The values that a row gives. A key that isn't among them leaves the stored value alone."""

    layout: Layout
    number: int
    # The role of a new card whose row gives none.
    role: str
    values: dict[str, Any] = field(default_factory=dict)
    texts: list[tuple[Column, str]] = field(default_factory=list)
    columns: dict[str, Column] = field(default_factory=dict)
    faults: list[Finding] = field(default_factory=list)

    @property
    def name(self) -> str:
        return str(self.values.get("name", ""))

    def place(self, key: str = "") -> Place:
        return Place(self.layout.sheet, self.number, self.columns.get(key))

    def text_place(self, line: int, stored: CardRecord | None = None) -> Place:
        """The cell that a line of the card's text was typed in."""
        lines = self.lines(stored)
        column = lines[line - 1].column if line <= len(lines) else None
        return Place(self.layout.sheet, self.number, column)

    def fault(self, column: Column | None, code: str, message: str) -> None:
        place = Place(self.layout.sheet, self.number, column)
        self.faults.append(Finding(place, self.name, code, message))

    def lines(self, stored: CardRecord | None = None) -> list[Line]:
        return joined_lines(self.texts, stored.text if stored else "")

    def record(self, stored: CardRecord | None = None) -> CardRecord:
        """The card that results from this row, on top of the stored one if there is one."""
        text = "\n".join(line.text for line in self.lines(stored)).strip()
        values = self.values | ({"text": text} if self.texts else {})
        return (stored or CardRecord(self.name, self.role)).updated(values)


@dataclass(slots=True)
class Reading:
    """A sheet's cards, and the rows that were passed over."""

    layout: Layout
    cards: list[CardRow] = field(default_factory=list)
    notices: list[Finding] = field(default_factory=list)

    @property
    def faults(self) -> list[Finding]:
        return [fault for card in self.cards for fault in card.faults]


def read_rows(layout: Layout) -> Reading:
    layout.check()
    reading = Reading(layout)
    # The name comes first, so that the row's other faults can give it.
    used = sorted(layout.used, key=lambda column: column.key != "name")
    non_cards, role = NonCardRows(layout), layout.sheet.role
    runs = [(kind, list(rows)) for kind, rows in groupby(layout.body, key=non_cards.kind)]
    # Role headings count only if both are there: "Explorers" alone doesn't say where they end.
    has_both_roles = {_role_under(rows) for kind, rows in runs if kind == SECTION} >= set(ROLES)
    for kind, rows in runs:
        if kind is None:
            for row in rows:
                reading.cards.append(card := _card(CardRow(layout, row.number, role), row, used))
                if layout.header and len(used) > 2 and non_cards.filled(row).keys() == {"name"}:
                    reading.notices.append(Finding(card.place(), card.name, "only-a-name", _BARE))
        elif kind != DIVIDER:
            reading.notices += _passed_over(rows, kind, layout.sheet)
        if kind == SECTION and has_both_roles:
            role = _role_under(rows) or role
    _find_repeated_names(reading.cards)
    return reading


def _role_under(headings: list[Row]) -> str | None:
    titles = (str(next(iter(row.cells.values()))) for row in reversed(headings))
    return next(filter(None, map(role_named, titles)), None)


def _passed_over(rows: list[Row], kind: str, sheet: Sheet) -> Iterator[Finding]:
    """One notice covers a long run, such as a template's thousand spare rows."""
    is_run = len(rows) > _ROWS_NAMED
    for row in rows[:1] if is_run else rows:
        first = next(iter(row.cells.values()))
        message = f"Passed over, as it isn't a card ({kind}): {quoted(first)}."
        rest = f" So are the rows down to {rows[-1].number}." if is_run else ""
        yield Finding(Place(sheet, row.number), "", "filler", message + rest)


def _card(card: CardRow, row: Row, used: list[Column]) -> CardRow:
    layout = card.layout
    for column in used:
        if layout.header or column.index in row.cells:
            _read_into(card, column, row.cells.get(column.index))
    _take_role_from_types(card)
    if "name" not in card.columns:
        card.fault(None, "bad-value", "Name is missing: every card needs one.")
    if layout.header and row.overflows(layout.header):
        message = (
            f"The row has {row.width} cells and the header has {layout.header.width}, so its "
            "values may be in the wrong columns. Put quotes around a cell that holds the separator."
        )
        card.fault(None, "too-many-cells", message)
    return card


def _read_into(card: CardRow, column: Column, cell: object) -> None:
    key = str(column.key)
    card.columns.setdefault(key, column)
    try:
        value = _keyed_value(key, cell) if column.is_keyed else read_cell(key, cell)
        if key in TEXT_KEYS:
            card.texts.append((column, read_value("text", value)))
            read_value("text", "\n".join(line.text for line in card.lines()))
        else:
            card.values[key] = read_value(key, value)
    except BadInput as fault:
        card.fault(column, "bad-value", str(fault))


def _take_role_from_types(card: CardRow) -> None:
    """With no Role column, a Type column may open with the role, as in "Explorer — Elf"."""
    types = card.values.get("types")
    if not types or "role" in card.columns or squeezed(card.columns["types"].heading) == "types":
        return
    if line := TYPE_LINE.fullmatch(types[0]):
        types = (*line.groups(), *types[1:])
    if types[0].casefold() in ROLES:
        card.values |= {"role": types[0].casefold(), "types": types[1:]}


def _keyed_value(key: str, value: object) -> object:
    """JSON and YAML can hold real line breaks, so typed ones count only where nothing else fits."""
    if key not in TEXT_KEYS:
        return value
    if isinstance(value, list) and all(isinstance(line, str) for line in value):
        return "\n".join(value)
    if isinstance(value, str) and "\n" not in value.strip():
        heading = HEADING.match(value)
        if key != "text" or (heading and _SEVERAL_LINES.match(value, heading.end())):
            return with_line_breaks(value)
    return value


def _find_repeated_names(cards: list[CardRow]) -> None:
    first_with: dict[str, CardRow] = {}
    for card in filter(lambda card: card.name, cards):
        first = first_with.setdefault(name_key(card.name), card)
        if first is not card:
            message = f"This name is on {first.place().within_sheet} too. Each card needs its own."
            card.fault(card.columns["name"], "repeated-name", message)
