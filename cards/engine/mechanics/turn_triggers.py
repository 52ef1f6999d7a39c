"""Whose turn it is, as a test of a unit."""

from collections.abc import Iterable

from cards.engine.actions import Target
from cards.engine.scope import Scope
from cards.engine.selecting import TESTS, units_in
from cards.engine.state import State
from cards.language.mechanics.turn_triggers import OnTurn


@TESTS.register(OnTurn)
def on_turn(state: State, scope: Scope, pool: Iterable[Target], test: OnTurn) -> list[Target]:
    return [unit.id for unit in units_in(state, pool) if unit.player == state.active]
