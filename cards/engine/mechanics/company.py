"""Counting the units around another unit."""

from collections.abc import Iterable

from cards.engine.actions import Target
from cards.engine.scope import Scope
from cards.engine.selecting import TESTS, all_of_kind, between, units_in
from cards.engine.state import State, Unit
from cards.language.mechanics.company import Accompanied


@TESTS.register(Accompanied)
def accompanied(
    state: State, scope: Scope, pool: Iterable[Target], test: Accompanied
) -> list[Target]:
    def company(unit: Unit) -> int:
        own = Scope(scope.origin._replace(source=unit.id), immunities=scope.immunities)
        return len(all_of_kind(state, own, test.kind))

    return [u.id for u in units_in(state, pool) if between(company(u), test.least, test.most)]
