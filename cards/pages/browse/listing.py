"""One page of the list of cards, as an address asks for it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import QueryDict

from cards.errors import did_you_mean
from cards.language.problems import quoted_words
from cards.models import Unit
from cards.pages.browse.facets import Facet
from cards.pages.browse.filters import CardFilter
from cards.search import find
from cards.search.index import refresh_index
from cards.search.syntax import BadQuery

PAGE_SIZE = 60
#: A last page this short joins the one before, so that a game of 65 cards is one page.
ORPHANS = 15
_PAGE_KEYS = ("q", "view", "page")


@dataclass(frozen=True)
class Fault:
    """`place` is the search in three parts, with the words at fault in the middle."""

    message: str
    place: tuple[str, str, str] | None = None


class Listing:
    """A search with a fault lists no cards, so that a typing mistake can't pass for a result."""

    def __init__(
        self, parameters: QueryDict, *, with_notes: bool = True, page_size: int = PAGE_SIZE
    ) -> None:
        self.with_notes = with_notes
        self.parameters = QueryDict(mutable=True)
        for key, values in parameters.lists():
            if filled := [value for value in values if value.strip()]:
                self.parameters.setlist(key, filled)
        self.typed = " ".join(self.parameters.getlist("q")).strip()
        self.is_table = self.parameters.get("view") == "table"
        self.faults: list[Fault] = []
        self.filter = CardFilter(self.parameters, self._searched())
        self.faults += self._filter_faults()
        # The ids alone are cheap to sort, and give the count with no second search.
        ids = [] if self.faults else list(self.filter.qs.values_list("pk", flat=True))
        self.page = Paginator(ids, page_size, ORPHANS).get_page(self.parameters.get("page"))
        self.search = "" if self.faults else self.filter.as_search(self.typed)

    def _searched(self) -> QuerySet[Unit]:
        if not self.typed:
            # `find` does this for a search. Sorting and the problem badges need it too.
            refresh_index()
        try:
            return find(self.typed, with_notes=self.with_notes)
        except BadQuery as bad:
            before, words = self.typed[: bad.start], self.typed[bad.start : bad.end]
            place = (before[-60:], words[:120], self.typed[bad.end :][:60])
            self.faults.append(Fault(bad.reason, place))
            return Unit.objects.none()

    def _filter_faults(self) -> list[Fault]:
        known = [*self.filter.filters, *_PAGE_KEYS]
        unknown = [key for key in self.parameters if key not in known][:3]
        return [
            Fault(f"There is no filter called {quoted_words(key)}.{did_you_mean(key, known)}")
            for key in unknown
        ] + [
            Fault(f"{self.filter.filters[name].label}: {messages[0]}")
            for name, messages in self.filter.errors.items()
        ]

    @cached_property
    def units(self) -> list[Unit]:
        units = Unit.objects.whole().select_related("search_entry").in_bulk(list(self.page))
        return [units[pk] for pk in self.page if pk in units]

    @property
    def facets(self) -> list[dict[str, Any]]:
        chosen = self.filter.chosen
        hidden = {field.word for field in self.filter.schema.fields if field.hidden}
        return [
            {
                "name": name,
                "label": facet.label,
                "options": facet.field.options,
                "chosen": chosen.get(name, []),
            }
            for name, facet in self.filter.filters.items()
            if isinstance(facet, Facet) and facet.field.options and name not in hidden
        ]

    @property
    def stat_bounds(self) -> list[tuple[str, str, int | None, int | None]]:
        chosen = self.filter.chosen
        return [
            (each.word, each.name, chosen.get(f"{each.word}_min"), chosen.get(f"{each.word}_max"))
            for each in self.filter.schema.shown
            if each.is_number
        ]

    @property
    def text_filters(self) -> list[tuple[str, str, str]]:
        chosen, fields = self.filter.chosen, self.filter.schema.shown
        return [(f.word, f.name, chosen.get(f.word, "")) for f in fields if f.type == "text"]

    @property
    def chips(self) -> list[tuple[str, str]]:
        """Each filter in force, and the address without it."""
        chips = []
        for name, chosen in self.filter.chosen.items():
            values = chosen if isinstance(chosen, list) else [chosen]
            label = self.filter.filters[name].label + (":" if isinstance(chosen, list) else "")
            for value in values:
                rest = self.parameters.copy()
                rest.setlist(name, [each for each in values if each != value])
                rest.pop("page", None)
                chips.append((f"{label} {value}", f"?{rest.urlencode()}"))
        return chips

    @property
    def sort(self) -> str:
        return str(self.parameters.get("sort", "name"))

    @property
    def columns(self) -> list[dict[str, Any]]:
        """A first click puts names in A to Z order, and numbers and dates highest first."""
        columns = []
        for key, label, _, is_number in self.filter.columns:
            first = f"-{key}" if is_number or key == "changed" else key
            order = {key: "ascending", f"-{key}": "descending"}.get(self.sort)
            after = {"ascending": f"-{key}", "descending": key, None: first}[order]
            columns.append(
                {
                    "label": label,
                    "order": order,
                    "sort": self.sort if order else first,
                    "next_sort": after,
                    "is_number": is_number,
                }
            )
        return columns
