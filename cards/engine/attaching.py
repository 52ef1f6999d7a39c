"""Attachments begin and end."""

from cards.engine.durations import Tick, on_detaching, run_timers, ticked
from cards.engine.events import Objections, objection
from cards.engine.forbidding import forbidden
from cards.engine.lasting import Attachment, Timer
from cards.engine.moving import relocate, say_who_follows
from cards.engine.state import State
from cards.engine.table import Table
from cards.engine.triggers import TriggerEvent, fire_triggers


def would_loop(state: State, rider: str, host: str) -> Objections:
    if rider != host and rider not in state.beneath(host):
        return ()

    def words() -> str:
        whom = "itself" if rider == host else f"{state.name(host)}, which rides on it"
        return f"{state.name(rider)} can't attach to {whom}."

    return (objection(words, "attach.no-loop"),)


def attach_refusals(state: State, rider: str, host: str) -> Objections:
    return (
        *would_loop(state, rider, host),
        *forbidden(state, rider, "attach"),
        *forbidden(state, host, "be attached", rider),
    )


def attach(table: Table, rider: str, host: str, name: str, timer: Timer, *rules: str) -> None:
    detach(table, rider, "attach.begin")
    order = table.next_serial()
    state = table.state
    unit, place, carried = state.units[rider], state.units[host].at, state.with_riders(rider)
    table.put(unit._replace(attachment=Attachment(host, order, name, timer, state.turn)))
    crowded = ("attach.many",) if len(table.state.group(rider)) > 2 else ()
    text = f"{unit.name} attaches to {state.name(host)} in {state.name(place)}{timer.describe()}."
    table.say(text, "attach.begin", "attach.direction", *crowded, *rules)
    unmoved = table.state
    if place != unit.at:
        say_who_follows(table, rider, carried, place, "attach.drag")
        relocate(table, dict.fromkeys(carried, place))
    fire_triggers(table, TriggerEvent("attach", rider, host), unmoved)


def detach(table: Table, rider: str, *rules: str, seen: State | None = None) -> None:
    """Take a rider off its host, both staying in play. Triggers are matched in `seen`, or now."""
    state = table.state
    unit = state.units[rider]
    if unit.host:
        fire_triggers(table, TriggerEvent("detach", rider, unit.host), seen)
        text = f"{unit.name} comes off {state.name(unit.host)} in {state.name(unit.at)}."
        table.say(text, "attach.end", *rules)
        end_attachment(table, rider)


def end_attachment(table: Table, rider: str) -> None:
    unit = table.state.units[rider]
    if unit.attachment:
        table.put(unit._replace(attachment=None))
        run_timers(table, on_detaching(unit.attachment))


def run_attachment_timers(table: Table, tick: Tick) -> None:
    before = table.state
    for unit in before.units.values():
        if not unit.attachment:
            continue
        after = ticked(table, [unit.attachment], tick, lambda a: f"{unit.name}'s {a.name}")  # noqa: B023
        if after:
            table.put(table.state.units[unit.id]._replace(attachment=after[0]))
        elif after is not None:
            detach(table, unit.id, seen=before)
