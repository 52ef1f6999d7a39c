"""Splits people's text into stretches that one font each can print."""

from itertools import groupby
from typing import NamedTuple

from printing.fonts.cleaning import printable
from printing.fonts.embedding import REGULAR, SHIPPED, font_named

STAND_IN = "▯"


class FontSpan(NamedTuple):
    font: str
    text: str


def spans_of(text: str, font: str = REGULAR) -> list[FontSpan]:
    """Split text by font: `font` where it has the letter, else a fallback, else a printed box."""
    line = printable(text)
    if font in SHIPPED and (line.isascii() or font_named(font).widths.keys() >= set(line)):
        return [FontSpan(font, line)]
    fonts = _fonts_for(line, font)
    return [
        FontSpan(name, "".join(same)) if name else FontSpan(REGULAR, STAND_IN * len(list(same)))
        for name, same in groupby(line, key=fonts.__getitem__)
    ]


def unprintable(text: str) -> str:
    """The characters of the text that no font has, each once."""
    return "".join(character for character, font in _borrowed(text).items() if font is None)


def letters_from_uploads(text: str) -> dict[str, str | None]:
    """The characters of the text that one of the team's fonts supplies, each with that font."""
    if not (borrowed := _borrowed(text)):
        return {}
    from printing.fonts.fallback import uploaded_names

    uploaded = uploaded_names()
    return {character: font for character, font in borrowed.items() if font in uploaded}


def _borrowed(text: str) -> dict[str, str | None]:
    """Each character that the regular font lacks, with the font that has it, if any."""
    if text.isascii() or font_named(REGULAR).widths.keys() >= set(text) - {"\n"}:
        return {}
    fonts = _fonts_for(printable(text), REGULAR)
    return {character: font for character, font in fonts.items() if font != REGULAR}


def width_of(text: str, font: str, size: float) -> float:
    """The width in points of a line as `spans_of` would set it."""
    return size * sum(span_width(span) for span in spans_of(text, font))


def span_width(span: FontSpan) -> float:
    return sum(map(font_named(span.font).widths.__getitem__, span.text))


def _has(font: str, character: str) -> bool:
    if font in SHIPPED:
        return character in font_named(font).widths
    from printing.fonts.fallback import can_draw

    return can_draw(font, character)


def _fonts_for(line: str, font: str) -> dict[str, str | None]:
    fonts: dict[str, str | None] = {
        character: next((f for f in (font, REGULAR) if _has(f, character)), None)
        for character in dict.fromkeys(line)
    }
    if lacking := [character for character, name in fonts.items() if name is None]:
        # Few teams ever need a fallback, and its imports are slow.
        from printing.fonts.fallback import fallbacks

        fonts.update(fallbacks(lacking))
    return fonts
