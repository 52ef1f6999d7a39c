from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db import models, transaction
from django.urls import reverse

from cards.models.references import CardReference
from cards.models.units import Unit
from cards.names import MAX_NAME

ASSISTANTS = 3
SLOT_ROLES = ("explorer", *["assistant"] * ASSISTANTS)


@dataclass(frozen=True)
class Member:
    """Who fills a slot. `unit` is None once the card has been deleted."""

    role: str
    name: str
    unit: Unit | None

    @property
    def fault(self) -> str:
        if self.unit is None:
            return f"{self.name} has been deleted."
        return "" if self.unit.role == self.role else f"{self.name} is no longer an {self.role}."


class Team(models.Model):
    """One explorer and three assistants. One assistant may fill several slots."""

    name = models.CharField(max_length=MAX_NAME, unique=True)
    notes = models.TextField(blank=True, max_length=10_000)
    is_sample = models.BooleanField(default=False, editable=False)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("team", args=[self.pk])

    @cached_property
    def members(self) -> list[Member]:
        return self.with_members([self])[0].members

    @property
    def units(self) -> list[Unit]:
        """The explorer, then the assistants, with repeats. A deleted card is left out."""
        return [member.unit for member in self.members if member.unit]

    @property
    def faults(self) -> list[str]:
        """Why the team can't be fielded as it stands."""
        return list(dict.fromkeys(member.fault for member in self.members if member.fault))

    @transaction.atomic
    def save_with(self, units: Sequence[Unit]) -> None:
        """Save the team with this explorer and these assistants, in that order."""
        self.save()
        TeamSlot.objects.filter(team=self).delete()
        TeamSlot.objects.bulk_create(
            TeamSlot(team=self, position=position, card_uid=unit.uid, card_name=unit.name)
            for position, unit in enumerate(units)
        )
        self.__dict__.pop("members", None)

    @staticmethod
    def with_members(teams: Iterable["Team"]) -> list["Team"]:
        """The teams, with the members of them all read in two queries."""
        by_id = {team.pk: team for team in teams}
        slots = TeamSlot.objects.filter(team__in=by_id)
        fielded = Unit.objects.whole().filter(uid__in=slots.values("card_uid"))
        units = {unit.uid: unit for unit in fielded}
        for team in by_id.values():
            team.members = []
        for slot in slots:
            unit = units.get(slot.card_uid)
            member = Member(SLOT_ROLES[slot.position], unit.name if unit else slot.card_name, unit)
            by_id[slot.team_id].members.append(member)
        return list(by_id.values())


class TeamSlot(CardReference):
    team = models.ForeignKey(Team, models.CASCADE, "slots")
    position = models.PositiveSmallIntegerField()

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["team", "position"], name="one_card_a_slot")]
