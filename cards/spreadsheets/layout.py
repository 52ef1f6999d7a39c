"""Where a sheet's header is, and which of a card's keys each column holds."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from cards.language.faults import BadInput, did_you_mean
from cards.language.record import ROLES, name_key
from cards.language.record_reading import quoted
from cards.spreadsheets.headings import (
    COLUMN_LABELS,
    SECTION_KEYS,
    header_score,
    key_of,
    likely_key,
    squeezed,
)
from cards.spreadsheets.limits import MAX_COLUMNS
from cards.spreadsheets.sheet import Row, Sheet, column_letter, legible

HEADER_SEARCH_ROWS = 100
SKIP = "skip"


@dataclass(slots=True)
class Column:
    index: int
    heading: str
    is_keyed: bool
    cells: list[object] = field(repr=False)
    key: str | None = None

    def __str__(self) -> str:
        if self.is_keyed:
            return f"key {quoted(self.heading)}"
        heading = quoted(self.heading)[1:-1] or "no heading"
        return f"column {self.letter} ({heading})"

    @property
    def letter(self) -> str:
        return column_letter(self.index)

    @property
    def label(self) -> str:
        return COLUMN_LABELS.get(self.key or "", "")

    @property
    def likely_label(self) -> str:
        """What a column that is left out may have been meant as."""
        return COLUMN_LABELS.get(likely_key(self.heading) or "", "")


@dataclass(slots=True)
class Layout:
    """A sheet's columns, as guessed from their headings and corrected by the designer."""

    sheet: Sheet
    header: Row | None
    body: list[Row]
    columns: list[Column]

    @property
    def used(self) -> list[Column]:
        return [column for column in self.columns if column.key]

    @property
    def left_out(self) -> list[Column]:
        return [column for column in self.columns if not column.key]

    def assign(self, choices: Mapping[str, str]) -> None:
        """Give keys to columns, each named by its heading or its letter."""
        for name, typed in choices.items():
            key = key_of(typed)
            if not key and typed != SKIP:
                hint = did_you_mean(typed, COLUMN_LABELS)
                raise BadInput(f"A card has no {quoted(typed)}, for column {quoted(name)}.{hint}")
            chosen = self._column(name)
            for column in self.columns:
                if column.key == key and key not in SECTION_KEYS:
                    column.key = None
            chosen.key = key

    def check(self) -> None:
        """Refuse a layout that gives no names, or that would have to pick between two columns."""
        if self.columns and not any(column.key == "name" for column in self.columns):
            headings = ", ".join(quoted(column.heading) for column in self.columns[:12])
            raise BadInput(f"No column is headed Name. The headings found are {headings}.")
        for first, second, *_ in self.rivals():
            raise BadInput(f"Both {first} and {second} give a card's {first.label}. Leave one out.")

    def _column(self, name: str) -> Column:
        found = [column for column in self.columns if name_key(column.heading) == name_key(name)]
        found = found or [column for column in self.columns if column.letter == name.upper()]
        if not found:
            hint = did_you_mean(name, (column.heading for column in self.columns))
            raise BadInput(f"There is no column {quoted(name)}.{hint}")
        return found[0]

    def rivals(self) -> list[list[Column]]:
        """Columns with the same key. Records may spell a key differently from one to the next."""
        by_key = defaultdict(list)
        for column in self.used:
            if column.key not in SECTION_KEYS:
                by_key[column.key].append(column)
        return [same for same in by_key.values() if len(same) > 1 and self._overlap(same)]

    def _overlap(self, columns: list[Column]) -> bool:
        indexes = {column.index for column in columns}
        return self.header is not None or any(len(indexes & set(r.cells)) > 1 for r in self.body)


def find_layout(sheet: Sheet, header_row: int | None = None) -> Layout:
    """The likeliest layout, under the header at that row if one is given."""
    header = _header(sheet, header_row)
    body = [row for row in sheet.rows if header is None or row.number > header.number]
    headings = header.cells if header else dict(enumerate(sheet.keys or ()))
    filled: dict[int, list[object]] = {index: [] for index in headings}
    for row in body:
        for index, cell in row.cells.items():
            filled.setdefault(index, []).append(cell)
    # A spreadsheet numbers or labels its spare columns, and those say nothing.
    indexes = [index for index in sorted(filled) if filled[index] or key_of(headings[index])]
    if len(indexes) > MAX_COLUMNS:
        raise BadInput(f"It has more than {MAX_COLUMNS} filled columns, which is the limit.")
    columns = [
        Column(index, legible(headings.get(index, ""))[:200], header is None, filled[index])
        for index in indexes
    ]
    for column in columns:
        column.key = _guess(column.heading, column.cells)
    layout = Layout(sheet, header, body, columns)
    for rivals in layout.rivals():
        _settle(rivals)
    return layout


def card_likeness(sheet: Sheet) -> tuple[bool, bool, bool, bool, int]:
    """Orders sheets by how surely each is the list of cards."""
    header = _header(sheet, None)
    names = header.cells.values() if header else sheet.keys or ()
    keys = {key_of(name) for name in names} - {None}
    has_cards = "name" in keys and bool(sheet.rows) and sheet.rows[-1] is not header
    is_named_so = squeezed(sheet.name[:100]) == "cards"
    return has_cards, len(keys) > 2, not sheet.is_hidden, is_named_so, len(keys)


def _header(sheet: Sheet, number: int | None) -> Row | None:
    if sheet.keys is not None or not sheet.rows:
        return None
    if number is None:
        top = sheet.rows[:HEADER_SEARCH_ROWS]
        best = max(top, key=header_score)
        return best if header_score(best) else max(top, key=lambda row: len(row.cells))
    for row in sheet.rows:
        if row.number == number:
            return row
    raise BadInput(f"Row {number} is empty, so it can't be the header.")


def _guess(heading: str, cells: list[object]) -> str | None:
    """By the heading, except that a column of explorers and assistants is the role by any name."""
    key = key_of(heading)
    if key == "types" and squeezed(heading) != "types":
        words = {str(cell).casefold() for cell in cells if cell} - {heading.casefold()}
        return "role" if words and words <= set(ROLES) else key
    return key


def _settle(rivals: list[Column]) -> None:
    """A heading that is the key itself wins over one that only may mean it, as Name over Title."""
    exact = [column for column in rivals if squeezed(column.heading) == squeezed(column.key or "")]
    filled = [column for column in rivals if column.cells]
    best = [column for column in exact if column.cells] or filled or rivals[:1]
    if all(column.cells == best[0].cells for column in best):
        best = best[:1]
    for column in rivals:
        if not any(column is kept for kept in best):
            column.key = None
