"""Starts timers, counts them down, and ends what they time."""

from collections.abc import Callable, Container, Iterable
from typing import TypeVar

from cards.counting import counted
from cards.engine.lasting import (
    FOREVER,
    Attachment,
    DelayedTrigger,
    Effect,
    Lifespan,
    TerrainChange,
    Timer,
)
from cards.engine.registry import Registry
from cards.engine.state import State, Unit
from cards.engine.table import Table
from cards.language import tree

Tick = Callable[[Timer], Timer | None]
"""What a moment of the game, such as a turn's end, does to a timer: the timer after it, or None
if it has run out. A timer that the moment doesn't concern is returned as it is."""

Timed = TypeVar("Timed", Effect, Attachment, DelayedTrigger, TerrainChange, Lifespan)

#: For each duration in words, such as "end of turn": its timer, given the source and the affected
#: unit. None means that the duration can't begin.
DURATIONS: Registry[str, Callable[[State, Unit, Unit], Timer | None]] = Registry("duration")


def start_timer(
    state: State, source_id: str, duration: tree.Duration, affected: Unit | None = None
) -> Timer | None:
    """The timer for a duration, or None if it can't begin."""
    source = state.units[source_id]
    if duration is None:
        return FOREVER
    if isinstance(duration, int):
        return Timer(source.player, duration)
    return DURATIONS[duration](state, source, affected or source)


def timer_rule(timer: Timer) -> str:
    if timer.turns is not None:
        return "spell.duration"
    return "effect.lasting" if timer.until in (None, "end of turn") else "effect.until"


_END_WITH_THE_TURN = ("end of turn", "attack this turn", "attacked this turn")


def at_turn_end(state: State) -> Tick:
    def tick(timer: Timer) -> Timer | None:
        if timer.until in _END_WITH_THE_TURN:
            return None
        if timer.player != state.active:
            return timer
        if timer.turns is not None:
            return timer._replace(turns=timer.turns - 1) if timer.turns > 1 else None
        return None if timer.until == "end of next turn" and state.turn > timer.since else timer

    return tick


def once_turn_is_over(timer: Timer) -> Timer | None:
    return None if timer.until in _END_WITH_THE_TURN else timer


def at_turn_start(state: State) -> Tick:
    return lambda t: None if t.until == "next turn" and t.player == state.active else t


_END_WITH_AN_ATTACK = ("attack", "attack this turn", "attack or move", "attack or spell done")


def after_attacks(attackers: Container[str]) -> Tick:
    def tick(timer: Timer) -> Timer | None:
        if timer.until not in _END_WITH_AN_ATTACK or timer.attacker not in attackers:
            return timer
        return timer._replace(attacks=timer.attacks - 1) if timer.attacks > 1 else None

    return tick


def end_with_event(table: Table, event: str, unit_id: str) -> None:
    """End the effects on a unit that last until this event happens to it."""
    unit, turn = table.state.units[unit_id], table.state.turn
    endings = (event, f"{event} this turn", f"attack or {event}")

    def tick(timer: Timer) -> Timer | None:
        return None if timer.until in endings and turn > timer.since else timer

    effects = ticked(table, unit.effects, tick, lambda each: f"{each.name} on {unit.name}")
    if effects is not None:
        table.put(unit._replace(effects=effects))


def note_hit_on(table: Table, unit: Unit) -> None:
    """What lasts until a unit is hit still counts against that hit, whose DMG is dealt later."""
    effects = tuple(
        e._replace(timer=e.timer._replace(until="hit dealt")) if e.timer.until == "struck" else e
        for e in unit.effects
    )
    if effects != unit.effects:
        table.put(unit._replace(effects=effects))


def after_damage(victim: str) -> Tick:
    return lambda t: None if t.until == "damage" and t.attacker == victim else t


def on_leaving(gone: Container[str]) -> Tick:
    return lambda t: None if t.until == "gone" and t.attacker in gone else t


def on_detaching(attachment: Attachment) -> Tick:
    return lambda t: None if t.until == "detached" and t.since == attachment.order else t


def run_timers(table: Table, tick: Tick) -> None:
    """Tick every effect, delayed trigger and changed terrain. See also `run_attachment_timers`."""
    state = table.state
    for unit in state.units.values():
        if unit.effects:
            effects = ticked(table, unit.effects, tick, lambda e: f"{e.name} on {unit.name}")  # noqa: B023
            if effects is not None:
                table.put(unit._replace(effects=effects))
    if state.watches:
        delayed = ticked(table, state.watches, tick, lambda each: each.origin.name)
        table.update(watches=state.watches if delayed is None else delayed)
    if state.terrain_changes:
        _tick_terrain(table, tick)


def _tick_terrain(table: Table, tick: Tick) -> None:
    state = table.state
    before, board = state.terrain_changes, state.board
    after = ticked(table, before, tick, lambda each: f"{each.name} at {state.name(each.place)}")
    if after is None:
        return
    showing = {each.place: each.beneath for each in before}
    showing |= {each.place: each.terrain for each in after}
    for place, terrain in showing.items():
        if terrain != board.terrain_at(place):
            table.say(f"{board.label(place)} is {terrain} again.", "effect.terrain")
    table.update(terrain_changes=after, board=board.repainted(showing))


def ticked(
    table: Table, things: Iterable[Timed], tick: Tick, called: Callable[[Timed], str]
) -> tuple[Timed, ...] | None:
    """The things that still last, with their new timers, or None if no timer has changed."""
    kept: list[Timed] = []
    news: dict[str, tuple[str, ...]] = {}
    for thing in things:
        timer = tick(thing.timer)
        if timer is thing.timer:
            kept.append(thing)
        elif timer is None:
            news[f"{called(thing)} is over."] = (timer_rule(thing.timer),)
        else:
            kept.append(thing._replace(timer=timer))
            left = counted(timer.turns, "turn") if timer.turns else counted(timer.attacks, "attack")
            news[f"{called(thing)} has {left} left."] = (timer_rule(timer),)
    for text, rules in news.items():
        table.say(text, *rules)
    return tuple(kept) if news else None
