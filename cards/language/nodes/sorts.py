"""The sorts of node. A mechanic's node is a frozen dataclass that inherits from one of these.

Shared code asks a node about itself through the attributes here, so it needs no list of nodes.
"""

from dataclasses import is_dataclass
from typing import Any, ClassVar, Literal, NamedTuple, TypeVar

Hint = Literal["self", "other", "rider", "helped", "harmed"]
"""What a verb suggests about its unit, which can decide which of two units "it" means."""

_NODES: dict[str, type] = {}


class Node:
    __slots__ = ()

    is_quotation: ClassVar[bool] = False
    """It holds a quoted ability, whose words belong to the unit that gains it."""

    def __init_subclass__(cls) -> None:
        if any(base.__name__ == "Draft" for base in cls.__mro__):
            return
        # A dataclass with slots is made twice under one name, and the second is the real one.
        if _NODES.get(cls.__name__, cls).__module__ != cls.__module__:
            raise ValueError(f"Two mechanics have a node named {cls.__name__}")
        _NODES[cls.__name__] = cls

    def search_words(self) -> tuple[str, ...]:
        """The words of the `does:` search that find a card with this node."""
        return ()


class Draft(Node):
    """It holds a node's place until the whole line is known. None is left in a `Program`."""

    __slots__ = ()


N = TypeVar("N", bound=Node)


def nodes_of(sort: type[N]) -> list[type[N]]:
    """Every node of a sort, such as `Effect`, that has been defined."""
    return [each for each in _NODES.values() if issubclass(each, sort) and is_dataclass(each)]


class Ref(Node):
    """Stands for any number of units, or of hexes. An effect on none does nothing."""

    __slots__ = ()

    is_hex: ClassVar[bool] = False
    """It always stands for hexes."""


class Test(Node):
    """A test of one unit. One that is about a position is a test of a hex too."""

    __slots__ = ()

    def adjective(self) -> str:
        """The word that a read-back puts before the noun for it, if there is one."""
        return ""

    def deed(self, say: Any) -> str:
        """If it asks what a unit has done: the words after "has". `say` is a `Wording`."""
        return ""


class Place(Test):
    """A test that says where to look, in place of the Range."""

    __slots__ = ()

    is_off_the_board: ClassVar[bool] = False
    """What is there has no distance, so even a target needn't be in range."""


class Quantity(Node):
    """A number that is worked out when its effect runs. A passive's is worked out continually."""

    __slots__ = ()


Amount = int | Quantity


class Condition(Node):
    __slots__ = ()


class SharedVerb(NamedTuple):
    """A verb that a read-back says once for several traits: "can't move or attack"."""

    order: int
    word: str
    joiner: str


class Trait(Node):
    """What a unit has for as long as a `Give` lasts."""

    __slots__ = ()

    shared_verb: ClassVar[SharedVerb | None] = None
    needs_duration: ClassVar[bool] = False
    """It is seldom meant for the whole game, so a line that gives it must say how long."""

    def hint(self) -> Hint | None:
        return None

    def can_be_passive(self) -> bool:
        return True

    def wears_out(self) -> bool:
        """Whether it ends by being used, and so needs no duration."""
        return False

    def matters_only_in_own_turn(self) -> bool:
        """If so, "on its next turn" can be played as "until the end of its next turn"."""
        return False


def wears_out(node: object) -> bool:
    return isinstance(node, Trait) and node.wears_out()


class Effect(Node):
    """Something that happens. Name the field for the units that it acts on `who`."""

    __slots__ = ()

    moves_units: ClassVar[bool] = False
    needs_one_subject: ClassVar[bool] = False
    """It can't be said of several units at once."""

    def hint(self) -> Hint | None:
        return None

    def can_be_passive(self) -> bool:
        """Whether it could hold all the time, as a passive ability does."""
        return False


Until = Literal[
    "end of turn",
    "your next turn",  # Ends as the controller's next turn starts.
    "end of your next turn",  # Ends with the controller's next turn to start.
    "its next turn",  # Ends as the affected unit's player's next turn starts.
    "end of its next turn",  # Ends with the next turn to start of the affected unit's player.
    "its next attack",  # Ends once the affected unit's next attack is rolled and its DMG fixed.
    "its next attack this turn",  # The same, or with the turn if that comes first.
    "its next 2 attacks",
    "its next 3 attacks",
    "its next hit",  # Ends once an attack of the affected unit has hit, and its DMG is fixed.
    "next attack on it",  # Ends once an attack against the affected unit is rolled.
    "next attack on it this turn",  # The same, or with the turn if that comes first.
    "it is hit",  # Ends once an attack has hit the affected unit, and its DMG has been dealt.
    "it attacks or moves",  # Ends with the sooner of "its next attack" and "it moves".
    "it attacks or casts",  # Ends with the sooner of "its next attack" and "its next spell".
    "its next spell",  # Ends once a spell that the affected unit has yet to resolve does so.
    "it moves",  # Ends once the affected unit is in another hex, however it got there.
    "it takes damage",  # Ends once the affected unit has been dealt at least 1 DMG.
    "source gone",  # Ends as the source leaves play. If it has left, it never begins.
    "the attack",  # Ends once the attack that set this off is rolled.
    "it detaches",  # Ends with the affected unit's present attachment.
    "detached",  # Ends with the source's present attachment; with none, it never begins.
]
Unsettled = Literal[
    "for good",
    "during its next turn",
    "during your next turn",
    "during your opponent's next turn",
    "for that attack",
    "the same",
]
"""Durations that only a draft has. `drafts` says what each becomes."""
Duration = int | Until | Unsettled | None
"""A number is turns, counted down by `spell.duration`. None is the rest of the game."""


class WithDuration(Effect):
    """An effect with a `duration` field, which "For 2 turns, …" before it fills in."""

    __slots__ = ()

    duration: Duration


class Lasting(WithDuration):
    """A change to a unit or hex. If one in a line states its duration, the others must too."""

    __slots__ = ()
