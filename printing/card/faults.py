"""Finds what would go wrong in printing a card: text that is too long, missing letters, bad art."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from cards.counting import counted
from cards.edition.layouts import CONTENTS, SMALLEST_TEXT, LayoutBox
from cards.errors import nearest
from cards.language.markup import ICON
from cards.language.problems import LINE_BREAK
from printing.art import UnusableArt, scaled_art
from printing.card import uploads
from printing.card.front import art_window
from printing.card.inline_icons import uploaded
from printing.card.layout import lay_out
from printing.card.wording import missing_fonts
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
    place: tuple[int, int, int] = (1, 1, 0)
    """The line, the column and the length of the words at fault."""

    def __str__(self) -> str:
        return f"{printable(self.card)}: {self.message}"


def faults_of(face: Face, size: Size = POKER) -> list[PrintFault]:
    faults = [*character_faults(face), *_unknown_icons(face)]
    if message := misfit(face, size):
        faults.insert(0, PrintFault(face.name, TOO_LONG, message))
    return faults


def _unknown_icons(face: Face) -> Iterator[PrintFault]:
    for field, text in (("text", face.record.text), ("flavor", face.record.flavor)):
        for found in face.notation.unknown_icons(text) if "{" in text else ():
            meant = nearest(found[1], [icon.word for icon in face.notation.icons.values()])
            advice = f"Did you mean {{{meant}}}?" if meant else "Upload one under Edit, Icons."
            message = f"There is no icon {printable(found[0])}, so it prints as typed. {advice}"
            lines = LINE_BREAK.split(text[: found.start()])
            place = len(lines), len(lines[-1]) + 1, len(found[0]) if field == "text" else 0
            yield PrintFault(face.name, "unknown-icon", message, field, place)


def misfit(face: Face, size: Size = POKER) -> str:
    """A sentence on what doesn't fit on the card, or nothing."""
    card = lay_out(face, size)
    if card.too_small:
        boxes = " and ".join(dict.fromkeys(_called(box, face) for box in card.too_small))
        layout = printable(face.layout.name)
        return f"The layout {layout} has too little room for {boxes}, even at {SMALLEST_TEXT} pt."
    if card.excess_words:
        excess = counted(card.excess_words, "word")
        return f"The text is too long for the card by {excess}, even at {SMALLEST_TEXT} pt."
    return ""


def _called(box: LayoutBox, face: Face) -> str:
    if box.shows == "field":
        return printable({**face.stats, **dict(face.fields)}.get(box.field, f"the {box.field}"))
    return f"the {CONTENTS[box.shows].lower()}"


def art_faults(face: Face, style: Style) -> list[PrintFault]:
    """Checks each picture by scaling it. The result is kept, ready for drawing the card."""
    messages = []
    try:
        if face.art and (window := art_window(face, style)):
            scaled_art(face.art, window, style.ink_saver, style.lossless_art, face.crop)
    except UnusableArt as why:
        messages.append(f"Its art {why}, so an emblem prints.")
    frames = face.layout.pictures() if face.media else ()
    pictures = [("back", face.back), *(("frame", face.picture(name)) for name in frames)]
    lacking = [noun for noun, path in pictures if path and not uploads.card_drawing(path, style)]
    lacking += ["emblem" for _, path in face.emblems if not uploads.emblem_drawing(path)]
    if missing_fonts(face):
        messages.append(
            "A font of its layout is missing or damaged, so the regular one prints. "
            "Add it under Print, Printers and fonts."
        )
    if face.notation.uploads.uploads:
        text = face.record.text + face.record.flavor
        icons = map(face.notation.icon, {*face.stats, *ICON.findall(text)})
        lacking += sorted(f"icon {i.word}" for i in icons if i and i.picture and not uploaded(i))
    messages += [f"Its {noun} is missing or damaged, so that is left out." for noun in lacking]
    return [PrintFault(face.name, "unusable-art", message, "art") for message in messages]


def character_faults(face: Face) -> Iterator[PrintFault]:
    record = face.record
    fields = {
        "name": record.name,
        "faction": record.faction,
        "types": " ".join(record.types),
        "text": record.text,
        "flavor": record.flavor,
        "set": record.card_set + face.set_code,
        **{key: f"{label} {record.value(key)}" for key, label in face.fields},
        **{key: label for key, label in face.stats.items() if not label.isascii()},
        "role": face.role_label + face.layout.fixed_words,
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
