"""A card as the engine uses it: its record, and its text read into spells and abilities."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from cards.engine.registry import Registry
from cards.engine.traits import topic_of
from cards.engine.words import series
from cards.errors import BadInput, did_you_mean, quoted
from cards.language import tree
from cards.language.definitions import Definition
from cards.language.entries import Entry
from cards.language.markup import plain_words
from cards.language.mechanics.comparing import stats_read
from cards.language.mechanics.costs import Cost
from cards.language.mechanics.counters import EachInTurn
from cards.language.mechanics.keywords import Keyword
from cards.language.mechanics.modes import Mode, Modes, in_modes
from cards.language.reading import Reading
from cards.language.record import CardRecord
from cards.language.stat_names import StatNames
from cards.language.vocabulary import Vocabulary
from cards.names import name_key

#: For each sort of node that can read a unit's Life: whether this one does. What passives give is
#: worked out again after a change of Life only if one of them has such a node.
READS_LIFE: Registry[type, Callable[[Any], bool]] = Registry("reader of Life")

# The nodes that read nothing of the turn. Any other is taken to, so that a new one is safe.
_TIMELESS = frozenset(
    {
        tree.Program,
        tree.Give,
        tree.If,
        tree.Together,
        tree.Is,
        tree.Within,
        tree.Unless,
        tree.Joined,
    }
    | {tree.This, tree.Host, tree.Each, tree.Again, tree.Several, tree.HexOf, tree.Kind}
    | {tree.Side, tree.Role, tree.Tribe, tree.Status, tree.OnTerrain, tree.StatWithin, tree.Not}
    | {tree.Among, tree.Near, tree.InRange, tree.InPlay, tree.RidesOn}
    | {tree.Count, tree.StatOf, tree.Scaled, tree.Sum}
)


class PassiveClause(NamedTuple):
    """One thing that a passive ability gives, for as long as its conditions hold."""

    conditions: tuple[tree.Condition, ...]
    who: tree.Ref
    trait: tree.Trait
    in_turn: bool = False
    """The trait's amount is worked out for each unit by itself."""


@dataclass(frozen=True)
class Power:
    """A spell or an ability. Its `program` is None if the text is unread."""

    entry: Entry
    program: tree.Program | None
    might_act_by_itself: bool = False
    definition: Definition | None = None
    """The keyword, counter, terrain or house rule whose text it is, if it is not a card's own."""
    rules: tuple[str, ...] = ()
    """The rules by which a unit has that definition's text."""

    modes: tuple[int, ...] = ()
    """If it is one of `by_mode`: the modes that were chosen."""

    def __hash__(self) -> int:
        # Hashing the whole tree would cost more than the look-ups that this serves.
        return hash((self.entry.effect, self.modes))

    @cached_property
    def name(self) -> str:
        return self.entry.name

    @cached_property
    def is_spell(self) -> bool:
        return self.entry.is_spell

    @cached_property
    def instant(self) -> bool:
        return self.entry.instant

    @cached_property
    def range(self) -> int | None:
        return self.entry.range

    @cached_property
    def uses(self) -> int | None:
        """As printed. None is unlimited."""
        return self.entry.uses

    @property
    def text(self) -> str:
        return self.entry.effect

    @cached_property
    def mode(self) -> str:
        """One of spell, played, passive, triggered and unread."""
        return self.program.timing if self.program else "unread"

    @cached_property
    def is_automatic(self) -> bool:
        """Whether it works without being played."""
        return self.mode in ("passive", "triggered")

    def place(self, card_name: str) -> str:
        """Where it is written, such as "line 2 of Grunt" or "line 1 of the keyword Rooted"."""
        defined = self.definition
        owner = f"the {defined.sort} {defined.word}" if defined else card_name
        return f"line {self.entry.line} of {owner}"

    @cached_property
    def key(self) -> tuple[str, str]:
        return self.entry.section, self.entry.name

    @cached_property
    def offer(self) -> Modes | None:
        """Its "choose one", if it has one that is still to be chosen from."""
        return next(iter(tree.find(self.program and self.program.effects, Modes, False)), None)

    @cached_property
    def by_mode(self) -> dict[tuple[int, ...], "Power"]:
        """What it comes to for each way to choose its modes. Empty if it has none."""
        if not (self.program and self.offer):
            return {}
        ways = self.offer.ways()
        return {way: replace(self, program=in_modes(self.program, way), modes=way) for way in ways}

    def mode_words(self, modes: Iterable[int]) -> str:
        """The modes' text, as typed."""
        offered = tree.find(self.offer, Mode, into_quotes=False)
        return series([f"“{plain_words(offered[number - 1].text)}”" for number in modes])

    @cached_property
    def cost(self) -> Cost | None:
        effects = self.program.effects if self.program else ()
        return next((each for each in effects if isinstance(each, Cost)), None)

    @cached_property
    def effects(self) -> tuple[tree.Effect, ...]:
        """What it does as it resolves, which leaves out its cost."""
        effects = self.program.effects if self.program else ()
        return tuple(each for each in effects if not isinstance(each, Cost))

    @cached_property
    def other_parts(self) -> tuple["Power", ...]:
        """The same line with each of its other triggers."""
        also = self.program.also if self.program else ()
        return tuple(replace(self, program=each) for each in also)

    @cached_property
    def reads_the_turn(self) -> bool:
        """Whether what it gives can depend on whose turn it is, or what has happened in it."""
        return any(
            type(node) not in _TIMELESS
            or getattr(node, "status", "") == "moved"
            or getattr(node, "stat", "") == "hexes moved"
            for node in tree.walk(self.program, into_quotes=False)
            if not isinstance(node, tree.Trait)
        )

    @cached_property
    def clauses(self) -> dict[str, list[PassiveClause]]:
        """What it gives as a passive ability, by topic, so that a look-up skips other topics."""
        by_topic: dict[str, list[PassiveClause]] = {}
        if self.program and self.program.timing == "passive":
            for clause in _clauses(self.program.effects, self.prerequisites):
                by_topic.setdefault(topic_of(clause.trait), []).append(clause)
        return by_topic

    @cached_property
    def reaches_others(self) -> bool:
        """Whether, as a passive ability, it can give anything to a unit other than its own."""
        own = (tree.This(), tree.Again(tree.This()))
        return any(each.who not in own for clauses in self.clauses.values() for each in clauses)

    @cached_property
    def reads_life(self) -> bool:
        """Whether what it gives can depend on a unit's Life."""
        nodes = tree.walk(self.program, into_quotes=False)
        return any(READS_LIFE[type(node)](node) for node in nodes if type(node) in READS_LIFE)

    @cached_property
    def reads_stats(self) -> bool:
        """Whether what it gives can depend on a stat that passive abilities change."""
        return bool(stats_read(self.program))

    @cached_property
    def prerequisites(self) -> tuple[tree.Condition, ...]:
        """What must hold for it to work, if it is passive or triggered."""
        conditions = [self.program.requires] if self.program and self.program.requires else []
        if self.program and self.program.when_attached == "only":
            conditions.append(tree.Is(tree.This(), (tree.Status("attached"),)))
        return tuple(conditions)


def _clauses(
    effects: tuple[tree.Effect, ...], conditions: tuple[tree.Condition, ...]
) -> Iterator[PassiveClause]:
    for effect in effects:
        match effect:
            case tree.Give(who, traits):
                yield from (PassiveClause(conditions, who, trait) for trait in traits)
            case EachInTurn(who, tree.Give(_, traits)):
                yield from (PassiveClause(conditions, who, trait, True) for trait in traits)
            case tree.Together(parts):
                yield from _clauses(parts, conditions)
            case tree.If(condition, then, otherwise):
                yield from _clauses(then, (*conditions, condition))
                yield from _clauses(otherwise, (*conditions, tree.Unless(condition)))
            case _:
                raise TypeError(f"A passive ability can't hold {effect}")


@lru_cache(maxsize=1024)
def granted_power(name: str, granted: tree.Granted) -> Power:
    """A quoted ability, under the name of the spell that grants it."""
    return Power(Entry("abilities", name, effect=granted.text), granted.program)


class PrintedKeyword(NamedTuple):
    name: str
    number: int | None
    line: int


@dataclass(frozen=True)
class Card:
    record: CardRecord
    stat_names: StatNames
    powers: tuple[Power, ...] = ()
    keywords: tuple[PrintedKeyword, ...] = ()
    """Those that are defined. An unknown one is among `powers`, as an unread ability."""

    @cached_property
    def name(self) -> str:
        return self.record.name

    @cached_property
    def stats(self) -> dict[str, int | None]:
        """As printed, for each stat that the game has. None is blank."""
        return {key: self.record.stat(key) for key in self.stat_names}

    @cached_property
    def spells(self) -> tuple[Power, ...]:
        return tuple(power for power in self.powers if power.is_spell)

    @cached_property
    def abilities(self) -> tuple[Power, ...]:
        return tuple(power for power in self.powers if not power.is_spell)

    @cached_property
    def automatic(self) -> tuple[Power, ...]:
        """The abilities that work without being played."""
        return tuple(power for power in self.powers if power.is_automatic)

    @cached_property
    def tribes(self) -> frozenset[str]:
        """Its faction and types, by `name_key`."""
        return frozenset(map(name_key, (self.record.faction, *self.record.types)))

    @cached_property
    def grants(self) -> frozenset[str]:
        """The names, by `name_key`, of its spells and abilities that grant a quoted ability."""
        quoting = (power for power in self.powers if tree.find(power.program, tree.Granted))
        return frozenset(name_key(power.name) for power in quoting)

    @cached_property
    def _by_name(self) -> dict[tuple[str, str], Power]:
        return {
            (noun, name): power
            for power in reversed(self.powers)
            for name in (power.name, name_key(power.name))
            for noun in (power.entry.noun, "spell or ability")
        }

    def find(self, name: str, noun: str = "spell or ability") -> Power | None:
        return self._by_name.get((noun, name)) or self._by_name.get((noun, name_key(name)))

    def named(self, name: str, noun: str = "spell or ability") -> Power:
        """The "spell" or "ability" of that name, or BadInput with the nearest name."""
        if power := self.find(name, noun):
            return power
        if other := self.find(name):
            sort, verb = ("a spell", "cast") if other.is_spell else ("an ability", "play")
            raise BadInput(f'{other.name} is {sort} of {self.name}: the step for it is "{verb}".')
        hint = did_you_mean(name, (power.name for power in self.powers))
        raise BadInput(f"{self.name} has no {noun} named {quoted(name)}.{hint}")


@lru_cache(maxsize=1024)
def read_card(record: CardRecord, vocabulary: Vocabulary) -> Card:
    if not record.text:
        return Card(record, vocabulary.stats)
    # Imported late: a game between cards with no text needn't wait for the grammar.
    from cards.language import understanding

    readings = understanding.read_card(record.text, vocabulary)
    powers = (_power(each) for each in readings if not (each.keyword and each.program))
    keywords = (
        PrintedKeyword(trait.name, each.keyword.number, each.entry.line)
        for each in readings
        if each.keyword
        for trait in tree.find(each.program, Keyword)
    )
    return Card(record, vocabulary.stats, tuple(powers), tuple(keywords))


def _power(reading: Reading) -> Power:
    return Power(reading.entry, reading.program, reading.might_act_by_itself)
