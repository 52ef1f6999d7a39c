"""The names that a team invents: rows, so that a whole game can be re-themed."""

import unicodedata
from collections.abc import Iterable
from colorsys import hls_to_rgb, rgb_to_hsv
from itertools import pairwise
from typing import Any
from zlib import crc32

from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator, RegexValidator
from django.db import models

from cards.language.definitions import Definition
from cards.language.record import MAX_TEXT
from cards.names import MAX_NAME, name_key, spelling_key, without_controls


def colour_for(name: str, taken: Iterable[str] = ()) -> str:
    """A deep colour that carries white text, as far in hue from those taken as it can be.

    With none taken, it is always the same for a name.
    """
    hues = sorted({rgb_to_hsv(*bytes.fromhex(colour[1:]))[0] for colour in taken if colour})
    if hues:
        low, high = max(pairwise([*hues, hues[0] + 1]), key=lambda gap: gap[1] - gap[0])
        hue = (low + high) / 2 % 1
    else:
        hue = crc32(spelling_key(name).encode()) % 360 / 360
    return "#" + "".join(f"{round(part * 255):02x}" for part in hls_to_rgb(hue, 0.32, 0.5))


def card_text_field(help_text: str) -> "models.TextField[str, str]":
    """The text of a definition, which is read as a card's is."""
    limit = MaxLengthValidator(MAX_TEXT)
    return models.TextField("card text", blank=True, validators=[limit], help_text=help_text)


class Named(models.Model):
    name = models.CharField(max_length=MAX_NAME, unique=True)

    class Meta:
        abstract = True
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        self.name = " ".join(without_controls(unicodedata.normalize("NFC", self.name)).split())
        # Card text ignores case, so two names that differ only in case would be the same word.
        names = dict(type(self)._default_manager.values_list("pk", "name"))
        # Two stored names may look alike, and each row can keep its own.
        keeps_name = spelling_key(names.pop(self.pk, "")) == spelling_key(self.name)
        key = spelling_key if keeps_name else name_key
        for other in names.values():
            if key(other) == key(self.name):
                raise ValidationError({"name": f"There is already one called {other}."})


class Coloured(Named):
    colour = models.CharField(
        max_length=7,
        blank=True,
        validators=[RegexValidator(r"^#[0-9a-fA-F]{6}\Z", "Write a colour like #8a3324.")],
    )

    class Meta(Named.Meta):
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.colour = self.colour or self.free_colour(self.name)
        super().save(*args, **kwargs)

    @classmethod
    def free_colour(cls, name: str = "") -> str:
        taken = cls._default_manager.order_by().values_list("colour", flat=True).distinct()
        return colour_for(name, taken)


class Faction(Coloured):
    pass


class CreatureType(Named):
    def clean(self) -> None:
        if {",", ";"} & set(self.name):
            message = "A comma or a semicolon separates a unit's types, so a name can't hold one."
            raise ValidationError({"name": message})
        super().clean()


class Terrain(Coloured):
    text = card_text_field("What a unit has while it is in such a hex, if anything.")

    @property
    def definition(self) -> Definition:
        return Definition("terrain", self.name, self.text)


class CardSet(Named):
    code = models.CharField(
        max_length=8, blank=True, help_text="A few letters for the foot of its cards."
    )

    class Meta(Named.Meta):
        verbose_name = "set"
