"""The team's layouts, backs, emblems and crops. `cards.edition.looks` has them as plain values."""

from django.db import models

from cards.edition.layout_reading import read_layout
from cards.edition.layouts import Layout
from cards.edition.looks import Crop, Look
from cards.models.units import Unit
from cards.names import MAX_NAME


class TeamLayout(models.Model):
    name = models.CharField(max_length=MAX_NAME, unique=True)
    design = models.JSONField(help_text="All of the layout but its name.")

    class Meta:
        ordering = ["name"]
        verbose_name = "layout"

    def __str__(self) -> str:
        return self.name

    @property
    def value(self) -> Layout:
        return read_layout(self.design | {"name": self.name})


class ChosenLook(models.Model):
    """The layout, back and emblem of one role, faction or set, or of all cards.

    It holds names, since the built-in roles and the shipped layouts have no rows to point at.
    """

    owner = models.CharField(max_length=MAX_NAME + 10, unique=True, help_text="As faction:Kaalik.")
    layout = models.CharField(max_length=MAX_NAME, blank=True)
    back = models.CharField(max_length=60, blank=True)
    emblem = models.CharField(max_length=60, blank=True)

    class Meta:
        ordering = ["owner"]
        verbose_name = "look"

    def __str__(self) -> str:
        return self.value.owner

    @property
    def value(self) -> Look:
        group, _, name = self.owner.partition(":")
        return Look(group, name, self.layout, self.back, self.emblem)


class ArtCrop(models.Model):
    art = models.CharField(max_length=200, unique=True)
    x = models.FloatField("across")
    y = models.FloatField("down")
    zoom = models.FloatField()

    class Meta:
        ordering = ["art"]
        verbose_name = "crop"

    def __str__(self) -> str:
        card = Unit.objects.filter(art=self.art).values_list("name", flat=True).first()
        return f"The art of {card}" if card else "A picture that no card has"

    @property
    def value(self) -> Crop:
        return Crop(self.x, self.y, self.zoom)
