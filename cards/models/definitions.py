"""Keywords and counters. Terrains and rules hold the other two sorts of definition."""

from django.core.exceptions import ValidationError
from django.db import models

from cards.errors import BadInput
from cards.language.definitions import Definition, Sort
from cards.models.vocabulary import Named, card_text_field
from cards.names import MAX_NAME

MAX_REMINDER = 500


class Defined(Named):
    sort: Sort

    class Meta(Named.Meta):
        abstract = True

    @property
    def definition(self) -> Definition:
        raise NotImplementedError

    def clean(self) -> None:
        # Imported late: the models load at start-up, and must not load the grammar.
        from cards.language.definition_reading import read_definition

        if not self.name:
            return
        try:
            self.name = read_definition(self.sort, {"name": self.name}).name
        except BadInput as fault:
            raise ValidationError({"name": str(fault)}) from None
        super().clean()
        # "Virulent" and "Virulent N" are one word on a card.
        for other in type(self)._default_manager.exclude(pk=self.pk):
            if other.definition.key == self.definition.key:
                raise ValidationError({"name": f"There is already one called {other}."})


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


class Counter(Defined):
    sort: Sort = "counter"
    text = card_text_field("What a unit has while it carries one. With none, it is only a tally.")

    @property
    def definition(self) -> Definition:
        return Definition(self.sort, self.name, self.text)
