"""A program that reads an ODS or XLS workbook on its input, and prints a line of JSON to a row.

calamine sets memory aside for every address up to a sheet's last cell, and ends the process if
there isn't enough. So it has a process of its own, with a limit, and imports nothing of Ruin's.
"""

import io
import json
import sys
from contextlib import suppress

_MEMORY = 700 * 1024 * 1024


def main() -> None:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    # Windows has no such limit, and macOS may refuse it.
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    for index, tab in enumerate(book.sheets_metadata):
        if tab.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = book.get_sheet_by_index(index)
        _say("sheet", tab.name, tab.visible != SheetVisibleEnum.Visible)
        if sheet.start:
            # The rows start at the sheet's first, and their cells at its first filled column.
            for number, cells in enumerate(sheet.iter_rows(), 1):
                if filled := [each for each in enumerate(cells, sheet.start[1]) if each[1] != ""]:
                    _say("row", number, filled)
        for first, last in sheet.merged_cell_ranges or ():
            _say("merge", first, last)


def _say(*message: object) -> None:
    print(json.dumps(message, default=lambda moment: {"moment": str(moment)}))


if __name__ == "__main__":
    main()
