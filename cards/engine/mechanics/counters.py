"""Putting, removing, moving and counting counters."""

from collections.abc import Iterable

from cards.engine.actions import Target
from cards.engine.amounts import AMOUNTS, KNOWN_AFTER_LEAVING, amount
from cards.engine.counters import (
    fire_if_none_are_left,
    put_counters,
    remove_counters,
    so_many,
    with_counters,
)
from cards.engine.defences import ADJUSTMENTS, IncomingDamage
from cards.engine.effects import CAN_BEGIN, EXECUTIONS, execute
from cards.engine.mechanics.results import REGAINED
from cards.engine.registry import add_rules
from cards.engine.scope import Scope
from cards.engine.selecting import REFERENCES, TESTS, Found, between, select, units_in, units_of
from cards.engine.state import State, Unit
from cards.engine.subjects import announced_size, subjects
from cards.engine.table import Table
from cards.engine.traits import TraitHandler, handles
from cards.engine.triggers import EVENTS
from cards.language import tree
from cards.language.mechanics.counters import (
    ANY,
    BarsCounters,
    Carries,
    CountersOn,
    CountersRemoved,
    EachInTurn,
    PutCounters,
    RemoveCounters,
    SpendsCounter,
    StartsWith,
    UnitInTurn,
    counter_noun,
)
from cards.language.stat_names import StatNames

add_rules("counter.keep")
EVENTS.add("counter", "{patient} gets {about} counters")
EVENTS.add("no counter", "{patient} loses its last {about} counter")
KNOWN_AFTER_LEAVING.add(Carries, lambda test: True)

_REMOVED = "counters removed"
_MOST_CHOSEN = 100


def _carried(unit: Unit, name: str) -> int:
    counters = unit.counters if unit.in_play else unit.last_counters
    return sum(counters.values()) if name == ANY else counters.get(name, 0)


def _put(table: Table, unit_id: str, name: str, number: int, rules: tuple[str, ...]) -> None:
    for bar in table.state.effects_on(unit_id, "barscounters"):
        if bar.trait in (BarsCounters(name), BarsCounters(ANY)):
            text = f"{table.state.name(unit_id)} can't get {name} counters, because of {bar.name}."
            table.say(text, *bar.rules)
            return
    put_counters(table, unit_id, name, number, *rules)


@EXECUTIONS.register(PutCounters)
def put(table: Table, scope: Scope, effect: PutCounters) -> None:
    units, number = subjects(table, scope, effect.who), announced_size(table, scope, effect.amount)
    rules = scope.take_rules()
    for unit in units:
        _put(table, unit.id, effect.name, number, rules)


@CAN_BEGIN.register(PutCounters)
def has_carrier(state: State, scope: Scope, effect: PutCounters) -> bool:
    return bool(units_of(state, scope, effect.who))


@EXECUTIONS.register(RemoveCounters)
def remove(table: Table, scope: Scope, effect: RemoveCounters) -> None:
    scope.facts[_REMOVED] = 0
    units = _losers(table, scope, effect)
    takers = subjects(table, scope, effect.to) if effect.to and units else []
    if effect.to and not takers:
        return
    most = None if effect.amount is None else announced_size(table, scope, effect.amount)
    rules = scope.take_rules()
    for unit in units:
        for name, number in _to_remove(table, scope, unit, effect, most).items():
            removed = number
            if unit.in_play:
                removed = remove_counters(table, unit.id, name, number, *rules)
            scope.facts[_REMOVED] += removed
            if takers and removed:
                _put(table, takers[0].id, name, removed, rules)


def _losers(table: Table, scope: Scope, effect: RemoveCounters) -> list[Unit]:
    """The counters that a unit left play with can still be moved, as "When it dies" would."""
    if effect.to is None:
        return subjects(table, scope, effect.who)
    return units_in(table.state, select(table.state, scope, effect.who))


def _to_remove(
    table: Table, scope: Scope, unit: Unit, effect: RemoveCounters, most: int | None
) -> dict[str, int]:
    there = _carried(unit, effect.name)
    number = there if most is None else min(most, there)
    if effect.up_to:
        question = f"how many {counter_noun(effect.name)} does {unit.name} lose?"
        number = table.ask(scope.origin, question, "number", range(min(number, _MOST_CHOSEN) + 1))
    if effect.name != ANY:
        return {effect.name: number}
    left = dict(unit.counters if unit.in_play else unit.last_counters)
    if not there:
        table.say(f"{unit.name} has no counters.", "counter.keep")
    if number == there or len(left) == 1:
        return {name: min(carried, number) for name, carried in left.items()}
    chosen: dict[str, int] = {}
    for _ in range(number):
        kinds = [name for name in left if left[name] > chosen.get(name, 0)]
        name = table.ask(scope.origin, f"which counter does {unit.name} lose?", "option", kinds)
        chosen[name] = chosen.get(name, 0) + 1
    return chosen


@CAN_BEGIN.register(RemoveCounters)
def has_enough(state: State, scope: Scope, effect: RemoveCounters) -> bool:
    needed = 1 if effect.amount is None or effect.up_to else amount(state, scope, effect.amount)
    return any(_carried(unit, effect.name) >= needed for unit in units_of(state, scope, effect.who))


@AMOUNTS.register(CountersOn)
def counters_on(state: State, scope: Scope, wanted: CountersOn) -> int:
    scope.rely_on("counter.keep")
    units = units_in(state, select(state, scope, wanted.who, mention=False))
    return sum(_carried(unit, wanted.name) for unit in units)


@EXECUTIONS.register(EachInTurn)
def each_in_turn(table: Table, scope: Scope, effect: EachInTurn) -> None:
    total, before, units = 0, table.state.units, subjects(table, scope, effect.who)
    if any(each.moves_units for each in tree.find(effect.effect, tree.Effect)):
        # Attached units move as one, and so only once.
        units = list({table.state.group(unit.id)[0]: unit for unit in units}.values())
    for unit in units:
        scope.mentioned[UnitInTurn()] = (unit.id,)
        execute(table, scope, effect.effect)
        total += scope.facts.get("damage", 0)
    gains = [table.state.units[unit.id].life - before[unit.id].life for unit in units]
    if isinstance(effect.effect, tree.Damage | tree.LoseLife):
        scope.facts["damage"] = total
    elif any(each < 0 for each in gains):
        scope.facts["damage"] = -sum(each for each in gains if each < 0)
    if tree.find(effect.effect, tree.Regain):
        scope.facts[REGAINED] = sum(each for each in gains if each > 0)


@REFERENCES.register(UnitInTurn)
def unit_in_turn(state: State, scope: Scope, ref: UnitInTurn, mention: bool) -> Found:
    return scope.mentioned.get(ref, ())


@AMOUNTS.register(CountersRemoved)
def counters_removed(state: State, scope: Scope, wanted: CountersRemoved) -> int:
    return scope.facts.get(_REMOVED, 0)


@TESTS.register(Carries)
def carries(state: State, scope: Scope, pool: Iterable[Target], test: Carries) -> list[Target]:
    scope.rely_on("counter.keep")
    units = units_in(state, pool)
    return [u.id for u in units if between(_carried(u, test.name), test.least, test.most)]


class _CounterTrait:
    is_gained = False

    def rules(self, trait: object) -> tuple[str, ...]:
        return ("counter.keep",)


@handles(StartsWith)
class StartsWithHandler(_CounterTrait, TraitHandler[StartsWith]):
    def words(self, trait: StartsWith, stats: StatNames) -> str:
        return f"starts with {so_many(trait.name, trait.number)}"


@handles(BarsCounters)
class BarsHandler(_CounterTrait, TraitHandler[BarsCounters]):
    def words(self, trait: BarsCounters, stats: StatNames) -> str:
        return f"can't get {counter_noun(trait.name)}"


@handles(SpendsCounter)
class SpendsHandler(_CounterTrait, TraitHandler[SpendsCounter]):
    def words(self, trait: SpendsCounter, stats: StatNames) -> str:
        return f"loses {counter_noun(trait.name)} in place of taking DMG"


@ADJUSTMENTS.register(30)
def spend_counter(damage: IncomingDamage) -> None:
    """This comes after Armor and shields, so that no counter is spent on DMG that they stop."""
    table, victim = damage.table, damage.hit.victim
    if damage.hit.unstoppable:
        return
    for effect in damage.before.effects_on(victim, "spendscounter"):
        unit, trait = table.state.units[victim], effect.trait
        if damage.amount and isinstance(trait, SpendsCounter) and trait.name in unit.counters:
            table.put(with_counters(unit, trait.name, -1))
            words = f"all prevented by {effect.name} for {so_many(trait.name, 1)}"
            damage.adjust(-damage.amount, words, "damage.prevent", *effect.rules)
            fire_if_none_are_left(table, victim, trait.name)
