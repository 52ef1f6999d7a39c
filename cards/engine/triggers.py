"""Sets off triggered abilities, and puts them on the stack in order."""

from collections.abc import Mapping
from typing import NamedTuple

from cards.engine.amounts import holds
from cards.engine.durations import end_with_event
from cards.engine.engagement import engagers
from cards.engine.passives import HeldAbility, ability_index
from cards.engine.registry import Registry
from cards.engine.scope import Origin, Scope
from cards.engine.selecting import between, select
from cards.engine.state import PastEvent, Resolving, State
from cards.engine.table import PendingTrigger, Table
from cards.language import tree
from cards.language.mechanics.this_turn import PAST

#: For each event that a trigger can wait for: its words, in which {actor} and {patient} stand for
#: units. The code that does the thing must call `fire_triggers`.
EVENTS: Registry[str, str] = Registry("event")

# The rule `ability.trigger` covers these four. Any other trigger cites `ability.events` too.
_BASIC = {
    tree.Trigger("turn start"),
    tree.Trigger("turn end"),
    tree.Trigger("attach", actor=tree.This()),
    tree.Trigger("leave play", patient=tree.This()),
}

# What a duration can wait for: the next attack on a unit, or its next hit, spell or move.
_END_EFFECTS = frozenset({"attacked", "hit", "spell done", "move"})


class TriggerEvent(NamedTuple):
    """Something that has happened, which a trigger may be waiting for."""

    event: tree.Event
    actor: str | None = None
    patient: str | None = None
    by_attack: bool = False
    facts: Mapping[str, int] = {}
    companions: frozenset[str] = frozenset()
    """For a move: the other units that went from the same hex to the same hex with the actor."""
    about: str = ""
    """The counter or keyword that it concerns."""

    def added_to(self, origin: Origin, state: State) -> Origin:
        """The origin of a triggered ability, with the units and numbers of this event."""
        if self.actor is None and self.patient is None:
            return origin  # What waits for a turn's end keeps the units of the event behind it.
        facts, host = {**origin.facts, **self.facts}, state.units[origin.source].host
        gone = self.event == "leave play" and self.patient in (origin.source, host)
        if gone or (self.event == "detach" and self.actor == origin.source):
            origin = origin._replace(old_host=host)
        return origin._replace(actor=self.actor, patient=self.patient, facts=facts)

    def cause(self, state: State) -> str:
        actor, patient = (state.name(each) if each else "" for each in (self.actor, self.patient))
        return EVENTS[self.event].format(actor=actor, patient=patient, about=self.about)


def fire_triggers(table: Table, happened: TriggerEvent, seen: State | None = None) -> None:
    """Trigger every ability that waits for this event. They are matched in `seen`, or now."""
    state = seen or table.state
    for ability in ability_index(state).by_event.get(happened.event, ()):
        _fire_ability(table, state, ability, happened)
    if table.state.watches:
        _fire_delayed(table, state, happened)
    if happened.event in _END_EFFECTS:
        unit = happened.patient if happened.event == "attacked" else happened.actor
        if unit and table.state.units[unit].effects:
            end_with_event(table, happened.event, unit)
    if happened.event in PAST:
        event, actor, patient = happened[:3]
        past = PastEvent(event, actor, patient, happened.facts.get("damage", 0))
        table.state = table.state.remembering(past)


def fire_engagements(table: Table, before: State) -> None:
    """Trigger on each unit that is engaged now and wasn't before a move or a resolution."""
    state = table.state
    if not (state.watches or "engage" in ability_index(state).by_event):
        return
    for unit in state.in_play():
        enemies = engagers(state, unit.id)
        if enemies and not (unit.id in before.units and engagers(before, unit.id)):
            fire_triggers(table, TriggerEvent("engage", enemies[0].id, unit.id))


def _fire_ability(table: Table, state: State, ability: HeldAbility, happened: TriggerEvent) -> None:
    power, program = ability.power, ability.power.program
    if not (program and program.trigger):
        return
    if not _matches(state, ability.origin, program.trigger, happened):
        return
    origin = happened.added_to(ability.origin, state)
    if not all(holds(state, Scope(origin), each) for each in power.prerequisites):
        return
    age = ability.grant.serial if ability.grant else 0
    if _claim_turn(table, program.trigger, origin, age):
        rules = (*ability.rules(state), *(() if program.trigger in _BASIC else ("ability.events",)))
        rank = (1, age) if ability.grant else (0, ability.line or power.entry.line)
        item = Resolving(origin, program.effects)
        table.pending_triggers.append(
            PendingTrigger(rank, item, happened.cause(state), rules, power)
        )


def _fire_delayed(table: Table, state: State, happened: TriggerEvent) -> None:
    kept = []
    for delayed in table.state.watches:
        watch, origin = delayed.watch, delayed.origin
        fires = watch.trigger.event == happened.event
        fires = fires and _matches(state, origin, watch.trigger, happened)
        if fires and delayed.skip:
            kept.append(delayed._replace(skip=delayed.skip - 1))
            continue
        fires = fires and _claim_turn(table, watch.trigger, origin, delayed.serial)
        if fires:
            item = Resolving(happened.added_to(origin, state), watch.effects)
            rank = (2, delayed.serial)
            table.pending_triggers.append(
                PendingTrigger(rank, item, happened.cause(state), ("effect.later",))
            )
        if not (fires and watch.once):
            kept.append(delayed)
    table.update(watches=tuple(kept))


def _matches(state: State, origin: Origin, trigger: tree.Trigger, happened: TriggerEvent) -> bool:
    if happened.event in ("turn start", "combat start", "combat end", "turn end"):
        yours = state.units[origin.source].player == state.active
        return trigger.whose == "each" or yours == (trigger.whose == "your")
    if (trigger.by_attack and not happened.by_attack) or trigger.about != happened.about:
        return False
    if not all(between(happened.facts.get(e.fact, 0), e.least, e.most) for e in trigger.limits):
        return False
    scope = Scope(origin)
    if happened.event in ("move", "depart") and _moved_with_the_place(
        state, scope, trigger, happened
    ):
        return False
    parts = ((trigger.actor, happened.actor), (trigger.patient, happened.patient))
    return all(ref is None or unit in select(state, scope, ref) for ref, unit in parts)


def _moved_with_the_place(
    state: State, scope: Scope, trigger: tree.Trigger, happened: TriggerEvent
) -> bool:
    """A unit doesn't enter another's hex, or come near it, by travelling with it or being it."""
    party = happened.companions | {happened.actor}
    tests = trigger.actor.kind.tests if isinstance(trigger.actor, tree.Each) else ()
    for near in (test for test in tests if isinstance(test, tree.Near)):
        anchor = near.anchor.who if isinstance(near.anchor, tree.HexOf) else near.anchor
        found = select(state, scope, anchor)
        if party.isdisjoint(found):
            continue
        mover = state.units[happened.actor or ""].at
        others = (unit for name, unit in state.units.items() if name in found and name not in party)
        if not any(between(mover.distance(each.at), near.least, near.most) for each in others):
            return True
    return False


def _claim_turn(table: Table, trigger: tree.Trigger, origin: Origin, serial: int) -> bool:
    """Note that a trigger for once a turn, or once a game, fires now. False if it already has."""
    if trigger.once:
        unit, mark = table.state.units[origin.source], (f"once {serial}", origin.name)
        table.put(unit._replace(spent={**unit.spent, mark: 1}))
        return mark not in unit.spent
    if not trigger.first_each_turn:
        return True
    key = (origin.source, origin.name, serial)
    if key in table.state.fired:
        return False
    table.update(fired=table.state.fired | {key})
    return True
