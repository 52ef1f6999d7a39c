"""The models whose rows history keeps, and a row as JSON. `cards.history.registered` lists them."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db import models
from django.db.models import Model

#: A row's columns, its many-to-many ids, and the rows that it owns, each under its field's name.
State = dict[str, Any]
#: A row that needs another, or the words for something else that does.
User = Model | str

#: By the model's label, such as "cards.faction".
KINDS: dict[str, "Kind"] = {}


@dataclass(frozen=True)
class Kind:
    model: type[Model]
    fields: Sequence[str] = ()
    """What people edit, by default every editable field and every owned row.

    The other fields are stored and restored too, but never count as a later edit.
    """
    describe: Callable[[State], dict[str, str]] | None = None
    """The labels and texts that the history pages compare, by default those of `fields`."""
    users: Callable[[Any], Iterable[User]] | None = None
    """What needs a row and has no foreign key to it, such as the cards that name it."""
    leave_out: Collection[str] = ()
    """Fields and relations that are not stored."""
    from_cards: bool = False
    """Storing a card creates the rows that it names, so they come and go with the card."""
    singleton: bool = False
    """A missing row means the defaults, so it is only ever changed."""

    @property
    def label(self) -> str:
        return self.model._meta.label_lower

    @property
    def noun(self) -> str:
        return str(self.model._meta.verbose_name)

    @cached_property
    def edited(self) -> Sequence[str]:
        own = [*columns(self.model), *self.model._meta.many_to_many]
        names = [field.name for field in own if field.editable]
        names += relations(self.model, models.CASCADE)
        return self.fields or [name for name in names if name not in self.leave_out]

    def rows(self, keys: Iterable[str] | None = None) -> dict[str, Model]:
        """Those of the rows that exist, or all of them."""
        to_key = self.model._meta.pk.to_python
        found = self.model._base_manager.in_bulk(None if keys is None else list(map(to_key, keys)))
        return {str(pk): row for pk, row in found.items()}

    def states(self, keys: Collection[str] | None = None) -> dict[str, State]:
        """As `rows`, with each as it is stored."""
        rows = self.rows(keys)
        if self.singleton:
            rows = {key: self.model(pk=key) for key in keys or ["1"]} | rows
        return {key: state_of(row, self.leave_out) for key, row in rows.items()}

    def users_of(self, row: Model) -> Iterator[User]:
        """What stops the row from being deleted."""
        for name in relations(self.model, models.PROTECT):
            if name not in self.leave_out:
                yield from getattr(row, name).all()
        if self.users:
            yield from self.users(row)


def columns(model: type[Model]) -> list[Any]:
    return [field for field in model._meta.concrete_fields if not field.primary_key]


def relations(model: type[Model], on_delete: object) -> dict[str, Any]:
    """The foreign keys to this model that act so on deletion, by their related names."""
    return {
        str(relation.get_accessor_name()): relation.field
        for relation in model._meta.related_objects
        if relation.one_to_many and relation.on_delete is on_delete
        # A row with a history of its own is not a part of another.
        if on_delete is not models.CASCADE or relation.field.model._meta.label_lower not in KINDS
    }


def state_of(row: Model, leave_out: Collection[str] = ()) -> State:
    """All that deleting the row would take with it."""
    model = type(row)
    state = {field.name: _value(row, field) for field in columns(model)}
    linked = [*(field.name for field in model._meta.many_to_many)]
    for name in [*linked, *relations(model, models.SET_NULL)]:
        if name not in leave_out:
            state[name] = list(getattr(row, name).order_by("pk").values_list("pk", flat=True))
    for name, owner in relations(model, models.CASCADE).items():
        if name not in leave_out:
            parts = getattr(row, name).order_by("pk")
            state[name] = [state_of(part, [owner.name]) for part in parts]
    return {name: value for name, value in state.items() if name not in leave_out}


def _value(row: Model, field: Any) -> Any:
    value = field.value_from_object(row)
    if value is None or isinstance(value, str | int | float | list | dict):
        return value
    return field.value_to_string(row)


def filled(row: Model, state: State) -> Any:
    """The row with the state's columns, unsaved. A column that the state lacks stays as it is."""
    for field in columns(type(row)):
        if field.name in state:
            setattr(row, field.attname, field.to_python(state[field.name]))
    return row
