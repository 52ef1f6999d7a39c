"""A workbook that is pleasant to work in: sized columns, a frozen header and lists to pick from."""

import re
from collections.abc import Sequence
from copy import copy
from io import BytesIO
from typing import IO, Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.worksheet.datavalidation import DataValidation

from cards.language.record import (
    ATTACH_KINDS,
    CARD_ROLES,
    RECORD_KEYS,
    STATUSES,
    CardRecord,
)
from cards.language.stat_names import BUILT_IN_STATS
from cards.spreadsheets.cells import write_cell
from cards.spreadsheets.limits import MAX_ROWS
from cards.spreadsheets.sheet import column_letter

_NUMBERS = (*BUILT_IN_STATS, "copies")
_WIDTHS = {"name": 28, "text": 80, "flavor": 40, "notes": 40} | dict.fromkeys(_NUMBERS, 9)
_CHOICES = {"role": CARD_ROLES, "attach_kind": ATTACH_KINDS, "status": STATUSES}
_AT_TOP = Alignment(vertical="top", wrap_text=True)
# What XML can't hold, and text that would be mistaken for the escape of it.
_NEEDS_ESCAPE = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")


def write_workbook(records: Sequence[CardRecord], file: IO[bytes]) -> None:
    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet("Cards")
    _shape_columns(sheet)
    sheet.append([_heading(sheet, key) for key in RECORD_KEYS])
    text, number = WriteOnlyCell(sheet), WriteOnlyCell(sheet)
    text.alignment = number.alignment = _AT_TOP
    text.number_format, text.quotePrefix = "@", True
    for record in records:
        values = (write_cell(*item, guard_formulas=False) for item in record.as_dict().items())
        sheet.append([_cell(value, text if isinstance(value, str) else number) for value in values])
    # In memory first: stopped half-way by a full disk, openpyxl prints tracebacks of its own.
    workbook.save(whole := BytesIO())
    file.write(whole.getbuffer())


def _shape_columns(sheet: Any) -> None:
    sheet.freeze_panes = "B2"
    for index, key in enumerate(RECORD_KEYS):
        letter = column_letter(index)
        column = sheet.column_dimensions[letter]
        column.width, column.alignment = _WIDTHS.get(key, 14), _AT_TOP
        if key not in _NUMBERS:
            # So that a typed 007 stays 007, and a line that opens with a dash is no formula.
            column.number_format = "@"
        if key in _CHOICES:
            choices = DataValidation("list", f'"{",".join(_CHOICES[key])}"', allow_blank=True)
            choices.add(f"{letter}2:{letter}{MAX_ROWS}")
            sheet.data_validations.append(choices)


def _heading(sheet: Any, key: str) -> Any:
    cell = WriteOnlyCell(sheet, key)
    cell.font = Font(bold=True, color="FFFFFF")
    cell.fill = PatternFill("solid", fgColor="3B3631")
    return cell


def _cell(value: str | int | None, model: Any) -> Any:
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
