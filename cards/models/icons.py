"""The icons that the team has uploaded."""

import re

from django.core.exceptions import ValidationError
from django.db import models

from cards.models.vocabulary import Named
from cards.names import MAX_NAME, without_controls

NAME_ADVICE = "A name is a word or a few, with no brace or star."


class Icon(Named):
    #: A name from `cards.drawings.store_icon`.
    picture = models.CharField(max_length=100)

    def clean(self) -> None:
        if self.name and not icon_name(self.name):
            raise ValidationError({"name": NAME_ADVICE})
        self.name = icon_name(self.name)
        super().clean()


def icon_name(typed: str) -> str:
    """The name without any braces around it, or nothing if card text couldn't write it."""
    name = " ".join(without_controls(typed).strip("{} ").split())
    return "" if re.search("[{}*]", name) or len(name) > MAX_NAME else name
