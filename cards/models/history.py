"""Every change to a card or a registered row, as it was before and after."""

from datetime import datetime
from typing import NotRequired, TypedDict

from django.conf import settings
from django.db import models

from cards.language.record import CardRecord
from cards.names import MAX_NAME


class Stamp(TypedDict):
    """What a stored card has beside its record. `set` is the id of the set that numbers it."""

    set: int | None
    number: int
    sample: bool
    #: Only in history from before faces were recorded, which `printing.revisions` reads once.
    revision: NotRequired[int]


class Batch(models.Model):
    """The changes that one save, import or revert made."""

    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True)
    # Kept apart from the account, which may be deleted.
    author_name = models.CharField(max_length=150, blank=True)
    note = models.TextField(blank=True)
    of_samples = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)
    # Only the first release filled this, and a migration turned it into row changes.
    introduced = models.JSONField(default=dict, blank=True)
    # The batch that this one takes back whole, and whether this one stands taken back.
    reverts = models.ForeignKey("self", models.SET_NULL, "reverted_by", null=True, blank=True)
    undone = models.BooleanField(default=False)

    class Meta:
        ordering = ["-pk"]
        verbose_name_plural = "batches"

    def __str__(self) -> str:
        return self.note


class Rename(models.Model):
    """A faction, type, terrain or set got a new name. Older records still hold the old one."""

    batch = models.ForeignKey(Batch, models.CASCADE, "renames")
    model_name = models.CharField(max_length=20)
    row_id = models.BigIntegerField()
    old = models.CharField(max_length=MAX_NAME)
    new = models.CharField(max_length=MAX_NAME)
    in_texts = models.BooleanField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.old} to {self.new}"

    @staticmethod
    def last_batch(until: datetime | None = None) -> int:
        """The id of the last batch that renamed something, or 0."""
        renames = Rename.objects.filter(batch__created_at__lte=until) if until else Rename.objects
        return renames.values_list("batch", flat=True).last() or 0


class Change(models.Model):
    """`before` is null for a new card and `after` for a deleted one."""

    batch = models.ForeignKey(Batch, models.CASCADE, "changes")
    # Not foreign keys: history outlives the card, and recovering it brings both back.
    card_id = models.BigIntegerField(db_index=True)
    uid = models.UUIDField(db_index=True)
    name = models.CharField(max_length=MAX_NAME)
    before = models.JSONField(null=True)
    after = models.JSONField(null=True)
    stamp_before = models.JSONField(null=True)
    stamp_after = models.JSONField(null=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def old(self) -> CardRecord | None:
        return CardRecord.from_dict(self.before) if self.before else None

    @property
    def new(self) -> CardRecord | None:
        return CardRecord.from_dict(self.after) if self.after else None


class RowChange(models.Model):
    """The same as `Change`, for a row of any model that is registered for history."""

    batch = models.ForeignKey(Batch, models.CASCADE, "row_changes")
    model = models.CharField(max_length=100)
    key = models.CharField(max_length=200)
    name = models.TextField()
    before = models.JSONField(null=True)
    after = models.JSONField(null=True)
    # It came or went with the batch's cards, which name it, so the pages don't list it.
    implied = models.BooleanField(default=False)

    class Meta:
        ordering = ["-pk"]
        indexes = [models.Index(fields=["model", "key"])]

    def __str__(self) -> str:
        return self.name
