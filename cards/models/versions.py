"""Editions that are kept for good, and the names that the team gives them."""

import hashlib
import json
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from django.db import models
from django.urls import reverse

if TYPE_CHECKING:
    from cards.edition import Edition

#: A version's name is printed at the foot of each card.
MAX_VERSION_NAME = 30
MAX_VERSION_NOTE = 2_000


class StoredEdition(models.Model):
    """An edition as JSON, under a hash of that. The same game is stored only once."""

    digest = models.CharField(max_length=64, primary_key=True)
    # It is text, because PostgreSQL's JSON column would reorder the keys.
    content = models.TextField()

    def __str__(self) -> str:
        return self.digest

    @staticmethod
    def keep(edition: "Edition") -> str:
        """Store an edition, and give its digest."""
        # Imported late: this module loads at start-up, and must not load the engine.
        from cards.edition.storing import as_json

        content = json.dumps(as_json(edition), separators=(",", ":"))
        digest = hashlib.sha256(content.encode()).hexdigest()
        if not StoredEdition.objects.filter(pk=digest).exists():
            row = StoredEdition(digest, content)
            StoredEdition.objects.bulk_create([row], ignore_conflicts=True)
        return digest

    @staticmethod
    @lru_cache(maxsize=4)
    def opened(digest: str) -> "Edition":
        """A digest means the same edition for ever, so the last few can be remembered."""
        from cards.edition.storing import from_json

        return from_json(json.loads(StoredEdition.objects.get(pk=digest).content))


class VersionManager(models.Manager["Version"]):
    def get_queryset(self) -> models.QuerySet["Version"]:
        return super().get_queryset().defer("rows")


class Version(models.Model):
    """The game as it was frozen. Nothing edits or deletes one."""

    name = models.CharField(max_length=MAX_VERSION_NAME, unique=True)
    note = models.TextField(blank=True, max_length=MAX_VERSION_NOTE)
    author_name = models.CharField(max_length=150, blank=True)
    frozen_at = models.DateTimeField(auto_now_add=True)
    card_count = models.PositiveIntegerField(help_text="Without the retired ones.")
    stored = models.ForeignKey(StoredEdition, models.PROTECT, "versions")
    rows = models.JSONField(
        help_text="The rows behind the edition, as history keeps rows. Only a roll-back reads them."
    )

    objects = VersionManager()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("version", args=[self.pk])

    @cached_property
    def edition(self) -> "Edition":
        return StoredEdition.opened(self.stored_id).with_parts(version=self.name)

    @property
    def previous(self) -> "Version | None":
        return Version.objects.filter(pk__lt=self.pk).first()
