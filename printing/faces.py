"""Turns an edition's cards into faces, and says when two faces print alike."""

import hashlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from django.conf import settings
from django.db.models import QuerySet

from cards.art import stored_art
from cards.catalogue.numbering import next_revision
from cards.edition import Edition
from cards.edition.cards import ListedCard
from cards.language.record import CardRecord
from cards.language.stat_names import BUILT_IN_STATS
from cards.library import listed_card, listed_cards
from cards.models import Unit
from cards.models.vocabulary import colour_for
from cards.names import name_key
from printing.face import NO_FACTION_COLOUR, Face
from printing.fonts import unprintable


def face_of(card: ListedCard, edition: Edition) -> Face:
    """A card in the edition's colours and stats. One from a file has no number or revision."""
    record = card.record
    return Face(
        record,
        edition.faction_colours.get(record.faction) or NO_FACTION_COLOUR,
        card.number if card.uid else None,
        card.revision if card.uid else None,
        edition.set_codes.get(record.card_set, ""),
        _art_file(record.art),
        str(card.uid or ""),
        card.pk,
        edition.stats,
    )


def faces_in(edition: Edition) -> list[Face]:
    """Every card of an edition that isn't retired, in the order of printing."""
    cards = (card for card in edition.cards.listed() if card.record.status != "retired")
    return sorted((face_of(card, edition) for card in cards), key=printing_order)


def faces_of(units: QuerySet[Unit], edition: Edition) -> Iterator[Face]:
    """The faces of some stored cards. Unlike `faces_in`, this reads no other card."""
    return (face_of(card, edition) for card in listed_cards(units))


def printing_order(face: Face) -> tuple[str, int, str]:
    """A key for sorting in Python, since databases disagree about the order of names."""
    return face.record.card_set.casefold(), face.number or 0, face.name


def _art_file(name: str) -> Path | None:
    """The art's path, even if the file is missing, so that an export can report that."""
    return Path(settings.MEDIA_ROOT, name) if name else None


def unsaved_face(record: CardRecord, edition: Edition, unit: Unit | None = None) -> Face:
    """How a record would print if it were saved, as `unit` or as a new card."""
    colours = {name_key(name): hue for name, hue in edition.faction_colours.items()}
    codes = {name_key(name): code for name, code in edition.set_codes.items()}
    faction = name_key(record.faction)
    colour = colours.get(faction) or (
        colour_for(faction, colours.values()) if faction else NO_FACTION_COLOUR
    )
    code = codes.get(name_key(record.card_set), "")
    face = Face(record, colour, None, 1, code, stored_art(record.art), stats=edition.stats)
    if unit is None:
        return face
    stored = face_of(listed_card(unit), edition)
    number = stored.number if stored.record.card_set == record.card_set else None
    return replace(face, number=number, revision=next_revision(unit, record))


def fingerprint(face: Face) -> str:
    """A hash of everything that is printed on the card.

    Print runs store it, so changing how it is computed makes every card due for a reprint.
    """
    record = face.record
    words = [record.name, record.role, record.faction, *record.types, record.attach_kind]
    words += [record.text, record.flavor, record.card_set, face.set_code]
    # Built-in labels are left out, so that the fingerprints of stored print runs still match.
    words += [label for key, label in face.stats.items() if label != BUILT_IN_STATS.get(key)]
    numbers = [face.number, face.revision, *map(record.stat, face.stats)]
    # Characters that no font has count too: once a font is added for them, the card changes.
    printed = (words, numbers, face.colour.lower(), record.art, unprintable("".join(words)))
    return hashlib.sha256(ascii(printed).encode()).hexdigest()[:16]
