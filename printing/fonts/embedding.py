"""Loads fonts into ReportLab, each on first use, in a way that threads can share."""

import threading
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import fontpkg_alegreya_sans
import fontpkg_fira_sans
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

REGULAR = "Ruin"
BOLD = "Ruin-Bold"
ITALIC = "Ruin-Italic"
BOLD_ITALIC = "Ruin-BoldItalic"
TITLE = "Ruin-Title"

_FIRA = fontpkg_fira_sans.ROOT / "files"
SHIPPED: dict[str, Path] = {
    REGULAR: _FIRA / "FiraSans-Regular.ttf",
    BOLD: _FIRA / "FiraSans-Bold.ttf",
    ITALIC: _FIRA / "FiraSans-Italic.ttf",
    BOLD_ITALIC: _FIRA / "FiraSans-BoldItalic.ttf",
    TITLE: fontpkg_alegreya_sans.ROOT / "files" / "AlegreyaSans-ExtraBold.ttf",
}
_TITLE_SPACE = 210


@dataclass(frozen=True, slots=True)
class Font:
    """A registered font, and the width at 1 pt of each character that it has."""

    embedded: TTFont
    widths: dict[str, float]


_loaded: dict[str, Font] = {}
FONT_LOCK = threading.RLock()
"""Hold this while reading a font's file, because all threads share one position in it."""


def font_named(name: str) -> Font:
    """A shipped font, or a fallback that `spans_of` has named."""
    if name not in _loaded:
        with FONT_LOCK:
            if name not in _loaded:
                register_font(_shipped(name))
    return _loaded[name]


def _shipped(name: str) -> TTFont:
    font = TTFont(name, SHIPPED[name])
    if name == TITLE:
        # Widen the space: the font's own is so narrow that a name's words run together.
        face: Any = font.face
        face.charWidths[ord(" ")] = _TITLE_SPACE
    return font


def register(*names: str) -> None:
    """Make shipped fonts known to `canvas.setFont` and to paragraphs: these, or else all."""
    for name in names or SHIPPED:
        font_named(name)
    if not names:
        pdfmetrics.registerFontFamily(REGULAR, REGULAR, BOLD, ITALIC, BOLD_ITALIC)


def register_font(font: TTFont) -> None:
    """Register a font under its own name, unless that is done already."""
    with FONT_LOCK:
        if font.fontName in _loaded:
            return
        _share_between_threads(font)
        pdfmetrics.registerFont(font)
        face: Any = font.face
        glyphs = face.charToGlyph
        widths = {chr(code): w / 1000 for code, w in face.charWidths.items() if glyphs.get(code)}
        _loaded[font.fontName] = Font(font, widths)


def _share_between_threads(font: TTFont) -> None:
    """Lock and cache the making of subsets. Two threads at once would corrupt both their PDFs."""
    make_subset = font.face.makeSubset

    @lru_cache(maxsize=16)
    def subset_of(codes: tuple[int, ...]) -> bytes:
        with FONT_LOCK:
            return bytes(make_subset(list(codes)))

    font.face.makeSubset = lambda subset: subset_of(tuple(subset))  # type: ignore[method-assign]
