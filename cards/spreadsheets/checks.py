"""The checks on a file's cards that need the catalogue: pictures, and one text to each spell."""

from collections.abc import Collection, Iterator

from cards.art import MAX_ART_BYTES, check_art, store_art, stored_art
from cards.catalogue.spells import spells_in, wording
from cards.errors import BadInput, quoted
from cards.font_files import MAX_FONT_BYTES, font_name, stored_font
from cards.language.record import CardRecord
from cards.language.template import Entry, replace_entry
from cards.signals import font_found, font_imported
from cards.spreadsheets.pictures import FindFile, inside
from cards.spreadsheets.places import Finding, Place
from cards.spreadsheets.rows import CardRow
from cards.spreadsheets.sheet import Embedded


class Pictures:
    """The pictures that a file names. They are read again to be stored, so few are in memory."""

    def __init__(self, find: FindFile) -> None:
        self.find = find
        self.names: dict[str, str] = {}
        self.refusals: dict[str, str] = {}
        self.embedded: dict[Embedded, str] = {}
        self.fonts: dict[str, str] = {}

    def stored_name(self, card: CardRow) -> str | None:
        """The name that the card's picture will have, or None if it can't be found."""
        return self.name_of(card.values["art"], card.layout.sheet.folder)

    def name_of(self, typed: str, folder: str) -> str | None:
        path = inside(typed, folder)
        if path in self.names:
            return self.names[path]
        if path in self.refusals:
            raise BadInput(self.refusals[path])
        picture = self.find(path, MAX_ART_BYTES) if path else None
        if path is None or picture is None:
            # An export uses the pictures' stored names, so it can be imported again without the
            # files.
            return typed if stored_art(typed) else None
        try:
            self.names[path] = check_art(picture)
        except BadInput as fault:
            self.refusals[path] = f"{quoted(typed)}: {fault}"
            raise BadInput(self.refusals[path]) from None
        return self.names[path]

    def font_name_of(self, name: str, folder: str) -> str | None:
        """A layout's font is kept at once, to measure the cards by. An unused one is harmless."""
        path = inside(name, folder) or name
        if path not in self.fonts and (data := self.find(path, MAX_FONT_BYTES)) is not None:
            try:
                if (found := font_name(data)) != name:
                    return found
                if not stored_font(name):
                    font_found.send(None, data=data)
            except BadInput as fault:
                raise BadInput(f"{quoted(name)}: {fault}") from None
            self.fonts[path] = name
        return self.fonts.get(path)

    def add_fonts(self, listed: Collection[str]) -> bool:
        """Puts those that were found in the team's list. False if it had them all."""
        new = [stored_font(name) for name in self.fonts.values() if name not in listed]
        for file in filter(None, new):
            font_imported.send(None, data=file.read_bytes())
        return bool(new)

    def embedded_name(self, picture: Embedded) -> str:
        """The name that a picture from inside a workbook will have."""
        if picture not in self.embedded:
            self.embedded[picture] = check_art(picture.read(MAX_ART_BYTES))
        return self.embedded[picture]

    def store(self) -> None:
        for picture in self.embedded:
            store_art(picture.read(MAX_ART_BYTES))
        for path, name in self.names.items():
            if not stored_art(name) and store_art(self.find(path, MAX_ART_BYTES) or b"") != name:
                raise BadInput(f"{quoted(path)} changed during the import. Try again.")


class SpellTexts:
    """The text that a file gives each spell, which is the one on the first row to have it."""

    def __init__(self) -> None:
        self.first: dict[str, tuple[Entry, Place, str]] = {}

    def conflicts(self, card: CardRow) -> Iterator[Finding]:
        """Remember a row's spells, and report those that an earlier row worded differently."""
        for key, spell in spells_in(card.record().text).items():
            place = card.text_place(spell.line)
            other, where, owner = self.first.setdefault(key, (spell, place, card.name))
            if wording(other) != wording(spell):
                message = (
                    f"The spell {spell.name} has another text on {owner}, in "
                    f"{where.seen_from(place)}. "
                    f"There it is “{other.body[:300]}”, and here “{spell.body[:300]}”. "
                    "Make them the same, or rename one."
                )
                yield Finding(place, card.name, "two-spell-texts", message)

    def place_of(self, record: CardRecord) -> Place:
        """Where the file first gives one of this card's spells."""
        return next(self.first[key][1] for key in spells_in(record.text) if key in self.first)

    def reworded(self, record: CardRecord) -> CardRecord:
        """The card with the file's text for its spells, even if its own row doesn't give them."""
        text = record.text
        for key, spell in spells_in(text).items():
            if key in self.first and wording(self.first[key][0]) != wording(spell):
                text = replace_entry(text, self.first[key][0])
        return record.updated({"text": text})
