"""The words that the team owns: factions, creature types, terrains and stats, and their plurals."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from cards.language.record import CardRecord
from cards.language.stat_names import BUILT_IN_STATS, StatNames
from cards.names import name_key

DEFAULT_TERRAINS = ("grass", "dirt", "forest", "water", "sand", "stone")

# The rules define these. A spreadsheet whose Type column says "Unit" must not change every card.
_GAME_NOUN = re.compile(r"(unit|explorer|assistant)s?|(all|enem)(y|ies)")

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
    _hash: int = field(init=False, repr=False, compare=False)

    def __init__(
        self,
        factions: Iterable[str] = (),
        types: Iterable[str] = (),
        terrains: Iterable[str] = DEFAULT_TERRAINS,
        *,
        stats: StatNames = BUILT_IN_STATS,
    ) -> None:
        for key, names in (("factions", factions), ("types", types), ("terrains", terrains)):
            by_key = {name_key(name): name for name in reversed(list(names)) if name.strip()}
            object.__setattr__(self, key, tuple(sorted(by_key.values())))
        object.__setattr__(self, "stats", stats)
        object.__setattr__(self, "_hash", hash((self.factions, self.types, self.terrains, stats)))

    def __hash__(self) -> int:
        return self._hash

    @property
    def tribes(self) -> tuple[str, ...]:
        """Factions and creature types, which card text uses alike."""
        return tuple(name for name in self.factions + self.types if not is_game_noun(name))

    def including(
        self, records: Iterable[CardRecord] = (), terrains: Iterable[str] = ()
    ) -> "Vocabulary":
        """With the factions and types that these cards' own columns name, and more terrains."""
        cards = list(records)
        return Vocabulary(
            [*self.factions, *(card.faction for card in cards)],
            [*self.types, *(name for card in cards for name in card.types)],
            [*self.terrains, *terrains],
            stats=self.stats,
        )
