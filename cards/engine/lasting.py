"""What stays in the game after a spell or ability has resolved, and for how long."""

from typing import Literal, NamedTuple

from cards.counting import counted
from cards.engine.cards import Power
from cards.engine.hexes import Hex
from cards.engine.scope import Origin
from cards.engine.words import trait_words
from cards.language import tree


class Timer(NamedTuple):
    """With neither `turns` nor `until`, it lasts the game."""

    player: int = 0
    """Whose turns it goes by."""
    turns: int | None = None
    until: Literal["end of turn", "next turn", "end of next turn", "attack", "detached"] | None = (
        None
    )
    since: int = 0
    """The turn it began in; for "detached", the `order` of the attachment that it ends with."""
    attacker: str = ""
    """For "attack", the unit whose next attack it ends with."""

    def describe(self) -> str:
        """Words that follow the effect: " for 2 turns", or none."""
        if self.turns is not None:
            return f" for {counted(self.turns, 'turn')}"
        return {
            None: "",
            "end of turn": " until end of turn",
            "next turn": f" until player {self.player}'s next turn",
            "end of next turn": f" until the end of player {self.player}'s next turn",
            "attack": " for its next attack",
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


class Effect(NamedTuple):
    """A trait that a unit has, from a lasting effect or from a passive ability."""

    origin: Origin
    trait: tree.Trait
    topic: str
    timer: Timer = FOREVER
    serial: int = 0
    """Shared by all that one resolution gave, and higher for a later one. 0 for a passive's."""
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

    def describe(self) -> str:
        copies = f", {self.copies} times over" if self.copies > 1 else ""
        return f"{trait_words(self.trait)}{self.timer.describe()}{copies}"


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
    """Whether its copies differ in nothing, not even their order."""
    if effect.power:
        return effect.power.mode == "passive" and "granted" not in effect.power.clauses
    adds = isinstance(effect.trait, tree.StatChange | tree.Forbid | tree.Pierce | tree.Frailty)
    return adds and not refers_to_others(effect.trait)


def refers_to_others(trait: tree.Trait) -> bool:
    """Whether reading the trait later needs the targets and pronouns of its making."""
    if isinstance(trait, tree.StatChange):
        return trait.against is not None
    return isinstance(trait, tree.Redirect) or (isinstance(trait, tree.Forbid) and bool(trait.by))


class Watching(NamedTuple):
    """A trigger that an effect left behind."""

    origin: Origin
    watch: tree.Watch
    timer: Timer
    serial: int
    skip: int = 0


class TerrainChange(NamedTuple):
    """A terrain that a hex has for a while, over the one `beneath`."""

    name: str
    place: Hex
    terrain: str
    beneath: str
    timer: Timer
