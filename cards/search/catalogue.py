"""What a search needs to know of the game whose cards it looks through."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from django.db.models import Q

from cards.edition import Edition
from cards.library import current_edition, current_schema
from cards.models import CardSet, CreatureType, Faction, SearchEntry, Unit
from cards.models.vocabulary import Named

NAMES: dict[str, type[Named]] = {"faction": Faction, "type": CreatureType, "set": CardSet}


class Catalogue:
    """The live game's, once the index is fresh. `cards.search.in_memory` has any other's."""

    def __init__(self, edition: Edition | None = None) -> None:
        self.edition = edition or current_edition()
        self.schema = edition.schema if edition else current_schema()
        self.rows = cache(self.read_rows)

    def read_rows(self, keyword: str) -> list[tuple[Any, str]]:
        """The id and the name of each faction, type or set. A set's code is a second name."""
        rows = list(NAMES[keyword]._default_manager.values_list("pk", "name"))
        if keyword == "set":
            rows += CardSet.objects.exclude(code="").values_list("pk", "code")
        return rows

    def has_card_with(self, column: str, *pieces: str) -> bool:
        """Whether one card's text or flavour has all these pieces, which are folded."""
        wanted = (Q(**{f"{column}__contains": piece}) for piece in pieces)
        return SearchEntry.objects.filter(*wanted).exists()

    def belongs(self, keyword: str, ids: Iterable[Any]) -> Q:
        if keyword == "type":
            links = Unit.types.through.objects.filter(creaturetype__in=ids)
            return Q(pk__in=links.values("unit"))
        column = "card_set" if keyword == "set" else keyword
        return Q(**{f"{column}__isnull": False, f"{column}__in": ids})
