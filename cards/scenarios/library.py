"""`Library`: a short way to make an edition that has only what a scenario needs."""

from collections.abc import Iterable, Mapping
from typing import Self

from cards.edition import Edition
from cards.edition.cards import Cards, CardsInMemory, CardsOverriding, ListedCard
from cards.engine.options import Options
from cards.language.record import CardRecord
from cards.language.vocabulary import DEFAULT_TERRAINS, Vocabulary
from cards.names import name_key


class Library(Edition):
    """A card that is not among `records` is looked for in `shelf`."""

    #: The key of each former name of a card, with its present name.
    aliases: Mapping[str, str]

    def __init__(
        self,
        records: Iterable[CardRecord] = (),
        vocabulary: Vocabulary | None = None,
        options: Options | None = None,
        *,
        shelf: Cards | None = None,
        confirmed: Iterable[str] = (),
    ) -> None:
        own = list(records)
        cards = CardsInMemory(map(ListedCard, own))
        super().__init__(
            cards=CardsOverriding(cards, shelf) if shelf else cards,
            vocabulary=(vocabulary or Vocabulary()).including(own, DEFAULT_TERRAINS),
            options=options or Options(),
            confirmed=frozenset(confirmed),
        )
        self.aliases = {}

    def with_aliases(self, present_names: Mapping[str, str]) -> Self:
        """A library that also finds cards by their former names."""
        added = {name_key(old): new for old, new in present_names.items()}
        return self.with_parts(aliases={**self.aliases, **added})

    def record(self, name: str) -> CardRecord:
        present = self.aliases.get(name_key(name))
        renamed = self.cards.find(present) if present and not self.cards.find(name) else None
        return renamed or super().record(name)
