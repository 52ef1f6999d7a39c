"""Putting counters on units, and removing them."""

from collections.abc import Container

from cards.counting import counted
from cards.engine.amounts import MAX_AMOUNT
from cards.engine.state import State, Unit
from cards.engine.table import Table
from cards.engine.triggers import TriggerEvent, fire_triggers
from cards.language.mechanics.counters import StartsWith


def so_many(name: str, number: int) -> str:
    return counted(number, f"{name} counter")


def with_counters(unit: Unit, name: str, change: int) -> Unit:
    counters = {**unit.counters, name: min(unit.counters.get(name, 0) + change, MAX_AMOUNT)}
    return unit._replace(counters={name: number for name, number in counters.items() if number > 0})


def put_counters(table: Table, unit_id: str, name: str, number: int, *rules: str) -> None:
    unit = with_counters(table.state.units[unit_id], name, number)
    table.put(unit)
    text = f"{unit.name} gets {so_many(name, number)}, and has {unit.counters.get(name, 0)}."
    table.say(text, "counter.keep", *rules)
    if number:
        fire_triggers(table, TriggerEvent("counter", patient=unit_id, about=name))


def remove_counters(table: Table, unit_id: str, name: str, number: int, *rules: str) -> int:
    """Remove that many, or as many as there are, and return how many that was."""
    unit = table.state.units[unit_id]
    had = unit.counters.get(name, 0)
    removed = min(number, had)
    table.put(with_counters(unit, name, -removed))
    text = f"{unit.name} loses {so_many(name, removed)}, leaving {had - removed}."
    table.say(text if had else f"{unit.name} has no {name} counters.", "counter.keep", *rules)
    if removed:
        fire_if_none_are_left(table, unit_id, name)
    return removed


def fire_if_none_are_left(table: Table, unit_id: str, name: str) -> None:
    if name not in table.state.units[unit_id].counters:
        fire_triggers(table, TriggerEvent("no counter", patient=unit_id, about=name))


def starting_counters(state: State, unit_id: str) -> list[StartsWith]:
    traits = (effect.trait for effect in state.effects_on(unit_id, "startswith"))
    return [trait for trait in traits if isinstance(trait, StartsWith)]


def with_starting_counters(state: State, already_set: Container[str]) -> State:
    """The first state, in which each unit has the counters that its text starts it with."""
    for unit_id in state.units:
        for trait in () if unit_id in already_set else starting_counters(state, unit_id):
            unit = with_counters(state.units[unit_id], trait.name, trait.number)
            state = state.with_units([unit])
    return state
