"""A card's number in its set, and its revision.

A revision names one face of a card. So a card that is again as it once was has that revision
again, and a face that it has never had gets a revision that it has never had.
"""

from collections import defaultdict
from collections.abc import Collection
from typing import Any
from uuid import UUID

from cards.edition import Edition
from cards.language.record import CardRecord
from cards.library import current_edition
from cards.models import Change, Unit
from cards.models.history import Stamp

#: Each record that a card has had, with its stamp, oldest first.
Past = list[tuple[CardRecord, Stamp]]

_UNPRINTED = {"status": "", "copies": 0, "notes": ""}


def stamp_of(unit: Unit) -> Stamp:
    return Stamp(
        set=unit.card_set_id, number=unit.number, revision=unit.revision, sample=unit.is_sample
    )


def prints_alike(one: CardRecord, other: CardRecord, edition: Edition) -> bool:
    return _printed(one, edition) == _printed(other, edition)


def _printed(record: CardRecord, edition: Edition) -> CardRecord:
    """Without what its face doesn't show, such as a field that is hidden or has no box."""

    def is_shown(key: str) -> bool:
        field, layout = edition.schema.by_key.get(key), edition.looks.of(record).layout
        is_stat = field is not None and field.type == "stat"
        return not (field and field.hidden) and layout.shows_field(key, is_stat)

    return record.updated(_UNPRINTED | {key: "" for key, _ in record.extra if not is_shown(key)})


def pasts(uids: Collection[UUID]) -> dict[UUID, Past]:
    found: dict[UUID, Past] = defaultdict(list)
    for change in Change.objects.filter(uid__in=uids).order_by("pk"):
        for record, stamp in ((change.old, change.stamp_before), (change.new, change.stamp_after)):
            if record and stamp:
                found[change.uid].append((record, stamp))
    return found


def revision_for(record: CardRecord, number: int | None, past: Past, edition: Edition) -> int:
    """The revision of this face, for a card with that past."""
    for old, stamp in reversed(past):
        if stamp["number"] == number and prints_alike(old, record, edition):
            return stamp["revision"]
    return max((stamp["revision"] for _, stamp in past), default=0) + 1


def next_revision(unit: Unit, record: CardRecord) -> int:
    """The revision that a stored card would have as this record."""
    edition = current_edition()
    if prints_alike(unit.record, record, edition):
        return unit.revision
    past = [*pasts([unit.uid])[unit.uid], (unit.record, stamp_of(unit))]
    return revision_for(record, unit.number, past, edition)


class Numbers:
    """Gives out the numbers of each set. A deleted card's number waits for it."""

    def __init__(self) -> None:
        self.taken: dict[int | None, set[int]] = defaultdict(set)
        self.last: dict[int | None, int] = defaultdict(int)
        for card_set, number in Unit.objects.values_list("card_set", "number"):
            self._take(card_set, number)
        # Cards that went because their adding was undone hold no number, so that a file which is
        # imported, undone and imported again is numbered alike.
        gone = Change.objects.filter(after__isnull=True, batch__reverts=None)
        stamp: Any
        for stamp in gone.exclude(stamp_before=None).values_list("stamp_before", flat=True):
            self.last[stamp["set"]] = max(self.last[stamp["set"]], stamp["number"])

    def give(self, card_set: int | None, set_name: str, past: Past) -> int:
        """The number that the card last had in this set if it is free, or else the next."""
        former = (
            stamp["number"]
            for record, stamp in reversed(past)
            if record.card_set == set_name or (card_set and stamp["set"] == card_set)
        )
        number = next(former, None)
        if number is None or number in self.taken[card_set]:
            number = self.last[card_set] + 1
        self._take(card_set, number)
        return number

    def _take(self, card_set: int | None, number: int) -> None:
        self.taken[card_set].add(number)
        self.last[card_set] = max(self.last[card_set], number)
