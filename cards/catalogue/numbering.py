"""A card's number in its set. Its revision follows from its face: see `printing.revisions`."""

from collections import defaultdict
from collections.abc import Collection
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import F, Q

from cards.language.record import CardRecord
from cards.models import Change, Unit
from cards.models.history import Stamp

#: Each record that a card has had, with its stamp, oldest first.
Past = list[tuple[CardRecord, Stamp]]


def stamp_of(unit: Unit) -> Stamp:
    return Stamp(set=unit.card_set_id, number=unit.number, sample=unit.is_sample)


def pasts(uids: Collection[UUID]) -> dict[UUID, Past]:
    found: dict[UUID, Past] = defaultdict(list)
    for change in Change.objects.filter(uid__in=uids).order_by("pk"):
        for record, stamp in ((change.old, change.stamp_before), (change.new, change.stamp_after)):
            if record and stamp:
                found[change.uid].append((record, stamp))
    return found


def former_number(card_set: int | None, set_name: str, past: Past) -> int | None:
    """The number that a card with this past last had in the set."""
    former = (
        stamp["number"]
        for record, stamp in reversed(past)
        if record.card_set == set_name or (card_set and stamp["set"] == card_set)
    )
    return next(former, None)


class Numbers:
    """Gives out the numbers of each set. A card that is deleted or moved keeps its claim to one."""

    def __init__(self) -> None:
        self.taken: dict[int | None, set[int]] = defaultdict(set)
        for card_set, number in Unit.objects.values_list("card_set", "number"):
            self.taken[card_set].add(number)

    @cached_property
    def last(self) -> dict[int | None, int]:
        last: dict[int | None, int] = defaultdict(int)
        last.update({card_set: max(taken, default=0) for card_set, taken in self.taken.items()})
        # Cards that went because their adding was undone hold no number, so that a file which is
        # imported, undone and imported again is numbered alike.
        left = Q(after__isnull=True) | ~Q(stamp_before__set=F("stamp_after__set"))
        gone = Change.objects.filter(left, batch__reverts=None).exclude(stamp_before=None)
        stamp: Any
        for stamp in gone.values_list("stamp_before", flat=True):
            last[stamp["set"]] = max(last[stamp["set"]], stamp["number"])
        return last

    def give(self, card_set: int | None, set_name: str, past: Past) -> int:
        """The number that the card last had in this set if it is free, or else the next."""
        number = former_number(card_set, set_name, past)
        if number is None or number in self.taken[card_set]:
            number = self.last[card_set] + 1
        self.taken[card_set].add(number)
        self.last[card_set] = max(self.last[card_set], number)
        return number
