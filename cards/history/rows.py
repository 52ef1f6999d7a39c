"""Writes stored states back into the rows of registered models."""

from dataclasses import dataclass
from functools import cache
from typing import Any
from uuid import uuid4

from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Model

from cards.catalogue.kinds import KINDS, Kind, State, columns, filled, relations
from cards.catalogue.recording import about_to_change
from cards.errors import BadInput
from cards.names import name_key


@dataclass(frozen=True)
class RowDifference:
    """What restoring does to one row. A state of None is no row."""

    model: str
    key: str
    before: State | None
    after: State | None
    implied: bool = False
    """It only comes or goes with the cards that name it, so the pages don't mention it."""

    @property
    def kind(self) -> Kind:
        return KINDS[self.model]

    @property
    def name(self) -> str:
        return str(filled(self.kind.model(), self.before or self.after or {}))

    def __str__(self) -> str:
        return f"The {self.kind.noun} “{self.name}”"


def name_holders(found: list[RowDifference]) -> dict[tuple[str, str], tuple[str, str]]:
    """For each row whose name, or other unique text, another has: that field, and the other's key.

    The rows are given as their model's label and their key.
    """

    @cache
    def holders(model: type[Model], field: str) -> dict[str, str]:
        rows = model._base_manager.values_list(field, "pk")
        return {name_key(value): str(pk) for value, pk in rows if value}

    taken = {}
    for each in found:
        for field in columns(each.kind.model):
            value = (each.after or {}).get(field.name)
            if field.unique and isinstance(value, str) and value != _had(each, field.name):
                holder = holders(each.kind.model, field.name).get(name_key(value), each.key)
                if holder != each.key:
                    taken[each.model, each.key] = field.name, holder
    return taken


def _had(each: RowDifference, field: str) -> object:
    return (each.before or {}).get(field)


def write_columns(found: list[RowDifference]) -> list[Model]:
    """Add and change the rows, but for their relations, which may lead to cards yet to come."""
    # One row may take the name that another gives up.
    for (label, _), (field, key) in name_holders(found).items():
        holder = KINDS[label].model._base_manager.filter(pk=key)
        about_to_change(holder)
        holder.update(**{field: uuid4().hex})
    rows = []
    for each in found:
        if each.after is not None:
            model = each.kind.model
            row = each.kind.rows([each.key]).get(each.key)
            row = filled(row or model(pk=model._meta.pk.to_python(each.key)), each.after)
            # A raw save writes the values as they are, and signal receivers leave it alone.
            row.save_base(raw=True)
            rows.append(row)
    return rows


def write_relations(each: RowDifference, row: Model) -> None:
    changed = {key: value for key, value in (each.after or {}).items() if value != _had(each, key)}
    try:
        _relate(row, changed)
        row.clean()
    except ValidationError as error:
        raise BadInput(f"{each} can't be restored. {' '.join(error.messages)}") from None


def _relate(row: Model, state: State) -> None:
    model = type(row)
    _drop_broken_keys(row)
    for field in model._meta.many_to_many:
        if field.name in state:
            related: Any = field.related_model
            getattr(row, field.name).set(related._base_manager.filter(pk__in=state[field.name]))
    for name, key in relations(model, models.SET_NULL).items():
        orphans = key.model._base_manager.filter(pk__in=state.get(name, []), **{key.name: None})
        if key.model._meta.label_lower in KINDS:
            about_to_change(orphans)
        orphans.update(**{key.name: row})
    for name, key in relations(model, models.CASCADE).items():
        if name in state:
            getattr(row, name).all().delete()
            for values in state[name]:
                part = filled(key.model(**{key.name: row}), values)
                part.save_base(raw=True)
                _relate(part, values)


def _drop_broken_keys(row: Model) -> None:
    for field in columns(type(row)):
        key = getattr(row, field.attname) if field.is_relation else None
        if key is not None and not field.related_model._base_manager.filter(pk=key).exists():
            if not field.null:
                raise ValidationError(f"Its {field.verbose_name} is deleted. Recover that first.")
            setattr(row, field.attname, None)
            row.save_base(raw=True)
