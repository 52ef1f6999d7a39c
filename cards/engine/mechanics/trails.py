"""The hex that a unit left, the one where it started, and the edge of the board."""

from collections.abc import Iterable

from cards.engine.actions import Target
from cards.engine.moving import hex_left
from cards.engine.scope import Scope
from cards.engine.selecting import REFERENCES, TESTS, Found, distinct, remembered, select, units_in
from cards.engine.state import State
from cards.language.mechanics.trails import Affected, AtEdge, FormerHex, StartingHex


@REFERENCES.register(FormerHex)
def former_hex(state: State, scope: Scope, ref: FormerHex, mention: bool) -> Found:
    units = units_in(state, select(state, scope, ref.who, mention=False))
    left = (hex_left(u.id, scope.facts) or (None if u.in_play else u.at) for u in units)
    return remembered(scope, ref, distinct(filter(None, left)), mention)


@REFERENCES.register(StartingHex)
def starting_hex(state: State, scope: Scope, ref: StartingHex, mention: bool) -> Found:
    scope.rely_on("effect.push")
    units = units_in(state, select(state, scope, ref.who, mention=False))
    return remembered(scope, ref, distinct(unit.home or unit.at for unit in units), mention)


@TESTS.register(AtEdge)
def at_edge(state: State, scope: Scope, pool: Iterable[Target], test: AtEdge) -> list[Target]:
    return [each for each in pool if len(state.board.around(state.place(each), 1)) < 7]


@TESTS.register(Affected)
def affected(state: State, scope: Scope, pool: Iterable[Target], test: Affected) -> list[Target]:
    return [u.id for u in units_in(state, pool) if f"{u.id} {test.how}" in scope.facts]
