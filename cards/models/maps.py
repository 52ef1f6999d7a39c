from typing import TYPE_CHECKING

from django.core.exceptions import ValidationError
from django.db import models

from cards.names import MAX_NAME, name_key, without_controls

if TYPE_CHECKING:
    from cards.edition.maps import GameMap

MAX_ABOUT = 300


class Map(models.Model):
    """`board` and `starts` are as `GameMap.as_dict` writes them."""

    name = models.CharField(max_length=MAX_NAME, unique=True)
    about = models.CharField("what it is like", max_length=MAX_ABOUT, blank=True)
    board = models.JSONField(default=dict, blank=True)
    starts = models.JSONField(default=dict, blank=True)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/maps/#map-{self.pk}"

    @property
    def value(self) -> "GameMap":
        # Imported late: the models load at start-up, which must not load the engine.
        from cards.edition.maps import GameMap

        return GameMap.from_dict(vars(self))

    def clean(self) -> None:
        self.name = " ".join(self.name.split())
        self.about = without_controls(" ".join(self.about.split()))
        if self.name and not (name_key(self.name) and self.name.isprintable()):
            raise ValidationError({"name": "A map's name is plain text."})
        for other in Map.objects.exclude(pk=self.pk).values_list("name", flat=True):
            if name_key(other) == name_key(self.name):
                raise ValidationError({"name": f"There is already a map called {other}."})
