"""ODS and XLS workbooks, of which calamine reads the values and nothing else."""

import json
import subprocess
import sys
from contextlib import suppress
from typing import IO

from cards.errors import BadInput
from cards.names import trimmed
from cards.spreadsheets.cells import Moment, shown
from cards.spreadsheets.formats import calamine_process
from cards.spreadsheets.formats.archive import Archive
from cards.spreadsheets.limits import MAX_SHEETS, MAX_TABLE_BYTES, MB
from cards.spreadsheets.sheet import Row, Sheet, Tally, spread

ODS_PART = "content.xml"
XLS_MARK = b"\xd0\xcf\x11\xe0"
_SAVE_AS = "Save it as XLSX."
# What calamine would misread without a word, by the XML that shows it.
_MISREAD_IN_ODS = {
    b'text-line-through-style="solid"': "struck-out text",
    b'calcext:value-type="error"': "a formula's error",
}
_UNSEEN_IN_ODS = {b"<draw:image": "Its pictures", b"number-rows-spanned=": "Its merged cells"}


def read_ods(file: IO[bytes], archive: Archive, tally: Tally) -> list[Sheet]:
    if sum(archive.size(path) for path in archive.paths if path.endswith(".xml")) > MAX_TABLE_BYTES:
        raise BadInput(f"Its cells unpack to more than the limit of {MAX_TABLE_BYTES // MB} MB.")
    content = archive.read(archive.find(ODS_PART) or ODS_PART, MAX_TABLE_BYTES)
    for mark, what in _MISREAD_IN_ODS.items():
        if mark in content:
            raise BadInput(f"It has {what}, which can't be told apart in an ODS file. {_SAVE_AS}")
    content = content.replace(b'number-rows-spanned="1"', b"")
    remarks = [
        f"{what} can't be read from an ODS file. If the cards need them, save it as XLSX."
        for mark, what in _UNSEEN_IN_ODS.items()
        if mark in content
    ]
    return _read(file, tally, remarks, "It is damaged or locked, or isn't a spreadsheet.")


def read_xls(file: IO[bytes], tally: Tally) -> list[Sheet]:
    remark = (
        "In an old Excel file, struck-out text counts as text, a formula's error is an empty cell "
        "and pictures aren't read. If it has any of those, save it as XLSX."
    )
    refusal = "It is an old Excel file that is damaged, or a workbook locked with a password."
    return _read(file, tally, [remark], refusal)


def _read(file: IO[bytes], tally: Tally, remarks: list[str], refusal: str) -> list[Sheet]:
    file.seek(0)
    command, pipe = [sys.executable, "-P", calamine_process.__file__], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as process:
        assert process.stdin and process.stdout
        try:
            with suppress(OSError), process.stdin:
                process.stdin.write(file.read())
            sheets = _sheets(process.stdout, tally)
            if process.wait():
                raise BadInput(f"{refusal} Or its cells are too many or too far apart. {_SAVE_AS}")
        finally:
            process.kill()
    for sheet in sheets:
        sheet.remarks += remarks
    return sheets


def _sheets(output: IO[bytes], tally: Tally) -> list[Sheet]:
    sheets: list[Sheet] = []
    rows: dict[int, Row] = {}
    while line := output.readline(MAX_TABLE_BYTES + 1):
        tally.add(unpacked=len(line))
        if not line.endswith(b"\n"):
            break
        match json.loads(line):
            case ["sheet", name, is_hidden]:
                if len(sheets) == MAX_SHEETS:
                    raise BadInput(f"It has more than {MAX_SHEETS} sheets, which is the limit.")
                sheets.append(Sheet(name, is_tab=True, is_hidden=is_hidden))
                rows = {}
            case ["row", number, filled]:
                if cells := {column: cell for column, each in filled if (cell := _cell(each))}:
                    tally.add(rows=1, cells=len(cells))
                    rows[number] = Row(number, cells)
                    sheets[-1].rows.append(rows[number])
            case ["merge", [top, left], [bottom, right]]:
                spread(rows, (top + 1, left), (bottom + 1, right), tally)
    return sheets


def _cell(value: object) -> object:
    if isinstance(value, dict):
        return Moment.of(value["moment"])
    return trimmed(value) if isinstance(value, str) else shown(value)
