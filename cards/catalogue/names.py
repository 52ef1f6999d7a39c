"""Finds the faction, type and set rows that records name, whatever the case."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from typing import Generic, TypeVar

from cards.language.record import CardRecord
from cards.models import CardSet, CreatureType, Faction
from cards.models.vocabulary import Named
from cards.names import MAX_NAME, name_key

Row = TypeVar("Row", bound=Named)


class _Rows(Generic[Row]):
    def __init__(self, model: type[Row]) -> None:
        self.model = model
        # Two stored names may look alike, and each keeps its own cards.
        self.stored = {row.name: row for row in model._default_manager.all()}
        self.by_key = {name_key(name): row for name, row in self.stored.items()}

    def named(self, name: str) -> Row:
        """The row of that name. A new one is remembered but not saved."""
        if name in self.stored:
            return self.stored[name]
        key = name_key(name)
        if key not in self.by_key:
            self.by_key[key] = self.model(name=name)
        return self.by_key[key]

    def saved(self, name: str) -> Row:
        row = self.named(name)
        if row.pk is None:
            row.save()
        return row


class Names:
    def __init__(self) -> None:
        self.factions = _Rows(Faction)
        self.types = _Rows(CreatureType)
        self.sets = _Rows(CardSet)

    def respelt(self, record: CardRecord) -> CardRecord:
        """The record as it would be stored: "kaalik" is the Kaalik. Creates nothing."""
        return replace(
            record,
            faction=record.faction and self.factions.named(record.faction).name,
            types=tuple(dict.fromkeys(self.types.named(name).name for name in record.types)),
            card_set=record.card_set and self.sets.named(record.card_set).name,
        )

    def faction(self, name: str) -> Faction | None:
        return self.factions.saved(name) if name else None

    def card_set(self, name: str) -> CardSet | None:
        return self.sets.saved(name) if name else None

    def creature_type(self, name: str) -> CreatureType:
        return self.types.saved(name)


def copy_name(name: str, taken: Iterable[str]) -> str:
    """The first of "Name (copy)", "Name (copy 2)" and so on that is free."""
    keys = set(map(name_key, taken))
    endings = (" (copy)" if number == 1 else f" (copy {number})" for number in count(1))
    names = (name[: MAX_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(free for free in names if name_key(free) not in keys)
