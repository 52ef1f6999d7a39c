"""Resolving the stack."""

from collections import Counter, deque

from cards.engine.caveats import note_unread
from cards.engine.damage import deal
from cards.engine.effects import run
from cards.engine.events import Happening, Stopped, refusal
from cards.engine.leaving import check_deaths
from cards.engine.scope import Scope
from cards.engine.stacking import stack_triggers
from cards.engine.state import CombatDamage, Resolving, State
from cards.engine.table import Table
from cards.engine.triggers import TriggerEvent, fire_engagements, fire_triggers
from cards.engine.words import series

MAX_RESOLUTIONS = 2_000
MAX_STEP_EVENTS = 10_000


def resolve_all(table: Table) -> None:
    stack_triggers(table)
    while table.state.stack:
        resolve_top(table)


def resolve_top(table: Table) -> None:
    state = table.state
    item = state.stack[-1]
    table.resolved.append(item.name)
    items = len(table.resolved) + len(state.stack)
    if items > MAX_RESOLUTIONS or len(table.events) > MAX_STEP_EVENTS:
        raise _endless_loop(table)
    table.resolution = state.serial + 1
    table.update(stack=state.stack[:-1], serial=table.resolution)
    if isinstance(item, CombatDamage):
        table.say("Combat damage is dealt, all at once.", "stack.order")
        deal(table, item.hits, "attack")
        check_deaths(table)
    else:
        _resolve(table, item)
        fire_engagements(table, state)
    note_unread(table)
    stack_triggers(table)
    finish_attacks(table)


def finish_attacks(table: Table) -> None:
    if table.state.rolled and not table.state.stack:
        table.update(rolled=())


def _resolve(table: Table, item: Resolving) -> None:
    source = table.state.units[item.origin.source]
    although = "" if source.in_play else f", although {source.name} has left play"
    table.say(f"{source.name}'s {item.name} resolves{although}.", "stack.order", "stack.resolve")
    table.happenings.append(Happening("resolved", source.id, item.name))
    table.early_answers = deque(item.answers)
    origin = item.origin._replace(old_host=item.origin.old_host or source.host)
    before = _changeable(table.state)
    try:
        run(table, Scope(origin, table.ask), item.effects)
    finally:
        # An effect that wins the game ends the step by raising GameOver.
        if _changeable(table.state) != before:
            table.worked.append((source.id, item.name))
    table.drop_unused(table.early_answers)
    if item.cast:
        fire_triggers(table, TriggerEvent("spell done", source.id))


def _changeable(state: State) -> tuple[object, ...]:
    """All that an effect can change."""
    return state.units, state.board, state.watches, state.stack, state.declared


def _endless_loop(table: Table) -> Stopped:
    counts = Counter([*table.resolved, *(item.name for item in table.state.stack)]).most_common(5)
    names = [name for name, times in counts if times * 10 >= counts[0][1]]
    text = (
        f"Triggers keep setting each other off ({series(names)}). The stack still isn't empty "
        f"after {len(table.resolved):,} items, so this step gets no ruling. Give one of them a "
        "number of uses, or let it fire only the first time each turn."
    )
    return Stopped("unknown", [refusal(text, "ability.trigger")])
