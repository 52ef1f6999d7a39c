"""Splits people's text into stretches that one font each can print."""

import re
import unicodedata
from itertools import groupby
from typing import NamedTuple

from printing.fonts.embedding import REGULAR, font_named

STAND_IN = "▯"
_SPACES = re.compile(r"[^\S\xa0]+")
_NOT_INK = ("Cc", "Cf")
_VARIATION_SELECTORS = re.compile("[\ufe00-\ufe0f]")


class Span(NamedTuple):
    font: str
    text: str


def printable(text: str) -> str:
    """One line: accents composed, each gap one space, and nothing in it that leaves no ink."""
    if not text.isascii():
        text = _VARIATION_SELECTORS.sub("", unicodedata.normalize("NFC", text))
    if text.isprintable() and "  " not in text:
        return text
    line = _SPACES.sub(" ", text)
    return "".join(each for each in line if unicodedata.category(each) not in _NOT_INK)


def spans_of(text: str, font: str = REGULAR) -> list[Span]:
    """The text in `font`, but for what needs a fallback. What no font has becomes a box."""
    line = printable(text)
    widths = font_named(font).widths
    if line.isascii() or widths.keys() >= set(line):
        return [Span(font, line)]
    fonts = _fonts_for(line, font)
    return [
        Span(name, "".join(same)) if name else Span(REGULAR, STAND_IN * len(list(same)))
        for name, same in groupby(line, key=fonts.__getitem__)
    ]


def unprintable(text: str) -> str:
    """The characters of the text that no font has, each once."""
    if text.isascii() or font_named(REGULAR).widths.keys() >= set(text) - {"\n"}:
        return ""
    fonts = _fonts_for(printable(text), REGULAR)
    return "".join(character for character, font in fonts.items() if font is None)


def width_of(text: str, font: str, size: float) -> float:
    """The width in points of a line as `spans_of` would set it."""
    return size * sum(span_width(span) for span in spans_of(text, font))


def span_width(span: Span) -> float:
    return sum(map(font_named(span.font).widths.__getitem__, span.text))


def _fonts_for(line: str, font: str) -> dict[str, str | None]:
    fonts: dict[str, str | None] = {
        character: next((f for f in (font, REGULAR) if character in font_named(f).widths), None)
        for character in dict.fromkeys(line)
    }
    if lacking := [character for character, name in fonts.items() if name is None]:
        # Few teams ever need a fallback, and its imports are slow.
        from printing.fonts.fallback import fallbacks

        fonts.update(fallbacks(lacking))
    return fonts
