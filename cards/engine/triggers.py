"""Sets off triggered abilities, and puts them on the stack in order."""

from collections.abc import Mapping
from typing import NamedTuple

from cards.engine.amounts import holds
from cards.engine.passives import Ability, roster
from cards.engine.scope import Origin, Scope
from cards.engine.selecting import select
from cards.engine.state import Resolving, State
from cards.engine.table import SetOff, Table
from cards.language import tree

_CAUSES: dict[tree.Event, str] = {
    "turn start": "the turn starts",
    "turn end": "the turn ends",
    "attach": "{actor} attaches to {patient}",
    "detach": "{actor} comes off {patient}",
    "leave play": "{patient} leaves play",
    "attack": "{actor} attacks {patient}",
    "hit": "{actor} hits {patient}",
    "miss": "{actor} misses {patient}",
    "attacked": "{actor} has attacked {patient}",
    "regain": "{patient} regains Life",
    "damage": "{actor} deals DMG to {patient}",
    "move": "{actor} moves",
    "cast": "{actor} casts a spell",
}
# The four that `ability.trigger` covers by itself.
_BASIC = {
    tree.Trigger("turn start"),
    tree.Trigger("turn end"),
    tree.Trigger("attach", actor=tree.This()),
    tree.Trigger("leave play", patient=tree.This()),
}


class Occasion(NamedTuple):
    """Something that has happened, which a trigger may be waiting for."""

    event: tree.Event
    actor: str | None = None
    patient: str | None = None
    by_attack: bool = False
    facts: Mapping[str, int] = {}

    def seen_by(self, origin: Origin, state: State) -> Origin:
        facts, host = {**origin.facts, **self.facts}, state.units[origin.source].host
        gone = self.event == "leave play" and self.patient in (origin.source, host)
        if gone or (self.event == "detach" and self.actor == origin.source):
            origin = origin._replace(old_host=host)
        return origin._replace(actor=self.actor, patient=self.patient, facts=facts)

    def cause(self, state: State) -> str:
        actor, patient = (state.name(each) if each else "" for each in (self.actor, self.patient))
        return _CAUSES[self.event].format(actor=actor, patient=patient)


def happen(table: Table, occasion: Occasion, seen: State | None = None) -> None:
    """Set off all that waits for this, as things stand in `seen`, or else now."""
    state = seen or table.state
    for ability in roster(state).by_event.get(occasion.event, ()):
        _set_off(table, state, ability, occasion)
    if table.state.watches:
        _wake_watches(table, state, occasion)


def _set_off(table: Table, state: State, ability: Ability, occasion: Occasion) -> None:
    power, program = ability.power, ability.power.program
    if not (program and program.trigger):
        return
    if not _matches(state, ability.origin, program.trigger, occasion):
        return
    origin = occasion.seen_by(ability.origin, state)
    if not all(holds(state, Scope(origin), each) for each in power.prerequisites):
        return
    age = ability.grant.serial if ability.grant else 0
    if _is_due(table, program.trigger, origin, age):
        rules = (*ability.rules(state), *(() if program.trigger in _BASIC else ("ability.events",)))
        rank = (1, age) if ability.grant else (0, power.entry.line)
        item = Resolving(origin, program.effects)
        table.set_off.append(SetOff(rank, item, occasion.cause(state), rules, power))


def _wake_watches(table: Table, state: State, occasion: Occasion) -> None:
    kept = []
    for watching in table.state.watches:
        watch, origin = watching.watch, watching.origin
        woken = watch.trigger.event == occasion.event
        woken = woken and _matches(state, origin, watch.trigger, occasion)
        if woken and watching.skip:
            kept.append(watching._replace(skip=watching.skip - 1))
            continue
        woken = woken and _is_due(table, watch.trigger, origin, watching.serial)
        if woken:
            item = Resolving(occasion.seen_by(origin, state), watch.effects)
            rank = (2, watching.serial)
            table.set_off.append(SetOff(rank, item, occasion.cause(state), ("effect.later",)))
        if not (woken and watch.once):
            kept.append(watching)
    table.update(watches=tuple(kept))


def _matches(state: State, origin: Origin, trigger: tree.Trigger, occasion: Occasion) -> bool:
    if occasion.event in ("turn start", "turn end"):
        yours = state.units[origin.source].player == state.active
        return trigger.whose == "each" or yours == (trigger.whose == "your")
    if trigger.by_attack and not occasion.by_attack:
        return False
    scope = Scope(origin)
    parts = ((trigger.actor, occasion.actor), (trigger.patient, occasion.patient))
    return all(ref is None or unit in select(state, scope, ref) for ref, unit in parts)


def _is_due(table: Table, trigger: tree.Trigger, origin: Origin, serial: int) -> bool:
    """False for a once-a-turn trigger that has had its turn. Asking uses that turn up."""
    if not trigger.first_each_turn:
        return True
    key = (origin.source, origin.name, serial)
    if key in table.state.fired:
        return False
    table.update(fired=table.state.fired | {key})
    return True


def stack_triggers(table: Table) -> None:
    """The active player's go on first, each player's in the order the units were listed."""
    if not table.set_off:
        return
    state = table.state
    places = {
        unit.id: (unit.player != state.active, number)
        for number, unit in enumerate(state.units.values())
    }
    waiting = sorted(table.set_off, key=lambda each: (places[each.item.origin.source], each.rank))
    table.set_off = []
    items = [each.item for each in waiting if _pay_for(table, each)]
    table.update(stack=(*state.stack, *items))


def _pay_for(table: Table, set_off: SetOff) -> bool:
    unit, power = table.state.units[set_off.item.origin.source], set_off.power
    name = f"{unit.name}'s {set_off.item.name}"
    left = unit.uses_left(power) if power else None
    if left == 0:
        table.say(f"{name} has no uses left, so it isn't set off.", "ability.trigger", "spell.uses")
        return False
    text, rules = f"{name} goes on the stack as {set_off.cause}", set_off.rules
    if power and left:
        table.put(unit.spending(power))
        text, rules = f"{text} (uses left: {left - 1})", (*rules, "spell.uses")
    table.say(f"{text}.", "ability.trigger", *rules)
    return True
