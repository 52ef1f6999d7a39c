"""Asking what a unit carries."""

from collections.abc import Iterable

from cards.engine.actions import Target
from cards.engine.scope import Scope
from cards.engine.selecting import TESTS, fits, units_in
from cards.engine.state import State
from cards.language.mechanics.riders import Carrying


@TESTS.register(Carrying)
def carrying(state: State, scope: Scope, pool: Iterable[Target], test: Carrying) -> list[Target]:
    scope.rely_on("attach.direction")
    return [
        host.id
        for host in units_in(state, pool)
        if any(fits(state, scope, rider.id, test.rider.tests) for rider in state.riders(host.id))
    ]
