"""Opens a card file of any kind. Its content says what it is; its name only settles doubts."""

import io
import os
import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import IO

from cards.edition import Edition
from cards.errors import BadInput, did_you_mean, quoted
from cards.language.record import CardRecord
from cards.names import ByName
from cards.spreadsheets import pictures
from cards.spreadsheets.formats.archive import Archive
from cards.spreadsheets.formats.delimited import read_delimited
from cards.spreadsheets.formats.other_workbooks import ODS_PART, XLS_MARK, read_ods, read_xls
from cards.spreadsheets.layout import Layout, find_layout
from cards.spreadsheets.likeness import Likeness, card_likeness
from cards.spreadsheets.limits import MAX_SHEETS, MAX_TABLE_BYTES, MAX_UPLOAD_BYTES, MB
from cards.spreadsheets.rows import Reading, read_rows
from cards.spreadsheets.section_reading import Beside, read_sections
from cards.spreadsheets.sheet import Sheet, Tally, legible
from cards.text_encoding import ENCODINGS, decode

_KEYED = (".json", ".yaml", ".yml")
_DELIMITED = (".csv", ".tsv", ".tab")
SUFFIXES = (*_DELIMITED, *_KEYED, ".xlsx", ".xlsm", ".ods", ".xls")
_XLSX_PART = "xl/workbook.xml"

_ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
_KINDS = "XLSX, ODS, XLS, CSV, TSV, JSON or YAML"
_SAVE_AS = "Save it as XLSX or CSV."
_OTHER_KINDS = {
    b"%PDF": f"It is a PDF. Open the spreadsheet that it was made from. {_SAVE_AS}",
    b"\x89PNG": "It is a picture. Put pictures in a zip, together with the card file.",
    b"\xff\xd8\xff": "It is a picture. Put pictures in a zip, together with the card file.",
    b"\x1f\x8b": "It is compressed with gzip. Unpack it first.",
}
_OPENS_AS_KEYED = re.compile(r"\s*(?:#.*\n\s*)*+(?:\[\s*[{\]]|\{\s*\"|---\s*\n|- +\{?\w+:)")
_WORDS_SHOWN = 8


@dataclass
class CardFile:
    name: str
    # Every sheet, those of definitions too.
    all_sheets: list[Sheet]
    find_picture: pictures.FindFile

    @cached_property
    def sheets(self) -> list[Sheet]:
        """The sheets that may hold cards."""
        sheets = [sheet for sheet in self.all_sheets if sheet.sort == "cards"]
        return sheets or [Sheet(self.name, keys=[])]

    def beside(self, edition: Edition, but: Sequence[Sheet] = ()) -> Beside:
        """Its definitions, as they would join this game."""
        with _naming(self.name):
            return read_sections([each for each in self.all_sheets if each not in but], edition)

    @cached_property
    def _likeness(self) -> dict[Sheet, Likeness]:
        return {sheet: card_likeness(sheet) for sheet in self.sheets}

    def sheet(self, name: str | None = None) -> Sheet:
        """The sheet of that name, or else the one that looks most like the list of cards."""
        if name is None:
            sheets = self.sheets
            return max(sheets, key=self._likeness.__getitem__) if sheets[1:] else sheets[0]
        if sheet := ByName((each.name, each) for each in self.all_sheets).get(name):
            return sheet
        names = [sheet.name for sheet in self.all_sheets]
        raise BadInput(
            f"{self.name} has no sheet {quoted(name)}, only {', '.join(map(quoted, names))}."
            + did_you_mean(name, names)
        )

    def read(
        self,
        sheets: Sequence[Sheet] = (),
        header_row: int | None = None,
        columns: Mapping[str, str] | None = None,
        kept_rows: Iterable[tuple[Sheet | None, int]] = (),
        edition: Edition | None = None,
    ) -> Reading:
        """The cards of some sheets. What isn't given is worked out from the file.

        They may use the file's own fields and roles, and those of the edition.
        """
        edition = edition or Edition()
        beside = self.beside(edition, but=sheets)
        schema = beside.applied_to(edition).schema
        with _naming(self.name):
            layouts = [find_layout(each, header_row, schema) for each in sheets or [self.sheet()]]
            for name, key in (columns or {}).items():
                having = [layout for layout in layouts if layout.columns_named(name)]
                for layout in having or layouts:
                    layout.assign({name: key})
            for sheet, number in kept_rows:
                _keep_row(layouts, sheet, number)
            return read_rows(layouts, beside)

    def other_sheets_of_cards(self, chosen: Sequence[Sheet]) -> list[Sheet]:
        """The other sheets of cards. A list of factions or spells has too few columns to be one."""
        others = [sheet for sheet in self.sheets if sheet not in chosen]
        if not others:
            return []
        like = self._likeness
        fewest = min(card_likeness(chosen[0]).keys / 2, 5)
        return [sheet for sheet in others if like[sheet].has_cards and like[sheet].keys >= fewest]

    def sheets_in_use(self) -> list[Sheet]:
        """Every sheet of cards, but for hidden ones and those with names such as Old."""
        first = self.sheet()
        others = [s for s in self.other_sheets_of_cards([first]) if self._likeness[s].is_in_use]
        return [sheet for sheet in self.sheets if sheet is first or sheet in others]


def _keep_row(layouts: list[Layout], sheet: Sheet | None, number: int) -> None:
    if sheet is None and len(layouts) > 1:
        example = f"{layouts[0].sheet.name}:{number}"
        raise BadInput(f'Say which sheet row {number} is on, as in "{example}".')
    for layout in layouts:
        if sheet in (None, layout.sheet) and any(row.number == number for row in layout.body):
            layout.kept_rows.add(number)
            return
    raise BadInput(f"There is no row {number} among the cards that are read.")


def read_card_file(path: Path | str) -> list[CardRecord]:
    """The cards in a file of any kind that can be imported, or BadInput with its first faults."""
    return [card.record() for card in _sound_reading(path, Edition()).cards]


def with_card_file(path: Path | str, edition: Edition) -> Edition:
    """The edition with a file's cards and definitions ahead of its own. Stores nothing."""
    reading = _sound_reading(path, edition)
    edition = reading.beside.applied_to(edition)
    return edition.with_records(card.record() for card in reading.cards)


def _sound_reading(path: Path | str, edition: Edition) -> Reading:
    with open_card_file(Path(path)) as file:
        reading = file.read(edition=edition)
    if reading.faults:
        raise BadInput("\n".join(map(str, reading.faults[:20])))
    return reading


@contextmanager
def open_card_file(path: Path, *, uploaded_as: str = "", encoding: str = "") -> Iterator[CardFile]:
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
        yield _read(source, name, beside, encoding)


def _read(file: IO[bytes], name: str, beside: pictures.FindFile, encoding: str) -> CardFile:
    with _naming(name):
        if file.seek(0, os.SEEK_END) > MAX_UPLOAD_BYTES:
            raise BadInput(f"It is larger than the limit of {MAX_UPLOAD_BYTES // MB} MB.")
        archive = _archive(file)
        if archive and not (archive.find(_XLSX_PART) or archive.find(ODS_PART)):
            card_file = CardFile(name, _zipped_sheets(archive, encoding), pictures.in_zip(archive))
        else:
            card_file = CardFile(name, _sheets(file, name, Tally(), encoding), beside)
        if not any(sheet.rows or sheet.keys is not None for sheet in card_file.all_sheets):
            raise BadInput("It is empty.")
    return card_file


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except BadInput as fault:
        raise fault if str(fault).startswith(name) else type(fault)(f"{name}: {fault}") from None


def _archive(file: IO[bytes]) -> Archive | None:
    file.seek(0)
    return Archive(file) if file.read(4) in _ZIP_MARKS else None


def _sheets(file: IO[bytes], name: str, tally: Tally, encoding: str) -> list[Sheet]:
    archive = _archive(file)
    if archive and not archive.find(ODS_PART):
        # Importing openpyxl takes longer than reading most other files.
        from cards.spreadsheets.formats.workbook import read_workbook

        return read_workbook(archive, tally)
    if file.seek(0, os.SEEK_END) > MAX_TABLE_BYTES:
        raise BadInput(f"It is larger than the limit of {MAX_TABLE_BYTES // MB} MB.")
    if archive:
        return read_ods(file, archive, tally)
    file.seek(0)
    content = file.read()
    if content.startswith(XLS_MARK):
        return read_xls(file, tally)
    for mark, refusal in _OTHER_KINDS.items():
        if content.startswith(mark):
            raise BadInput(refusal)
    text, encoding = decode(content, encoding)
    # Joined files keep a byte-order mark where each began, and DOS ended files with Ctrl-Z.
    text = text.replace("\n\ufeff", "\n").rstrip("\x1a\0")
    if "\0" in text[:20]:
        raise BadInput(f"It isn't text. Cards come as {_KINDS}, or in a zip.")
    if re.match(r"\s*<(?:!doctype|html|\?xml|table)", text, re.IGNORECASE):
        raise BadInput(f"It is a web page or XML. Open it in a spreadsheet program. {_SAVE_AS}")
    if name.lower().endswith(_KEYED) or _OPENS_AS_KEYED.match(text[:5000]):
        from cards.spreadsheets.formats.keyed import read_keyed

        sheets = read_keyed(text, name, tally)
    else:
        sheets = [read_delimited(text, name, tally)]
    if not encoding.lower().startswith("utf"):
        for sheet in sheets:
            sheet.encoding = encoding
            sheet.remarks.append(_encoding_remark(text, encoding))
    return sheets


def _encoding_remark(text: str, encoding: str) -> str:
    """Only a person can tell Windows-1252 from Mac Roman, by how the words come out."""
    found = (word[0] for word in re.finditer(r'[^\s,;"|]+', text) if not word[0].isascii())
    words = list(dict.fromkeys(word[:30] for word in islice(found, 200)))[:_WORDS_SHOWN]
    shown = f" Check these words: {legible(', '.join(words))}" if words else ""
    return f"The file isn't UTF-8, so it was read as {ENCODINGS.get(encoding, encoding)}.{shown}"


def _zipped_sheets(archive: Archive, encoding: str) -> list[Sheet]:
    if archive.find("Index/Document.iwa"):
        raise BadInput(f"It is a Numbers file. {_SAVE_AS}")
    paths = [path for path in archive.paths if _is_card_file(path)]
    # An ODS or XLS file beside a file of another kind is the one that it was saved from.
    paths = [path for path in paths if not path.lower().endswith((".ods", ".xls"))] or paths
    if not paths:
        raise BadInput(f"It holds no {_KINDS} file.")
    if len(paths) > MAX_SHEETS or sum(map(archive.size, paths)) > MAX_TABLE_BYTES:
        limits = f"{MAX_SHEETS} files or {MAX_TABLE_BYTES // MB} MB"
        raise BadInput(f"Its card files unpack to more than the limit of {limits}.")
    tally, sheets = Tally(), []
    for path in paths:
        with _naming(path):
            content = io.BytesIO(archive.read(path, MAX_TABLE_BYTES))
            found = _sheets(content, path, tally, encoding)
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
