"""Units as another unit sees them: "its allies", "its explorer", "within its Reach"."""

from collections.abc import Iterable

from cards.engine.actions import Target
from cards.engine.scope import Scope
from cards.engine.selecting import TESTS, select, units_in
from cards.engine.state import State, Unit
from cards.engine.stats import stat
from cards.language import tree
from cards.language.mechanics.relations import InReachOf, OnGroundOf, OnSideOf


def _units(state: State, scope: Scope, who: tree.Ref) -> list[Unit]:
    return list(units_in(state, select(state, scope, who, mention=False)))


@TESTS.register(OnSideOf)
def on_side_of(state: State, scope: Scope, pool: Iterable[Target], test: OnSideOf) -> list[Target]:
    players = {unit.player for unit in _units(state, scope, test.who)}
    return [unit.id for unit in units_in(state, pool) if unit.player in players]


@TESTS.register(InReachOf)
def in_reach_of(
    state: State, scope: Scope, pool: Iterable[Target], test: InReachOf
) -> list[Target]:
    reaches = [(e.at, stat(state, e.id, "reach")) for e in _units(state, scope, test.who)]
    return [e for e in pool if any(state.place(e).distance(at) <= reach for at, reach in reaches)]


@TESTS.register(OnGroundOf)
def on_ground_of(
    state: State, scope: Scope, pool: Iterable[Target], test: OnGroundOf
) -> list[Target]:
    grounds = {state.board.terrain_at(unit.at) for unit in _units(state, scope, test.who)}
    return [each for each in pool if state.board.terrain_at(state.place(each)) in grounds]
