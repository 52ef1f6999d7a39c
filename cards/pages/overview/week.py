"""What changed in the last seven days."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count, Exists, Min, OuterRef, Q
from django.utils import timezone

from cards.history.diffs import field_diffs
from cards.models import Batch, Change

BATCHES_SHOWN = 5


@dataclass(frozen=True)
class Activity:
    """A save, an import or a revert, described by the first card that it changed."""

    batch: Batch
    change: Change
    others: int

    @property
    def verb(self) -> str:
        return "added" if not self.change.before else "changed" if self.change.after else "deleted"

    @property
    def fields(self) -> list[str]:
        old, new = self.change.old, self.change.new
        return [field.label for field in field_diffs(old, new)] if old and new else []


@dataclass(frozen=True)
class Week:
    counts: dict[str, int]
    events: list[Activity]


def this_week() -> Week:
    batches = Batch.objects.filter(created_at__gte=timezone.now() - timedelta(days=7))
    added, deleted = Q(before__isnull=True), Q(after__isnull=True)
    counts = Change.objects.filter(batch__in=batches).aggregate(
        added=Count("card_id", distinct=True, filter=added),
        changed=Count("card_id", distinct=True, filter=~added & ~deleted),
        deleted=Count("card_id", distinct=True, filter=deleted),
    )
    of_cards = batches.filter(Exists(Change.objects.filter(batch=OuterRef("pk"))))
    latest = Change.objects.filter(batch__in=list(of_cards[:BATCHES_SHOWN])).order_by()
    sizes = dict(
        latest.values("batch").annotate(Min("pk"), size=Count("pk")).values_list("pk__min", "size")
    )
    firsts = Change.objects.filter(pk__in=sizes).select_related("batch")
    return Week(counts, [Activity(first.batch, first, sizes[first.pk] - 1) for first in firsts])
