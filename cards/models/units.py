import uuid
from collections.abc import Iterable
from typing import Self

from django.db import models
from django.urls import reverse

from cards.language.record import ATTACH_KINDS, STATUSES, CardRecord, as_extra
from cards.models.vocabulary import CardSet, CreatureType, Faction
from cards.names import MAX_NAME


def labelled(values: Iterable[str]) -> list[tuple[str, str]]:
    return [(value, value.capitalize()) for value in values]


class UnitQuerySet(models.QuerySet["Unit"]):
    def whole(self) -> Self:
        """With all that `Unit.record` reads, in a fixed number of queries."""
        return self.select_related("faction", "card_set")

    def having(self, key: str) -> Self:
        """Those with a value for one of the team's own fields."""
        return self.filter(extra__has_key=key)


class Unit(models.Model):
    """A card. It is saved only through `cards.catalogue.store`, which keeps its history."""

    uid = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    name = models.CharField(max_length=MAX_NAME, unique=True)
    role = models.CharField(max_length=40, default="assistant")
    faction = models.ForeignKey(Faction, models.PROTECT, "units", null=True, blank=True)
    types = models.ManyToManyField(CreatureType, "units", blank=True)
    # The many-to-many serves filters but has no order, and "Elf Horror" is not "Horror Elf".
    type_names = models.JSONField(default=list, editable=False)
    life = models.IntegerField("Life", null=True, blank=True)
    move = models.IntegerField("Move", null=True, blank=True)
    atk = models.IntegerField("ATK", null=True, blank=True)
    defense = models.IntegerField("DEF", null=True, blank=True)
    dmg = models.IntegerField("DMG", null=True, blank=True)
    armor = models.IntegerField("Armor", null=True, blank=True)
    reach = models.IntegerField("Reach", null=True, blank=True)
    text = models.TextField(blank=True)
    attach_kind = models.CharField(max_length=20, choices=labelled(ATTACH_KINDS), blank=True)
    flavor = models.TextField("flavour", blank=True)
    card_set = models.ForeignKey(
        CardSet, models.PROTECT, "units", null=True, blank=True, verbose_name="set"
    )
    status = models.CharField(max_length=20, choices=labelled(STATUSES), default="draft")
    copies = models.PositiveIntegerField(default=1)
    art = models.FileField(upload_to="art", blank=True, max_length=200)
    notes = models.TextField(blank=True)
    # The team's own fields, by key. A blank one is absent.
    extra = models.JSONField(default=dict, editable=False)

    number = models.PositiveIntegerField(default=0, editable=False)
    revision = models.PositiveIntegerField(default=1, editable=False)
    is_sample = models.BooleanField(default=False, editable=False)
    updated_at = models.DateTimeField(auto_now=True)

    objects = UnitQuerySet.as_manager()

    class Meta:
        ordering = ["name"]
        # Most pages ask for the tokens, whether any sample is left, and which search entries are
        # stale. Without these, each of those questions reads every card.
        indexes = [
            models.Index(fields=["role"], name="unit_role"),
            models.Index(fields=["role"], condition=models.Q(is_sample=True), name="unit_sample"),
            models.Index(fields=["updated_at"], name="unit_updated"),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("card", args=[self.pk])

    @property
    def record(self) -> CardRecord:
        """The card as a record. Its `art` is a path under MEDIA_ROOT."""
        return CardRecord(
            **{field: getattr(self, field) for field in PLAIN_FIELDS},
            faction=self.faction.name if self.faction else "",
            types=tuple(self.type_names),
            card_set=self.card_set.name if self.card_set else "",
            art=self.art.name or "",
            extra=as_extra(self.extra),
        )


#: The fields that have the same name and the same value on a unit and on its record.
PLAIN_FIELDS = (
    *("name", "role", "life", "move", "atk", "defense", "dmg", "armor", "reach"),
    *("text", "attach_kind", "flavor", "status", "copies", "notes"),
)
