"""What every mechanic talks about: units and hexes, tests of them, amounts and conditions."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from cards.language.nodes.sorts import Amount, Condition, Place, Quantity, Ref, Test
from cards.language.nodes.walking import find


@dataclass(frozen=True, slots=True)
class This(Ref):
    """The source. In a quoted ability, the unit that gained it."""


@dataclass(frozen=True, slots=True)
class Host(Ref):
    """The source's host, if it has one and that passes `tests`."""

    tests: tuple[Test, ...] = ()


@dataclass(frozen=True, slots=True)
class Target(Ref):
    """What was chosen for `Program.targets[index]`; nothing, if an optional one was left out."""

    index: int


@dataclass(frozen=True, slots=True)
class Each(Ref):
    """All of the kind: those in range unless it is `placed`; with no Range, the whole board."""

    kind: Kind


@dataclass(frozen=True, slots=True)
class Chosen(Ref):
    """One of `Each(kind)`, picked by the controller as the effect resolves. It is no target."""

    kind: Kind
    at_random: bool = False
    by_opponent: bool = False


@dataclass(frozen=True, slots=True)
class Involved(Ref):
    """The unit that did the triggering event, or that it was done to. See `Trigger`."""

    part: Literal["actor", "patient"]


@dataclass(frozen=True, slots=True)
class Again(Ref):
    """A pronoun: whatever `ref` last stood for in this resolution. If it hasn't yet, `ref` now."""

    ref: Ref


@dataclass(frozen=True, slots=True)
class HexOf(Ref):
    """The hex of each unit; for one that has left play, the hex where it last stood."""

    who: Ref

    is_hex = True


@dataclass(frozen=True, slots=True)
class Several(Ref):
    """All that these stand for, each once."""

    refs: tuple[Ref, ...]


@dataclass(frozen=True, slots=True)
class Side(Test):
    """Seen from the source. "yours" is an ally or the source itself."""

    side: Literal["ally", "enemy", "yours"]


@dataclass(frozen=True, slots=True)
class Role(Test):
    role: Literal["explorer", "assistant", "token"]


@dataclass(frozen=True, slots=True)
class Tribe(Test):
    """Its faction or one of its types is among these. Compare by `name_key`."""

    names: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Status(Test):
    """attached: it is a rider. carrying: it is a host. wounded: it is below its printed Life.

    gone: it has left play. slain: this line's own effect took it out of play.
    moved: it has taken its move this turn. occupied: a hex with a unit.
    """

    status: Literal[
        "attached", "engaged", "carrying", "wounded", "gone", "slain", "moved", "occupied"
    ]


@dataclass(frozen=True, slots=True)
class OnTerrain(Test):
    """Its hex has one of these terrains. Compare by `name_key`."""

    names: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class StatWithin(Test):
    """The stat as it stands now is from `least` to `most`."""

    stat: str
    least: int | None
    most: int | None


@dataclass(frozen=True, slots=True)
class Among(Test):
    """It is one of these."""

    ref: Ref


@dataclass(frozen=True, slots=True)
class Not(Test):
    test: Test


@dataclass(frozen=True, slots=True)
class InRange(Test):
    """Within the printed Range of the source; with no Range, anywhere."""


@dataclass(frozen=True, slots=True)
class Near(Place):
    """A place: `least` to `most` hexes from any of `anchor`. Local is 0 to 0, adjacent 1 to 1.

    An anchor that has left play counts from the hex where it last stood.
    """

    anchor: Ref
    least: int
    most: int


@dataclass(frozen=True, slots=True)
class RidesOn(Place):
    """A place: attached directly to any of `host`."""

    host: Ref


@dataclass(frozen=True, slots=True)
class InPlay(Place):
    """A place: anywhere on the board."""


@dataclass(frozen=True, slots=True)
class Kind:
    """The units in play, or the hexes of the board, that pass every test."""

    tests: tuple[Test, ...] = ()
    noun: Literal["unit", "hex", "spell"] = "unit"
    """Only a target is ever a spell. Its tests are then of the caster."""

    @property
    def placed(self) -> bool:
        """Whether it names a place, which then replaces the Range. A target unit needs both."""
        return any(isinstance(test, Place) for test in self.tests)


@dataclass(frozen=True, slots=True)
class Count(Quantity):
    """How many units or hexes `ref` stands for."""

    ref: Ref


@dataclass(frozen=True, slots=True)
class StatOf(Quantity):
    """One unit's stat as it stands now, or as it left play; 0 if there is no such unit.

    `stat` is the key of a stat, "missing life", "printed life", or "hexes moved" (how far its
    own move took it this turn).
    """

    who: Ref
    stat: str


@dataclass(frozen=True, slots=True)
class Distance(Quantity):
    """In hexes, from one unit or hex to another; 0 if either is missing."""

    start: Ref
    end: Ref


@dataclass(frozen=True, slots=True)
class Fact(Quantity):
    """roll: the last `Roll`. x: the last `Reckon`.

    turns attached: how many of its controller's turns have ended since the source attached.
    damage: the Life taken by the last `Damage` or `LoseLife` that ran, else by the trigger's event.
    hexes moved: how far the trigger's move ended from where it began.
    """

    fact: Literal["roll", "x", "damage", "hexes moved", "turns attached"]


@dataclass(frozen=True, slots=True)
class Scaled(Quantity):
    """`amount` * `times` / `per`, rounded as it says. `times` is negative for a penalty."""

    amount: Amount
    times: int = 1
    per: int = 1
    round_up: bool = False


@dataclass(frozen=True, slots=True)
class Sum(Quantity):
    """Never below 0."""

    parts: tuple[Amount, ...]


def at_most(amount: Amount, cap: int) -> Sum:
    """The lesser of the two, built from sums, which stop at 0."""
    return Sum((cap, Scaled(Sum((cap, Scaled(amount, -1))), -1)))


@dataclass(frozen=True, slots=True)
class Is(Condition):
    """`who` stands for something, and all that it stands for passes every test.

    A unit that has left play is tested only for `Status("gone")` and for what is printed on it
    (side, role, tribe): it fails the other tests.
    """

    who: Ref
    tests: tuple[Test, ...]


@dataclass(frozen=True, slots=True)
class Within(Condition):
    """The amount is from `least` to `most`. None is no limit."""

    amount: Amount
    least: int | None
    most: int | None = None


@dataclass(frozen=True, slots=True)
class Unless(Condition):
    condition: Condition


@dataclass(frozen=True, slots=True)
class Joined(Condition):
    word: Literal["and", "or"]
    conditions: tuple[Condition, ...]


def asks_about_death(node: object) -> bool:
    return any(each.status in ("gone", "slain") for each in find(node, Status))


def is_one(kind: Kind) -> bool:
    """Whether at most one unit can be of this kind, as a side has only one explorer."""
    return Role("explorer") in kind.tests and any(type(test) is Side for test in kind.tests)
