"""The words that the team owns: factions, types, terrains, stats, definitions and tokens."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from cards.language.definitions import NO_DEFINITIONS, Definition, Definitions
from cards.language.record import TOKEN, CardRecord
from cards.language.schema import BUILT_IN_SCHEMA, Schema
from cards.language.stat_names import BUILT_IN_STATS, StatNames
from cards.names import name_key

DEFAULT_TERRAINS = ("grass", "dirt", "forest", "water", "sand", "stone")

# The rules define these. A spreadsheet whose Type column says "Unit" must not change every card.
_GAME_NOUN = re.compile(r"(unit|explorer|assistant|token)s?|(all|enem)(y|ies)")

# Endings whose plural is not simply "-s". The first is the one that `plural` writes.
_ENDINGS: tuple[tuple[str, tuple[str, ...]], ...] = (
    ("human$", ("humans",)),
    ("shaman$", ("shamans",)),
    ("man$", ("men",)),
    ("person$", ("people",)),
    ("child$", ("children",)),
    ("(?<=[ml])ouse$", ("ice",)),
    ("goose$", ("geese",)),
    ("^ox$", ("oxen",)),
    ("cyclops$", ("cyclopes",)),
    ("(?<=folk)$|(?<=fish)$|(?<=kin)$|(?<=dead)$|(?<=spawn)$|(?<=sheep)$", ("",)),
    ("(?<=[lr])f$|(?<=ea|ie)f$|(?<=i)fe$", ("ves",)),
    ("(?<=[^aeiou])y$", ("ies",)),
    ("us$", ("uses", "i")),
    ("(?<=[sxz])$|(?<=[cs]h)$", ("es",)),
    ("(?<=o)$", ("s", "es")),
    ("(?<=a)$", ("s", "e")),
)


def plurals(name: str) -> tuple[str, ...]:
    """Every plural of a name that a designer might type, the likeliest first."""
    for ending, replacements in _ENDINGS:
        if match := re.search(ending, name, re.IGNORECASE):
            stem, old = name[: match.start()], match.group()
            endings = (new.capitalize() if old[:1].isupper() else new for new in replacements)
            return (*(stem + new for new in endings), name + "s")
    return (name + "s",)


def is_game_noun(name: str) -> bool:
    return bool(_GAME_NOUN.fullmatch(name_key(name)))


def plural(name: str) -> str:
    return plurals(name)[0]


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """The names that card text may use. Hashable, so that readings can be cached by it."""

    factions: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    terrains: tuple[str, ...] = DEFAULT_TERRAINS
    stats: StatNames = BUILT_IN_STATS
    definitions: Definitions = NO_DEFINITIONS
    tokens: tuple[CardRecord, ...] = ()
    """The cards that card text can put into play."""
    schema: Schema = BUILT_IN_SCHEMA
    _hash: int = field(init=False, repr=False, compare=False)

    def __init__(
        self,
        factions: Iterable[str] = (),
        types: Iterable[str] = (),
        terrains: Iterable[str] = DEFAULT_TERRAINS,
        *,
        stats: StatNames | None = None,
        definitions: Definitions = NO_DEFINITIONS,
        tokens: Iterable[CardRecord] = (),
        schema: Schema = BUILT_IN_SCHEMA,
    ) -> None:
        """The stats are those of the schema, unless they are given."""
        stats = stats or schema.stats
        terrains = [*terrains, *(each.name for each in definitions.of("terrain"))]
        for key, names in (("factions", factions), ("types", types), ("terrains", terrains)):
            by_key = {name_key(name): name for name in reversed(list(names)) if name.strip()}
            object.__setattr__(self, key, tuple(sorted(by_key.values())))
        object.__setattr__(self, "stats", stats)
        object.__setattr__(self, "schema", schema)
        object.__setattr__(self, "definitions", definitions)
        object.__setattr__(self, "tokens", tuple(sorted(tokens, key=lambda card: card.name)))
        parts = (self.factions, self.types, self.terrains, stats, definitions, self.tokens)
        object.__setattr__(self, "_hash", hash((parts, schema)))

    def __hash__(self) -> int:
        return self._hash

    @property
    def tribes(self) -> tuple[str, ...]:
        """Factions and creature types, which card text uses alike."""
        return tuple(name for name in self.factions + self.types if not is_game_noun(name))

    def token(self, name: str) -> CardRecord | None:
        key = name_key(name)
        return next((card for card in self.tokens if name_key(card.name) == key), None)

    def including(
        self,
        records: Iterable[CardRecord] = (),
        terrains: Iterable[str] = (),
        definitions: Iterable[Definition] = (),
        schema: Schema | None = None,
    ) -> "Vocabulary":
        """With the factions and types that these cards' own columns name, and more terrains.

        The tokens among the cards, and the definitions, replace any that have their names.
        A schema replaces the whole of this one's.
        """
        cards = list(records)
        names = {name_key(card.name) for card in cards} if self.tokens else set()
        kept = (token for token in self.tokens if name_key(token.name) not in names)
        return Vocabulary(
            [*self.factions, *(card.faction for card in cards)],
            [*self.types, *(name for card in cards for name in card.types)],
            [*self.terrains, *terrains],
            stats=None if schema else self.stats,
            schema=schema or self.schema,
            definitions=Definitions([*definitions, *self.definitions]),
            tokens=[*kept, *(card for card in cards if card.role == TOKEN)],
        )
