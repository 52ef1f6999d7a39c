"""The attack step and the end of the turn."""

from collections.abc import Iterable

from cards.engine.actions import Attack, Cast
from cards.engine.attaching import run_attachment_timers
from cards.engine.combat import obstacles, roll_attack
from cards.engine.durations import (
    Tick,
    after_attacks,
    at_turn_end,
    at_turn_start,
    once_turn_is_over,
    run_timers,
)
from cards.engine.entering import run_lifespans
from cards.engine.passives import ability_index
from cards.engine.powers import recheck_spell
from cards.engine.stack import finish_attacks, resolve_all
from cards.engine.stacking import stack_triggers
from cards.engine.state import CombatDamage, Hit, PastEvent
from cards.engine.table import Table
from cards.engine.triggers import TriggerEvent, fire_triggers


def attack_step(table: Table) -> None:
    """Roll the attacks, then put their damage and the declared spells on the empty stack."""
    fire_triggers(table, TriggerEvent("combat start"))
    resolve_all(table)
    hits: list[Hit] = []
    rounds = in_rounds(table.state.declared)
    for attacks in rounds:
        # What earlier rolls have set off waits, to go on the stack above the damage.
        waiting, table.pending_triggers = table.pending_triggers, []
        resolve_attack_triggers(table, attacks)
        table.pending_triggers, declared = waiting, table.state.declared
        if attacks is rounds[-1]:
            rolled = tuple(each for each in declared if isinstance(each, Attack))
            table.update(phase="damage", declared=(), rolled=rolled)
        state = table.state
        hits += _roll_all(table, attacks)
    if hits:
        table.update(stack=(CombatDamage(tuple(hits)),))
        table.say("Combat damage goes on the stack.", "spell.stack", "stack.order")
    for action in declared:
        if isinstance(action, Cast):
            recheck_spell(table, state, action)
    stack_triggers(table)
    finish_attacks(table)


def in_rounds(declared: Iterable[Attack | Cast]) -> list[list[Attack]]:
    """Each unit's first attack, then any second attacks, and so on. There is always a round."""
    rounds: list[list[Attack]] = [[]]
    made: dict[str, int] = {}
    for attack in declared:
        if isinstance(attack, Attack):
            number = made[attack.unit] = made.get(attack.unit, -1) + 1
            if number == len(rounds):
                rounds.append([])
            rounds[number].append(attack)
    return rounds


def _roll_all(table: Table, attacks: list[Attack]) -> list[Hit]:
    state, rolled = table.state, {}
    for attack in attacks:
        table.early_answers.extend(attack.choices)
        if (hits := roll_attack(table, state, attack)) is not None:
            rolled[attack.unit] = hits
            # What lasted for the next attack against the unit is over for the attacks after it.
            seen, now = state.units[attack.target], table.state.units[attack.target]
            if seen.effects is not now.effects:
                state = state.with_units([seen._replace(effects=now.effects)])
        table.drop_unused(table.early_answers)
    if rolled:
        run_timers(table, after_attacks(rolled))
    return [hit for each in rolled.values() for hit in each]


def resolve_attack_triggers(table: Table, attacks: Iterable[Attack]) -> None:
    """These come before the roll, or "when this unit attacks, it gets +1 ATK" would do nothing."""
    awaited = table.state.watches or "attack" in ability_index(table.state).by_event
    for attack in attacks if awaited else ():
        if not any(obstacles(table.state, attack.unit, attack.target)):
            fire_triggers(table, TriggerEvent("attack", attack.unit, attack.target, by_attack=True))
    resolve_all(table)


def end_turn(table: Table) -> None:
    resolve_all(table)
    if table.state.phase != "damage":
        attack_step(table)
        resolve_all(table)
    for moment in ("combat end", "turn end"):
        fire_triggers(table, TriggerEvent(moment))
        resolve_all(table)
    table.say(f"Player {table.state.active}'s turn ends.", "turn.order")
    _pass_time(table, at_turn_end(table.state))
    while table.pending_triggers:
        # An attachment that has just run out can fire triggers, which still belong to this turn.
        resolve_all(table)
        _pass_time(table, once_turn_is_over)
    _start_turn(table)


def _pass_time(table: Table, tick: Tick) -> None:
    run_attachment_timers(table, tick)
    run_timers(table, tick)
    run_lifespans(table, tick)


def _start_turn(table: Table) -> None:
    state = table.state
    spent = (unit for unit in state.units.values() if unit.moved or unit.acted or unit.played)
    table.put(
        *(
            unit._replace(moved=False, hexes_moved=0, extra_moves=0, acted="", played=())
            for unit in spent
        )
    )
    active = 3 - state.active
    moves = [PastEvent("moved", unit.id, None, 0) for unit in state.units.values() if unit.moved]
    table.update(
        active=active,
        turn=state.turn + 1,
        phase="move",
        fired=frozenset(),
        this_turn=(),
        earlier_turns=((*state.this_turn, *moves), state.earlier_turns[0]),
    )
    table.say(f"Player {active}'s turn starts.", "turn.order")
    _pass_time(table, at_turn_start(table.state))
    fire_triggers(table, TriggerEvent("turn start"))
    resolve_all(table)
