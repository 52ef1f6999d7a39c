"""Straight lines: "each unit in a line from the caster"."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import SAME_LINE
from cards.language.listings import add_examples, spell
from cards.language.mechanics.amounts import measured
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import phrase, table
from cards.language.wording.effects import Wording
from cards.language.wording.english import hexes
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class InLine(n.Place):
    """A place: 1 to `length` hexes from the source, straight along one of the six directions.

    The controller picks the direction once in a resolution. With no length, it runs to the Range.
    """

    length: int | None


@describes(InLine)
def _in_line_words(place: InLine, say: Wording) -> str:
    reach = say.range if place.length is None else place.length
    long = "" if reach is None else f" of {hexes(reach)}"
    return f"in a straight line{long} from this unit (you choose its direction)"


# A straight line asks for its direction when it is first used, so choosing one does nothing yet.
table("SENTENCE", {"(choose|pick) a direction": ()})
_FROM = "[from (this unit|the caster)]"


@phrase(
    "POSITION",
    f"in a [straight] line {_FROM} [[,] (out to|up to|for) NUMBER hexes [long|away]]",
    f"in a [straight] line (of NUMBER hexes|NUMBER hexes long) {_FROM}",
    "in a [straight] line [of NUMBER hexes] (that way | in that direction)",
    f"in a NUMBER [-] hex [straight] line {_FROM}",
)
def in_line(number: int | None = None) -> Tests:
    return (InLine(number),)


@phrase("POSITION", "in the (next|first) NUMBER hexes in that direction")
@phrase("POSITION", "(in that direction | within NUMBER hexes in that direction)")
def in_that_direction(number: int | None = None) -> Tests:
    return (InLine(number),)


@dataclass(frozen=True, slots=True)
class Between(n.Place):
    """A place: on the straight way from one unit to another, in neither's hex."""

    start: n.Ref
    end: n.Ref
    with_end: bool = False
    """The hex at its end is on it too."""


@describes(Between)
def _between_words(place: Between, say: Wording) -> str:
    if place.with_end:
        return f"on the line from {say.ref(place.start)} up to and including {say.ref(place.end)}"
    return f"on the line between {say.ref(place.start)} and {say.ref(place.end)}"


@phrase(
    "POSITION",
    "[directly | (in|on) (a|the) [straight] line] between WHO:start and (WHO:end|HEX:end)",
)
def between(start: n.Ref, end: n.Ref) -> Tests:
    return (Between(measured(start), measured(end)),)


@phrase("POSITION", "(in|on|along) (a|the) [straight] line from WHO:start to (HEX:end|WHO:end)")
def line_to(start: n.Ref, end: n.Ref) -> Tests:
    return (Between(measured(start), measured(end), with_end=True),)


@phrase("POSITION", "in that line")
def in_that_line() -> Tests:
    return (InLine(SAME_LINE),)


add_examples(
    210,
    "Who is affected",
    spell(
        "1 Use -Furnace Line; Range 3: Deal 2 DMG to each unit in a straight line from the caster.",
        note="You pick the direction as it resolves.",
    ),
    spell(
        "1 Use -Skewer; Range 3: Deal 2 DMG to target enemy and 1 DMG to each unit between it and "
        "this unit."
    ),
    spell("1 Use -Lance; Range 3: Deal 2 DMG to each unit in a line from this unit to target hex."),
)
