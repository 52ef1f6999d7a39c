"""Losing and regaining Life."""

from collections.abc import Mapping

from cards.engine.amounts import UNIT_NUMBERS
from cards.engine.damage import lose_life, regain
from cards.engine.effects import CAN_BEGIN, EXECUTIONS
from cards.engine.forbidding import PROHIBITIONS, Prohibition
from cards.engine.mechanics.excess import EXCESS_HEALING
from cards.engine.mechanics.mending import mended
from cards.engine.mechanics.results import DAMAGED, HEALED, REGAINED, note_reached
from cards.engine.scope import Scope
from cards.engine.selecting import UNIT_STATUSES, units_of
from cards.engine.state import State, Unit
from cards.engine.subjects import announced_size, subjects
from cards.engine.table import Table
from cards.engine.triggers import EVENTS
from cards.language import tree

EVENTS.add("regain", "{patient} regains Life")
PROHIBITIONS.add("regain", Prohibition("regain Life"))
UNIT_NUMBERS.add("printed life", lambda unit: unit.printed_life)


@EXECUTIONS.register(tree.LoseLife)
def lose(table: Table, scope: Scope, effect: tree.LoseLife) -> None:
    victims, size = subjects(table, scope, effect.who), announced_size(table, scope, effect.amount)
    source, rules = scope.origin.source, scope.take_rules()
    lost = {unit.id: lose_life(table, unit.id, size, source, rules) for unit in victims}
    scope.facts["damage"] = sum(lost.values())
    note_reached(scope, DAMAGED, [each for each, life in lost.items() if life])


@CAN_BEGIN.register(tree.LoseLife)
def has_victim(state: State, scope: Scope, effect: tree.LoseLife) -> bool:
    return bool(units_of(state, scope, effect.who))


@EXECUTIONS.register(tree.Regain)
def heal(table: Table, scope: Scope, effect: tree.Regain) -> None:
    patients = subjects(table, scope, effect.who)
    size = None if effect.amount is None else announced_size(table, scope, effect.amount)
    heal_each(table, scope, {unit.id: size for unit in patients})


def heal_each(table: Table, scope: Scope, sizes: Mapping[str, int | None]) -> None:
    """None is all of a unit's Life."""
    rules, before, healer = scope.take_rules(), table.state.units, scope.origin.source
    using = "spells" if scope.origin.is_spell else "abilities"
    excess = 0
    for unit_id, size in sizes.items():
        unit = before[unit_id]
        size = mended(table, scope, unit, size)
        excess += max((size or 0) - missing_life(unit), 0)
        regain(table, unit_id, size, rules, healer, using)
    scope.facts[EXCESS_HEALING] = excess
    gains = {each: table.state.units[each].life - before[each].life for each in sizes}
    scope.facts[REGAINED] = sum(gains.values())
    note_reached(scope, HEALED, [each for each, gain in gains.items() if gain])


@UNIT_STATUSES.register("wounded")
def is_wounded(state: State, scope: Scope, unit: Unit) -> bool:
    return unit.life < unit.printed_life


@UNIT_NUMBERS.register("missing life")
def missing_life(unit: Unit) -> int:
    return unit.printed_life - (unit.life if unit.in_play else unit.last_stats["life"])
