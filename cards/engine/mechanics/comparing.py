"""Comparing units with each other, and with their own printed Life."""

from collections.abc import Iterable

from cards.engine.actions import Target
from cards.engine.amounts import UNIT_NUMBERS, amount
from cards.engine.cards import READS_LIFE
from cards.engine.scope import Scope
from cards.engine.selecting import TESTS, name_keys, select, units_in
from cards.engine.state import State, Unit
from cards.engine.stats import stat
from cards.language import tree
from cards.language.mechanics.comparing import Akin, BelowHalf, Compared, Foremost

READS_LIFE.add(Compared, lambda test: True)
READS_LIFE.add(BelowHalf, lambda test: True)


@TESTS.register(Foremost)
def foremost(state: State, scope: Scope, pool: Iterable[Target], test: Foremost) -> list[Target]:
    def size(unit: Unit) -> int:
        if test.stat == "distance":
            return unit.at.distance(state.place(scope.origin.source))
        number = UNIT_NUMBERS.get(test.stat)
        return number(unit) if number else stat(state, unit.id, test.stat)

    sizes = {unit.id: size(unit) for unit in units_in(state, pool)}
    best = (max if test.highest else min)(sizes.values(), default=0)
    return [unit_id for unit_id, each in sizes.items() if each == best]


@TESTS.register(Compared)
def compared(state: State, scope: Scope, pool: Iterable[Target], test: Compared) -> list[Target]:
    mark, sign = amount(state, scope, tree.StatOf(test.than, test.stat)), 1 if test.higher else -1
    units = units_in(state, pool)
    least = 0 if test.or_equal else 1
    return [unit.id for unit in units if (stat(state, unit.id, test.stat) - mark) * sign >= least]


@TESTS.register(BelowHalf)
def below_half(state: State, scope: Scope, pool: Iterable[Target], test: BelowHalf) -> list[Target]:
    return [u.id for u in units_in(state, pool) if 2 * u.life < u.printed_life + test.inclusive]


@TESTS.register(Akin)
def akin(state: State, scope: Scope, pool: Iterable[Target], test: Akin) -> list[Target]:
    def names(unit: Unit) -> frozenset[str]:
        record = unit.card.record
        return name_keys(tuple(record.types) if test.by == "type" else (record.faction,)) - {""}

    models = units_in(state, select(state, scope, test.to, mention=False))
    return [
        unit.id for unit in units_in(state, pool) if any(names(unit) & names(e) for e in models)
    ]
