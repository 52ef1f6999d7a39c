"""What an effect talks about: units and hexes, tests of them, amounts and conditions."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

# References. Each stands for any number of units, or of hexes. An effect on none does nothing.


@dataclass(frozen=True, slots=True)
class This:
    """The source. In a quoted ability, the unit that gained it."""


@dataclass(frozen=True, slots=True)
class Host:
    """The source's host, if it has one and that passes `tests`."""

    tests: tuple[Test, ...] = ()


@dataclass(frozen=True, slots=True)
class OldHost:
    """The source's host as this began to resolve, or the one that its trigger's event took away."""


@dataclass(frozen=True, slots=True)
class HostOf:
    """The host of each unit that has one."""

    who: Ref


@dataclass(frozen=True, slots=True)
class Giver:
    """In `Forbid.by`, where `This` is the affected unit: the source of the effect."""


@dataclass(frozen=True, slots=True)
class Target:
    """What was chosen for `Program.targets[index]`; nothing, if an optional one was left out."""

    index: int


@dataclass(frozen=True, slots=True)
class Each:
    """All of the kind: those in range unless it is `placed`; with no Range, the whole board."""

    kind: Kind


@dataclass(frozen=True, slots=True)
class Chosen:
    """One of `Each(kind)`, picked by the controller as the effect resolves. It is no target."""

    kind: Kind


@dataclass(frozen=True, slots=True)
class Involved:
    """The unit that did the triggering event, or that it was done to. See `Trigger`."""

    part: Literal["actor", "patient"]


@dataclass(frozen=True, slots=True)
class Again:
    """A pronoun: whatever `ref` last stood for in this resolution. If it hasn't yet, `ref` now."""

    ref: Ref


@dataclass(frozen=True, slots=True)
class HexOf:
    """The hex of each unit; for one that has left play, the hex where it last stood."""

    who: Ref


@dataclass(frozen=True, slots=True)
class Several:
    """All that these stand for, each once."""

    refs: tuple[Ref, ...]


Ref = (
    This
    | Host
    | OldHost
    | HostOf
    | Giver
    | Target
    | Each
    | Chosen
    | Involved
    | Again
    | HexOf
    | Several
)

# Tests of one unit. Those that are about a position are tests of a hex too.


@dataclass(frozen=True, slots=True)
class Side:
    """Seen from the source. "yours" is an ally or the source itself."""

    side: Literal["ally", "enemy", "yours"]


@dataclass(frozen=True, slots=True)
class Role:
    role: Literal["explorer", "assistant"]


@dataclass(frozen=True, slots=True)
class Tribe:
    """Its faction or one of its types is among these. Compare by `name_key`."""

    names: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Status:
    """attached: it is a rider. carrying: it is a host. wounded: it is below its printed Life.

    gone: it has left play. moved: it has taken its move this turn. occupied: a hex with a unit.
    """

    status: Literal["attached", "engaged", "carrying", "wounded", "gone", "moved", "occupied"]


@dataclass(frozen=True, slots=True)
class OnTerrain:
    """Its hex has one of these terrains. Compare by `name_key`."""

    names: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class StatWithin:
    """The stat as it stands now is from `least` to `most`. A passive tests only Life."""

    stat: str
    least: int | None
    most: int | None


@dataclass(frozen=True, slots=True)
class Among:
    """It is one of these."""

    ref: Ref


@dataclass(frozen=True, slots=True)
class Not:
    test: Test


@dataclass(frozen=True, slots=True)
class InRange:
    """Within the printed Range of the source; with no Range, anywhere."""


@dataclass(frozen=True, slots=True)
class Near:
    """A place: `least` to `most` hexes from any of `anchor`. Local is 0 to 0, adjacent 1 to 1.

    An anchor that has left play counts from the hex where it last stood.
    """

    anchor: Ref
    least: int
    most: int


@dataclass(frozen=True, slots=True)
class RidesOn:
    """A place: attached directly to any of `host`."""

    host: Ref


@dataclass(frozen=True, slots=True)
class InLine:
    """A place: 1 to `length` hexes from the source, straight along one of the six directions.

    The controller picks the direction once in a resolution. With no length, it runs to the Range.
    """

    length: int | None


@dataclass(frozen=True, slots=True)
class InPlay:
    """A place: anywhere on the board."""


Place = Near | RidesOn | InLine | InPlay
Test = Side | Role | Tribe | Status | OnTerrain | StatWithin | Among | Not | InRange | Place


@dataclass(frozen=True, slots=True)
class Kind:
    """The units in play, or the hexes of the board, that pass every test."""

    tests: tuple[Test, ...] = ()
    noun: Literal["unit", "hex"] = "unit"

    @property
    def placed(self) -> bool:
        """Whether it names a place. That replaces the range, except for a target unit."""
        return any(isinstance(test, Place) for test in self.tests)


# Amounts, read when their effect runs. A passive's are read continually.


@dataclass(frozen=True, slots=True)
class Count:
    """How many units or hexes `ref` stands for."""

    ref: Ref


@dataclass(frozen=True, slots=True)
class StatOf:
    """One unit's stat as it stands now, or as it left play; 0 if there is no such unit.

    `stat` is a key of STAT_LABELS, "missing life", "printed life", or "hexes moved" (how far its
    own move took it this turn). A passive reads only Life and those.
    """

    who: Ref
    stat: str


@dataclass(frozen=True, slots=True)
class Distance:
    """In hexes, from one unit or hex to another; 0 if either is missing."""

    start: Ref
    end: Ref


@dataclass(frozen=True, slots=True)
class Fact:
    """roll: the last `Roll`. x: the last `Reckon`.

    turns attached: how many of its controller's turns have ended since the source attached.
    damage: the Life taken by the last `Damage` or `LoseLife` that ran, else by the trigger's event.
    hexes moved: how far the trigger's move ended from where it began.
    """

    fact: Literal["roll", "x", "damage", "hexes moved", "turns attached"]


@dataclass(frozen=True, slots=True)
class Scaled:
    """`amount` * `times` / `per`, rounded as it says. `times` is negative for a penalty."""

    amount: Amount
    times: int = 1
    per: int = 1
    round_up: bool = False


@dataclass(frozen=True, slots=True)
class Sum:
    """Never below 0."""

    parts: tuple[Amount, ...]


Amount = int | Count | StatOf | Distance | Fact | Scaled | Sum


def at_most(amount: Amount, cap: int) -> Sum:
    """The lesser of the two, built from sums, which stop at 0."""
    return Sum((cap, Scaled(Sum((cap, Scaled(amount, -1))), -1)))


# Conditions.


@dataclass(frozen=True, slots=True)
class Is:
    """`who` stands for something, and all that it stands for passes every test.

    A unit that has left play is tested only for `Status("gone")` and for what is printed on it
    (side, role, tribe): it fails the other tests.
    """

    who: Ref
    tests: tuple[Test, ...]


@dataclass(frozen=True, slots=True)
class Within:
    """The amount is from `least` to `most`. None is no limit."""

    amount: Amount
    least: int | None
    most: int | None = None


@dataclass(frozen=True, slots=True)
class Unless:
    condition: Condition


@dataclass(frozen=True, slots=True)
class Joined:
    word: Literal["and", "or"]
    conditions: tuple[Condition, ...]


Condition = Is | Within | Unless | Joined
