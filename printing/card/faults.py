"""Finds what would go wrong in printing a card: text that is too long, missing letters, bad art."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from cards.counting import counted
from printing.art import UnusableArt, scaled_art
from printing.card.layout import SMALLEST_TEXT, art_size, lay_out
from printing.face import Face, Style
from printing.fonts import printable, unprintable
from printing.paper import POKER, Size

TOO_LONG = "text-too-long"
_NAMED_CHARACTERS = 8


@dataclass(frozen=True, slots=True)
class PrintFault:
    card: str
    code: str
    message: str
    field: str = "text"

    def __str__(self) -> str:
        return f"{printable(self.card)}: {self.message}"


def faults_of(face: Face, size: Size = POKER) -> list[PrintFault]:
    faults = list(character_faults(face))
    if excess := lay_out(face, size).excess_words:
        message = (
            f"The text is too long for the card by {counted(excess, 'word')}, "
            f"even at {SMALLEST_TEXT} pt."
        )
        faults.insert(0, PrintFault(face.name, TOO_LONG, message))
    return faults


def art_faults(face: Face, style: Style) -> list[PrintFault]:
    """Checks the art by scaling it. The result stays in the cache, ready for drawing the card."""
    try:
        if face.art:
            scaled_art(face.art, art_size(style.size), style.ink_saver, style.lossless_art)
    except UnusableArt as why:
        return [
            PrintFault(face.name, "unusable-art", f"Its art {why}, so an emblem prints.", "art")
        ]
    return []


def character_faults(face: Face) -> Iterator[PrintFault]:
    record = face.record
    fields = {
        "name": record.name,
        "faction": record.faction,
        "types": " ".join(record.types),
        "text": record.text,
        "flavor": record.flavor,
        "set": record.card_set + face.set_code,
    }
    for field, text in fields.items():
        if text.isascii():
            continue
        if lacking := unprintable(text):
            message = (
                f"No font has {_listed(lacking)}, so a box prints instead. "
                "Add a font under Print, Printers and fonts."
            )
            yield PrintFault(face.name, "missing-character", message, field)
        if any(map(_needs_shaping, set(text))):
            message = (
                "Letters print one by one from left to right, "
                "so a right-to-left or joined script will not read properly."
            )
            yield PrintFault(face.name, "unshaped-script", message, field)


def _listed(characters: str) -> str:
    named = [
        f"{character} (U+{ord(character):04X})"
        if character.isprintable()
        else f"U+{ord(character):04X}"
        for character in characters[:_NAMED_CHARACTERS]
    ]
    others = len(characters) - len(named)
    return ", ".join(named) + (f" or {others} more" if others else "")


def _needs_shaping(character: str) -> bool:
    """Whether it is of a right-to-left script or an Indian one, whose letters must be joined."""
    backwards = character.isalpha() and unicodedata.bidirectional(character) in ("R", "AL")
    return backwards or "\u0900" <= character <= "\u0dff"
