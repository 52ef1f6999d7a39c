"""Changes, made ready to be listed."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, QuerySet

from cards.history.diffs import FieldDiff, field_diffs
from cards.models import Change, Unit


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
    return [
        ListedChange(
            change,
            "changed" if change.before and change.after else "added" if change.after else "deleted",
            [
                diff
                for diff in field_diffs(change.old, change.new)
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
