"""Turns the catalogue's units into faces, and says when two faces print alike."""

import hashlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from django.conf import settings
from django.db.models import QuerySet

from cards.art import stored_art
from cards.language.record import STAT_LABELS, CardRecord
from cards.models import CardSet, Faction, Unit
from cards.models.units import PLAIN_FIELDS
from cards.models.vocabulary import colour_for
from cards.names import name_key
from printing.face import NO_FACTION_COLOUR, Face
from printing.fonts import unprintable

_RELATED = ("faction__name", "faction__colour", "card_set__name", "card_set__code")


def face_of(unit: Unit) -> Face:
    return next(faces_of(Unit.objects.filter(pk=unit.pk)))


def faces_of(units: QuerySet[Unit]) -> Iterator[Face]:
    """Reads columns, because building a `Unit` would take longer than laying its card out."""
    columns = ("pk", "uid", "number", "revision", "type_names", "art", *_RELATED, *PLAIN_FIELDS)
    for row in units.values_list(*columns):
        pk, uid, number, revision, types, art, faction, colour, card_set, code, *plain = row
        record = CardRecord(
            **dict(zip(PLAIN_FIELDS, plain, strict=True)),
            faction=faction or "",
            types=tuple(types),
            card_set=card_set or "",
            art=art,
        )
        colour = colour or NO_FACTION_COLOUR
        yield Face(record, colour, number, revision, code or "", _art_file(art), str(uid), pk)


def _art_file(name: str) -> Path | None:
    """The art's path, even if the file is missing, so that an export can report that."""
    return Path(settings.MEDIA_ROOT, name) if name else None


def unsaved_face(record: CardRecord, unit: Unit | None = None) -> Face:
    """How a record would print if it were saved, as `unit` or as a new card."""
    colours = {name_key(name): hue for name, hue in Faction.objects.values_list("name", "colour")}
    codes = {name_key(name): code for name, code in CardSet.objects.values_list("name", "code")}
    faction = name_key(record.faction)
    colour = colours.get(faction) or (
        colour_for(faction, colours.values()) if faction else NO_FACTION_COLOUR
    )
    code = codes.get(name_key(record.card_set), "")
    face = Face(record, colour, None, 1, code, stored_art(record.art))
    if unit is None:
        return face
    stored = face_of(unit)
    number = stored.number if stored.record.card_set == record.card_set else None
    face = replace(face, number=number, revision=unit.revision)
    changed = fingerprint(face) != fingerprint(stored)
    return replace(face, revision=unit.revision + changed)


def fingerprint(face: Face) -> str:
    """A hash of everything that is printed on the card.

    Print runs store it, so changing how it is computed makes every card due for a reprint.
    """
    record = face.record
    words = [record.name, record.role, record.faction, *record.types, record.attach_kind]
    words += [record.text, record.flavor, record.card_set, face.set_code]
    numbers = [face.number, face.revision, *map(record.stat, STAT_LABELS)]
    # Characters that no font has count too: once a font is added for them, the card changes.
    printed = (words, numbers, face.colour.lower(), record.art, unprintable("".join(words)))
    return hashlib.sha256(ascii(printed).encode()).hexdigest()[:16]
