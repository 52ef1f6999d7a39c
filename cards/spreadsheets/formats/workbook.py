"""XLSX workbooks, read as a stream.

openpyxl's streaming reader isn't used: it shows a formula that was never calculated as an
empty cell, and knows nothing of merged cells. Its other reader has no bound on memory, and must
load a workbook twice to tell such a formula from an empty cell.
"""

import posixpath
import re
from collections.abc import Iterator
from xml.parsers import expat

from cards.errors import BadInput
from cards.names import trimmed
from cards.spreadsheets.cells import error_cell
from cards.spreadsheets.formats.archive import Archive
from cards.spreadsheets.formats.number_formats import shown_number
from cards.spreadsheets.formats.xml_stream import Element, xml_elements
from cards.spreadsheets.limits import MAX_CELLS, MAX_SHEETS
from cards.spreadsheets.sheet import Row, Sheet, Tally, Unreadable

WORKBOOK_PART = "xl/workbook.xml"
_MAX_DESCRIBED = 500_000
_REFERENCE = re.compile(r"([A-Z]{1,3})(\d{1,7})")
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_UNCALCULATED = (
    "The cell holds a formula that was saved without its result. Open the file in a spreadsheet "
    "program and save it again."
)


def read_workbook(archive: Archive, tally: Tally) -> list[Sheet]:
    """Every worksheet, in the order of its tabs."""
    try:
        return _Workbook(archive, tally).sheets()
    except BadInput:
        raise
    except (expat.ExpatError, LookupError, ValueError, OverflowError):
        raise BadInput("The workbook is damaged. Open it and save it again.") from None


class _Workbook:
    def __init__(self, archive: Archive, tally: Tally) -> None:
        self.archive = archive
        self.tally = tally
        self.strings: list[str] = []
        self.formats: list[str] = []

    def sheets(self) -> list[Sheet]:
        parts = self._parts()
        tabs = [found for _, tag, found, _ in self._few_elements(WORKBOOK_PART) if tag == "sheet"]
        if len(tabs) > MAX_SHEETS:
            raise BadInput(f"It has more than {MAX_SHEETS} sheets, which is the limit.")
        for kind, path in parts.values():
            if kind == "sharedStrings":
                self.strings = self._strings(path)
            elif kind == "styles":
                self.formats = self._formats(path)
        sheets = []
        for tab in tabs:
            [link] = (value for key, value in tab.items() if key.endswith(":id"))
            kind, path = parts[link]
            if kind == "worksheet":
                is_hidden = tab.get("state", "visible") != "visible"
                sheets.append(
                    Sheet(tab["name"], self._rows(path), is_tab=True, is_hidden=is_hidden)
                )
        return sheets

    def _parts(self) -> dict[str, tuple[str, str]]:
        """The kind and the path of each part, by the id that the workbook knows it under."""
        return {
            link["Id"]: (
                link["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join("/xl", link["Target"])).lstrip("/"),
            )
            for _, tag, link, _ in self._few_elements("xl/_rels/workbook.xml.rels")
            if tag == "Relationship"
        }

    def _strings(self, path: str) -> list[str]:
        strings, runs = [], []
        for parent, tag, _, text in self._elements(path):
            if tag == "t" and parent != "rPh":
                runs.append(text)
            elif tag == "si":
                strings.append(_unescaped("".join(runs)))
                runs = []
                if len(strings) > MAX_CELLS:
                    self.tally.add(cells=len(strings))
        return strings

    def _formats(self, path: str) -> list[str]:
        """The number format of each cell style: its code, or the number of a built-in one."""
        codes, used = {}, []
        for parent, tag, found, _ in self._few_elements(path):
            if (parent, tag) == ("numFmts", "numFmt"):
                codes[found["numFmtId"]] = found["formatCode"][:255]
            elif (parent, tag) == ("cellXfs", "xf"):
                used.append(found.get("numFmtId", "0"))
        return [codes.get(number, f"builtin {number}") for number in used]

    def _rows(self, path: str) -> list[Row]:
        rows: dict[int, Row] = {}
        cells: dict[int, object] = {}
        content: dict[str, list[str]] = {}
        number, column = 0, -1
        for parent, tag, found, text in self._elements(path):
            if tag in ("v", "f", "t") and parent in ("c", "is", "r"):
                content.setdefault(tag, []).append(text)
            elif tag == "c":
                column = _position(found["r"])[1] if "r" in found else column + 1
                if content and (value := self._value(found, content)) != "":
                    cells[column] = value
                    self.tally.add(cells=1)
                content = {}
            elif tag == "row":
                number = int(found.get("r", number + 1))
                if cells:
                    rows[number] = Row(number, cells)
                    self.tally.add(rows=1)
                cells, column = {}, -1
            elif tag == "mergeCell":
                self._spread(found["ref"], rows)
        return [rows[number] for number in sorted(rows)]

    def _value(self, cell: dict[str, str], content: dict[str, list[str]]) -> object:
        kind, stored = cell.get("t", "n"), "".join(content.get("v", ()))
        if "f" in content and not stored and (kind != "str" or "v" not in content):
            return Unreadable("=" + content["f"][0][:200], _UNCALCULATED)
        if kind in ("inlineStr", "str") or not stored:
            return _unescaped("".join(content.get("t", [stored])))
        if kind == "s":
            # One stored text may stand in any number of cells, so each use counts.
            self.tally.add(unpacked=len(self.strings[int(stored)]))
            return self.strings[int(stored)]
        if kind == "b":
            return "TRUE" if stored in ("1", "true") else "FALSE"
        if kind == "e":
            return error_cell(stored)
        if kind == "d":
            return stored.removesuffix("T00:00:00")
        style = int(cell.get("s", 0))
        return shown_number(float(stored), self.formats[style] if style < len(self.formats) else "")

    def _spread(self, merged: str, rows: dict[int, Row]) -> None:
        """A value merged down several rows, such as a faction, belongs to each of them."""
        first, _, last = merged.partition(":")
        (top, left), (bottom, right) = _position(first), _position(last or first)
        if top not in rows or left not in rows[top].cells:
            return
        rows[top].is_banner |= right > left
        below = max(0, bottom - top)
        self.tally.add(cells=below, unpacked=below * len(str(rows[top].cells[left])))
        for number in range(top + 1, bottom + 1):
            if number in rows:
                rows[number].cells.setdefault(left, rows[top].cells[left])

    def _elements(self, part: str) -> Iterator[Element]:
        path = self.archive.find(part)
        if path is None:
            raise KeyError(part)
        self.tally.add(unpacked=self.archive.size(path))
        return xml_elements(self.archive.chunks(path))

    def _few_elements(self, part: str) -> Iterator[Element]:
        """For the parts that describe the workbook, which are kept in memory."""
        for count, element in enumerate(self._elements(part)):
            if count > _MAX_DESCRIBED:
                raise ValueError("No real workbook has so many styles or parts.")
            yield element


def _position(reference: str) -> tuple[int, int]:
    """The row from 1 and the column from 0 of a reference such as B7."""
    found = _REFERENCE.fullmatch(reference)
    if not found:
        raise ValueError(reference)
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]), column - 1


def _unescaped(text: str) -> str:
    """XML can't hold control characters, so a workbook writes them as `_x000B_`."""
    if "_x" in text:
        text = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
        # Some programs escape an emoji as two halves.
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
    return trimmed(text)
