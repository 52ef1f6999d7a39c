"""Keywords and counters. Terrains and rules hold the other two sorts of definition."""

from django.core.exceptions import ValidationError
from django.db import models

from cards.errors import BadInput
from cards.language.definition_reading import MAX_REMINDER, read_definition
from cards.language.definitions import Definition, Sort
from cards.models.vocabulary import Named, card_text_field
from cards.names import MAX_NAME


class Defined(Named):
    sort: Sort

    class Meta(Named.Meta):
        abstract = True

    @property
    def definition(self) -> Definition:
        raise NotImplementedError

    def clean(self) -> None:
        if not self.name:
            return
        self.name = self._checked("name", {"name": self.name}).name
        super().clean()
        # "Virulent" and "Virulent N" are one word on a card.
        for other in type(self)._default_manager.exclude(pk=self.pk):
            if other.definition.key == self.definition.key:
                raise ValidationError({"name": f"There is already one called {other}."})

    def _checked(self, field: str, values: dict[str, str]) -> Definition:
        """These values, held to the same rules as in a file."""
        try:
            return read_definition(self.sort, values)
        except BadInput as fault:
            raise ValidationError({field: str(fault)}) from None


class Keyword(Defined):
    sort: Sort = "keyword"
    text = card_text_field("What a unit with this keyword has. With none, it is only a mark.")
    verb = models.CharField(
        max_length=MAX_NAME,
        blank=True,
        help_text="For a status: with “stun” here, a card can say “Stun target enemy for 2 turns”.",
    )
    reminder = models.CharField(
        max_length=MAX_REMINDER,
        blank=True,
        help_text="Shorter words to print in brackets after the keyword, in place of its text.",
    )
    print_reminder = models.BooleanField("print a reminder on cards, where it fits", default=True)

    @property
    def definition(self) -> Definition:
        return Definition(
            self.sort,
            self.name,
            self.text,
            self.verb,
            self.reminder,
            print_reminder=self.print_reminder,
        )

    def clean(self) -> None:
        self.verb = self.verb and self._checked("verb", {"name": "Any", "verb": self.verb}).verb
        super().clean()


class Counter(Defined):
    sort: Sort = "counter"
    text = card_text_field("What a unit has while it carries one. With none, it is only a tally.")

    @property
    def definition(self) -> Definition:
        return Definition(self.sort, self.name, self.text)
