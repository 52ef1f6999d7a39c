"""Games that were played. Each keeps its own copy of the teams, which may change or go."""

from collections.abc import Iterable

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse

from cards.models.history import Rename
from cards.models.inbox import InboxItem
from cards.models.nights import Night
from cards.models.references import CardReference
from cards.models.teams import Team
from cards.models.versions import Version
from cards.names import MAX_NAME

MAX_MINUTES = 1_440
MAX_TURNS = 999
MAX_CARD_NOTE = 2_000


class Playtest(InboxItem):
    class Winner(models.TextChoices):
        FIRST = "1", "Player 1"
        SECOND = "2", "Player 2"
        DRAW = "draw", "A draw"

    date = models.DateField()
    # A game with no version was played with the live cards of its day.
    version = models.ForeignKey(Version, models.PROTECT, "playtests", null=True, blank=True)
    night = models.ForeignKey(Night, models.SET_NULL, "playtests", null=True, blank=True)
    person_1 = models.CharField(max_length=MAX_NAME, blank=True)
    person_2 = models.CharField(max_length=MAX_NAME, blank=True)
    began = models.PositiveSmallIntegerField(
        "who began", null=True, blank=True, choices=[(1, "Player 1"), (2, "Player 2")]
    )
    turns = models.PositiveIntegerField(
        null=True, blank=True, validators=[MinValueValidator(1), MaxValueValidator(MAX_TURNS)]
    )
    link = models.TextField(blank=True, editable=False, help_text="Of a game in the checker.")
    finished = models.BooleanField(default=True)
    winner = models.CharField(max_length=4, choices=Winner, blank=True)
    minutes = models.PositiveIntegerField(
        null=True, blank=True, validators=[MinValueValidator(1), MaxValueValidator(MAX_MINUTES)]
    )
    notes = models.TextField(blank=True, max_length=10_000)
    author_name = models.CharField(max_length=150, blank=True, editable=False)

    class Meta:
        ordering = ["-date", "-pk"]

    def __str__(self) -> str:
        return f"Playtest of {self.date}"

    def get_absolute_url(self) -> str:
        return reverse("playtest", args=[self.pk])

    def field(
        self, player: int, name: str, cards: Iterable["Appearance"], team: Team | None = None
    ) -> None:
        """Record these cards in place of whatever that player had."""
        self.sides.filter(player=player).delete()
        side = self.sides.create(player=player, team=team, team_name=name)
        for card in cards:
            card.side = side
            card.save()

    def field_team(self, player: int, team: Team) -> None:
        """Record the team as it is now. `cards.teams.line_ups` keeps its keywords' meanings too."""
        cards = [
            Appearance(
                card_uid=unit.uid,
                card_name=unit.name,
                revision=unit.revision,
                played={"records": [unit.record.as_dict()], "renamed": Rename.last_batch()},
            )
            for unit in team.units
        ]
        self.field(player, team.name, cards, team)


class Side(models.Model):
    playtest = models.ForeignKey(Playtest, models.CASCADE, "sides")
    player = models.PositiveSmallIntegerField()
    team = models.ForeignKey(Team, models.SET_NULL, "sides", null=True)
    team_name = models.CharField(max_length=MAX_NAME)

    class Meta:
        ordering = ["player"]
        constraints = [
            models.UniqueConstraint(fields=["playtest", "player"], name="one_team_a_player")
        ]

    def __str__(self) -> str:
        return self.team_name

    @property
    def won(self) -> bool:
        return self.playtest.winner == str(self.player)

    @property
    def person(self) -> str:
        return self.playtest.person_1 if self.player == 1 else self.playtest.person_2


class Appearance(CardReference):
    side = models.ForeignKey(Side, models.CASCADE, "appearances")
    revision = models.PositiveIntegerField()
    played = models.JSONField(
        null=True, help_text="A `cards.teams.as_played.Played`, or null where it is not known."
    )

    class Meta:
        ordering = ["pk"]


class CardNote(CardReference):
    """What the players said of one card in one game."""

    playtest = models.ForeignKey(Playtest, models.CASCADE, "card_notes")
    text = models.TextField(max_length=MAX_CARD_NOTE)

    class Meta:
        ordering = ["pk"]
