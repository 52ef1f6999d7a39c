"""A game at one moment. Nothing here is ever changed: a step makes a new state."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any, Literal, NamedTuple

from cards.engine.actions import Answer, Attack, Cast, SpellTarget, Target
from cards.engine.cards import Card, Power
from cards.engine.defined import DefinedTexts
from cards.engine.hexes import Board, Hex
from cards.engine.lasting import Attachment, DelayedTrigger, Effect, Lifespan, TerrainChange
from cards.engine.options import Options
from cards.engine.scope import Origin
from cards.language import tree
from cards.language.mechanics.control import Controlled
from cards.language.record import TOKEN
from cards.language.stat_names import BUILT_IN_STATS, StatNames
from cards.language.vocabulary import Vocabulary
from cards.names import name_key

Phase = Literal["move", "declare", "declared", "damage"]
PHASE_LABELS: dict[Phase, str] = {
    "move": "Move phase",
    "declare": "Combat phase: declaring",
    "declared": "Combat phase: declarations closed",
    "damage": "Combat phase: after the attack step",
}
COMBAT_DAMAGE = "Combat damage"

# No passive ability reads these fields of a state, so changing them keeps `State.derived`.
_UNREAD_BY_PASSIVES = frozenset(
    {"phase", "stack", "declared", "rolled", "watches", "fired", "serial", "unread_met"}
)
_OF_THE_TURN = _UNREAD_BY_PASSIVES | {"active", "turn", "this_turn", "earlier_turns"}
# Lasting effects on these topics, and on stats, give a unit no ability and take none away.
_PLAIN_TOPICS = frozenset({"can't move", "can't attack", "can't cast", "shield", "redirect"})


class Unit(NamedTuple):
    id: str
    card: Card
    player: int
    at: Hex
    """Once it has left play, where it last stood."""
    life: int
    attachment: Attachment | None = None
    in_play: bool = True
    label: str = ""
    """What to call it, where its card's name would be ambiguous."""
    moved: bool = False
    hexes_moved: int = 0
    acted: Literal["", "attack", "spell"] = ""
    played: tuple[str, ...] = ()
    """The abilities it has played this turn."""
    spent: Mapping[tuple[str, str], int] = {}
    """The uses that it has spent, by `Power.key`."""
    effects: tuple[Effect, ...] = ()
    last_stats: Mapping[str, int] = {}
    """Its stats as it left play."""
    counters: Mapping[str, int] = {}
    """By name, in lower case. It has no zeros."""
    last_counters: Mapping[str, int] = {}
    last_keywords: Mapping[str, int | None] = {}
    """These two are as it left play."""
    entered: int = 0
    """The turn in which it last entered play. 0 if it has been there since the game began."""
    lifespan: Lifespan | None = None
    owner: int = 0
    """The player that it entered play for. 0 until `player`, its controller, first changes."""
    extra_moves: int = 0
    """The moves that it has taken this turn, after its first."""
    home: Hex | None = None
    """Where it stood before it first changed hexes. None until then."""

    @property
    def name(self) -> str:
        return self.label or self.card.name

    @property
    def host(self) -> str | None:
        return self.attachment.host if self.attachment else None

    @property
    def fielded_by(self) -> int | None:
        """The player in whose team it is. A token is in none."""
        return None if self.card.record.role == TOKEN else self.owner or self.player

    @property
    def controller(self) -> int:
        """What `player` has to be, going by the effects on it."""
        taken = (each.trait for each in reversed(self.effects) if each.topic == "controlled")
        players = (trait.player for trait in taken if isinstance(trait, Controlled))
        return next(players, self.owner or self.player)

    @property
    def printed_life(self) -> int:
        return self.card.record.life or 0

    def uses_left(self, power: Power) -> int | None:
        """None is unlimited."""
        return None if power.uses is None else power.uses - self.spent.get(power.key, 0)

    def spending(self, power: Power, uses: int = 1) -> "Unit":
        """The unit after spending uses, or regaining them if negative, up to the printed number."""
        if power.uses is None:
            return self
        spent = min(max(self.spent.get(power.key, 0) + uses, 0), power.uses)
        return self._replace(spent={**self.spent, power.key: spent})

    def without(self, effect: Effect, *instead: Effect) -> "Unit":
        """The unit with one effect removed, or replaced by those given."""
        kept = (e for each in self.effects for e in (instead if each is effect else [each]))
        return self._replace(effects=tuple(kept))

    def turns_left(self) -> dict[str, int]:
        """The turns left on its effects and attachment, by name. Of copies, the longest counts."""
        longest: dict[str, int] = {}
        lasting: list[Effect | Attachment | Lifespan | None] = [*self.effects, self.attachment]
        for each in (*lasting, self.lifespan):
            if each and each.timer.turns is not None:
                longest[each.name] = max(each.timer.turns, longest.get(each.name, 0))
        return longest


# The fields of a unit that a passive ability might read. A new field counts unless it is listed
# here. The first three are read, but `State.with_units` treats each of them in its own way.
_NOT_COMPARED = ("life", "effects", "in_play", "acted", "played", "spent", "last_stats")
_read_by_passives = itemgetter(*(i for i, f in enumerate(Unit._fields) if f not in _NOT_COMPARED))
_read_apart_from_the_turn = itemgetter(
    *(
        at
        for at, name in enumerate(Unit._fields)
        if name not in (*_NOT_COMPARED, "moved", "hexes_moved", "extra_moves")
    )
)


class Hit(NamedTuple):
    """DMG on its way to a unit."""

    dealer: str
    victim: str
    amount: int
    by: Literal["attack", "spell", "ability"]
    pierces: int | None = 0
    """How much Armor it ignores. None is all."""
    spares: bool = False
    """It leaves its victim at least 1 Life."""
    unstoppable: bool = False
    """Nothing but Armor can prevent or lessen it."""
    least: int = 0
    """Armor leaves at least this much."""


class Resolving(NamedTuple):
    """A spell or ability on the stack."""

    origin: Origin
    effects: tuple[tree.Effect, ...]
    answers: tuple[Answer, ...] = ()
    """Choices that were given when it was declared."""
    cast: Cast | None = None
    """If it is a spell, and not a trigger that a spell left behind: how it was declared."""

    @property
    def name(self) -> str:
        return self.origin.name

    @property
    def source(self) -> str | None:
        return self.origin.source

    @property
    def targets(self) -> tuple[Target, ...]:
        return self.origin.targets


class CombatDamage(NamedTuple):
    """All of a turn's hits, as one item on the stack."""

    hits: tuple[Hit, ...]
    name: str = COMBAT_DAMAGE
    source: str | None = None

    @property
    def targets(self) -> tuple[Target, ...]:
        return tuple(dict.fromkeys(hit.victim for hit in self.hits))


class PastEvent(NamedTuple):
    """Something that has happened this turn, by the word for it in `triggers.EVENTS`."""

    event: str
    actor: str | None
    patient: str | None
    life: int
    """How much Life it took or gave."""


@dataclass(frozen=True)
class State:
    board: Board
    units: Mapping[str, Unit]
    """By id, in the order they were listed."""
    options: Options = field(default_factory=Options)
    active: int = 1
    turn: int = 1
    phase: Phase = "move"
    stack: tuple[Resolving | CombatDamage, ...] = ()
    """Bottom first."""
    declared: tuple[Attack | Cast, ...] = ()
    winner: int | str | None = None
    watches: tuple[DelayedTrigger, ...] = ()
    """The triggers that effects have set up for later."""
    terrain_changes: tuple[TerrainChange, ...] = ()
    fired: frozenset[tuple[str, str, int]] = frozenset()
    """The once-a-turn triggers that have been set off this turn."""
    serial: int = 0
    """Counts resolutions and attachments, to tell older from newer."""
    stat_names: StatNames = BUILT_IN_STATS
    """The stats that this game has."""
    vocabulary: Vocabulary = field(default_factory=Vocabulary, repr=False)
    """What its cards were read with. It holds the definitions and the tokens."""
    defined: DefinedTexts | None = field(default=None, compare=False, repr=False)
    """The abilities that the vocabulary's definitions give. None if there are no definitions."""
    unread_met: tuple[Power, ...] = ()
    """Each unread ability that might act by itself, and that a definition has given to a unit."""
    ignored: frozenset[str] = frozenset()
    """The unread lines, by `name_key`, that the players have agreed to play without."""
    this_turn: tuple[PastEvent, ...] = field(default=(), repr=False)
    """What has happened this turn that a card can ask about, oldest first."""
    earlier_turns: tuple[tuple[PastEvent, ...], tuple[PastEvent, ...]] = field(
        default=((), ()), repr=False
    )
    """The same for the turn before this one, and for the turn before that."""
    rolled: tuple[Attack, ...] = field(default=(), repr=False)
    """The attacks that are past declaring. They are over once the stack is empty."""
    derived: dict[object, Any] = field(default_factory=dict, init=False, compare=False, repr=False)
    """A cache of what passive abilities give. The next state shares it if it is still right."""

    def changed(self, **values: Any) -> "State":
        if _UNREAD_BY_PASSIVES.issuperset(values):
            return self._copy(values, self.derived)
        index = self.derived.get("index")
        if index and not index.reads_the_turn and _OF_THE_TURN.issuperset(values):
            return self._copy(values, self.derived)
        anew = "units" in values or "board" in values
        return self._copy(values, {} if anew else self._fixed_ability_index())

    def remembering(self, past: PastEvent) -> "State":
        index = self.derived.get("index")
        same = index is not None and not index.reads_the_turn
        derived = self.derived if same else self._fixed_ability_index()
        return self._copy({"this_turn": (*self.this_turn, past)}, derived)

    def with_cache(self, derived: dict[object, Any]) -> "State":
        """A copy to work on, so that no other thread can see a result that is half worked out."""
        return self._copy({}, derived)

    def with_units(self, units: Iterable[Unit]) -> "State":
        """With new versions of some units."""
        merged, derived = dict(self.units), self.derived
        for unit in units:
            old, merged[unit.id] = merged[unit.id], unit
            same_kinds = (
                old.counters is unit.counters or old.counters.keys() == unit.counters.keys()
            )
            same_abilities = old.effects is unit.effects or self._only_plain_changes(old, unit)
            same_ground = old.at == unit.at or not self._changes_terrain_text(old, unit)
            if not (same_kinds and same_abilities and same_ground) or old.in_play != unit.in_play:
                derived = {}
            elif derived is self.derived and self._matters_to_passives(old, unit):
                derived = self._fixed_ability_index()
        return self._copy({"units": merged}, derived)

    def _changes_terrain_text(self, old: Unit, new: Unit) -> bool:
        index, terrain_at = self.derived.get("index"), self.board.terrain_at
        return bool(index and index.reads_terrain and terrain_at(old.at) != terrain_at(new.at))

    def _only_plain_changes(self, old: Unit, new: Unit) -> bool:
        """Whether the lasting effects that have come or gone are nothing to passive abilities."""
        index = self.derived.get("index")
        # A passive that reads a stat, or has any but the simplest nodes, sets one of these.
        if index is None or index.reads_life or index.reads_the_turn:
            return False
        stats = self.stat_names
        before, after = (
            [id(e) for e in unit.effects if not (e.topic in _PLAIN_TOPICS or e.topic in stats)]
            for unit in (old, new)
        )
        return before == after

    def _matters_to_passives(self, old: Unit, new: Unit) -> bool:
        if (index := self.derived.get("index")) is None:
            return True
        read = _read_by_passives if index.reads_the_turn else _read_apart_from_the_turn
        return read(old) != read(new) or (old.life != new.life and index.reads_life)

    def _fixed_ability_index(self) -> dict[object, Any]:
        """A new cache that keeps only the `AbilityIndex`, if that is the same in any position."""
        index = self.derived.get("index")
        return {"index": index} if index and index.is_fixed else {}

    def _copy(self, values: Mapping[str, Any], derived: dict[object, Any]) -> "State":
        # Several times faster than dataclasses.replace, and a step does this a dozen times.
        state = object.__new__(State)
        object.__setattr__(state, "__dict__", {**self.__dict__, **values, "derived": derived})
        return state

    def name(self, thing: Target) -> str:
        """What a ruling calls a unit or a hex."""
        if isinstance(thing, Hex):
            return self.board.label(thing) if thing in self.board else "a hex beyond the edge"
        if type(thing) is SpellTarget:
            return f"{self.name(str(thing))}'s {thing.spell}"
        # A step can name a token that is not in the game yet.
        return self.units[thing].name if thing in self.units else thing

    def place(self, thing: Target) -> Hex:
        return thing if isinstance(thing, Hex) else self.units[thing].at

    def in_play(self) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.in_play]

    def riders(self, host: str) -> list[Unit]:
        """The units attached directly to this one, first attached first."""
        riding = [u for u in self.units.values() if u.attachment and u.attachment.host == host]
        return sorted(riding, key=lambda unit: unit.attachment.order if unit.attachment else 0)

    def beneath(self, rider: str) -> list[str]:
        """Its host, that one's host, and so on down."""
        hosts = []
        while attachment := self.units[rider].attachment:
            rider = attachment.host
            hosts.append(rider)
        return hosts

    def with_riders(self, host: str) -> list[str]:
        """A unit, then its riders, their riders, and so on."""
        carried = [host]
        for each in carried:
            carried += [rider.id for rider in self.riders(each)]
        return carried

    def group(self, member: str) -> list[str]:
        """All that moves when this unit does, from the bottom up."""
        return self.with_riders([member, *self.beneath(member)][-1])

    def effects_on(self, unit: str, topic: str, other: str | None = None) -> Sequence[Effect]:
        """A unit's effects on a topic: those of passives first, then lasting ones, oldest first.

        An effect that counts only against certain units is included only if `other` is one.
        """
        index = self.derived.get("index")
        if index and topic not in index.by_topic and not self.units[unit].effects:
            return ()
        return _read_effects(self, unit, topic, other)

    def definition_rules(self, rules: Iterable[str]) -> list[str]:
        """Of the rules behind an effect or a stat, those by which a definition gave it."""
        return [rule for rule in rules if rule in self.defined.rules] if self.defined else []

    def could_be_granted(self, name: str) -> bool:
        """Whether a card in this game can give a unit an ability of that name."""
        key = name_key(name)
        return any(key in unit.card.grants for unit in self.units.values())


EffectsReader = Callable[[State, str, str, str | None], Sequence[Effect]]
_read_effects: EffectsReader


def reads_effects(reader: EffectsReader) -> EffectsReader:
    """Register the function behind `State.effects_on`.

    It is in `passives`, which has to read card text against a state and so imports this module.
    """
    global _read_effects
    _read_effects = reader
    return reader
