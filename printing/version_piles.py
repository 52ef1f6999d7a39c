"""The cards of a version that a selection means, and the update for someone who printed one."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from cards.edition import Edition
from cards.errors import BadInput
from cards.library import current_edition
from cards.models import TeamSlot
from cards.versions.freezing import row_names
from printing.box import Box, Pile, Update, box_of, compare
from printing.faces import face_of, faces_in, printing_order
from printing.fonts.uploads import fonts_of
from printing.order import EVERY_CARD, Selection

_UNPRINTED = ("status", "copies")


def pile_in(edition: Edition, selection: Selection) -> Pile:
    """A team has today's members, each as it is in this edition."""
    # These late imports spare ordinary printing the time to load the search and the engine.
    from cards.search.in_memory import cards_found

    cards = cards_found(selection.query, edition, with_notes=selection.searches_notes)
    slots = Counter(TeamSlot.objects.filter(team=selection.team).values_list("card_uid", flat=True))
    if selection.team:
        cards = [card for card in cards if card.uid in slots]
    if selection.cards:
        chosen = set(selection.cards)
        cards = [card for card in cards if card.pk in chosen]
    if selection.card_set:
        name = row_names(edition, "cards.cardset").get(selection.card_set)
        cards = [card for card in cards if card.record.card_set == name]
    if not (selection.query.strip() or selection.cards or selection.team):
        cards = [card for card in cards if card.record.status != "retired"]
    pile = [
        (
            face_of(card, edition),
            selection.copies_of(card.record, slots[card.uid] if card.uid else 0),
        )
        for card in cards
    ]
    return sorted(pile, key=lambda each: printing_order(each[0]))


def update_pack(printed: Edition, wanted: Edition, selection: Selection = EVERY_CARD) -> Update:
    """What someone who printed one edition needs for another, and what they take out."""
    from cards.versions.patch_notes import PatchNotes

    pile = [each for each in pile_in(wanted, selection) if each[0].record.status != "retired"]
    now = {str(card.uid): card.record for card in wanted.cards.listed()}
    retired = {uid: "retired" for uid, record in now.items() if record.status == "retired"}
    # A card that a search finds only now was in the box too. One that is gone had to match then.
    concerned = {face.uid for face, _ in pile}
    with suppress(BadInput):
        gone = (face.uid for face, _ in pile_in(printed, selection))
        concerned.update(uid for uid in gone if uid in retired or uid not in now)
    had = pile_in(printed, Selection(team=selection.team, copies=selection.copies))
    with fonts_of(printed):
        box = box_of(each for each in had if each[0].uid in concerned)
    with fonts_of(wanted):
        to_print, outdated = compare(box, pile, retired)
    notes = PatchNotes(printed, wanted)
    what = {
        str(card.after.uid): ", ".join(v.label for v in card.values if v.key not in _UNPRINTED)
        for card in notes.changed
    }
    return Update(
        to_print,
        [
            replace(each, reason=f"changed ({what.get(each.uid) or 'its look'})")
            if each.reason == "changed"
            else each
            for each in outdated
        ],
    )


def has_todays_cards(edition: Edition) -> bool:
    return _whole_box(edition) == _whole_box(current_edition())


def _whole_box(edition: Edition) -> Box:
    with fonts_of(edition):
        return box_of((face, face.record.copies) for face in faces_in(edition))
