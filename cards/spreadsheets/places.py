"""A place in a card file, and something to say about it."""

from dataclasses import dataclass

from cards.errors import quoted
from cards.spreadsheets.layout import Column
from cards.spreadsheets.sheet import Sheet


@dataclass(frozen=True, slots=True)
class Place:
    """A row of a sheet, or one cell of it."""

    sheet: Sheet
    row: int
    column: Column | None = None

    @property
    def within_sheet(self) -> str:
        row = f"{self.sheet.row_noun} {self.row}"
        return f"{row}, {self.column}" if self.column else row

    def seen_from(self, other: "Place") -> str:
        return self.within_sheet if self.sheet is other.sheet else str(self)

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
