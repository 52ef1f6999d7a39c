"""Reads the rows of a sheet into cards' values, and finds every fault in one pass."""

import re
from collections.abc import Iterator, Sequence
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
from cards.spreadsheets.html_markup import from_html
from cards.spreadsheets.layout import TYPE_LINE, Column, Layout
from cards.spreadsheets.new_fields import keep_new_columns
from cards.spreadsheets.non_card_rows import DIVIDER, SECTION, STRUCK, NonCardRows
from cards.spreadsheets.places import Finding, Place
from cards.spreadsheets.section_reading import Beside
from cards.spreadsheets.sheet import Embedded, Row, Sheet, role_named

_ROWS_NAMED = 3
_BARE = "This row has only a name. It counts as a card, so delete it if it isn't."
_NO_TOTAL = "Its numbers aren't the totals of other rows, so it counts as a card."
_SEVERAL_LINES = re.compile(r"\s*(?:\\n|\\r\\n|<br */?>)", re.IGNORECASE)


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
    picture: Embedded | None = None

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
    """The cards of one sheet or of several, and the rows that were passed over."""

    layouts: list[Layout]
    beside: Beside = field(default_factory=Beside)
    cards: list[CardRow] = field(default_factory=list)
    notices: list[Finding] = field(default_factory=list)
    # Those that could be cards after all, each with why it was passed over.
    passed_over: list[tuple[Layout, Row, str]] = field(default_factory=list)

    @property
    def sheets(self) -> list[Sheet]:
        return [layout.sheet for layout in self.layouts]

    @property
    def faults(self) -> list[Finding]:
        return [*self.beside.faults, *(fault for card in self.cards for fault in card.faults)]


def check_layouts(layouts: Sequence[Layout]) -> None:
    for layout in layouts:
        try:
            layout.check()
        except BadInput as fault:
            sheet = f"Sheet {quoted(layout.sheet.name)}: " if len(layouts) > 1 else ""
            raise BadInput(f"{sheet}{fault}") from None


def read_rows(layouts: Sequence[Layout], beside: Beside | None = None) -> Reading:
    reading = Reading(list(layouts), beside or Beside())
    keep_new_columns(layouts, reading.beside)
    check_layouts(layouts)
    for layout in layouts:
        _read_sheet(layout, reading)
    _find_repeated_names(reading.cards)
    return reading


def _read_sheet(layout: Layout, reading: Reading) -> None:
    # The name comes first, so that the row's other faults can give it.
    used = sorted(layout.used, key=lambda column: column.key != "name")
    non_cards, role = NonCardRows(layout), layout.role
    runs = [(kind, list(rows)) for kind, rows in groupby(layout.body, key=non_cards.kind)]
    # Role headings count only if both are there: "Explorers" alone doesn't say where they end.
    has_both_roles = {_role_under(rows) for kind, rows in runs if kind == SECTION} >= set(ROLES)
    for kind, rows in runs:
        if kind is None:
            for row in rows:
                reading.cards.append(card := _card(CardRow(layout, row.number, role), row, used))
                if layout.header and len(used) > 2 and non_cards.filled(row).keys() == {"name"}:
                    reading.notices.append(Finding(card.place(), card.name, "only-a-name", _BARE))
                elif row.number not in layout.kept_rows and non_cards.is_named_as_total(row):
                    reading.notices.append(Finding(card.place(), card.name, "no-total", _NO_TOTAL))
                reading.notices += _struck_out(card, row, used)
        elif kind != DIVIDER:
            reading.notices += _passed_over(rows, kind, layout.sheet)
        if kind and layout.header:
            named = (row for row in rows if kind == STRUCK or "name" in non_cards.filled(row))
            reading.passed_over += ((layout, row, kind) for row in named)
        if kind == SECTION and has_both_roles:
            role = _role_under(rows) or role
    reading.notices += _give_pictures(layout, reading.cards)


def _struck_out(card: CardRow, row: Row, used: list[Column]) -> Iterator[Finding]:
    for column in used:
        if column.index in row.struck and row.number not in card.layout.kept_rows:
            message = f"Struck-out text was left out: {quoted(row.struck[column.index])}."
            yield Finding(
                Place(card.layout.sheet, row.number, column), card.name, "struck", message
            )


def _give_pictures(layout: Layout, cards: list[CardRow]) -> Iterator[Finding]:
    """A picture in a card's row is its art. Of several, the one in the Art column comes first."""
    by_row = {card.number: card for card in cards if card.layout is layout}
    art_columns = {column.index for column in layout.used if column.key == "art"}
    for number, pictures in sorted(layout.sheet.pictures.items()):
        card, message = by_row.get(number), ""
        if card is None:
            message = "A picture was left out, as no card is in its row."
        else:
            card.picture = min(pictures, key=lambda each: each[0] not in art_columns)[1]
            if len(pictures) > 1:
                message = f"The row has {len(pictures)} pictures, and only one can be the art."
        if message:
            yield Finding(
                Place(layout.sheet, number), card.name if card else "", "picture", message
            )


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
            # A row that is kept although its name is struck out still needs that name.
            struck = row.struck.get(column.index) if column.key == "name" else None
            _read_into(card, column, row.cells.get(column.index, struck))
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
    key, schema = str(column.key), card.layout.schema
    card.columns.setdefault(key, column)
    try:
        value = _keyed_value(key, cell) if column.is_keyed else read_cell(column.read_as, cell)
        if key in TEXT_KEYS:
            card.texts.append((column, read_value("text", value)))
            read_value("text", "\n".join(line.text for line in card.lines()))
        else:
            card.values[key] = read_value(key, value, schema)
    except BadInput as fault:
        card.fault(column, "bad-value", str(fault))


def _take_role_from_types(card: CardRow) -> None:
    """With no Role column, a Type column may open with the role, as in "Explorer — Elf"."""
    types = card.values.get("types")
    if not types or "role" in card.columns or squeezed(card.columns["types"].heading) == "types":
        return
    if line := TYPE_LINE.fullmatch(types[0]):
        types = (*line.groups(), *types[1:])
    if types[0].casefold() in card.layout.role_words:
        card.values |= {"role": types[0].casefold(), "types": types[1:]}


def _keyed_value(key: str, value: object) -> object:
    """JSON and YAML can hold real line breaks, so typed ones count only where nothing else fits."""
    if key not in TEXT_KEYS:
        return value
    if isinstance(value, list) and all(isinstance(line, str) for line in value):
        value = "\n".join(value)
    elif isinstance(value, str) and "\n" not in value.strip():
        heading = HEADING.match(value)
        if key != "text" or (heading and _SEVERAL_LINES.match(value, heading.end())):
            value = with_line_breaks(value)
    return from_html(value, keep_emphasis=True) if isinstance(value, str) else value


def _find_repeated_names(cards: list[CardRow]) -> None:
    first_with: dict[str, CardRow] = {}
    for card in filter(lambda card: card.name, cards):
        first = first_with.setdefault(name_key(card.name), card)
        if first is not card:
            where = first.place().seen_from(card.place())
            message = f"This name is on {where} too. Each card needs its own."
            card.fault(card.columns["name"], "repeated-name", message)
