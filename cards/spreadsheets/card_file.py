"""Opens a card file of any kind. Its content says what it is; its name only settles doubts."""

import io
import os
import posixpath
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from cards.errors import BadInput, did_you_mean, quoted
from cards.language.record import CardRecord
from cards.names import name_key
from cards.spreadsheets import pictures
from cards.spreadsheets.formats.archive import Archive
from cards.spreadsheets.formats.decoding import decode
from cards.spreadsheets.formats.delimited import read_delimited
from cards.spreadsheets.formats.workbook import WORKBOOK_PART, read_workbook
from cards.spreadsheets.layout import card_likeness, find_layout
from cards.spreadsheets.limits import MAX_SHEETS, MAX_TABLE_BYTES, MAX_UPLOAD_BYTES, MB
from cards.spreadsheets.rows import Reading, read_rows
from cards.spreadsheets.sheet import Sheet, Tally

_KEYED = (".json", ".yaml", ".yml")
_DELIMITED = (".csv", ".tsv", ".tab")
SUFFIXES = (*_DELIMITED, *_KEYED, ".xlsx", ".xlsm")

_ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
_SAVE_AS = "Save it as XLSX or CSV."
_OTHER_KINDS = {
    b"\xd0\xcf\x11\xe0": f"It is an old Excel file, or one locked with a password. {_SAVE_AS}",
    b"%PDF": f"It is a PDF. Open the spreadsheet that it was made from. {_SAVE_AS}",
    b"\x89PNG": "It is a picture. Put pictures in a zip, together with the card file.",
    b"\xff\xd8\xff": "It is a picture. Put pictures in a zip, together with the card file.",
    b"\x1f\x8b": "It is compressed with gzip. Unpack it first.",
}
_OPENS_AS_KEYED = re.compile(r"\s*(?:#.*\n\s*)*+(?:\[\s*[{\]]|\{\s*\"|---\s*\n|- +\{?\w+:)")


@dataclass(slots=True)
class CardFile:
    name: str
    sheets: list[Sheet]
    find_picture: pictures.FindFile

    def sheet(self, name: str | None = None) -> Sheet:
        """The sheet of that name, or else the one that looks most like the list of cards."""
        if name is None:
            return max(self.sheets, key=card_likeness)
        for sheet in self.sheets:
            if name_key(sheet.name) == name_key(name):
                return sheet
        names = [sheet.name for sheet in self.sheets]
        raise BadInput(
            f"{self.name} has no sheet {quoted(name)}, only {', '.join(map(quoted, names))}."
            + did_you_mean(name, names)
        )

    def read(
        self,
        sheet: str | None = None,
        header_row: int | None = None,
        columns: Mapping[str, str] | None = None,
    ) -> Reading:
        """The cards of one sheet. What isn't given is worked out from the file."""
        chosen = self.sheet(sheet)
        with _naming(self.name):
            layout = find_layout(chosen, header_row)
            layout.assign(columns or {})
            return read_rows(layout)

    def other_sheets_of_cards(self, chosen: Sheet) -> list[Sheet]:
        """The other sheets of cards. A list of factions or spells has too few columns to be one."""
        fewest = min(card_likeness(chosen).keys / 2, 5)
        others = ((each, card_likeness(each)) for each in self.sheets if each is not chosen)
        return [sheet for sheet, like in others if like.has_cards and like.keys >= fewest]


def read_card_file(path: Path | str) -> list[CardRecord]:
    """The cards in a file of any kind that can be imported, or BadInput with its first faults."""
    with open_card_file(Path(path)) as file:
        reading = file.read()
    if reading.faults:
        raise BadInput("\n".join(map(str, reading.faults[:20])))
    return [card.record() for card in reading.cards]


@contextmanager
def open_card_file(path: Path, *, uploaded_as: str = "") -> Iterator[CardFile]:
    """Read a file's sheets. Art is never looked for in the server's folder beside an upload."""
    name = uploaded_as or path.name
    try:
        file = path.open("rb")
    except (OSError, ValueError) as error:
        raise BadInput(f"{path} can't be read: {getattr(error, 'strerror', error)}.") from None
    with file:
        # A pipe can't be measured or read twice.
        source = file if file.seekable() else io.BytesIO(file.read(MAX_TABLE_BYTES + 1))
        beside = pictures.nowhere if uploaded_as else pictures.in_folder(path.parent)
        yield _read(source, name, beside)


def _read(file: IO[bytes], name: str, beside: pictures.FindFile) -> CardFile:
    with _naming(name):
        if file.seek(0, os.SEEK_END) > MAX_UPLOAD_BYTES:
            raise BadInput(f"It is larger than the limit of {MAX_UPLOAD_BYTES // MB} MB.")
        archive = _archive(file)
        if archive and not archive.find(WORKBOOK_PART):
            card_file = CardFile(name, _zipped_sheets(archive), pictures.in_zip(archive))
        else:
            card_file = CardFile(name, _sheets(file, name, Tally()), beside)
        if not any(sheet.rows or sheet.keys is not None for sheet in card_file.sheets):
            raise BadInput("It is empty.")
    return card_file


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except BadInput as fault:
        raise fault if str(fault).startswith(name) else BadInput(f"{name}: {fault}") from None


def _archive(file: IO[bytes]) -> Archive | None:
    file.seek(0)
    return Archive(file) if file.read(4) in _ZIP_MARKS else None


def _sheets(file: IO[bytes], name: str, tally: Tally) -> list[Sheet]:
    if archive := _archive(file):
        return read_workbook(archive, tally)
    if file.seek(0, os.SEEK_END) > MAX_TABLE_BYTES:
        raise BadInput(f"It is larger than the limit of {MAX_TABLE_BYTES // MB} MB.")
    file.seek(0)
    content = file.read()
    for mark, refusal in _OTHER_KINDS.items():
        if content.startswith(mark):
            raise BadInput(refusal)
    text, remarks = decode(content)
    if re.match(r"\s*<(?:!doctype|html|\?xml|table)", text, re.IGNORECASE):
        raise BadInput(f"It is a web page or XML. Open it in a spreadsheet program. {_SAVE_AS}")
    if name.lower().endswith(_KEYED) or _OPENS_AS_KEYED.match(text[:5000]):
        from cards.spreadsheets.formats.keyed import read_keyed

        sheets = read_keyed(text, name, tally)
    else:
        sheets = [read_delimited(text, name, tally)]
    for sheet in sheets:
        sheet.remarks += remarks
    return sheets


def _zipped_sheets(archive: Archive) -> list[Sheet]:
    if archive.find("content.xml") or archive.find("Index/Document.iwa"):
        raise BadInput(f"It is an OpenDocument or Numbers file. {_SAVE_AS}")
    paths = [path for path in archive.paths if _is_card_file(path)]
    if not paths:
        raise BadInput("It holds no CSV, TSV, XLSX, JSON or YAML file.")
    if len(paths) > MAX_SHEETS or sum(map(archive.size, paths)) > MAX_TABLE_BYTES:
        limits = f"{MAX_SHEETS} files or {MAX_TABLE_BYTES // MB} MB"
        raise BadInput(f"Its card files unpack to more than the limit of {limits}.")
    tally, sheets = Tally(), []
    for path in paths:
        with _naming(path):
            found = _sheets(io.BytesIO(archive.read(path, MAX_TABLE_BYTES)), path, tally)
        for sheet in found:
            sheet.folder = posixpath.dirname(path)
            if len(paths) > 1:
                sheet.name = f"{path}: {sheet.name}" if sheet.is_tab else path
                sheet.is_tab = True
        sheets += found
    return sheets


def _is_card_file(path: str) -> bool:
    """False for the metadata files that macOS adds to a zip, and for a workbook's lock file."""
    is_litter = any(part.startswith((".", "~$", "__MACOSX")) for part in path.split("/"))
    return path.lower().endswith(SUFFIXES) and not is_litter
