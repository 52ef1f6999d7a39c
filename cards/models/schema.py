"""The team's own fields and roles. `cards.language.schema` has the same as plain values."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ValidationError
from django.db import models

from cards.errors import BadInput
from cards.language.record_reading import read_value
from cards.language.schema import FIELD_TYPES, Field, Role, Schema
from cards.language.schema_reading import read_field, read_role
from cards.models.units import Unit, labelled
from cards.models.vocabulary import Named


class CardField(Named):
    """A stat, number, text or choice. Each built-in stat has a row too, to be renamed or hidden."""

    type = models.CharField(max_length=10, choices=labelled(FIELD_TYPES), default="number")
    choices = models.TextField(blank=True, help_text="For a choice: one on each line.")
    renames = models.CharField(max_length=10, blank=True, editable=False)
    hidden = models.BooleanField(
        default=False,
        help_text="Leave it off the cards, the editor and the table. Cards keep their values, "
        "and the checker still counts them.",
    )

    class Meta(Named.Meta):
        ordering = ["pk"]
        verbose_name = "field"

    @property
    def value(self) -> Field:
        choices = tuple(self.choices.splitlines())
        return Field(self.name, self.type, choices, self.renames, self.hidden)

    def clean(self) -> None:
        super().clean()
        others = Schema().including(row.value for row in CardField.objects.exclude(pk=self.pk))
        if (namesake := others.find(self.name)) and namesake.key != self.renames:
            raise ValidationError({"name": f"That is a name of the field {namesake.name}."})
        if not self.name:
            return
        typed = {"choices": self.choices if self.type == "choice" else "", "type": self.type}
        with _as_validation_error():
            field = read_field({"name": self.name, "renames": self.renames, **typed}, others)
            self.choices = "\n".join(field.choices)
            self._check_values(field)

    def _check_values(self, field: Field) -> None:
        """A new type or a shorter list of choices must still fit every card."""
        stored = CardField.objects.filter(pk=self.pk, renames="").first()
        key, schema = stored.value.key if stored else "", Schema((field,))
        for name, values in Unit.objects.having(key).values_list("name", "extra") if key else ():
            try:
                read_value(field.key, values[key], schema)
            except BadInput as fault:
                raise BadInput(f"Change the card {name} first: {fault}") from None


class CardRole(Named):
    """A sort of card that is not a unit. One named as a built-in role only lists its fields."""

    free_text = models.BooleanField(
        default=True,
        help_text="Its text prints as typed. Without this, it is checked as spells and abilities.",
    )
    lists_fields = models.BooleanField(
        "only the fields ticked below",
        default=False,
        help_text="Without this, it has every number, text and choice, and only a unit has stats.",
    )
    fields = models.ManyToManyField(CardField, "roles", blank=True)

    class Meta(Named.Meta):
        ordering = ["pk"]
        verbose_name = "role"

    @property
    def value(self) -> Role:
        keys = tuple(row.value.key for row in self.fields.all()) if self.lists_fields else None
        return Role(self.name, keys, self.free_text)

    def clean(self) -> None:
        super().clean()
        others = CardRole.objects.exclude(pk=self.pk).values_list("name", flat=True)
        if self.name:
            with _as_validation_error():
                role = read_role(self.name, Schema(roles=tuple(map(Role, others))))
            was = CardRole.objects.filter(pk=self.pk).values_list("name", flat=True).first()
            if was and was != role.key and (role.is_unit or Role(was).is_unit):
                raise ValidationError({"name": "A built-in role keeps its name."})
            if role.is_unit:
                self.name, self.free_text = role.key, True


@contextmanager
def _as_validation_error() -> Iterator[None]:
    try:
        yield
    except BadInput as fault:
        raise ValidationError(str(fault)) from None
