"""What a spell or ability does: effects, the traits that they give, triggers, and the whole."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from cards.language.tree.nouns import Amount, Condition, Kind, Ref, Test

Until = Literal[
    "end of turn",
    "your next turn",  # Ends as the controller's next turn starts.
    "end of your next turn",  # Ends with the controller's next turn to start.
    "end of its next turn",  # Ends with the next turn to start of the affected unit's player.
    "its next attack",  # Ends once the affected unit's next attack is rolled and its DMG fixed.
    "detached",  # Ends with the source's present attachment; with none, it never begins.
]
Duration = int | Until | None
"""A number is turns, counted down by `spell.duration`. None is the rest of the game."""

# Traits: what a unit has for as long as a `Give` lasts.


@dataclass(frozen=True, slots=True)
class StatChange:
    """Any stat but Life. With `against`, it counts only in an attack on, or by, such a unit.

    ATK and DMG count when the unit attacks; DEF and Armor when it is attacked.
    """

    stat: str
    amount: Amount
    against: tuple[Test, ...] | None = None


@dataclass(frozen=True, slots=True)
class StatSet:
    """Any stat but Life is `value`, whatever else changes it. The newest one wins."""

    stat: str
    value: int


@dataclass(frozen=True, slots=True)
class Granted:
    """A passive or triggered ability, which has no Range."""

    program: Program
    text: str


Forbidden = Literal[
    "move",
    "attack",
    "cast",
    "play",  # Played abilities.
    "attach",
    "regain",  # Life.
    "be attacked",
    "be targeted",  # By spells and abilities.
    "be attached",  # Nothing can attach to it; its present riders stay.
    "be engaged",  # It still engages others.
    "be detached",  # By another unit's effect.
    "be pushed",  # Or pulled, by another unit's effect.
    "be moved",  # By another unit's effect.
]


@dataclass(frozen=True, slots=True)
class Forbid:
    """`by` narrows a "be …" or "attack" to the other units that pass it, seen from this one."""

    action: Forbidden
    by: tuple[Test, ...] = ()
    only: Literal["spells", "abilities"] | None = None
    """Narrows "be targeted"."""


@dataclass(frozen=True, slots=True)
class Shield:
    """Prevents DMG after Armor: `amount` of it, or all. Losing Life is not DMG.

    each: from every dealing. next: from the next one, and then it ends. total: until used up.
    """

    amount: int | None = None
    spent: Literal["each", "next", "total"] = "each"
    only: Literal["attacks", "spells"] | None = None


@dataclass(frozen=True, slots=True)
class Redirect:
    """DMG for this unit goes, before Armor, to `to` if that is in play. It is redirected once."""

    to: Ref
    share: Literal["all", "half up", "half down"] = "all"
    once: bool = False
    """It ends with the first DMG that it redirects. Never in a passive."""


@dataclass(frozen=True, slots=True)
class Pierce:
    """Its attacks ignore `amount` Armor, or all."""

    amount: int | None = None


@dataclass(frozen=True, slots=True)
class Frailty:
    """It takes `amount` more DMG from each dealing that gets past its Armor."""

    amount: int


@dataclass(frozen=True, slots=True)
class Endure:
    """The next time it would die, it stays with 1 Life, and this ends. Never in a passive."""


@dataclass(frozen=True, slots=True)
class Slip:
    """It may move while engaged, and through hexes where it would be."""


Trait = (
    StatChange | StatSet | Granted | Forbid | Shield | Redirect | Pierce | Frailty | Endure | Slip
)


def wears_out(trait: object) -> bool:
    """Whether it ends by being used, and so needs no duration."""
    spent = isinstance(trait, Shield) and trait.spent != "each"
    return spent or isinstance(trait, Endure) or (isinstance(trait, Redirect) and trait.once)


# Effects.


@dataclass(frozen=True, slots=True)
class Damage:
    """Dealt by the source."""

    who: Ref
    amount: Amount
    ignores_armor: bool = False


@dataclass(frozen=True, slots=True)
class LoseLife:
    who: Ref
    amount: Amount


@dataclass(frozen=True, slots=True)
class Regain:
    """None is all of its Life."""

    who: Ref
    amount: Amount | None


@dataclass(frozen=True, slots=True)
class Give:
    """A lasting effect on each unit, its amounts fixed now. In a passive, it holds continually."""

    who: Ref
    traits: tuple[Trait, ...]
    duration: Duration = None


@dataclass(frozen=True, slots=True)
class Move:
    """`to` is one hex."""

    who: Ref
    to: Ref


@dataclass(frozen=True, slots=True)
class Push:
    """Moves each unit `hexes` straight away from `anchor`, or `toward` it, as an effect does.

    It stops at the board's edge or in the anchor's hex. The controller picks where the line leaves
    a choice (it runs between two hexes, or they share a hex), and how far if it says `up_to`.
    """

    who: Ref
    anchor: Ref
    hexes: int
    toward: bool = False
    up_to: bool = False


@dataclass(frozen=True, slots=True)
class Swap:
    """Moves each of two units to the other's hex. If either is missing, nothing happens."""

    first: Ref
    second: Ref


@dataclass(frozen=True, slots=True)
class Attach:
    """`host` is one unit. The duration is a number of turns, "end of turn" or None."""

    rider: Ref
    host: Ref
    duration: Duration = None


@dataclass(frozen=True, slots=True)
class Detach:
    who: Ref


@dataclass(frozen=True, slots=True)
class Destroy:
    """It leaves play, whatever its Life."""

    who: Ref


@dataclass(frozen=True, slots=True)
class Dispel:
    """Ends the lasting effects on it. Its attachment stays."""

    who: Ref


@dataclass(frozen=True, slots=True)
class SetTerrain:
    """The newest change that still lasts decides a hex's terrain."""

    where: Ref
    terrain: str
    duration: Duration = None


@dataclass(frozen=True, slots=True)
class ChangeUses:
    """Adds uses, or takes them if negative, from 0 up to the printed number.

    this: the spell or ability that is resolving. chosen: one of the unit's spells that it would
    change, picked by the controller. each: all of the unit's spells.
    """

    who: Ref
    amount: int
    which: Literal["this", "chosen", "each"]


@dataclass(frozen=True, slots=True)
class Roll:
    """The step says what the dice show. Their sum becomes `Fact("roll")`."""

    dice: int
    sides: int


@dataclass(frozen=True, slots=True)
class Reckon:
    """Fixes `Fact("x")`, for an X that several effects share."""

    amount: Amount


@dataclass(frozen=True, slots=True)
class Choose:
    """Works out `ref`, for an `Again` that follows, and does nothing else."""

    ref: Ref


@dataclass(frozen=True, slots=True)
class Together:
    """Clauses joined by "and": they run in order, with no check of deaths between them."""

    effects: tuple[Effect, ...]


@dataclass(frozen=True, slots=True)
class If:
    condition: Condition
    then: tuple[Effect, ...]
    otherwise: tuple[Effect, ...] = ()


@dataclass(frozen=True, slots=True)
class May:
    """The controller says yes or no as it resolves. `text` is the offer, as typed."""

    then: tuple[Effect, ...]
    otherwise: tuple[Effect, ...] = ()
    text: str = ""


@dataclass(frozen=True, slots=True)
class Watch:
    """A trigger that this effect leaves behind for `duration`, or until it has fired if `once`.

    It outlives its source, and keeps the source, Range, targets and pronouns of this resolution.
    It lets the first `skip` occasions pass.
    """

    trigger: Trigger
    effects: tuple[Effect, ...]
    duration: Duration = None
    once: bool = False
    skip: int = 0


Effect = (
    Damage
    | LoseLife
    | Regain
    | Give
    | Move
    | Push
    | Swap
    | Attach
    | Detach
    | Destroy
    | Dispel
    | SetTerrain
    | ChangeUses
    | Roll
    | Reckon
    | Choose
    | Together
    | If
    | May
    | Watch
)

Event = Literal[
    "turn start",
    "turn end",
    "attach",  # The actor attaches to the patient.
    "detach",  # The actor comes off the patient, by an effect or a duration, both still in play.
    "leave play",  # The patient does. The actor, if any, is the unit whose hit or effect did it.
    "attack",  # The actor's attack on the patient is about to be rolled.
    "hit",  # That attack hits. A stray hit on a rider is none.
    "miss",
    "attacked",  # That attack has been rolled, hit or miss.
    "regain",  # The patient regains at least 1 Life: Fact("damage") is how much.
    "damage",  # The actor deals the patient at least 1 DMG, after Armor and prevention.
    "move",  # The actor ends up in another hex: by its move, by an effect, or carried.
    "cast",  # The actor's spell goes on the stack.
]


@dataclass(frozen=True, slots=True)
class Trigger:
    """Fires for each `event` whose actor and patient are among those given; None is anyone.

    They are matched as things stood just before a unit left play or came off its host, and just
    after any other event.
    """

    event: Event
    actor: Ref | None = None
    patient: Ref | None = None
    whose: Literal["your", "opponent", "each"] = "your"
    """Which turns' start or end."""
    by_attack: bool = False
    """Only combat damage counts, for "damage" and "leave play"."""
    first_each_turn: bool = False


@dataclass(frozen=True, slots=True)
class TargetSlot:
    """One choice that is made on declaring. Optional slots come last, and may be left out."""

    kind: Kind
    optional: bool = False


Timing = Literal["spell", "played", "passive", "triggered"]


@dataclass(frozen=True, slots=True)
class Program:
    """All that one spell or ability does. Deaths are checked after each of `effects`.

    A passive holds only `Give`s with no duration, inside `If`s and `Together`s.
    """

    timing: Timing
    effects: tuple[Effect, ...]
    targets: tuple[TargetSlot, ...] = ()
    trigger: Trigger | None = None
    when_attached: Literal["never", "also", "only"] = "never"
    """Whether a rider can use it: the two permission sentences."""
    requires: Condition | None = None
    """It can be declared only while this holds."""
