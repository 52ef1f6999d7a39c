"""What narrows and orders the list of cards."""

from typing import Any

import django_filters
from django.db.models import QuerySet

from cards.language.record import ATTACH_KINDS, ATTRIBUTES, CARD_ROLES, STATUSES
from cards.language.stat_names import BUILT_IN_STATS
from cards.models import CardSet, CreatureType, Faction, Unit
from cards.models.units import labelled
from cards.pages.browse.facets import Facet, Sort, StatBound
from cards.search.pasting import as_terms
from cards.search.syntax import AnyOf, parse

#: The table's columns: each one's sorting key, heading and field.
COLUMNS = [
    ("name", "Name", "search_entry__name"),
    ("faction", "Faction", "faction__name"),
    ("role", "Role", "role"),
    *((key, label, ATTRIBUTES[key]) for key, label in BUILT_IN_STATS.items()),
    ("status", "Status", "status"),
    ("changed", "Changed", "updated_at"),
]


class CardFilter(django_filters.FilterSet):  # type: ignore[misc]
    faction = Facet("faction__name", label="Faction", distinct=False)
    role = Facet(label="Role", choices=labelled(CARD_ROLES), distinct=False)
    type = Facet("types__name", label="Type")
    kind = Facet("attach_kind", label="Attaches", choices=labelled(ATTACH_KINDS), distinct=False)
    set = Facet("card_set__name", label="Set", distinct=False)
    status = Facet(label="Status", choices=labelled(STATUSES), distinct=False)
    sort = Sort(label="Sort", fields=[(field, key) for key, _, field in COLUMNS])

    @classmethod
    def get_filters(cls) -> dict[str, Any]:
        return dict(super().get_filters()) | {
            f"{key}_{end}": StatBound(ATTRIBUTES[key], lookup, label=f"{label} {words}")
            for key, label in BUILT_IN_STATS.items()
            for end, lookup, words in (("min", "gte", "at least"), ("max", "lte", "at most"))
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, model in (("faction", Faction), ("type", CreatureType), ("set", CardSet)):
            self.filters[name].extra["choices"] = list(model.objects.values_list("name", "name"))

    def filter_queryset(self, queryset: QuerySet[Unit]) -> QuerySet[Unit]:
        units: QuerySet[Unit] = super().filter_queryset(queryset.order_by())
        return units.order_by(*units.query.order_by, "search_entry__name", "pk")

    @property
    def chosen(self) -> dict[str, Any]:
        """The valid values that narrow the list, by filter."""
        self.is_valid()
        values = self.form.cleaned_data.items()
        return {name: value for name, value in values if name != "sort" and value not in (None, [])}

    def as_search(self, typed: str) -> str:
        """One search that finds what the box and the filters find together."""
        terms = [self.filters[name].as_search(name, value) for name, value in self.chosen.items()]
        typed = as_terms(typed) if terms else typed
        if terms and isinstance(parse(typed), AnyOf):
            typed = f"({typed})"
        return " ".join([typed, *terms]).strip()
