"""Changes, made ready to be listed."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, QuerySet, Subquery

from cards.catalogue.kinds import KINDS
from cards.history.diffs import FieldDiff, field_diffs, row_diffs
from cards.library import current_schema
from cards.models import Batch, Change, RowChange, Unit


@dataclass(frozen=True)
class ListedChange:
    change: Change
    verb: str
    fields: list[FieldDiff]
    card_exists: bool


def steps(changes: Iterable[Change], with_notes: bool = True) -> list[ListedChange]:
    listed = list(changes)
    stored = Unit.objects.filter(uid__in={change.uid for change in listed})
    existing = set(stored.values_list("uid", flat=True))
    schema = current_schema()
    return [
        ListedChange(
            change,
            _verb(change),
            [
                diff
                for diff in field_diffs(change.old, change.new, schema)
                if with_notes or diff.key != "notes"
            ],
            change.uid in existing,
        )
        for change in listed
    ]


def deletions() -> QuerySet[Change]:
    """For each card that is gone, the change that deleted it."""
    later = Change.objects.filter(uid=OuterRef("uid"), pk__gt=OuterRef("pk"))
    return Change.objects.filter(~Exists(later), after__isnull=True).select_related("batch")


@dataclass(frozen=True)
class ListedRowChange:
    change: RowChange
    noun: str
    verb: str
    fields: list[FieldDiff]
    row_exists: bool


def row_steps(changes: Iterable[RowChange]) -> list[ListedRowChange]:
    listed = [change for change in changes if change.model in KINDS]
    existing = {
        (label, key)
        for label in {change.model for change in listed}
        for key in KINDS[label].rows(each.key for each in listed if each.model == label)
    }
    return [
        ListedRowChange(
            change,
            KINDS[change.model].noun,
            _verb(change),
            row_diffs(KINDS[change.model], change.before, change.after),
            (change.model, change.key) in existing or KINDS[change.model].singleton,
        )
        for change in listed
    ]


def _verb(change: Change | RowChange) -> str:
    return "changed" if change.before and change.after else "added" if change.after else "deleted"


def row_deletions() -> QuerySet[RowChange]:
    """For each row that somebody deleted, the change that did it."""
    later = RowChange.objects.filter(
        model=OuterRef("model"), key=OuterRef("key"), pk__gt=OuterRef("pk")
    )
    gone = RowChange.objects.filter(~Exists(later), after__isnull=True, implied=False)
    return gone.select_related("batch")


def is_taken_back(batch: Batch) -> bool:
    """Whether it was reverted whole, or each of its cards is by now as it was before."""
    if batch.undone or batch.row_changes.filter(implied=False).exists():
        return batch.undone
    latest = Change.objects.filter(uid=OuterRef("uid")).order_by("-pk").values("after")[:1]
    pairs = batch.changes.annotate(now=Subquery(latest)).values_list("before", "now")
    # The first card settles it for nearly every batch, so the rest are seldom read.
    return all(before == now for some in (pairs[:1], pairs) for before, now in some)
