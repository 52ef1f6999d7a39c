"""The words in a card's smaller boxes: its name, type line, fields and footer."""

import re
from itertools import cycle

from cards.edition.layouts import RECORD_FIELDS, LayoutBox
from cards.language.record import CardRecord
from printing.card.rules_text import measured
from printing.card.typeset import MeasuredText
from printing.face import Face
from printing.fonts import BOLD, BOLD_ITALIC, ITALIC, REGULAR, TITLE

BLANK_STAT = "–"
_LAYOUT_FONTS = {
    "regular": REGULAR,
    "bold": BOLD,
    "italic": ITALIC,
    "bold_italic": BOLD_ITALIC,
    "title": TITLE,
}


def font_of(box: LayoutBox, face: Face) -> str:
    """The regular font stands in for an upload that is missing."""
    return _LAYOUT_FONTS.get(box.font) or _uploaded(box.font, face) or REGULAR


def missing_fonts(face: Face) -> list[str]:
    return [name for name in face.layout.uploaded_fonts if not _uploaded(name, face)]


def _uploaded(name: str, face: Face) -> str | None:
    # Few layouts have an uploaded font, and fontTools is slow to load.
    from printing.fonts.fallback import font_in

    return font_in(face.media / name) if face.media else None


def words_in(box: LayoutBox, face: Face) -> MeasuredText | None:
    """What a box of a line or two says on this card, or None if the card has nothing for it."""
    font = font_of(box, face)
    match box.shows:
        case "name":
            return _in_font(face.name, font)
        case "type_line":
            return _type_line(face, font)
        case "footer":
            return MeasuredText((font, set_line(face)))
        case "fields":
            return _other_fields(face, font)
        case "field" if box.field == "flavor" and face.record.flavor.strip():
            flavour = " ".join(f"{box.words} {face.record.flavor}".split())
            return measured(face.notation.styled(flavour, keywords=False), font)
        case "field":
            value = " ".join(_value_of(face, box.field).split())
            return _in_font(f"{box.words} {value}".strip(), font) if value else None
    return _in_font(box.words, font) if box.words else None


def digit_font(font: str) -> str:
    """Digits are never set in the title font, because its 0 looks like an o."""
    return BOLD if font == TITLE else font


def _in_font(text: str, font: str) -> MeasuredText:
    if font != TITLE:
        return MeasuredText((font, text))
    fonts = cycle((font, digit_font(font)))
    return MeasuredText(*zip(fonts, re.split("([0-9]+)", text), strict=False))


def _type_line(face: Face, font: str) -> MeasuredText:
    """Such as "Kaalik Assistant — Insect, Psion"."""
    record = face.record
    kind = f"{record.faction} {face.role}".strip()
    types = f" — {', '.join(record.types)}" if record.types else ""
    return MeasuredText((font, kind), (REGULAR if font == BOLD else font, types))


def _other_fields(face: Face, font: str) -> MeasuredText | None:
    """Such as "Cost 3 · Rarity rare"."""
    parts = [
        part
        for key, label in face.fields
        if key not in face.layout.own_boxes and (value := _value_of(face, key))
        for part in ((font, " · "), (font, f"{label} "), (BOLD, " ".join(value.split())))
    ]
    return MeasuredText(*parts[1:]) if parts else None


def _value_of(face: Face, key: str) -> str:
    """A field that is hidden, or that the game doesn't have, shows nothing."""
    if key in face.stats:
        return stat_text(face.record, key)
    if key == "role":
        return face.role
    value = face.record.value(key) if key in RECORD_FIELDS or key in dict(face.fields) else None
    return ", ".join(value) if isinstance(value, tuple) else "" if value is None else str(value)


def set_line(face: Face) -> str:
    """Such as "Samples · SMP 012"."""
    number = "" if face.number is None else f"{face.number:03}"
    parts = (face.record.card_set, f"{face.set_code} {number}".strip())
    return " · ".join(part for part in parts if part)


def revision_line(face: Face) -> str:
    return "" if face.revision is None else f"Rev. {face.revision}"


def stat_text(record: CardRecord, key: str) -> str:
    value = record.stat(key)
    return BLANK_STAT if value is None else str(value)
