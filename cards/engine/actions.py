"""What a player or the referee does in one step."""

from dataclasses import dataclass, field

from cards.engine.hexes import Hex

Target = str | Hex
"""A unit's id, or a hex."""

Answer = bool | int | str | Hex
"""What a player replies when card text leaves something to them, or to a die."""


@dataclass(frozen=True, slots=True)
class Step:
    choices: tuple[Answer, ...] = field(default=(), kw_only=True)
    """The answers to what this step asks, in the order it asks."""


@dataclass(frozen=True, slots=True)
class Move(Step):
    unit: str
    to: Hex


@dataclass(frozen=True, slots=True)
class Attack(Step):
    unit: str
    target: str
    roll: int


@dataclass(frozen=True, slots=True)
class Cast(Step):
    unit: str
    name: str
    targets: tuple[Target, ...] = ()


@dataclass(frozen=True, slots=True)
class Play(Step):
    unit: str
    name: str
    targets: tuple[Target, ...] = ()


@dataclass(frozen=True, slots=True)
class AttackStep(Step):
    pass


@dataclass(frozen=True, slots=True)
class Resolve(Step):
    pass


@dataclass(frozen=True, slots=True)
class ResolveOne(Step):
    pass


@dataclass(frozen=True, slots=True)
class EndTurn(Step):
    pass


@dataclass(frozen=True, slots=True)
class SetLife(Step):
    unit: str
    life: int


@dataclass(frozen=True, slots=True)
class Place(Step):
    unit: str
    at: Hex


@dataclass(frozen=True, slots=True)
class AttachByHand(Step):
    unit: str
    to: str


@dataclass(frozen=True, slots=True)
class DetachByHand(Step):
    unit: str


@dataclass(frozen=True, slots=True)
class Remove(Step):
    unit: str


@dataclass(frozen=True, slots=True)
class ChangeStat(Step):
    unit: str
    stat: str
    amount: int
    turns: int | str | None = None
    """A number of the active player's turns, "end" for this turn, or None for the game."""


@dataclass(frozen=True, slots=True)
class SetTerrain(Step):
    at: Hex
    terrain: str


@dataclass(frozen=True, slots=True)
class Spend(Step):
    """Pays for a spell or ability whose effect the referee then carries out."""

    unit: str
    name: str


ByHand = SetLife | Place | AttachByHand | DetachByHand | Remove | ChangeStat | SetTerrain | Spend
Action = Move | Attack | Cast | Play | AttackStep | Resolve | ResolveOne | EndTurn | ByHand
