"""Card files for the tests to read, and the commands run in this process."""

import io
import zipfile
from dataclasses import dataclass

from django.core.management import CommandError, call_command
from openpyxl import Workbook
from PIL import Image

from cards.models import Unit

MIND_BLAST = "Spells:\n2 Uses -Mind Blast; Range 3: Deal 1 DMG to target unit"


@dataclass
class Run:
    status: int
    out: str
    error: str


def run(*arguments):
    out = io.StringIO()
    try:
        call_command(*map(str, arguments), stdout=out, stderr=io.StringIO())
    except CommandError as error:
        return Run(error.returncode, out.getvalue(), str(error))
    return Run(0, out.getvalue(), "")


def stored():
    return {unit.name: unit.record for unit in Unit.objects.whole()}


def save(folder, name, content):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode("utf-8") if isinstance(content, str) else content)
    return path


def picture(colour="red", kind="PNG", size=(8, 8)):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, kind)
    return file.getvalue()


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, compression)
    return file.getvalue()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def workbook(adjust=None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if adjust:
        adjust(book)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def with_sheet_xml(rows, strings=""):
    """A workbook as a spreadsheet program saves one, which openpyxl can't: with results."""
    parts = unzipped(workbook(Cards=[]))
    parts["xl/worksheets/sheet1.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    parts["xl/sharedStrings.xml"] = f"<sst>{strings}</sst>"
    link = b'<Relationship Id="s" Type="a/sharedStrings" Target="sharedStrings.xml"/></Rel'
    links = "xl/_rels/workbook.xml.rels"
    parts[links] = parts[links].replace(b"</Rel", link)
    return zipped(parts)
