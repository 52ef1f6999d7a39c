"""What a unit is able to do: "that has spells", "that can't move"."""

from collections.abc import Iterable

from cards.engine.actions import Target
from cards.engine.forbidding import forbidden
from cards.engine.scope import Scope
from cards.engine.selecting import TESTS, units_in
from cards.engine.state import State
from cards.language.mechanics.able import Banned, HasSpells, HasUses


@TESTS.register(HasSpells)
def has_spells(state: State, scope: Scope, pool: Iterable[Target], test: HasSpells) -> list[Target]:
    return [unit.id for unit in units_in(state, pool) if unit.card.spells]


@TESTS.register(Banned)
def banned(state: State, scope: Scope, pool: Iterable[Target], test: Banned) -> list[Target]:
    return [unit.id for unit in units_in(state, pool) if forbidden(state, unit.id, test.action)]


@TESTS.register(HasUses)
def has_uses(state: State, scope: Scope, pool: Iterable[Target], test: HasUses) -> list[Target]:
    units = units_in(state, pool)
    return [unit.id for unit in units if any(unit.uses_left(e) != 0 for e in unit.card.spells)]
