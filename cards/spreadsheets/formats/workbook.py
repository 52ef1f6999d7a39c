"""XLSX workbooks. openpyxl reads the cells, the text and the styles, as a stream.

`load_workbook` isn't called. It makes a cell for every address in a merged range, without any
bound, and refuses a workbook over a filter, a chart or a colour that has nothing to do with cards.
"""

import re
import warnings
from contextlib import suppress
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, ParseError

from openpyxl.cell.text import Text
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser

from cards.errors import BadInput
from cards.names import trimmed
from cards.spreadsheets.cells import error_cell, shown
from cards.spreadsheets.formats.archive import Archive
from cards.spreadsheets.formats.parts import MAIN, Parts, find_all, link_id
from cards.spreadsheets.formats.workbook_pictures import WorkbookPictures
from cards.spreadsheets.limits import MAX_CELLS, MAX_SHEETS
from cards.spreadsheets.sheet import Row, Sheet, Tally, Unreadable, spread

WORKBOOK_PART = "xl/workbook.xml"
_EAST_ASIAN_DATES = dict.fromkeys(range(27, 37), "yyyy-mm-dd")
_UNCALCULATED = (
    "The cell holds a formula that was saved without its result. Open the file in a spreadsheet "
    "program and save it again."
)
_NOT_A_VALUE = Unreadable(
    "a picture",
    "The cell holds a linked picture or data from the web, which isn't in the file. Insert a "
    "picture from your computer, or give its file's name in an Art column.",
)
# Marks where struck text stood. XML can't hold this character.
_GAP = "\uffff"


class _Style(NamedTuple):
    number_format: str = ""
    is_struck: bool = False


#: Pieces of text, each with whether it is struck out. None leaves that to the cell's own font.
Runs = tuple[tuple[str, bool | None], ...]


def read_workbook(archive: Archive, tally: Tally) -> list[Sheet]:
    """Every worksheet, in the order of its tabs."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return _Workbook(Parts(archive, tally)).sheets()
    except BadInput:
        raise
    except (ParseError, LookupError, ValueError, TypeError, OverflowError, StopIteration):
        raise BadInput("The workbook is damaged. Open it and save it again.") from None


class _Workbook:
    def __init__(self, parts: Parts) -> None:
        self.parts, self.tally = parts, parts.tally
        self.book = parts.tree(WORKBOOK_PART, "workbook")
        self.links = parts.links(WORKBOOK_PART)
        paths = dict(self.links.values())
        self.styles = self._styles(paths["styles"]) if "styles" in paths else {}
        self.strings = self._strings(paths["sharedStrings"]) if "sharedStrings" in paths else []
        self.pictures = WorkbookPictures(parts, paths)

    def sheets(self) -> list[Sheet]:
        tabs = find_all(self.book, "sheet")
        if len(tabs) > MAX_SHEETS:
            raise BadInput(f"It has more than {MAX_SHEETS} sheets, which is the limit.")
        sheets = []
        for tab in tabs:
            kind, path = self.links[link_id(tab)]
            if kind == "worksheet":
                is_hidden = tab.get("state", "visible") != "visible"
                sheets.append(Sheet(tab.attrib["name"], is_tab=True, is_hidden=is_hidden))
                self._fill(sheets[-1], path)
        return sheets

    def _strings(self, path: str) -> list[Runs]:
        strings = []
        for name, element in self.parts.elements(path, "si"):
            if name == "si":
                strings.append(_runs(element))
            if len(strings) > MAX_CELLS:
                self.tally.add(cells=len(strings))
        return strings

    def _styles(self, path: str) -> dict[int, _Style]:
        sheet = self.parts.tree(path, "styleSheet")
        formats = BUILTIN_FORMATS | _EAST_ASIAN_DATES
        for custom in sheet.iterfind("{*}numFmts/{*}numFmt"):
            formats[int(custom.attrib["numFmtId"])] = custom.attrib["formatCode"][:255]
        struck = dict(enumerate(map(_is_struck, sheet.iterfind("{*}fonts//{*}font"))))
        return {
            number: _Style(
                formats.get(int(style.get("numFmtId", 0)), ""),
                struck.get(int(style.get("fontId", 0)), False),
            )
            for number, style in enumerate(sheet.iterfind("{*}cellXfs/{*}xf"))
        }

    def _parser(self) -> Any:
        is_1904 = any(e.get("date1904") in ("1", "true") for e in find_all(self.book, "workbookPr"))
        dates = {n for n, style in self.styles.items() if is_date_format(style.number_format)}
        epoch = MAC_EPOCH if is_1904 else WINDOWS_EPOCH
        strings: Any = self.strings
        return WorkSheetParser(None, strings, data_only=True, epoch=epoch, date_formats=dates)  # type: ignore[arg-type]

    def _fill(self, sheet: Sheet, path: str) -> None:
        parser, rows, heights = self._parser(), dict[int, Row](), dict[int, float]()
        row, number, in_cells = Row(0, {}), 0, []
        for name, element in self.parts.elements(path, "c"):
            if name == "c":
                picture = self.pictures.in_cell(element)
                self._read_cell(parser, element, row, is_picture=bool(picture))
                if picture:
                    in_cells.append((parser.col_counter - 1, picture))
            elif name == "row":
                row.number = number = int(element.get("r", number + 1))
                if row.struck and not row.cells:
                    row.cells, row.struck, row.is_struck = dict(row.struck), {}, True
                if row.cells:
                    rows[number] = row
                    heights[number] = float(element.get("ht", 15))
                    self.tally.add(rows=1)
                for column, picture in in_cells:
                    sheet.pictures.setdefault(number, []).append((column, picture))
                row, in_cells, parser.col_counter = Row(0, {}), [], 0
            elif name == "mergeCell":
                left, top, right, bottom = map(int, range_boundaries(element.attrib["ref"]))  # type: ignore[arg-type]
                spread(rows, (top, left - 1), (bottom, right - 1), self.tally)
        sheet.rows = [rows[number] for number in sorted(rows)]
        for number, column, picture in self.pictures.over_cells(path, heights):
            sheet.pictures.setdefault(number, []).append((column, picture))

    def _read_cell(self, parser: Any, element: Element, row: Row, *, is_picture: bool) -> None:
        inline = element.find(f"{MAIN}is")
        if inline is not None:
            element.remove(inline)
        cell = parser.parse_cell(element)
        if is_picture or (inline is None and len(element) == 0):
            return
        column, style = cell["column"] - 1, self.styles.get(cell["style_id"] or 0, _Style())
        struck: object
        value = _value(element, cell, style) if inline is None else _runs(inline)
        if isinstance(value, tuple):
            # One stored text may stand in any number of cells, so each use counts.
            self.tally.add(unpacked=sum(len(run) for run, _ in value) * (element.get("t") == "s"))
            value, struck = _without_struck(value, style)
        else:
            value, struck = ("", value) if style.is_struck else (value, "")
        for cells, content in ((row.cells, value), (row.struck, struck)):
            if content != "":
                cells[column] = content
                self.tally.add(cells=1)


def _value(element: Element, cell: dict[str, Any], style: _Style) -> object:
    value, kind = cell["value"], element.get("t")
    formula, result = element.find(f"{MAIN}f"), element.find(f"{MAIN}v")
    if value is None:
        is_missing = formula is not None and (kind != "str" or result is None)
        typed = element.findtext(f"{MAIN}f", "")
        return Unreadable(f"={typed[:200]}", _UNCALCULATED) if is_missing else ""
    if cell["data_type"] == "e":
        return _NOT_A_VALUE if element.get("vm") and value == "#VALUE!" else error_cell(value)
    if isinstance(value, str):
        return ((value, None),)
    return value if isinstance(value, tuple) else shown(value, style.number_format)


def _is_struck(font: Element) -> bool:
    return any(mark.get("val", "1") not in ("0", "false") for mark in find_all(font, "strike"))


def _runs(element: Element) -> Runs:
    if len(element) == 1 and element[0].tag == f"{MAIN}t":
        return ((element[0].text or "", None),)
    # Fonts are looked at here, since openpyxl refuses values in them that other programs write.
    fonts = [run.find(f"{MAIN}rPr") for run in element.iterfind(f"{MAIN}r")]
    struck = [None if font is None else _is_struck(font) for font in fonts]
    for other in (*fonts, *find_all(element, "rPh"), *find_all(element, "phoneticPr")):
        if other is not None:
            other.tag = "ignored"
    text: Any = Text.from_tree(element)  # type: ignore[arg-type]
    runs = zip(text.formatted, struck, strict=True)
    return ((text.plain or "", None), *((run.text or "", mark) for run, mark in runs))


def _without_struck(runs: Runs, style: _Style) -> tuple[str, str]:
    """The text that stands, and the text that is struck out."""
    if len(runs) == 1 and not (runs[0][1] or style.is_struck):
        return _unescaped(runs[0][0]), ""
    marked = [(run, style.is_struck if struck is None else struck) for run, struck in runs if run]
    struck = "".join(run for run, is_struck in marked if is_struck)
    text = "".join(re.sub(r"[^\n]+", _GAP, run) if is_struck else run for run, is_struck in marked)
    if struck:
        text = re.sub(rf"(?m)^ *+{_GAP}[ {_GAP}]*+\n?", "", text)
        text = re.sub(rf" {_GAP}++(?=[ .,;:\n])|{_GAP}", "", text)
    return _unescaped(text), _unescaped(struck)


def _unescaped(text: str) -> str:
    """XML can't hold control characters, so a workbook writes them as `_x000B_`."""
    if "_x" in text:
        text = unescape(text)
        # Some programs escape an emoji as two halves.
        with suppress(UnicodeError):
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
    return trimmed(text)
