"""All that we use of ReportLab's private parts. Read this file before raising its version.

It buys three things: cards are drawn several times as fast, a PDF is never whole in memory, and
fonts that ReportLab can't read are embedded.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import IO, Any
from weakref import WeakKeyDictionary

from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.ttfonts import TTEncoding, TTFont
from reportlab.pdfgen.canvas import Canvas

_FORM_BOUNDS = 1000
_FORM_IN_USE = re.compile(r"^/FormXob\.(\S+) Do$", re.MULTILINE)

# ReportLab escapes a name letter by letter, and every page lists the same few dozen again.
pdfdoc.PDFName = lru_cache(maxsize=1024)(pdfdoc.PDFName)
# It is as slow to write a number, and every preview lists the widths of the same letters.
pdfdoc.fp_str = lru_cache(maxsize=1024)(pdfdoc.fp_str)  # type: ignore[attr-defined]


class RawCanvas:
    """A canvas that takes PDF operators as text."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas: Any = canvas
        self._document: Any = canvas._doc  # type: ignore[attr-defined]

    def write(self, operators: str) -> None:
        self.canvas._code.append(operators)

    def written_by(self, draw: Callable[..., None], *arguments: Any) -> str:
        """Calls `draw(self, *arguments)`, and gives the operators that it wrote."""
        start = len(self.canvas._code)
        draw(self, *arguments)
        return "\n".join(self.canvas._code[start:])

    def write_again(self, operators: str) -> None:
        """Takes what `written_by` gave. Each page must list the pictures that it uses."""
        self.write(operators)
        if " Do" in operators:
            self.canvas._formsinuse += _FORM_IN_USE.findall(operators)

    def use_form(self, name: str) -> None:
        """Does what `canvas.doForm` does."""
        self.canvas._code.append(f"/FormXob.{name} Do")
        self.canvas._formsinuse.append(name)

    @contextmanager
    def form(self, name: str) -> Iterator[None]:
        """What is drawn inside is stored under this name, for `canvas.doForm`."""
        self.canvas.beginForm(name, -_FORM_BOUNDS, -_FORM_BOUNDS, _FORM_BOUNDS, _FORM_BOUNDS)
        yield
        resources: Any = pdfdoc.PDFResourceDictionary()
        # Text extractors load a form's fonts afresh at each use, so list them only if needed.
        if any(operators.startswith("BT") for operators in self.canvas._code):
            resources.basicFonts()
        if self.canvas._formsinuse:
            resources.XObject = self._document.xobjDict(self.canvas._formsinuse)
        self.canvas.endForm(Resources=resources)

    def add_picture(
        self, name: str, pixels: tuple[int, int], read: Callable[[], bytes], is_jpeg: bool
    ) -> None:
        """Store a picture for `canvas.doForm`. `read` gives a JPEG, or else bare RGB pixels."""
        self._document.addForm(name, _Picture(pixels, read, is_jpeg))

    def add_transparent_picture(
        self, name: str, pixels: tuple[int, int], colours: bytes, opacity: bytes
    ) -> None:
        """Like `add_picture`, from bare RGB and grey pixels that zlib has compressed."""
        mask = self._document.Reference(_PackedPicture(pixels, opacity, "DeviceGray"))
        self._document.addForm(name, _PackedPicture(pixels, colours, "DeviceRGB", mask))

    def subset_name(self, font: TTFont, subset: int) -> str:
        return str(font.getSubsetInternalName(subset, self._document))

    def encoded(self, font: TTFont, text: str) -> list[tuple[str, bytes]]:
        """The text as the names of the font's subsets, each with its codes."""
        # ReportLab goes letter by letter, which is needless once each is in the first subset.
        if state := getattr(font, "state", {}).get(self._document):
            with suppress(KeyError, ValueError):
                codes = bytes(map(state.assignments.__getitem__, map(ord, text)))
                return [(self.subset_name(font, 0), codes)]
        pieces = font.splitString(text, self._document)
        return [(self.subset_name(font, subset), codes) for subset, codes in pieces]


class _Picture(pdfdoc.PDFImageXObject):
    """Is read only while the PDF is written, so a set's art is never all in memory."""

    streamContent: Any

    def __init__(self, pixels: tuple[int, int], read: Callable[[], bytes], is_jpeg: bool) -> None:
        self.read = read
        self.width, self.height = pixels
        self.colorSpace, self.bitsPerComponent, self.mask = "DeviceRGB", 8, None
        self._filters = ("DCTDecode",) if is_jpeg else ()

    def format(self, document: Any) -> bytes:
        self.streamContent = self.read()
        try:
            return super().format(document)
        finally:
            self.streamContent = b""


class _PackedPicture(pdfdoc.PDFImageXObject):
    def __init__(self, pixels: tuple[int, int], data: bytes, space: str, mask: Any = None) -> None:
        self.width, self.height = pixels
        self.colorSpace, self.bitsPerComponent, self.mask, self.smask = space, 8, None, mask
        vars(self).update(streamContent=data, _filters=("FlateDecode",))


def stream_to(canvas: Canvas, file: IO[bytes], compress: bool) -> None:
    """Have a new canvas write to `file` piece by piece when it is saved."""
    canvas._doc = _StreamedDocument(file, compress)  # type: ignore[attr-defined]


class _StreamedDocument(pdfdoc.PDFDocument):
    """Writes each object as it is made. ReportLab's own holds the whole file in memory, twice."""

    Catalog: Any

    def __init__(self, file: IO[bytes], compress: bool) -> None:
        # PrintScaling arrived with PDF 1.6.
        super().__init__(compression=compress, invariant=1, pdfVersion=(1, 6), lang="en")
        self.file = file
        self.written = 0

    def put(self, part: Any) -> int:
        """Write a part of the file, and give the offset that it starts at."""
        start, data = self.written, pdfdoc.format(part, self, toplevel=1)
        self.file.write(data)
        self.written += len(data)
        return start

    def format(self) -> bytes:
        self.encrypt.prepare(self)
        self.put(pdfdoc.PDFFile(self._pdfVersion))  # type: ignore[attr-defined]
        names: list[str] = []
        # Formatting one object can add others, so the count is not known beforehand.
        while name := self.numberToId.get(len(names) + 1):
            self.idToOffset[name] = self.put(pdfdoc.PDFIndirectObject(name, self.idToObject[name]))
            names.append(name)
        table = pdfdoc.PDFCrossReferenceTable()
        table.addsection(0, names)
        root, info = map(self.Reference, (self.Catalog, self.info))
        start = self.put(table)
        self.put(pdfdoc.PDFTrailer(start, len(names) + 1, Root=root, Info=info, ID=self.ID()))
        return b""


class SuppliedFont(TTFont):
    """A font whose face the caller makes, where ReportLab's own would read a TrueType file."""

    def __init__(self, face: Any) -> None:
        self.fontName = face.filename
        self.face = face
        self.encoding = TTEncoding()
        self.state = WeakKeyDictionary()
        self._asciiReadable = self._shapable = False

    def addObjects(self, doc: Any) -> None:
        """ReportLab maps an emoji to five hex digits, where a PDF reader expects UTF-16."""
        super().addObjects(doc)
        for name, table in doc.idToObject.items():
            if name.startswith("toUnicodeCMap:"):
                table.content = re.sub(r"<([0-9A-F]{5,6})>", _as_utf16, table.content)


def _as_utf16(code: re.Match[str]) -> str:
    return f"<{chr(int(code[1], 16)).encode('utf-16-be').hex().upper()}>"
