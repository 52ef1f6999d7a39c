"""Reads what stands beside a file's cards, from its keys or its tabs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from cards.edition import Edition
from cards.errors import BadInput, quoted
from cards.spreadsheets.cells import read_cell
from cards.spreadsheets.headings import squeezed
from cards.spreadsheets.layout import HEADER_SEARCH_ROWS
from cards.spreadsheets.places import Finding, Place
from cards.spreadsheets.sections import SECTIONS, Item, Section
from cards.spreadsheets.sheet import Row, Sheet

_NOT_MEANT = " If this tab is only a note, give it another name."


@dataclass(frozen=True, slots=True)
class Listed:
    section: Section[Any]
    place: Place
    item: Item


@dataclass(slots=True)
class Beside:
    """The definitions of one file."""

    listed: list[Listed] = field(default_factory=list)
    faults: list[Finding] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    def applied_to(self, edition: Edition) -> Edition:
        for section in SECTIONS:
            if items := [each.item for each in self.listed if each.section is section]:
                edition = section.applied(edition, items)
        return edition


def read_sections(sheets: Sequence[Sheet], edition: Edition) -> Beside:
    beside = Beside()
    for section in SECTIONS:
        own = (sheet for sheet in sheets if sheet.sort == section.key)
        rows = [(sheet, *row) for sheet in own for row in _rows(sheet, section, beside.remarks)]
        if len(rows) > section.limit:
            raise BadInput(
                f"It has {len(rows):,} {section.noun}s, and the limit is {section.limit:,}."
            )
        found: dict[object, Listed] = {}
        so_far = edition
        for sheet, number, cells in rows:
            place = Place(sheet, number)
            try:
                item = section.read(cells if sheet.keys is not None else _values(cells), so_far)
                if first := found.get(item.key):
                    raise BadInput(f"{item.name} is on {first.place.seen_from(place)} too.")
            except BadInput as fault:
                advice = _NOT_MEANT if sheet.keys is None and not beside.faults else ""
                beside.faults.append(Finding(place, "", f"bad-{section.key}", f"{fault}{advice}"))
            else:
                found[item.key] = Listed(section, place, item)
                so_far = section.applied(edition, [each.item for each in found.values()])
        beside.listed += found.values()
        edition = so_far
    return beside


def _values(cells: dict[str, object]) -> dict[str, object]:
    """No section has a column of art or types, so each cell is read as a card's notes are."""
    return {key: read_cell("notes", cell) for key, cell in cells.items()}


def _rows(
    sheet: Sheet, section: Section[Any], remarks: list[str]
) -> Iterator[tuple[int, dict[str, object]]]:
    """Each row's number, and its cells by key."""
    known = {squeezed(key): key for key in section.columns} | dict(section.other_headings)
    known |= dict.fromkeys(map(squeezed, (section.noun, f"{section.noun} name")), "name")
    if sheet.keys is not None:
        keys = [known.get(squeezed(key), key) for key in sheet.keys]
        yield from ((r.number, {keys[at]: v for at, v in r.cells.items()}) for r in sheet.rows)
        return

    def columns(row: Row) -> dict[int, str]:
        headings = ((at, squeezed(str(cell)[:100])) for at, cell in row.cells.items())
        return {at: known[heading] for at, heading in headings if heading in known}

    headers = (row for row in sheet.rows[:HEADER_SEARCH_ROWS] if "name" in columns(row).values())
    header = max(headers, key=lambda row: len(set(columns(row).values())), default=None)
    if header is None:
        remarks.append(f"The sheet {quoted(sheet.name)} has no Name column, so it was not read.")
        return
    used = columns(header)
    if others := [quoted(cell) for at, cell in header.cells.items() if at not in used]:
        remarks.append(f"Left out of the sheet {quoted(sheet.name)}: {', '.join(others[:10])}.")
    for row in sheet.rows:
        cells = {key: row.cells[at] for at, key in used.items() if at in row.cells}
        if row.number > header.number and cells and not (row.is_struck or row.is_banner):
            yield row.number, cells
