"""What a player or the referee does in one step."""

from dataclasses import dataclass, field
from typing import Any

from cards.engine.dice import Dice
from cards.engine.hexes import Hex
from cards.language.record import CardRecord

Target = str | Hex
"""A unit's id, or a hex."""


class SpellTarget(str):
    """A spell as a target. It is its caster's id, since the caster is what has to be in range."""

    spell: str

    def __new__(cls, of: str, spell: str = "") -> "SpellTarget":
        target = super().__new__(cls, of)
        target.spell = spell
        return target


Answer = bool | int | str | Hex
"""A player's choice, or what a die shows, when card text asks for one."""

UNROLLED = 0
"""The roll of an attack for which nobody has given one yet. No dice can show it."""


@dataclass(frozen=True, slots=True)
class BaseAction:
    """What every action has."""

    choices: tuple[Answer, ...] = field(default=(), kw_only=True)
    """The answers to what this step asks, in the order it asks."""


@dataclass(frozen=True, slots=True)
class Move(BaseAction):
    unit: str
    to: Hex


@dataclass(frozen=True, slots=True)
class Attack(BaseAction):
    unit: str
    target: str
    roll: int
    dice: Dice | None = field(default=None, kw_only=True, compare=False, repr=False)
    """Once it is declared: the dice that it had then, if ATK says how many there are."""


@dataclass(frozen=True, slots=True)
class Cast(BaseAction):
    unit: str
    name: str
    targets: tuple[Target, ...] = ()
    modes: tuple[int, ...] = field(default=(), kw_only=True)
    """What was chosen for "choose one", from 1."""
    power: Any = field(default=None, kw_only=True, compare=False, repr=False)
    """Once it is declared: the `cards.Power`, in those modes."""
    paid: Any = field(default=None, kw_only=True, compare=False, repr=False)
    """Once it is declared: the `costs.Payment`, if it has a cost."""


@dataclass(frozen=True, slots=True)
class Play(BaseAction):
    unit: str
    name: str
    targets: tuple[Target, ...] = ()
    modes: tuple[int, ...] = field(default=(), kw_only=True)


@dataclass(frozen=True, slots=True)
class AttackStep(BaseAction):
    pass


@dataclass(frozen=True, slots=True)
class Resolve(BaseAction):
    pass


@dataclass(frozen=True, slots=True)
class ResolveOne(BaseAction):
    pass


@dataclass(frozen=True, slots=True)
class EndTurn(BaseAction):
    pass


@dataclass(frozen=True, slots=True)
class SetLife(BaseAction):
    unit: str
    life: int


@dataclass(frozen=True, slots=True)
class Place(BaseAction):
    unit: str
    at: Hex


@dataclass(frozen=True, slots=True)
class AttachByHand(BaseAction):
    unit: str
    to: str


@dataclass(frozen=True, slots=True)
class DetachByHand(BaseAction):
    unit: str


@dataclass(frozen=True, slots=True)
class Remove(BaseAction):
    unit: str


@dataclass(frozen=True, slots=True)
class ChangeStat(BaseAction):
    unit: str
    stat: str
    amount: int
    turns: int | str | None = None
    """A number of the active player's turns, "end" for this turn, or None for the game."""


@dataclass(frozen=True, slots=True)
class SetTerrain(BaseAction):
    at: Hex
    terrain: str


@dataclass(frozen=True, slots=True)
class Spend(BaseAction):
    """Pays for a spell or ability whose effect the referee then carries out."""

    unit: str
    name: str


@dataclass(frozen=True, slots=True)
class AddCounters(BaseAction):
    unit: str
    counter: str
    number: int = 1


@dataclass(frozen=True, slots=True)
class RemoveCounters(BaseAction):
    unit: str
    counter: str
    number: int = 1


@dataclass(frozen=True, slots=True)
class GrantKeyword(BaseAction):
    unit: str
    keyword: str
    number: int | None = None
    turns: int | str | None = None
    """As for `ChangeStat`."""


@dataclass(frozen=True, slots=True)
class BringIn(BaseAction):
    """Puts a new unit into play. Its id is made from the card's name, as a token's is."""

    card: CardRecord
    player: int
    at: Hex


@dataclass(frozen=True, slots=True)
class GiveControl(BaseAction):
    unit: str
    player: int
    turns: int | str | None = None
    """As for `ChangeStat`."""


ByHand = (
    SetLife
    | Place
    | AttachByHand
    | DetachByHand
    | Remove
    | ChangeStat
    | SetTerrain
    | Spend
    | AddCounters
    | RemoveCounters
    | GrantKeyword
    | BringIn
    | GiveControl
)
Action = Move | Attack | Cast | Play | AttackStep | Resolve | ResolveOne | EndTurn | ByHand
