"""The icons that the team has uploaded."""

import re

from django.core.exceptions import ValidationError
from django.db import models

from cards.models.vocabulary import Named


class Icon(Named):
    #: A name from `cards.drawings.store_icon`.
    picture = models.CharField(max_length=100)

    def clean(self) -> None:
        self.name = self.name.strip("{} ")
        if re.search("[{}*]", self.name) or not self.name:
            raise ValidationError({"name": "A name is a word or a few, with no brace or star."})
        super().clean()
