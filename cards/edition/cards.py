"""An edition's cards. They are asked for by name, so that a ruling reads only those it needs."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Protocol
from uuid import UUID

from cards.language.record import CardRecord
from cards.names import ByName


class ListedCard(NamedTuple):
    """A card, with what only the catalogue knows of it. A card from a file has the defaults."""

    record: CardRecord
    uid: UUID | None = None
    pk: int | None = None
    number: int = 0
    revision: int = 0


class Cards(Protocol):
    def find(self, name: str) -> CardRecord | None:
        """The card of that name, in any letter case."""

    def names(self) -> Iterable[str]: ...

    def listed(self) -> Iterable[ListedCard]:
        """Every card, retired ones included. This reads them all."""


class CardsInMemory:
    def __init__(self, cards: Iterable[ListedCard] = ()) -> None:
        self._by_name = ByName((card.record.name, card) for card in cards)

    def find(self, name: str) -> CardRecord | None:
        card = self._by_name.get(name)
        return card.record if card else None

    def names(self) -> Iterable[str]:
        return (card.record.name for card in self.listed())

    def listed(self) -> Iterable[ListedCard]:
        return self._by_name.values()


@dataclass(frozen=True)
class CardsOverriding:
    """Two sets of cards as one. Where both have a name, the card in `first` is used."""

    first: Cards
    rest: Cards

    def find(self, name: str) -> CardRecord | None:
        return self.first.find(name) or self.rest.find(name)

    def names(self) -> Iterable[str]:
        yield from self.first.names()
        yield from (name for name in self.rest.names() if not self.first.find(name))

    def listed(self) -> Iterable[ListedCard]:
        yield from self.first.listed()
        yield from (card for card in self.rest.listed() if not self.first.find(card.record.name))
