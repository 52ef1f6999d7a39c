from typing import NotRequired, TypedDict

from django.db import models
from django.urls import reverse

from cards.models.versions import Version

MAX_MATCHUPS = 12
MAX_GAMES_A_MATCHUP = 5


class PlannedTeam(TypedDict):
    """A copy of a saved team, so that the packet and the results agree whatever becomes of it."""

    name: str
    #: The uid and the name of each slot's card.
    cards: list[list[str]]


class Matchup(TypedDict):
    teams: list[PlannedTeam]
    games: int
    #: The name of one of the version's maps. With none, the players choose.
    map: NotRequired[str]


class Night(models.Model):
    date = models.DateField()
    version = models.ForeignKey(Version, models.PROTECT, "nights")
    matchups = models.JSONField(default=list, help_text="A list of `Matchup`.")
    questions = models.TextField("questions to watch for", blank=True, max_length=2_000)

    class Meta:
        ordering = ["-date", "-pk"]
        verbose_name = "playtest night"

    def __str__(self) -> str:
        return f"{self.date.day} {self.date:%B %Y}"

    def get_absolute_url(self) -> str:
        return reverse("night", args=[self.pk])

    @property
    def question_list(self) -> list[str]:
        return [line.strip() for line in self.questions.splitlines() if line.strip()]
