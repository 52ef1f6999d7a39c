"""What stays in the game after a spell or ability has resolved, and for how long."""

from typing import Literal, NamedTuple

from cards.counting import counted
from cards.engine.cards import Power
from cards.engine.hexes import Hex
from cards.engine.scope import Origin
from cards.engine.traits import TRAITS, trait_words
from cards.language import tree
from cards.language.stat_names import StatNames

Until = Literal[
    "end of turn",
    "next turn",
    "end of next turn",
    "attack",
    "attack this turn",
    "hit",
    "attacked",
    "attacked this turn",
    "struck",
    "hit dealt",
    "attack or move",
    "attack or spell done",
    "spell done",
    "move",
    "damage",
    "gone",
    "detached",
]


class Timer(NamedTuple):
    """How long something lasts. With neither `turns` nor `until`, it lasts the whole game."""

    player: int = 0
    """The player whose turns are counted."""
    turns: int | None = None
    until: Until | None = None
    since: int = 0
    """The turn it began in; for "detached", the `order` of the attachment that it ends with."""
    attacker: str = ""
    """For a timer that waits for something to happen to a unit, that unit."""
    attacks: int = 1
    """For "attack": how many it still waits for."""

    def describe(self) -> str:
        """Words that follow the effect: " for 2 turns", or none."""
        if self.turns is not None:
            sooner = f" at most,{self._replace(turns=None).describe()}" if self.until else ""
            return f" for {counted(self.turns, 'turn')}{sooner}"
        if self.attacks > 1:
            return f" for its next {self.attacks} attacks"
        return {
            None: "",
            "end of turn": " until end of turn",
            "next turn": f" until player {self.player}'s next turn",
            "end of next turn": f" until the end of player {self.player}'s next turn",
            "attack": " for its next attack",
            "attack this turn": " for its next attack this turn",
            "hit": " for its next hit",
            "attacked": " for the next attack against it",
            "attacked this turn": " for the next attack against it this turn",
            "struck": " until it is hit",
            "hit dealt": " until the hit on it is dealt",
            "attack or move": " until it attacks or moves",
            "attack or spell done": " until it attacks or casts a spell",
            "spell done": " for its next spell",
            "move": " until it moves",
            "gone": " until its source leaves play",
            "damage": " until it takes DMG",
            "detached": " until the attachment ends",
        }[self.until]


FOREVER = Timer()


class Attachment(NamedTuple):
    host: str
    order: int
    """Lower was attached earlier."""
    name: str = ""
    """The spell or ability that made it."""
    timer: Timer = FOREVER
    turn: int = 1
    """The turn it was made in."""


class Lifespan(NamedTuple):
    """How long a token stays in play, and the spell or ability that made it."""

    name: str
    timer: Timer


class Effect(NamedTuple):
    """A trait that a unit has, from a lasting effect or from a passive ability."""

    origin: Origin
    trait: tree.Trait
    topic: str
    """What `State.effects_on` finds it under: see `TraitHandler.topic`."""
    timer: Timer = FOREVER
    serial: int = 0
    """The number of the resolution that gave it, higher for a later one. 0 for a passive's."""
    copies: int = 1
    """Equal copies that last the game are kept as one, or a long game would slow down."""
    power: Power | None = None
    """The ability, if the trait is a granted one."""
    rules: tuple[str, ...] = ()
    """What a ruling cites when this effect has a bearing on it."""

    @property
    def name(self) -> str:
        return self.origin.name

    @property
    def source(self) -> str | None:
        """The unit that it came from. One that the referee added has none."""
        return self.origin.source or None

    @property
    def turns_left(self) -> int | None:
        return self.timer.turns

    def describe(self, stats: StatNames) -> str:
        copies = f", {self.copies} times over" if self.copies > 1 else ""
        return f"{trait_words(self.trait, stats)}{self.timer.describe()}{copies}"


def adding(effects: tuple[Effect, ...], new: Effect) -> tuple[Effect, ...]:
    """A unit's effects with one more."""
    if new.timer == FOREVER and _only_adds_up(new):
        for index, old in enumerate(effects):
            if (old.timer, old.origin, old.trait) == (FOREVER, new.origin, new.trait):
                return (
                    *effects[:index],
                    old._replace(copies=old.copies + 1),
                    *effects[index + 1 :],
                )
    return (*effects, new)


def _only_adds_up(effect: Effect) -> bool:
    """Whether copies of the effect can be merged, because only their number matters."""
    if effect.power:
        return (
            effect.power.mode == "passive"
            and "granted" not in effect.power.clauses
            and not effect.power.other_parts
        )
    handler = TRAITS[type(effect.trait)]
    return handler.adds_up and not handler.refers_to_others(effect.trait)


class DelayedTrigger(NamedTuple):
    """A trigger that an effect has set up, as "at the end of this turn, …" does."""

    origin: Origin
    watch: tree.Watch
    timer: Timer
    serial: int
    skip: int = 0
    """How many more matching events it lets pass before it fires."""


class TerrainChange(NamedTuple):
    """A terrain that a hex has for a while, over the one `beneath`."""

    name: str
    place: Hex
    terrain: str
    beneath: str
    timer: Timer
