"""Hexes that are so far from a unit, or in a straight line from it."""

from collections.abc import Iterable

from cards.engine.actions import Target
from cards.engine.amounts import amount
from cards.engine.hexes import Hex
from cards.engine.scope import Scope
from cards.engine.selecting import TESTS, hexes_of, passing
from cards.engine.state import State
from cards.language import tree
from cards.language.mechanics.move_distances import Aligned, Steps


@TESTS.register(Aligned)
def aligned(state: State, scope: Scope, pool: Iterable[Target], test: Aligned) -> list[Target]:
    starts = hexes_of(state, scope, test.anchor, mention=False)

    def shares_an_axis(at: Hex) -> bool:
        return any(at.q == s.q or at.r == s.r or at.q + at.r == s.q + s.r for s in starts)

    return [each for each in pool if shares_an_axis(state.place(each))]


@TESTS.register(Steps)
def so_far(state: State, scope: Scope, pool: Iterable[Target], test: Steps) -> list[Target]:
    most = amount(state, scope, test.hexes)
    return passing(state, scope, pool, tree.Near(test.anchor, 0 if test.up_to else most, most))
