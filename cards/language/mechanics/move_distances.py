"""How far a unit is moved: "up to 2 hexes", "X hexes", "its full Move"."""

from dataclasses import dataclass
from typing import NamedTuple

from cards.language import nodes as n
from cards.language.listings import ability, add_examples, spell
from cards.language.mechanics.movement import MOVER, Move, moved_to
from cards.language.phrases.registry import phrase, table
from cards.language.wording.effects import Wording
from cards.language.wording.english import hexes
from cards.language.wording.registry import describes


class Far(NamedTuple):
    hexes: n.Amount
    up_to: bool = False


def far_words(amount: n.Amount, up_to: bool, say: Wording) -> str:
    far = hexes(amount) if isinstance(amount, int) else say.much(amount, "hexes")
    return "up to " * up_to + ("a number of " * far.startswith("hexes")) + far


table(
    "AT_MOST", {"up to | at most | (no|not) more than | as (many|far) as": True, "exactly": False}
)
OWN_MOVE = n.StatOf(MOVER, "move")


@phrase("FAR", "[AT_MOST:up_to] AMOUNT (hex|hexes|step~)")
@phrase("FAR", "[AT_MOST:up_to] [a number of] hexes EQUAL:amount")
def so_far(amount: n.Amount, up_to: bool = False) -> Far:
    return Far(amount, up_to)


@phrase("FAR", "[AT_MOST:up_to] (a|a single|another|one more|an (extra|additional)) (hex|step)")
def one_hex_far(up_to: bool = False) -> Far:
    return Far(1, up_to)


@phrase("FAR", "[AT_MOST:up_to] (another NUMBER | NUMBER more) hexes")
def further(number: int, up_to: bool = False) -> Far:
    return Far(number, up_to)


@phrase("FAR", "[AT_MOST:up_to] NUMBER (hex|hexes) (for each|for every|per) COUNTED")
def so_far_for_each(number: int, counted: n.Amount, up_to: bool = False) -> Far:
    return Far(counted if number == 1 else n.Scaled(counted, number), up_to)


@phrase("FAR", "[AT_MOST:up_to] (its|their) [full|whole] move [in hexes]")
@phrase("FAR", "a number of hexes AT_MOST:up_to (its|their) move")
def its_move(up_to: bool = False) -> Far:
    return Far(OWN_MOVE, up_to)


@dataclass(frozen=True, slots=True)
class Steps(n.Place):
    """A place: `hexes` from `anchor`, or fewer if `up_to`. `Near` does for a plain number."""

    anchor: n.Ref
    hexes: n.Amount
    up_to: bool


@describes(Steps)
def _steps_words(test: Steps, say: Wording) -> str:
    start = say.ref(test.anchor)
    if test.up_to and test.hexes == n.StatOf(test.anchor, "move"):
        return f"no further from {start} than its Move"
    return f"{'exactly ' * (not test.up_to)}{far_words(test.hexes, test.up_to, say)} from {start}"


@dataclass(frozen=True, slots=True)
class Aligned(n.Test):
    """It lies along one of the six directions from `anchor`, or in its hex."""

    anchor: n.Ref


@describes(Aligned)
def _aligned_words(test: Aligned, say: Wording) -> str:
    return f"in a straight line from {say.ref(test.anchor)}"


def reach(far: Far) -> n.Test:
    if isinstance(far.hexes, int):
        return n.Near(MOVER, 0 if far.up_to else far.hexes, far.hexes)
    return Steps(MOVER, far.hexes, far.up_to)


def move_by(who: n.Ref, far: Far, is_straight: bool = False) -> Move:
    tests = (reach(far), Aligned(MOVER)) if is_straight else (reach(far),)
    return moved_to(who, n.Chosen(n.Kind(tests, "hex")))


@phrase("DESTINATION", "(to|into) A_HEX:kind within its move")
def within_its_move(kind: n.Kind) -> n.Ref:
    return n.Chosen(n.Kind((*kind.tests, reach(Far(OWN_MOVE, True))), "hex"))


add_examples(
    715,
    "Moving",
    ability("-Bolt: Move this unit up to 2 hexes in a straight line."),
    spell("1 Use -Forced March; Range 3: Move each ally up to its Move."),
    ability("-Swarm Step: Move this unit up to X hexes, where X is the number of enemies in play."),
)
