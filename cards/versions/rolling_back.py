"""Makes the live game, or one card of it, what it was in a version."""

from uuid import UUID

from cards.catalogue.kinds import KINDS
from cards.catalogue.recording import Author, recording
from cards.edition.cards import ListedCard
from cards.history.restoring import Restoration, plan_roll_back, restore
from cards.history.reverting_cards import plan_record
from cards.language.record import CardRecord
from cards.models import Batch, Unit, Version


def plan_for(version: Version, card: ListedCard | None = None) -> Restoration:
    """What rolling back the whole game, or one of the version's cards, would do.

    With the whole game, the cards added since go. Teams, playtests and rulings stay as they are.
    """
    if card and card.uid:
        last = Batch.objects.filter(created_at__lte=version.frozen_at).first()
        return plan_record(card.record, card.uid, as_of=last)
    cards: dict[UUID, CardRecord | None] = dict.fromkeys(Unit.objects.values_list("uid", flat=True))
    cards |= {each.uid: each.record for each in version.edition.cards.listed() if each.uid}
    # PostgreSQL reorders keys, and a row must be restored after the rows that it refers to.
    rows = {label: version.rows[label] for label in KINDS if label in version.rows}
    return plan_roll_back(cards, rows)


def roll_back(
    version: Version, card: ListedCard | None = None, author: Author = None
) -> Restoration:
    """As one batch of history. Gives what was done."""
    what = f"{card.record.name} back" if card else "back"
    with recording(author):
        planned = plan_for(version, card)
        restore(planned, author=author, note=f"Rolled {what} to version {version}")
    return planned
