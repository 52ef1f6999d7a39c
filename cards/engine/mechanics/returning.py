"""Returning a unit to play."""

from collections.abc import Iterable

from cards.engine.actions import Target
from cards.engine.amounts import KNOWN_AFTER_LEAVING
from cards.engine.effects import CAN_BEGIN, EXECUTIONS
from cards.engine.entering import announce_entry
from cards.engine.forced_moves import one_hex
from cards.engine.leaving import check_deaths
from cards.engine.registry import add_rules
from cards.engine.scope import Scope
from cards.engine.selecting import TESTS, select, units_in
from cards.engine.state import State, Unit
from cards.engine.subjects import announced_size
from cards.engine.table import Table
from cards.language.mechanics.returning import Fallen, Return

add_rules("effect.return")
KNOWN_AFTER_LEAVING.add(Fallen, lambda test: True)


@TESTS.register(Fallen)
def fallen(state: State, scope: Scope, pool: Iterable[Target], test: Fallen) -> list[Target]:
    scope.rely_on("effect.return")
    return [unit.id for unit in units_in(state, pool) if not unit.in_play]


def _fallen(state: State, scope: Scope, effect: Return) -> list[Unit]:
    units = units_in(state, select(state, scope, effect.fallen))
    return [unit for unit in units if not unit.in_play]


@EXECUTIONS.register(Return)
def bring_back(table: Table, scope: Scope, effect: Return) -> None:
    # In "destroy it and return it to play", the unit has to leave first.
    check_deaths(table)
    units = _fallen(table.state, scope, effect)
    life = None if effect.life is None else announced_size(table, scope, effect.life)
    if not units or life == 0:
        why = "A unit can't return with 0 Life" if units else "No unit that has left play fits"
        table.say(f"{why}, so {scope.origin.name} returns none.", "effect.return")
        return
    place = one_hex(table, scope, effect.where) if effect.where else None
    if effect.where and not place:
        return
    rules = scope.take_rules()
    for unit in units:
        at, now = place or unit.at, _life(unit, effect, life)
        table.put(unit._replace(in_play=True, at=at, life=now, entered=table.state.turn))
        text = f"{unit.name} returns to play in {table.state.name(at)} with {now} Life."
        table.say(text, "effect.return", *rules)
    announce_entry(table, units)


def _life(unit: Unit, effect: Return, life: int | None) -> int:
    printed = unit.printed_life
    if effect.half:
        return max((printed + (effect.half == "up")) // 2, 1)
    return printed if life is None else min(life, printed)


@CAN_BEGIN.register(Return)
def has_fallen(state: State, scope: Scope, effect: Return) -> bool:
    return bool(_fallen(state, scope, effect))
