"""Further ways to say who moves a unit, and what doesn't stop it. The nodes are in `movement`."""

from cards.language import nodes as n
from cards.language.drafts import UNSAID, Effects, filled, marked
from cards.language.mechanics.granting import give
from cards.language.mechanics.movement import HOW_FAR, Move, Slip
from cards.language.phrases.registry import phrase

_NO = "(doesn't|does not|don't|do not|never)"


@phrase(
    "STATEMENT",
    f"(being engaged|engagement) {_NO} (stop~|prevent~|keep~) GROUP:who from moving [DURATION]",
)
@phrase("STATEMENT", f"enemies {_NO} (stop|prevent|keep) GROUP:who from moving [DURATION]")
def never_held(who: n.Ref, duration: n.Duration = None) -> Effects:
    return give((Slip(),), who, duration)


@phrase("STATEMENT", "(your|the) opponent moves WHO to A_HEX:kind [of their choice]")
def opponent_moves(who: n.Ref, kind: n.Kind) -> Effects:
    one = marked(who, single=True)
    return (Move(one, n.Chosen(filled(kind, UNSAID, n.Again(one)), by_opponent=True)),)


@phrase(
    "STATEMENT", f"(your|the) opponent moves WHO {HOW_FAR} [in (any|a) direction [of their choice]]"
)
def opponent_moves_by(who: n.Ref, number: int, up_to: bool = False) -> Effects:
    reach = n.Near(UNSAID, 0 if up_to else number, number)
    return opponent_moves(who, n.Kind((reach,), "hex"))
