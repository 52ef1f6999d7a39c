"""What search knows of each card. All of it is derived, by `cards.search.index`."""

from django.db import models

from cards.models.units import Unit


class SearchBasis(models.Model):
    """The program and the vocabulary that some entries were derived with."""

    digest = models.CharField(max_length=16, primary_key=True)
    program = models.CharField(max_length=16)
    words = models.JSONField()

    def __str__(self) -> str:
        return self.digest


class SearchEntry(models.Model):
    """A card's text as search compares it. Each item of a list has a line break on both sides."""

    unit = models.OneToOneField(Unit, models.CASCADE, primary_key=True, related_name="search_entry")
    basis = models.CharField(max_length=16)
    as_of = models.DateTimeField()
    errors = models.PositiveIntegerField()
    warnings = models.PositiveIntegerField()
    unread = models.PositiveIntegerField()
    name = models.TextField()
    meanings = models.TextField()
    spells = models.TextField()
    abilities = models.TextField()
    text = models.TextField()
    flavor = models.TextField()
    notes = models.TextField()
    # The team's own fields that hold words, by key.
    extra = models.JSONField(default=dict)

    def __str__(self) -> str:
        return self.name
