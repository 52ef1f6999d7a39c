"""The same search, on the cards of an edition that isn't in the tables, such as a version.

A search becomes the same condition as for the database. This module works that condition out.
"""

import operator
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any

from django.db.models import F, Q, Value
from django.db.models.fields.json import KeyTransform
from django.db.models.functions import Cast
from django.db.models.lookups import Lookup

from cards.edition import Edition
from cards.edition.cards import ListedCard
from cards.folding import fold
from cards.language.record import CardRecord
from cards.models import Unit
from cards.search.catalogue import Catalogue
from cards.search.index import read_summary, summary_columns, text_columns
from cards.search.keywords import condition
from cards.search.pasting import as_terms
from cards.search.syntax import parse

_LOOKUPS: dict[str, Callable[[Any, Any], bool]] = {
    "exact": operator.eq,
    "lt": operator.lt,
    "lte": operator.le,
    "gt": operator.gt,
    "gte": operator.ge,
    "contains": operator.contains,
    "has_key": operator.contains,
    "in": lambda value, values: value in values,
}


def cards_found(query: str, edition: Edition, *, with_notes: bool = True) -> list[ListedCard]:
    """As `cards.search.find`: a blank search matches every card, retired ones too."""
    cards, catalogue = list(edition.cards.listed()), _EditionCatalogue(edition)
    if (tree := parse(as_terms(query, catalogue))) is None:
        return cards
    wanted = condition(tree, with_notes=with_notes, catalogue=catalogue)
    return [card for card in cards if _Row(card, catalogue).meets(wanted)]


class _EditionCatalogue(Catalogue):
    """A faction's, type's or set's name stands in for its id."""

    def read_rows(self, keyword: str) -> list[tuple[Any, str]]:
        words, codes = self.edition.vocabulary, self.edition.set_codes
        names: Iterable[str] = {"faction": words.factions, "type": words.types}.get(keyword, codes)
        rows = [(name, name) for name in names]
        return rows + [row for row in codes.items() if row[1] and keyword == "set"]

    def has_card_with(self, column: str, *pieces: str) -> bool:
        texts = (fold(card.record.value(column)) for card in self.edition.cards.listed())
        return any(all(piece in text for piece in pieces) for text in texts)

    def belongs(self, keyword: str, ids: Iterable[Any]) -> Q:
        def names(record: CardRecord) -> Iterable[str]:
            return record.types if keyword == "type" else [record.value(keyword)]

        wanted, cards = set(ids), self.edition.cards.listed()
        return Q(name__in={c.record.name for c in cards if wanted.intersection(names(c.record))})

    @cached_property
    def samples(self) -> set[object]:
        return set(Unit.objects.filter(is_sample=True).values_list("uid", flat=True))


class _Row:
    """A card, under the names of the columns that a search looks at."""

    def __init__(self, card: ListedCard, catalogue: _EditionCatalogue) -> None:
        self.card, self.catalogue = card, catalogue

    def meets(self, wanted: Any) -> bool:
        if isinstance(wanted, Q):
            combined = all if wanted.connector == Q.AND else any
            return combined(map(self.meets, wanted.children)) != wanted.negated
        if isinstance(wanted, Lookup):
            return _holds(str(wanted.lookup_name), self.value(wanted.lhs), self.value(wanted.rhs))
        column, _, lookup = wanted[0].rpartition("__")
        if lookup not in _LOOKUPS:
            column, lookup = wanted[0], "exact"
        return _holds(lookup, self.column(column), wanted[1])

    def value(self, expression: Any) -> Any:
        if isinstance(expression, Cast):
            return self.value(expression.get_source_expressions()[0])
        if isinstance(expression, KeyTransform):
            return self.value(expression.lhs).get(expression.key_name)
        if isinstance(expression, F):
            return self.column(expression.name)
        return expression.value if isinstance(expression, Value) else expression

    def column(self, name: str) -> Any:
        if (derived := name.removeprefix("search_entry__")) != name:
            return self._texts[derived] if derived in self._texts else self._summary[derived]
        if name == "is_sample":
            return self.card.uid in self.catalogue.samples
        value = getattr(self.card.record, name)
        return dict(value) if name == "extra" else value

    @cached_property
    def _texts(self) -> dict[str, Any]:
        return text_columns(self.card.record)

    @cached_property
    def _summary(self) -> dict[str, Any]:
        """Only a search by meaning or by problem pays for reading the card."""
        return summary_columns(read_summary(self.card.record, self.catalogue.edition))


def _holds(lookup: str, value: Any, other: Any) -> bool:
    if lookup == "isnull":
        return bool((value is None) == other)
    return value is not None and other is not None and _LOOKUPS[lookup](value, other)
