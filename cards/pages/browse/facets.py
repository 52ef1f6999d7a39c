"""The kinds of filter beside the search box. Each can say itself as a search, for printing."""

from decimal import Decimal
from typing import Any, ClassVar

import django_filters
from django import forms
from django.db.models import F, OrderBy

from cards.errors import did_you_mean
from cards.folding import fold
from cards.language.problems import quoted_words
from cards.language.record import MAX_STAT
from cards.language.record_reading import MAX_NUMBER
from cards.names import name_key
from cards.search.syntax import quote


class FacetField(forms.MultipleChoiceField):
    """Takes a choice in any case, and refuses an unknown one by name."""

    @property
    def options(self) -> list[tuple[str, str]]:
        return list(self.widget.choices)

    def clean(self, value: list[str] | None) -> list[str]:
        known = {name_key(option): option for option, _ in self.options} if value else {}
        for each in value or ():
            if name_key(each) not in known:
                hint = did_you_mean(each, known.values())
                raise forms.ValidationError(f"There is none called {quoted_words(each)}.{hint}")
        return list(dict.fromkeys(known[name_key(each)] for each in value or ()))


class Facet(django_filters.MultipleChoiceFilter):  # type: ignore[misc]
    """A card must have one of the ticked values. The facet's name is its search keyword."""

    field_class = FacetField

    def as_search(self, keyword: str, values: list[str]) -> str:
        terms = " or ".join(f"{keyword}={quote(value)}" for value in values)
        return terms if len(values) == 1 else f"({terms})"


class StatBound(django_filters.Filter):  # type: ignore[misc]
    field_class: type[forms.Field] = forms.IntegerField
    limits: ClassVar[dict[str, int]] = {"min_value": -MAX_STAT, "max_value": MAX_STAT}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **self.limits, **kwargs)

    def as_search(self, name: str, value: int | Decimal) -> str:
        number = f"{Decimal(value):f}"
        return f"{name.rpartition('_')[0]}{'>=' if self.lookup_expr == 'gte' else '<='}{number}"


class NumberBound(StatBound):
    field_class = forms.DecimalField
    limits: ClassVar = {"min_value": -MAX_NUMBER, "max_value": MAX_NUMBER, "decimal_places": 4}


class Words(django_filters.CharFilter):  # type: ignore[misc]
    """A text field must hold these words, in any case and with any accents."""

    def filter(self, units: Any, value: str) -> Any:
        return super().filter(units, fold(value or ""))

    def as_search(self, keyword: str, value: str) -> str:
        return f"{keyword}:{quote(value)}"


class Sort(django_filters.OrderingFilter):  # type: ignore[misc]
    def get_ordering_value(self, param: str) -> OrderBy:
        """Blanks come last both ways, on which SQLite and PostgreSQL otherwise differ."""
        column = F(self.param_map[param.removeprefix("-")])
        return (column.desc if param.startswith("-") else column.asc)(nulls_last=True)
