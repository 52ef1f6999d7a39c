"""Works out which cells of the grid a block from a spreadsheet belongs in."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from uuid import UUID

from cards.counting import counted
from cards.errors import BadInput, quoted
from cards.language.schema import Schema
from cards.names import ByName
from cards.spreadsheets.cell_edits import MAX_EDITS, editable_keys
from cards.spreadsheets.cells import read_cell
from cards.spreadsheets.formats.delimited import read_delimited
from cards.spreadsheets.headings import key_of, plainness
from cards.spreadsheets.sheet import Row, Tally

MAX_PASTED = 2_000_000
MAX_NAMED = 8
#: A title may stand above the header, in this many rows.
TITLE_ROWS = 3


@dataclass(frozen=True)
class Selection:
    """`cards` and `keys` run from its first cell to the grid's last row and column."""

    cards: Sequence[UUID]
    keys: Sequence[str]
    height: int = 1
    width: int = 1


@dataclass
class Pasted:
    cells: dict[tuple[UUID, str], str] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)

    def put(self, card: UUID, key: str, cell: object) -> None:
        """A cell that can't be read stays as it came, for the grid to mark."""
        with suppress(BadInput):
            cell = read_cell(key, cell)
        self.cells[card, key] = ", ".join(cell) if isinstance(cell, list) else str(cell)
        if len(self.cells) > MAX_EDITS:
            raise BadInput(f"The grid takes {MAX_EDITS:,} cells at a time. Import a larger block.")

    def left_out(self, cause: str, names: Sequence[object]) -> None:
        if names:
            more = f" and {len(names) - MAX_NAMED:,} more" if names[MAX_NAMED:] else ""
            self.remarks.append(f"{cause}: {', '.join(map(quoted, names[:MAX_NAMED]))}{more}.")


def place_block(text: str, at: Selection, schema: Schema, cards: ByName[UUID]) -> Pasted:
    """A header row chooses the columns, and a Name column the cards. The rest goes by position."""
    rows, pasted = _rows(text, schema), Pasted()
    header = _header(rows, at, schema)
    if header:
        rows = [row for row in rows if row.number > header.number]
        keys = _keys_under(header, schema)
        unused = [cell for place, cell in header.cells.items() if place not in keys]
        pasted.left_out("Left out, as the grid has no such column", unused)
    else:
        width = max((row.width for row in rows), default=0)
        keys = dict(enumerate(at.keys[:width]))
        if (over := max((max(row.cells) + 1 for row in rows), default=0) - len(keys)) > 0:
            pasted.remarks.append(f"Left out {counted(over, 'column')} past the last.")
    if "name" in keys.values():
        _by_name(rows, keys, cards, pasted)
    elif not header and [(row.number, row.width) for row in rows] == [(1, 1)]:
        for card in at.cards[: at.height]:
            for key in at.keys[: at.width]:
                pasted.put(card, key, rows[0].cells[0])
    elif rows:
        _by_position(rows, header.number + 1 if header else 1, keys, at.cards, pasted)
    return pasted


def _rows(text: str, schema: Schema) -> list[Row]:
    if len(text) > MAX_PASTED:
        raise BadInput("That is too much to paste. Import it as a file.")
    # A comma separates cells only under a header. Anywhere else it is part of a sentence.
    if "\t" not in text:
        with suppress(BadInput):
            rows = read_delimited(text, "", Tally()).rows
            if rows[1:] and _is_header(rows[0], schema):
                return rows
    return read_delimited(text, "", Tally(), "\t").rows


def _is_header(row: Row, schema: Schema) -> bool:
    keys = {key_of(cell, schema) for cell in row.cells.values()} - {None}
    has_figures = any(str(cell).isdigit() for cell in row.cells.values())
    return len(keys) >= 2 and ("name" in keys or not has_figures)


def _header(rows: list[Row], at: Selection, schema: Schema) -> Row | None:
    for row in rows[: TITLE_ROWS + 1]:
        if _is_header(row, schema):
            return row
        if len(row.cells) > 1:
            break
    if not rows[1:]:
        return None
    # One heading alone might be a value, such as the type Speed, unless no value could be meant.
    headings = {key_of(cell, schema) for cell in rows[0].cells.values()} - {None}
    numbers = {"name", "copies", *(each.key for each in schema.shown if each.is_number)}
    if len(rows[0].cells) > 1:
        return rows[0] if key_of(rows[0].cells.get(0), schema) == "name" else None
    is_sure = headings == {at.keys[0]} or {*headings, at.keys[0]} <= numbers
    return rows[0] if headings and is_sure else None


def _keys_under(header: Row, schema: Schema) -> dict[int, str]:
    """Of several columns for one key, the most plainly headed is read, as an import does."""
    places: dict[str, list[int]] = {key: [] for key in ("name", *editable_keys(schema))}
    for place, cell in header.cells.items():
        places.get(key_of(cell, schema) or "", []).append(place)
    return {
        max(rivals, key=lambda place: plainness(str(header.cells[place]), key)): key
        for key, rivals in places.items()
        if rivals
    }


def _by_name(rows: list[Row], keys: dict[int, str], cards: ByName[UUID], pasted: Pasted) -> None:
    name_at = next(place for place, key in keys.items() if key == "name")
    found: dict[UUID, Row] = {}
    unknown = []
    for row in rows:
        name = str(row.cells.get(name_at, ""))
        card = cards.get(name) or cards.get(name.removeprefix("'"))
        if card is None:
            unknown.append(name or f"row {row.number}")
        elif found.setdefault(card, row).cells != row.cells:
            raise BadInput(f"{name} is on rows {found[card].number} and {row.number} of the block.")
    for card, row in found.items():
        for place, key in keys.items():
            if key != "name" and place < row.width:
                pasted.put(card, key, row.cells.get(place, ""))
    pasted.left_out("Left out, as no card has the name", unknown)


def _by_position(
    rows: list[Row], first: int, keys: dict[int, str], cards: Sequence[UUID], pasted: Pasted
) -> None:
    by_number, last = {row.number: row for row in rows}, rows[-1].number
    for number, card in zip(range(first, last + 1), cards, strict=False):
        row = by_number.get(number)
        for place, key in keys.items():
            if row is None or place < row.width:
                pasted.put(card, key, row.cells.get(place, "") if row else "")
    if (over := last + 1 - first - len(cards)) > 0:
        pasted.remarks.append(f"Left out {counted(over, 'row')} past the last card.")
