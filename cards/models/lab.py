"""The balance lab's runs, and the figure that each gave a card."""

import time
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.urls import reverse

from cards.models.versions import StoredEdition

if TYPE_CHECKING:
    from cards.edition import Edition

#: With a run's number, this names its edition wherever a version can be named.
RUN_NAME = "Lab run "
_SILENCE_SECONDS = 10


class LabRunManager(models.Manager["LabRun"]):
    def get_queryset(self) -> models.QuerySet["LabRun"]:
        return super().get_queryset().defer("results")


class LabRun(models.Model):
    class Ending(models.TextChoices):
        FINISHED = "finished"
        STOPPED = "stopped"
        INTERRUPTED = "interrupted"
        FAILED = "failed"

    # After a restore, another run may have the number of one that is still being played.
    uid = models.UUIDField(default=uuid4, unique=True, editable=False)
    title = models.TextField()
    author_name = models.CharField(max_length=150, blank=True)
    started_at = models.DateTimeField(auto_now_add=True)
    stored = models.ForeignKey(StoredEdition, models.PROTECT, "lab_runs")
    plan = models.JSONField(help_text="What to play: a `cards.lab_runs.plans.Plan`.")
    stop_asked = models.BooleanField(default=False)
    ending = models.CharField(max_length=20, choices=Ending, blank=True)
    stage = models.CharField(max_length=20, default="Starting")
    percent_done = models.PositiveSmallIntegerField(default=0)
    games = models.PositiveIntegerField(default=0, help_text="How many the results are of.")
    results = models.JSONField(null=True, help_text="As `simulate --json` prints them.")

    objects = LabRunManager()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{RUN_NAME}{self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("lab-run", args=[self.pk])

    @cached_property
    def edition(self) -> "Edition":
        """The game that it was played on, without any changes that it tries.

        It has the run's name even if it is a version's, so that no game of it passes for people's.
        """
        return StoredEdition.opened(self.stored_id).with_parts(version=str(self))

    @property
    def sign_of_life(self) -> Path:
        """The server touches this file while the run plays. No backup holds it, and a server that
        has gone stops touching it, so neither a restore nor a restart leaves a run as playing."""
        return Path(settings.CACHE_DIR, "lab", self.uid.hex)

    @property
    def is_watched(self) -> bool:
        try:
            return abs(time.time() - self.sign_of_life.stat().st_mtime) < _SILENCE_SECONDS
        except FileNotFoundError:
            return False

    @property
    def is_playing(self) -> bool:
        return not self.ending and self.is_watched

    @property
    def state(self) -> str:
        return self.ending or ("playing" if self.is_watched else self.Ending.INTERRUPTED)


class LabFigure(models.Model):
    """One card's part of a run's results, so that its page needn't open the run or its edition."""

    run = models.ForeignKey(LabRun, models.CASCADE, "figures")
    card_uid = models.UUIDField(db_index=True)
    finding = models.JSONField()
    played = models.JSONField(help_text="The card as the run had it.")

    def __str__(self) -> str:
        return f"{self.finding['name']} in run {self.run_id}"
