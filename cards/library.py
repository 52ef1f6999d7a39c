"""Turns rows into the engine's values: the stored cards and words, and the options in force."""

from collections.abc import Iterable
from functools import cached_property

from cards.catalogue.lint import current_vocabulary
from cards.language.record import CardRecord
from cards.models import GameOptions, Rule, Unit
from cards.names import name_key
from cards.scenarios.library import Library


class StoredCards:
    """The catalogue as a shelf. It fetches only the cards that a scenario names."""

    def __init__(self) -> None:
        self.fetched: dict[str, CardRecord | None] = {}

    def find(self, name: str) -> CardRecord | None:
        if name not in self.fetched:
            self.fetched[name] = self._fetch(name) or self._fetch(
                self._spellings.get(name_key(name))
            )
        return self.fetched[name]

    def names(self) -> Iterable[str]:
        return self._spellings.values()

    def _fetch(self, name: str | None) -> CardRecord | None:
        unit = Unit.objects.whole().filter(name=name).first() if name else None
        return unit.record if unit else None

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return {name_key(name): name for name in Unit.objects.values_list("name", flat=True)}


def current_library(records: Iterable[CardRecord] = ()) -> Library:
    """The game as the team has it now, with `records` ahead of the stored cards."""
    return Library(
        records,
        current_vocabulary(),
        GameOptions.current(),
        shelf=StoredCards(),
        confirmed=Rule.objects.confirmed().ids(),
    )
