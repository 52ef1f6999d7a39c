"""Gives each stored card the revision of its face.

A revision names one face of a card. A card that prints again as it once did has that revision
again, and a face that it has never had gets a revision that it has never had. Faces are told apart
by their fingerprints, so whatever is due for a reprint counts, and no kind of change is listed.
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Q

from cards.art import stored_art
from cards.catalogue.numbering import former_number, pasts
from cards.catalogue.recording import wait_for_other_writers
from cards.edition import Edition
from cards.edition.cards import ListedCard
from cards.edition.storing import part_as_json, part_names
from cards.language.record import CardRecord
from cards.library import current_edition, listed_cards
from cards.models import CardSet, Change, Faction, Rename, Unit
from cards.models.vocabulary import colour_for
from cards.names import name_key
from printing.face import NO_FACTION_COLOUR, Face
from printing.faces import face_of, faces_of, fingerprint, words_on
from printing.fonts.spans import letters_from_uploads
from printing.fonts.uploads import using_fonts
from printing.models import Revision, SettledLook

#: One card's fingerprints by revision, oldest first.
Faces = dict[int, str]

#: The parts of an edition that no face reads. A change to any other may change every card.
NOT_ON_CARDS = frozenset(
    {"options", "chapters", "rulings", "confirmed", "reworded", "terrain_colours", "maps"}
)
#: Looks that belong to one name each, with the column that says which cards have that name.
_BY_NAME = {"faction_colours": "faction__name", "set_codes": "card_set__name", "crops": "art"}
#: A card prints its own faction and types, whatever others there are, and no token but itself.
_WORD_LISTS = ("factions", "types", "terrains", "tokens")
_CHUNK = 500


def settle_revisions(changed: Collection[UUID] = ()) -> None:
    """Renumber these cards, and any whose look has changed since this was last done."""
    if not changed and _settled_look() == _look(current_edition()):
        return
    with transaction.atomic():
        wait_for_other_writers()
        edition = current_edition()
        before, now = _settled_look(), _look(edition)
        with using_fonts(edition.fonts):
            if before is None:
                _adopt_earlier_revisions(edition)
            elif before != now:
                changed = {*changed, *_restyled(before, now)}
            for uids in _chunks(changed):
                _renumber(uids, edition)
        if before != now:
            SettledLook(pk=1, look=now).save()


def unsaved_face(record: CardRecord, edition: Edition, unit: Unit | None = None) -> Face:
    """How a record would print if it were saved, as `unit` or as a new card."""
    colours = {name_key(name): hue for name, hue in edition.faction_colours.items()}
    codes = {name_key(name): code for name, code in edition.set_codes.items()}
    faction = name_key(record.faction)
    colour = colours.get(faction) or (
        colour_for(faction, colours.values()) if faction else NO_FACTION_COLOUR
    )
    code = codes.get(name_key(record.card_set), "")
    face = face_of(ListedCard(record), edition)
    face = replace(face, colour=colour, revision=1, set_code=code, art=stored_art(record.art))
    if unit is None:
        return face
    number: int | None = unit.number
    if unit.record.card_set != record.card_set:
        number = former_number(None, record.card_set, pasts([unit.uid])[unit.uid])
    face = replace(face, number=number)
    known = _known_faces([unit.uid])[unit.uid]
    return replace(face, revision=_revision_of(_unnumbered(face), known, unit.revision))


def _unnumbered(face: Face) -> str:
    """Its fingerprint, whatever its revision is, and which of the team's fonts lend it letters.

    The first release's print runs didn't record those fonts, so a fingerprint can't hold them.
    """
    printed = fingerprint(replace(face, revision=1))
    if lent := letters_from_uploads("".join(words_on(face))):
        return hashlib.sha256(ascii((printed, lent)).encode()).hexdigest()[:16]
    return printed


def _revision_of(face: str, known: Faces, present: int) -> int:
    if known.get(present) == face or not known:
        return present
    # The first release gave a card that was again as it had been a second revision.
    former = (number for number in reversed(known) if known[number] == face)
    return next(former, max(known) + 1)


def _known_faces(uids: Collection[UUID]) -> dict[UUID, Faces]:
    known: dict[UUID, Faces] = defaultdict(dict)
    rows = Revision.objects.filter(uid__in=uids).order_by("pk")
    for uid, number, face in rows.values_list("uid", "number", "fingerprint"):
        known[uid][number] = face
    return known


def _renumber(uids: list[UUID], edition: Edition) -> None:
    known = _known_faces(uids)
    new: list[Revision] = []
    moved: dict[int, list[UUID]] = defaultdict(list)
    for face in faces_of(Unit.objects.filter(uid__in=uids).order_by(), edition):
        uid, printed = UUID(face.uid), _unnumbered(face)
        number = _revision_of(printed, known[uid], face.revision or 1)
        if number not in known[uid]:
            new.append(Revision(uid=uid, number=number, fingerprint=printed))
        if number != face.revision:
            moved[number].append(uid)
    Revision.objects.bulk_create(new)
    # This leaves `updated_at` alone, since nobody has edited a card whose look has changed.
    for number, some in moved.items():
        Unit.objects.filter(uid__in=some).update(revision=number)


def _chunks(uids: Iterable[UUID]) -> Iterator[list[UUID]]:
    listed = list(uids)
    return (listed[start : start + _CHUNK] for start in range(0, len(listed), _CHUNK))


def _settled_look() -> dict[str, Any] | None:
    return SettledLook.objects.values_list("look", flat=True).first()


def _look(edition: Edition) -> dict[str, Any]:
    """All that faces take from the edition, beside their own cards."""
    names = (name for name in part_names() if name not in {"cards", *NOT_ON_CARDS})
    parts = {name: part_as_json(edition, name) for name in names}
    for words in _WORD_LISTS:
        del parts["vocabulary"][words]
    parts["crops"] = {crop["name"]: str(crop) for crop in parts["looks"].pop("art_crops", ())}
    by_name = {name: parts.pop(name) for name in _BY_NAME}
    return by_name | {"shared": hashlib.sha256(json.dumps(parts).encode()).hexdigest()}


def _restyled(before: dict[str, Any], now: dict[str, Any]) -> Iterable[UUID]:
    """The cards that may print differently under the new look."""
    units = Unit.objects.order_by()
    if before["shared"] == now["shared"]:
        named = Q()
        for part, column in _BY_NAME.items():
            names = {name for name, _ in now[part].items() ^ before[part].items()}
            named |= Q(**{f"{column}__in": names})
        units = units.filter(named)
    return units.values_list("uid", flat=True)


def _adopt_earlier_revisions(edition: Edition) -> None:
    """Record the faces of a home that was made before they were recorded. No revision changes.

    History doesn't say how the cards looked then, so each earlier record is taken in today's look.
    """
    edition = edition.with_parts(
        faction_colours=_under_former_names(Faction, "colour"),
        set_codes=_under_former_names(CardSet, "code"),
    )
    histories = Change.objects.order_by().values_list("uid", flat=True).distinct()
    for uids in _chunks({*histories, *Unit.objects.values_list("uid", flat=True)}):
        cards = [
            ListedCard(record, uid, None, stamp["number"], stamp["revision"])
            for uid, past in pasts(uids).items()
            for record, stamp in past
            if "revision" in stamp
        ]
        cards += listed_cards(Unit.objects.filter(uid__in=uids))
        latest: dict[tuple[UUID | None, int], ListedCard] = {}
        for card in cards:
            latest.pop((card.uid, card.revision), None)
            latest[card.uid, card.revision] = card
        Revision.objects.bulk_create(
            Revision(uid=uid, number=number, fingerprint=_unnumbered(face_of(card, edition)))
            for (uid, number), card in latest.items()
            if uid
        )


def _under_former_names(model: type[Faction | CardSet], column: str) -> dict[str, str]:
    values = dict(model.objects.values_list("pk", column))
    renames = Rename.objects.filter(model_name=model._meta.model_name, row_id__in=values)
    former = {rename.old: values[rename.row_id] for rename in renames}
    return former | dict(model.objects.values_list("name", column))
