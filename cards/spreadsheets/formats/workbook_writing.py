"""A workbook that is pleasant to work in: sized columns, a frozen header and lists to pick from."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from io import BytesIO
from typing import IO, Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.worksheet.datavalidation import DataValidation

from cards.language.record import (
    ATTACH_KINDS,
    STATUSES,
    CardRecord,
)
from cards.spreadsheets.cells import write_cell
from cards.spreadsheets.formats.contents import Contents
from cards.spreadsheets.limits import MAX_ROWS
from cards.spreadsheets.sheet import column_letter

_WIDTHS = {"name": 28, "text": 80, "flavor": 40, "notes": 40}
_CHOICES: dict[str, tuple[str, ...]] = {"attach_kind": ATTACH_KINDS, "status": STATUSES}
_AT_TOP = Alignment(vertical="top", wrap_text=True)
# What XML can't hold, and text that would be mistaken for the escape of it.
_NEEDS_ESCAPE = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")


def write_workbook(records: Sequence[CardRecord], file: IO[bytes], contents: Contents) -> None:
    workbook, schema = Workbook(write_only=True), contents.schema
    numbers = ["copies", *(key for key, field in schema.by_key.items() if field.is_number)]
    choices = _CHOICES | {"role": tuple(schema.all_roles)}
    choices |= {field.key: field.choices for field in schema.added if field.choices}
    cards = workbook.create_sheet("Cards")
    _shape_columns(cards, contents.keys(records), numbers, choices)
    _fill(cards, contents.keys(records), contents.rows(records))
    for section, items in (contents.sections or {}).items():
        tab = workbook.create_sheet(section.title)
        _shape_columns(tab, section.columns, (), {})
        rows = ({key: _as_text(item.get(key)) for key in section.columns} for item in items)
        _fill(tab, section.columns, rows)
    # In memory first: stopped half-way by a full disk, openpyxl prints tracebacks of its own.
    workbook.save(whole := BytesIO())
    file.write(whole.getbuffer())


def _as_text(value: object) -> object:
    """A definition's list has an item on each line, since an item may hold a comma."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, list):
        return value
    return (
        "\n".join(each if isinstance(each, str) else json.dumps(each) for each in value) or "none"
    )


def _fill(sheet: Any, keys: Sequence[str], rows: Iterable[Mapping[str, object]]) -> None:
    sheet.append([_heading(sheet, key) for key in keys])
    text, number = WriteOnlyCell(sheet), WriteOnlyCell(sheet)
    text.alignment = number.alignment = _AT_TOP
    text.number_format, text.quotePrefix = "@", True
    for row in rows:
        values = (write_cell(*item, guard_formulas=False) for item in row.items())
        sheet.append([_cell(value, text if isinstance(value, str) else number) for value in values])


def _shape_columns(
    sheet: Any, keys: Sequence[str], numbers: Sequence[str], choices: Mapping[str, Sequence[str]]
) -> None:
    sheet.freeze_panes = "B2"
    for index, key in enumerate(keys):
        letter = column_letter(index)
        column = sheet.column_dimensions[letter]
        column.width, column.alignment = _WIDTHS.get(key, 9 if key in numbers else 14), _AT_TOP
        if key not in numbers:
            # So that a typed 007 stays 007, and a line that opens with a dash is no formula.
            column.number_format = "@"
        offered = choices.get(key, ())
        listed = ",".join(offered)
        # A workbook's list is one short text in quotes, with commas between its items.
        if (
            0 < len(listed) < 255
            and listed.isprintable()
            and not re.search('[",]', "".join(offered))
        ):
            picker = DataValidation("list", f'"{listed}"', allow_blank=True)
            picker.add(f"{letter}2:{letter}{MAX_ROWS}")
            sheet.data_validations.append(picker)


def _heading(sheet: Any, key: str) -> Any:
    cell = WriteOnlyCell(sheet, key)
    cell.font = Font(bold=True, color="FFFFFF")
    cell.fill = PatternFill("solid", fgColor="3B3631")
    return cell


def _cell(value: str | float | None, model: Any) -> Any:
    if value in (None, ""):
        return None
    cell: Any = WriteOnlyCell(model.parent)
    # Styling each cell afresh would take three times as long as all the rest.
    cell._style = copy(model._style)
    if isinstance(value, str):
        # Bypass openpyxl's setter, which takes "=" for a formula and cuts long text short.
        cell._value = _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", value)
        cell.data_type = "s"
    else:
        cell.value = value
    return cell
