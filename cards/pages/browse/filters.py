"""What narrows and orders the list of cards."""

from typing import Any, NamedTuple

import django_filters
from django.db.models import QuerySet

from cards.language.record import ATTACH_KINDS, STATUSES
from cards.language.schema import Field
from cards.library import current_schema
from cards.models import CardSet, CreatureType, Faction, Unit
from cards.models.units import labelled
from cards.pages.browse.facets import Facet, NumberBound, Sort, StatBound, Words
from cards.search.columns import column_of
from cards.search.pasting import as_terms
from cards.search.syntax import AnyOf, parse


class Column(NamedTuple):
    """A column of the table."""

    key: str
    """What an address sorts it by."""
    label: str
    field: str
    is_number: bool = False


class CardFilter(django_filters.FilterSet):  # type: ignore[misc]
    faction = Facet("faction__name", label="Faction", distinct=False)
    role = Facet(label="Role", distinct=False)
    type = Facet("types__name", label="Type")
    kind = Facet("attach_kind", label="Attaches", choices=labelled(ATTACH_KINDS), distinct=False)
    set = Facet("card_set__name", label="Set", distinct=False)
    status = Facet(label="Status", choices=labelled(STATUSES), distinct=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.schema = current_schema()
        for name, model in (("faction", Faction), ("type", CreatureType), ("set", CardSet)):
            self.filters[name].extra["choices"] = list(model.objects.values_list("name", "name"))
        roles = self.schema.all_roles.values()
        self.filters["role"].extra["choices"] = [(role.key, role.label) for role in roles]
        # A field's own name may hold anything, so the database knows it by its place.
        self.aliases = {key: f"field_{place}" for place, key in enumerate(self.schema.by_key)}
        for key, field in self.schema.by_key.items():
            self.filters.update(_filters_of(field, self.aliases[key]))
        self.columns = [
            Column("name", "Name", "search_entry__name"),
            Column("faction", "Faction", "faction__name"),
            Column("role", "Role", "role"),
            *(Column(f.word, f.name, self.aliases[f.key], f.is_number) for f in self.schema.shown),
            Column("status", "Status", "status"),
            Column("changed", "Changed", "updated_at"),
        ]
        self.filters["sort"] = Sort(label="Sort", fields=[(c.field, c.key) for c in self.columns])

    def filter_queryset(self, queryset: QuerySet[Unit]) -> QuerySet[Unit]:
        columns = {self.aliases[key]: column_of(each) for key, each in self.schema.by_key.items()}
        units: QuerySet[Unit] = super().filter_queryset(queryset.alias(**columns).order_by())
        return units.order_by(*units.query.order_by, "search_entry__name", "pk")

    @property
    def chosen(self) -> dict[str, Any]:
        """The valid values that narrow the list, by filter."""
        self.is_valid()
        values = self.form.cleaned_data.items()
        return {
            name: value for name, value in values if name != "sort" and value not in (None, "", [])
        }

    def as_search(self, typed: str) -> str:
        """One search that finds what the box and the filters find together."""
        terms = [self.filters[name].as_search(name, value) for name, value in self.chosen.items()]
        typed = as_terms(typed) if terms else typed
        if terms and isinstance(parse(typed), AnyOf):
            typed = f"({typed})"
        return " ".join([typed, *terms]).strip()


def _filters_of(field: Field, alias: str) -> dict[str, Any]:
    if field.is_number:
        bound = StatBound if field.type == "stat" else NumberBound
        return {
            f"{field.word}_{end}": bound(alias, lookup, label=f"{field.name} {words}")
            for end, lookup, words in (("min", "gte", "at least"), ("max", "lte", "at most"))
        }
    if field.choices:
        choices = [(choice, choice) for choice in field.choices]
        return {field.word: Facet(alias, label=field.name, choices=choices, distinct=False)}
    return {field.word: Words(alias, "contains", label=f"{field.name} has")}
