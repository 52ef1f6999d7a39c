from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from typing import Any, Self

from cards.edition.cards import Cards, CardsInMemory, CardsOverriding, ListedCard
from cards.edition.icons import Icons
from cards.edition.lazy import Lazy, Part
from cards.edition.looks import Looks
from cards.edition.maps import Maps
from cards.edition.notation import Notation, notation_of
from cards.edition.rules import ChapterSource
from cards.edition.rulings import RulingSource
from cards.engine.options import Options
from cards.errors import BadInput, did_you_mean, quoted
from cards.language.definitions import Definition, Definitions
from cards.language.record import CardRecord
from cards.language.schema import Schema
from cards.language.stat_names import StatNames
from cards.language.vocabulary import Vocabulary


@dataclass(frozen=True, eq=False, repr=False)
class Edition:
    """One state of the game. `cards.library.current_edition` gives the team's present one.

    Each part is a plain value, or a `Lazy` one that is read when first used and then kept. So
    an edition costs nothing to make, and a page pays only for the parts that it shows. To add a
    part, declare it here and tell `current_edition` how to read it. Give its class `as_dict` and
    `from_dict`, so that versions keep it.
    """

    cards: Part[Cards] = Part(CardsInMemory)
    vocabulary: Part[Vocabulary] = Part(Vocabulary)
    options: Part[Options] = Part(Options)
    chapters: Part[tuple[ChapterSource, ...]] = Part(tuple)
    rulings: Part[tuple[RulingSource, ...]] = Part(tuple)
    #: The stored names of the team's own fonts.
    fonts: Part[tuple[str, ...]] = Part(tuple)
    #: The name that it was frozen under. The live game has none.
    version: Part[str] = Part(str)
    #: The ids of the provisional rules that the team has confirmed. The chapters say so too,
    #: but a ruling needs only this and shouldn't wait for the whole book.
    confirmed: Part[frozenset[str]] = Part(frozenset)
    #: The ids of the rules whose meaning the team has changed. The engine plays the originals.
    reworded: Part[frozenset[str]] = Part(frozenset)
    #: These three are keyed by the name as the team spells it. A colour is like "#8a3324".
    faction_colours: Part[Mapping[str, str]] = Part(dict)
    terrain_colours: Part[Mapping[str, str]] = Part(dict)
    set_codes: Part[Mapping[str, str]] = Part(dict)
    icons: Part[Icons] = Part(Icons)
    #: Layouts, backs, emblems and crops.
    looks: Part[Looks] = Part(Looks)
    maps: Part[Maps] = Part(Maps)

    @property
    def stats(self) -> StatNames:
        """Every stat, hidden ones too. `schema.stats_on` gives those that a card shows."""
        return self.vocabulary.stats

    @property
    def schema(self) -> Schema:
        """The team's own fields and roles."""
        return self.vocabulary.schema

    @property
    def definitions(self) -> Definitions:
        """Keywords, counters, terrain text and house rules."""
        return self.vocabulary.definitions

    @property
    def notation(self) -> Notation:
        """What shows card text with its icons, emphasis and keywords."""
        return notation_of(self.icons, self.stats, self.definitions)

    def record(self, name: str) -> CardRecord:
        """The card of that name, or BadInput with the nearest name."""
        if record := self.cards.find(name):
            return record
        hint = did_you_mean(name, self.cards.names())
        raise BadInput(f"There is no card named {quoted(name)}.{hint}")

    def with_parts(self, **parts: Any) -> Self:
        """A copy with these parts replaced. Unlike `dataclasses.replace`, it reads no other."""
        if unknown := parts.keys() - vars(self).keys():
            raise TypeError(f"An edition has no part called {min(unknown)}.")
        edition = object.__new__(type(self))
        vars(edition).update(vars(self) | parts)
        return edition

    def with_options(self, options: Options) -> Self:
        return self.with_parts(options=options)

    def with_records(self, records: Iterable[CardRecord]) -> Self:
        """A copy that has these cards, in place of any with their names, and knows their words."""
        added = list(records)
        return self.with_parts(
            cards=Lazy(lambda: CardsOverriding(CardsInMemory(map(ListedCard, added)), self.cards)),
            vocabulary=Lazy(lambda: self.vocabulary.including(added)),
        )

    def with_definitions(self, definitions: Iterable[Definition]) -> Self:
        """A copy that has these definitions, in place of any of their sorts and names."""
        added = list(definitions)
        if not added:
            return self
        vocabulary = Lazy(lambda: self.vocabulary.including(definitions=added))
        return self.with_parts(vocabulary=vocabulary)

    def with_schema(self, schema: Schema) -> Self:
        """A copy that has these fields and roles, and no others."""
        return self.with_parts(vocabulary=Lazy(lambda: self.vocabulary.including(schema=schema)))

    def loaded(self) -> Self:
        """A copy with every part and every card read now, so that no later edit can reach it."""
        parts = {part.name: getattr(self, part.name) for part in fields(self)}
        return self.with_parts(**parts | {"cards": CardsInMemory(self.cards.listed())})

    def __getstate__(self) -> dict[str, Any]:
        """A pickled edition is complete, so the process that receives it needs no database."""
        return vars(self.loaded())
