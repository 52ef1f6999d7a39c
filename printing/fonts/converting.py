"""Embeds any outline font. ReportLab reads only TrueType, and most CJK fonts are PostScript."""

import hashlib
import io
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from fontTools import ttLib
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from reportlab.pdfbase.ttfonts import TTFontFace

from printing.pdf_internals import SuppliedFont

# fontTools warns of oddities in the system's fonts, which a designer can do nothing about.
logging.getLogger("fontTools").setLevel(logging.CRITICAL)

_LICENCE_BITS, _NO_EMBEDDING = 0xF, 0x2
_ANY_NAMES = ["glyph"] * 2**16


class UnusableFont(Exception):
    """Its message is the end of a sentence that begins "This font can't be used:"."""


def characters_of(path: Path) -> frozenset[int]:
    with _reading(), path.open("rb") as file:
        font = ttLib.TTFont(file, fontNumber=0, lazy=True)
        # Finding the glyphs' real names is most of the work, and only the characters are wanted.
        font.setGlyphOrder(_ANY_NAMES)
        return frozenset(_character_map(font))


def load_font(path: Path) -> "ConvertedFont":
    with _reading():
        return ConvertedFont(_RedrawnFace(_opened(path.read_bytes())))


def check_font(data: bytes) -> str:
    """Try embedding a sample of the font's letters. Gives its name, or raises UnusableFont."""
    with _reading():
        font = _opened(data)
        face = _RedrawnFace(font)
        codes = sorted(face.charToGlyph)
        face.makeSubset([0, *codes[:: len(codes) // 50 + 1]])
        return str(font["name"].getBestFullName() or "Font")


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except UnusableFont:
        raise
    except Exception as error:  # fontTools raises whatever a damaged table happens to cause
        raise UnusableFont("it is damaged, or is not a TrueType or OpenType font") from error


def _opened(data: bytes) -> Any:
    return ttLib.TTFont(io.BytesIO(data), fontNumber=0, lazy=True)


def _character_map(font: Any) -> dict[int, str]:
    if any(table in font for table in ("CBDT", "sbix")) or not any(
        table in font for table in ("glyf", "CFF ", "CFF2")
    ):
        raise UnusableFont("its letters are pictures, not outlines")
    if "OS/2" in font and font["OS/2"].fsType & _LICENCE_BITS == _NO_EMBEDDING:
        raise UnusableFont("its licence forbids embedding it in a PDF")
    if not (names := font.getBestCmap()):
        raise UnusableFont("it has no Unicode characters")
    return dict(names)


class _RedrawnFace(TTFontFace):
    """Has what ReportLab asks of a face, and redraws each subset as a small TrueType font."""

    def __init__(self, font: Any) -> None:
        self.source, self.outlines = font, font.getGlyphSet()
        self.names = _character_map(font)
        self.em = font["head"].unitsPerEm
        scale, head, metrics = 1000 / self.em, font["head"], font["hmtx"]
        self.charToGlyph = {code: font.getGlyphID(name) for code, name in self.names.items()}
        self.charWidths = {code: metrics[name][0] * scale for code, name in self.names.items()}
        self.defaultWidth = 500
        # Name it by its content, because ReportLab treats faces of the same name as one.
        digest = hashlib.sha256(font.reader.file.getbuffer()).hexdigest()[:10]
        self.filename = f"Fallback-{digest}"
        self.name, self.subfontNameX = self.filename.encode(), b""
        self.ascent = self.capHeight = font["hhea"].ascent * scale
        self.descent = font["hhea"].descent * scale
        self.bbox = [edge * scale for edge in (head.xMin, head.yMin, head.xMax, head.yMax)]
        self.flags, self.italicAngle, self.stemV = 4, 0, 80

    def makeSubset(self, subset: Sequence[int]) -> bytes:
        originals = {".notdef": self.source.getGlyphName(0)}
        by_byte = {byte: f"c{byte}" for byte, code in enumerate(subset) if code in self.names}
        originals |= {name: self.names[subset[byte]] for byte, name in by_byte.items()}
        builder = FontBuilder(self.em, isTTF=True)
        builder.updateHead(created=0, modified=0)
        builder.font.recalcTimestamp = False
        builder.setupGlyphOrder(list(originals))
        builder.setupCharacterMap(by_byte)
        # A PDF looks a subset's bytes up in a Macintosh Roman table.
        table = builder.font["cmap"].tables[0]
        table.platformID, table.platEncID = 1, 0
        builder.font["cmap"].tables = [table]
        glyphs = {name: self.redrawn(old) for name, old in originals.items()}
        builder.setupGlyf(glyphs)
        builder.setupHorizontalMetrics(
            {name: (self.outlines[old].width, glyphs[name].xMin) for name, old in originals.items()}
        )
        builder.setupHorizontalHeader(ascent=self.em, descent=0)
        builder.setupNameTable({"familyName": self.filename, "styleName": "Regular"})
        builder.setupPost(keepGlyphNames=False)
        builder.save(data := io.BytesIO())
        return data.getvalue()

    def redrawn(self, name: str) -> Any:
        strokes, pen = DecomposingRecordingPen(self.outlines), TTGlyphPen(None)
        self.outlines[name].draw(strokes)
        strokes.replay(Cu2QuPen(pen, self.em / 1000, reverse_direction="glyf" not in self.source))
        return pen.glyph()


class ConvertedFont(SuppliedFont):
    face: _RedrawnFace

    def can_draw(self, character: str) -> bool:
        """Try the letter now: a damaged one would otherwise fail as the finished PDF is saved."""
        face = self.face
        try:
            with _reading():
                face.redrawn(face.names[ord(character)]).compile(None, recalcBBoxes=True)
        except UnusableFont:
            return False
        return bool(face.charToGlyph[ord(character)])
