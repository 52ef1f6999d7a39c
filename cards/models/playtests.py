"""Games that were played. Each keeps its own copy of the teams, which may change or go."""

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from cards.models.references import CardReference
from cards.models.teams import Team
from cards.names import MAX_NAME

MAX_MINUTES = 1_440


class Playtest(models.Model):
    class Winner(models.TextChoices):
        FIRST = "1", "Player 1"
        SECOND = "2", "Player 2"
        DRAW = "draw", "A draw"

    date = models.DateField()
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

    def field_team(self, player: int, team: Team) -> None:
        """Record the team as it is now, in place of whatever that player had."""
        self.sides.filter(player=player).delete()
        side = self.sides.create(player=player, team=team, team_name=team.name)
        Appearance.objects.bulk_create(
            Appearance(side=side, card_uid=unit.uid, card_name=unit.name, revision=unit.revision)
            for unit in team.units
        )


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


class Appearance(CardReference):
    side = models.ForeignKey(Side, models.CASCADE, "appearances")
    revision = models.PositiveIntegerField()

    class Meta:
        ordering = ["pk"]
