"""Turns an edition's cards into faces, and says when two faces print alike."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

from django.conf import settings
from django.db.models import QuerySet

from cards.edition import Edition
from cards.edition.cards import ListedCard
from cards.edition.layouts import Layout
from cards.edition.shipped_layouts import CLASSIC
from cards.language.stat_names import BUILT_IN_STATS, StatNames
from cards.library import listed_cards
from cards.models import Unit
from printing.card.layout import lay_out
from printing.card.rules_text import marked_words, reminders_of
from printing.card.wording import missing_fonts
from printing.face import NO_FACTION_COLOUR, Face
from printing.fonts import unprintable


def face_of(card: ListedCard, edition: Edition, layout: Layout | None = None) -> Face:
    """A card as the edition prints it. One from a file has no number or revision.

    `layout` takes the place of the card's own, to try it out.
    """
    record, schema = card.record, edition.schema
    look = edition.looks.of(record)
    layout = layout or look.layout
    stats = schema.stats_on(record)
    if "stats" not in layout.places:
        stats = StatNames(stat for stat in stats.items() if layout.shows_field(stat[0], True))
    fields = (field for field in schema.fields_on(record) if field.type != "stat")
    return Face(
        record,
        edition.faction_colours.get(record.faction) or NO_FACTION_COLOUR,
        card.number if card.uid else None,
        card.revision if card.uid else None,
        edition.set_codes.get(record.card_set, ""),
        _media_file(record.art),
        str(card.uid or ""),
        card.pk,
        stats,
        tuple(
            (field.key, field.name)
            for field in fields
            if layout.shows_field(field.key, False) and record.value(field.key) is not None
        ),
        layout,
        "" if record.is_unit else schema.role(record.role).label,
        schema.has_free_text(record),
        edition.looks.crop_of.get(record.art),
        _media_file(look.back),
        tuple((group, Path(settings.MEDIA_ROOT, name)) for group, name in look.emblems),
        Path(settings.MEDIA_ROOT) if "picture" in layout.places or layout.uploaded_fonts else None,
        notation=edition.notation,
        version=edition.version,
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


def _media_file(name: str) -> Path | None:
    """A picture's path, even if the file is missing, so that an export can report that."""
    return Path(settings.MEDIA_ROOT, name) if name else None


def fingerprint(face: Face) -> str:
    """A hash of everything that is printed on the card.

    Print runs and revisions store it, so changing how it is computed makes every card due for a
    reprint, under a new revision.
    """
    record, words = face.record, words_on(face)
    numbers = [face.number, face.revision, *map(record.stat, face.stats)]
    # Characters that no font has count too: once a font is added for them, the card changes.
    printed = (words, numbers, face.colour.lower(), record.art, unprintable("".join(words)))
    return hashlib.sha256(ascii(printed + _departures(face)).encode()).hexdigest()[:16]


def words_on(face: Face) -> list[str]:
    """The team's own words, as a fingerprint lists them."""
    record = face.record
    words = [record.name, record.role, record.faction, *record.types, record.attach_kind]
    words += [record.text, record.flavor, record.card_set, face.set_code]
    # Built-in labels are left out, so that the fingerprints of stored print runs still match.
    renamed = (stat for stat in face.stats.items() if stat not in BUILT_IN_STATS.items())
    words += [f"{key} {label}" for key, label in renamed]
    return words + [f"{label} {record.value(key)}" for key, label in face.fields]


def _departures(face: Face) -> tuple[object, ...]:
    """How the card's look differs from the classic one. With no difference, this adds nothing."""
    layout = face.layout
    owners = {box.field for box in layout.boxes if box.shows == "emblem"}
    stands_for_art = "art" in layout.places and not face.art
    shown = (
        (group, path.name) if group in owners else path.name
        for place, (group, path) in enumerate(face.emblems)
        if owners & {"", group} or (stands_for_art and place == 0)
    )
    departures = {
        "layout": layout.digest != CLASSIC.digest and layout.digest,
        "stats": [*face.stats] != [*BUILT_IN_STATS] and [*face.stats],
        "role": face.role_label,
        "free text": face.free_text and bool(face.record.text),
        "crop": "art" in layout.places and face.crop and tuple(map(float, face.crop)),
        "back": face.back and face.back.name,
        "emblems": tuple(shown),
        "marked words": marked_words(face, lay_out(face).left_out if reminders_of(face) else ()),
        "missing fonts": missing_fonts(face),
        "stat icons": _stat_icons(face),
    }
    return tuple((name, value) for name, value in departures.items() if value)


def _stat_icons(face: Face) -> list[tuple[str, str]]:
    """Those that aren't built in. A stat in a box of its own is only a number."""
    if not face.notation.uploads.uploads and all(map(BUILT_IN_STATS.__contains__, face.stats)):
        return []
    own_boxes = face.layout.own_boxes
    icons = {key: face.notation.stat_icon(key) for key in face.stats if key not in own_boxes}
    return [(key, icon.picture or icon.drawn) for key, icon in icons.items() if icon.drawn != key]
