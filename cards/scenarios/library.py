"""The cards, words and options that a scenario draws on."""

from collections.abc import Iterable, Mapping
from copy import copy
from typing import Protocol, Self

from cards.engine.options import Options
from cards.errors import BadInput, did_you_mean, quoted
from cards.language.record import CardRecord
from cards.language.vocabulary import DEFAULT_TERRAINS, Vocabulary
from cards.names import name_key


class Shelf(Protocol):
    """Somewhere to look for a card by its name."""

    def find(self, name: str) -> CardRecord | None: ...

    def names(self) -> Iterable[str]: ...


class Records:
    """A shelf of cards that are already in memory."""

    def __init__(self, records: Iterable[CardRecord]) -> None:
        self.by_key = {name_key(record.name): record for record in records}

    def find(self, name: str) -> CardRecord | None:
        return self.by_key.get(name_key(name))

    def names(self) -> Iterable[str]:
        return (record.name for record in self.by_key.values())


class Library:
    """Its own records come ahead of `shelf`. `confirmed` rules are no longer called provisional."""

    def __init__(
        self,
        records: Iterable[CardRecord] = (),
        vocabulary: Vocabulary | None = None,
        options: Options | None = None,
        *,
        shelf: Shelf | None = None,
        confirmed: Iterable[str] = (),
    ) -> None:
        own = list(records)
        self.shelves: tuple[Shelf, ...] = (Records(own), shelf) if shelf else (Records(own),)
        self.vocabulary = (vocabulary or Vocabulary()).including(own, DEFAULT_TERRAINS)
        self.options = options or Options()
        self.confirmed = frozenset(confirmed)
        self.aliases: dict[str, str] = {}

    def with_records(self, records: Iterable[CardRecord]) -> Self:
        """A library in which these cards come ahead of all others."""
        ahead, library = list(records), copy(self)
        library.shelves = (Records(ahead), *self.shelves)
        library.vocabulary = self.vocabulary.including(ahead)
        return library

    def with_options(self, options: Options) -> Self:
        library = copy(self)
        library.options = options
        return library

    def with_aliases(self, present_names: Mapping[str, str]) -> Self:
        """A library that also finds cards by their former names."""
        library = copy(self)
        library.aliases = self.aliases | {name_key(old): new for old, new in present_names.items()}
        return library

    def record(self, name: str) -> CardRecord:
        """The card of that name, or BadInput with the nearest name."""
        for wanted in filter(None, (name, self.aliases.get(name_key(name)))):
            for shelf in self.shelves:
                if record := shelf.find(wanted):
                    return record
        names = (known for shelf in self.shelves for known in shelf.names())
        raise BadInput(f"There is no card named {quoted(name)}.{did_you_mean(name, names)}")
