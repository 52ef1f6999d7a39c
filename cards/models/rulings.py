"""Saved rulings, and the former names that keep them and old links working."""

import secrets
from typing import Any, Self

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.db import models
from django.urls import reverse
from django.utils import timezone

from cards.models.units import Unit
from cards.names import MAX_NAME
from cards.scenarios.links import pack

MAX_QUESTION = 500
MAX_ANSWER = 10_000
VERDICT_LABELS = {
    "legal": "Legal",
    "illegal": "Not allowed",
    "unknown": "Can't tell",
    "broken": "Can't be played",
}


def random_key() -> str:
    return secrets.token_hex(8)


class RulingQuerySet(models.QuerySet["Ruling"]):
    def changed(self) -> Self:
        """Those that no longer come out as they were saved."""
        return self.filter(changed_at__isnull=False)

    def seen_by(self, user: AbstractBaseUser | AnonymousUser) -> Self:
        """Until a ruling is published, it is the team's own."""
        return self.all() if user.is_authenticated else self.filter(published=True)

    def citing(self, rule_id: str) -> Self:
        return self.filter(citations__rule_id=rule_id)


class Ruling(models.Model):
    """A question, its answer, and the scenario that shows it. `cards.rulings.review` saves it."""

    key = models.SlugField(max_length=60, unique=True, default=random_key, editable=False)
    question = models.CharField(max_length=MAX_QUESTION)
    answer = models.TextField(max_length=MAX_ANSWER)
    published = models.BooleanField(
        default=True, help_text="Published rulings are printed in the rulebook."
    )
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True)
    # Kept apart from the account, which may be deleted. The samples have no author.
    author_name = models.CharField(max_length=150, blank=True)
    date = models.DateField(default=timezone.localdate)
    is_sample = models.BooleanField(default=False, editable=False)

    scenario = models.JSONField()
    pins = models.JSONField(default=dict, help_text="Which card each name in the scenario means.")
    about = models.JSONField(default=list, help_text="Rules that it shows, cited or not.")
    units = models.ManyToManyField(Unit, "rulings", blank=True)

    outcome = models.JSONField()
    # The id of the last card change under which the outcome still held. If the outcome changes, the
    # later card changes are shown as its possible causes.
    last_agreed_change = models.BigIntegerField(default=0)
    new_outcome = models.JSONField(null=True, blank=True)
    changed_at = models.DateTimeField(null=True, blank=True, db_index=True)

    objects = RulingQuerySet.as_manager()

    class Meta:
        ordering = ["is_sample", "-date", "pk"]

    def __str__(self) -> str:
        return self.question

    def get_absolute_url(self) -> str:
        return reverse("ruling", args=[self.pk])

    @property
    def link(self) -> str:
        return pack({"scenario": self.scenario, "pins": self.pins})

    @property
    def checker_url(self) -> str:
        return f"{reverse('checker')}?s={self.link}&ruling={self.key}"

    @property
    def has_changed(self) -> bool:
        return self.changed_at is not None

    @property
    def latest_outcome(self) -> dict[str, Any]:
        outcome: dict[str, Any] = self.new_outcome or self.outcome
        return outcome

    @property
    def verdict(self) -> str:
        return str(self.outcome["verdict"])

    @property
    def verdict_label(self) -> str:
        return VERDICT_LABELS[self.verdict]

    @property
    def rule_ids(self) -> list[str]:
        """The rules that it is about, then the others that its outcome cites."""
        return list(dict.fromkeys([*self.about, *self.outcome["rules"]]))


class Citation(models.Model):
    """A row for each of `Ruling.rule_ids`, so that one query finds a rule's rulings."""

    ruling = models.ForeignKey(Ruling, models.CASCADE, "citations")
    rule_id = models.CharField(max_length=100, db_index=True)

    def __str__(self) -> str:
        return self.rule_id


class CardRename(models.Model):
    """One save that renamed a card, some of its spells and abilities, or both."""

    # Not a foreign key: a deleted card can be recovered.
    uid = models.UUIDField(db_index=True)
    former_name = models.CharField(max_length=MAX_NAME)
    entries = models.JSONField(default=dict, help_text="The key of each former name: the new name.")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.former_name
