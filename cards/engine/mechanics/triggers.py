"""Triggers on turns, attacks and spells, and triggers that an effect sets up for later."""

from cards.engine.durations import start_timer, timer_rule
from cards.engine.effects import EXECUTIONS
from cards.engine.lasting import DelayedTrigger
from cards.engine.registry import add_rules
from cards.engine.scope import Scope
from cards.engine.selecting import REFERENCES, Found
from cards.engine.state import State
from cards.engine.subjects import say_not_attached
from cards.engine.table import Table
from cards.engine.triggers import EVENTS
from cards.language import tree

add_rules("ability.events", "effect.later")
EVENTS.add("turn start", "the turn starts")
EVENTS.add("turn end", "the turn ends")
EVENTS.add("attack", "{actor} attacks {patient}")
EVENTS.add("hit", "{actor} hits {patient}")
EVENTS.add("miss", "{actor} misses {patient}")
EVENTS.add("attacked", "{actor} has attacked {patient}")
EVENTS.add("cast", "{actor} casts a spell")


@EXECUTIONS.register(tree.Watch)
def delay(table: Table, scope: Scope, effect: tree.Watch) -> None:
    timer = start_timer(table.state, scope.origin.source, effect.duration)
    if timer is None:
        say_not_attached(table, scope)
        return
    delayed = DelayedTrigger(scope.kept(), effect, timer, table.next_serial(), effect.skip)
    table.update(watches=(*table.state.watches, delayed))
    text = f"{scope.origin.name} waits for its moment{timer.describe()}."
    table.say(text, "effect.later", timer_rule(timer))


@REFERENCES.register(tree.Involved)
def involved(state: State, scope: Scope, ref: tree.Involved, mention: bool) -> Found:
    unit = scope.origin.actor if ref.part == "actor" else scope.origin.patient
    return () if unit is None else (unit,)
