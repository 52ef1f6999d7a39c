"""Every change to a card, as its record before and after."""

from django.conf import settings
from django.db import models

from cards.language.record import CardRecord
from cards.names import MAX_NAME


class Batch(models.Model):
    """The changes that one save, import or revert made."""

    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True)
    # Kept apart from the account, which may be deleted.
    author_name = models.CharField(max_length=150, blank=True)
    note = models.TextField(blank=True)
    of_samples = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)
    # The ids of the factions, types, sets and spells that it brought in, by model name.
    # Reverting the batch takes them out again.
    introduced = models.JSONField(default=dict, blank=True)

    class Meta:
        ordering = ["-pk"]
        verbose_name_plural = "batches"

    def __str__(self) -> str:
        return self.note


class Rename(models.Model):
    """A faction, type, terrain or set got a new name. Older records still hold the old one."""

    batch = models.OneToOneField(Batch, models.CASCADE, related_name="rename")
    model_name = models.CharField(max_length=20)
    row_id = models.BigIntegerField()
    old = models.CharField(max_length=MAX_NAME)
    new = models.CharField(max_length=MAX_NAME)
    in_texts = models.BooleanField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.old} to {self.new}"


class Change(models.Model):
    """`before` is null for a new card and `after` for a deleted one."""

    batch = models.ForeignKey(Batch, models.CASCADE, "changes")
    # Not foreign keys: history outlives the card, and recovering it brings both back.
    card_id = models.BigIntegerField(db_index=True)
    uid = models.UUIDField(db_index=True)
    name = models.CharField(max_length=MAX_NAME)
    before = models.JSONField(null=True)
    after = models.JSONField(null=True)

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
