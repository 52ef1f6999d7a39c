"""Attaching and detaching, and the words for hosts and riders."""

from collections.abc import Iterable

from cards.engine.actions import Target
from cards.engine.amounts import FACTS
from cards.engine.attaching import attach, attach_refusals, detach
from cards.engine.durations import start_timer, timer_rule
from cards.engine.effects import CAN_BEGIN, EXECUTIONS
from cards.engine.forbidding import PROHIBITIONS, Prohibition, resists
from cards.engine.lasting import FOREVER
from cards.engine.scope import Scope
from cards.engine.selecting import (
    REFERENCES,
    TESTS,
    UNIT_STATUSES,
    Found,
    distinct,
    fits,
    remembered,
    select,
    units_in,
    units_of,
)
from cards.engine.state import State, Unit
from cards.engine.subjects import subjects
from cards.engine.table import Table
from cards.engine.triggers import EVENTS
from cards.language import tree

EVENTS.add("attach", "{actor} attaches to {patient}")
EVENTS.add("detach", "{actor} comes off {patient}")
PROHIBITIONS.add("attach", Prohibition("attach"))
PROHIBITIONS.add("be attached", Prohibition("be attached to"))
PROHIBITIONS.add("be detached", Prohibition("be detached"))


@EXECUTIONS.register(tree.Attach)
def attach_to(table: Table, scope: Scope, effect: tree.Attach) -> None:
    riders = subjects(table, scope, effect.rider)
    hosts = subjects(table, scope, effect.host) if riders else []
    timer = start_timer(table.state, scope.origin.source, effect.duration) or FOREVER
    rules = (*scope.take_rules(), *([timer_rule(timer)] if timer != FOREVER else []))
    for rider in riders if hosts else ():
        state, source = table.state, scope.origin
        refusals = attach_refusals(state, rider.id, hosts[0].id)
        if rider.host:
            refusals += resists(state, rider.id, "be detached", source)
        if rider.at != hosts[0].at:
            refusals += resists(state, rider.id, "be moved", source)
        table.report(refusals)
        if not refusals:
            attach(table, rider.id, hosts[0].id, scope.origin.name, timer, *rules)


@CAN_BEGIN.register(tree.Attach)
def has_rider_and_host(state: State, scope: Scope, effect: tree.Attach) -> bool:
    return bool(units_of(state, scope, effect.rider) and units_of(state, scope, effect.host))


@EXECUTIONS.register(tree.Detach)
def detach_from_host(table: Table, scope: Scope, effect: tree.Detach) -> None:
    units, rules = subjects(table, scope, effect.who), scope.take_rules()
    before = table.state
    for unit in units:
        if not unit.host:
            text = f"{unit.name} isn't attached to anything, so it isn't detached."
            table.say(text, "attach.direction", *rules)
        elif refusals := resists(before, unit.id, "be detached", scope.origin):
            table.report(refusals)
        else:
            scope.facts[f"{unit.id} detached"] = 1
            detach(table, unit.id, *rules, seen=before)


@CAN_BEGIN.register(tree.Detach)
def has_rider(state: State, scope: Scope, effect: tree.Detach) -> bool:
    return any(unit.host for unit in units_of(state, scope, effect.who))


@REFERENCES.register(tree.Host)
def own_host(state: State, scope: Scope, ref: tree.Host, mention: bool) -> Found:
    host = state.units[scope.origin.source].host
    found = (host,) if host and fits(state, scope, host, ref.tests) else ()
    return remembered(scope, ref, found, mention)


@REFERENCES.register(tree.OldHost)
def old_host(state: State, scope: Scope, ref: tree.OldHost, mention: bool) -> Found:
    return () if scope.origin.old_host is None else (scope.origin.old_host,)


@REFERENCES.register(tree.HostOf)
def host_of(state: State, scope: Scope, ref: tree.HostOf, mention: bool) -> Found:
    found = distinct(unit.host for unit in units_of(state, scope, ref.who) if unit.host)
    return remembered(scope, ref, found, mention)


@TESTS.register(tree.RidesOn)
def rides_on(
    state: State, scope: Scope, pool: Iterable[Target], test: tree.RidesOn
) -> list[Target]:
    scope.rely_on("attach.direction")
    hosts = select(state, scope, test.host, mention=False)
    return [unit.id for unit in units_in(state, pool) if unit.host in hosts]


@UNIT_STATUSES.register("attached")
def is_attached(state: State, scope: Scope, unit: Unit) -> bool:
    scope.rely_on("attach.direction")
    return unit.attachment is not None


@UNIT_STATUSES.register("carrying")
def is_carrying(state: State, scope: Scope, unit: Unit) -> bool:
    return bool(state.riders(unit.id))


@FACTS.register("turns attached")
def turns_attached(state: State, scope: Scope) -> int:
    """How many of its own player's turns have ended since the source attached."""
    scope.rely_on("effect.amounts")
    rider = state.units[scope.origin.source]
    if not rider.attachment:
        return 0
    ended = state.turn - rider.attachment.turn
    # Turns alternate, and the one that ended last was the inactive player's.
    return ended // 2 if rider.player == state.active else (ended + 1) // 2
