from dataclasses import replace
from pathlib import Path

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from cards.models.vocabulary import Named
from printing.order import FLIPS, MAX_MARGIN_MM, MAX_OFFSET_MM, Setup

_OFFSET = [MinValueValidator(-MAX_OFFSET_MM), MaxValueValidator(MAX_OFFSET_MM)]
_MARGIN = [MinValueValidator(0), MaxValueValidator(MAX_MARGIN_MM)]


class Printer(Named):
    """How one printer turns the paper over, where its backs land, and what it can't reach."""

    flip = models.CharField(max_length=10, choices=FLIPS, default="long")
    offset_right = models.FloatField("backs right, in mm", default=0, validators=_OFFSET)
    offset_up = models.FloatField("backs up, in mm", default=0, validators=_OFFSET)
    margin = models.FloatField("margin, in mm", null=True, blank=True, validators=_MARGIN)

    def applied_to(self, setup: Setup) -> Setup:
        offset = (self.offset_right, self.offset_up)
        return replace(setup, flip=self.flip, offset=offset, margin=self.margin or 0)

    @property
    def summary(self) -> str:
        backs = f"{self.flip} edge, right {self.offset_right:g} mm, up {self.offset_up:g} mm"
        return f"{backs}, margin {self.margin:g} mm" if self.margin else backs


class TeamFont(models.Model):
    """A font that layouts can use. It also stands in for characters which other fonts lack."""

    name = models.CharField(max_length=100)
    file = models.FileField(upload_to="fonts", max_length=200, unique=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def path(self) -> Path:
        return Path(self.file.path)


class Revision(models.Model):
    """One face that a card has had. Like history, it outlives the card."""

    uid = models.UUIDField()
    number = models.PositiveIntegerField()
    fingerprint = models.CharField(max_length=16)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["uid", "number"], name="one_face_a_revision")
        ]

    def __str__(self) -> str:
        return f"Rev. {self.number}"


class SettledLook(models.Model):
    """In one row, the colours, layouts and so on that the cards' revisions are up to date with."""

    look = models.JSONField()

    def __str__(self) -> str:
        return "The cards' look"


class PrintRun(models.Model):
    """One printing of cards. `box` is the ledger of all that the team has on paper after it."""

    made_at = models.DateTimeField(auto_now_add=True)
    author = models.CharField(max_length=150, blank=True)
    description = models.CharField(max_length=300)
    count = models.PositiveIntegerField()
    pulled = models.JSONField(default=list)
    box = models.JSONField()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{self.made_at:%Y-%m-%d %H:%M} UTC: {self.description}"
