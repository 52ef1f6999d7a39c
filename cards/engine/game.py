"""A state and an action give a new state and events, or the reasons why not."""

from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

from cards.engine import actions, mechanics
from cards.engine.actions import UNROLLED, Action
from cards.engine.caveats import newly_unread, note_unread
from cards.engine.combat import attack_refusals, declare_attack
from cards.engine.counters import with_starting_counters
from cards.engine.defined import defined_texts, power_named
from cards.engine.events import (
    Event,
    Happening,
    Objection,
    Question,
    Refusal,
    Refusals,
    Stopped,
    Verdict,
    refusal,
    worded,
)
from cards.engine.hexes import Board
from cards.engine.moving import MoveCheck, take_move
from cards.engine.options import Options
from cards.engine.passives import powers_of
from cards.engine.powers import (
    declare_spell,
    mode_refusal,
    play_ability,
    power_for,
    unread,
    use_refusals,
)
from cards.engine.referee import do_by_hand, hand_refusals
from cards.engine.stack import resolve_all, resolve_top
from cards.engine.stacking import stack_triggers
from cards.engine.state import State, Unit
from cards.engine.table import GameOver, Table
from cards.engine.targeting import targets_refusals, unread_target_refusals
from cards.engine.timing import game_over
from cards.engine.turns import attack_step, end_turn
from cards.errors import BadInput, quoted
from cards.language.vocabulary import Vocabulary

mechanics.load_all()


class Outcome(NamedTuple):
    verdict: Verdict
    state: State
    """Unless the step is legal, the state from before it."""
    events: tuple[Event, ...] = ()
    refusals: Refusals = ()
    """Why the step is illegal, or why there is no ruling on it."""
    question: Question | None = None
    happenings: tuple[Happening, ...] = ()
    worked: tuple[tuple[str, str], ...] = ()
    """The source and name of each spell or ability that changed something as it resolved."""


def new_game(
    board: Board,
    units: Mapping[str, Unit],
    options: Options,
    active: int,
    vocabulary: Vocabulary,
    counters_given: Container[str] = (),
) -> State:
    """A game's first state. Start here, since importing this module loads the mechanics.

    A unit gets the counters that its text starts it with, unless it is in `counters_given`.
    """
    state = State(
        board,
        units,
        options,
        active,
        stat_names=vocabulary.stats,
        vocabulary=vocabulary,
        defined=defined_texts(vocabulary),
    )
    state = with_starting_counters(state, counters_given)
    return state.changed(unread_met=newly_unread(state))


def apply(state: State, action: Action) -> Outcome:
    """Play one step. BadInput if it names a spell that the unit lacks, or an impossible roll."""
    table = Table(state, action.choices)
    try:
        _refuse(game_over(state))
        if resolves_first(state, action):
            _resolve_ahead(table)
        _check_units(table.state, action)
        _take(table, action)
        note_unread(table)
        stack_triggers(table)
        table.drop_unused(table.answers)
    except GameOver:
        pass
    except Stopped as stop:
        return Outcome(stop.verdict, state, (), stop.refusals, stop.question)
    events, happenings = tuple(table.events), tuple(table.happenings)
    return Outcome("legal", table.state, events, (), None, happenings, tuple(table.worked))


def check(state: State, action: Action) -> Refusals:
    """Why a step can't be played; nothing if it can."""
    return apply(state, action).refusals


def resolves_first(state: State, action: Action) -> bool:
    """Whether the stack resolves before the action is judged."""
    if not state.stack:
        return False
    match action:
        case actions.Attack() | actions.Cast():
            return state.phase == "move"
        case actions.Play(unit, name):
            held = powers_of(state, unit) if unit in state.units else ()
            power = power_named(held, name, "ability")
            return not (power and power.instant)
    return isinstance(action, actions.Move | actions.AttackStep)


def _check_units(state: State, action: Action) -> None:
    """A step may name a token, and only now is it known whether there is one with that id."""
    named = [getattr(action, key, None) for key in ("unit", "target", "to")]
    for each in (*named, *getattr(action, "targets", ())):
        if isinstance(each, str) and each not in state.units:
            raise BadInput(f"No unit with the id {quoted(each)} has entered play by now.")


def _resolve_ahead(table: Table) -> None:
    try:
        resolve_all(table)
    except GameOver:
        table.say("The game ended before this step's own action, which is dropped.", "game.win")
        raise


def _refuse(refusals: Iterable[Refusal | Objection]) -> None:
    if found := worded(refusals):
        raise Stopped("illegal", found)


def _take(table: Table, action: Action) -> None:
    state = table.state
    match action:
        case actions.Move(unit, to):
            _refuse(MoveCheck(state, unit).refusals(to))
            take_move(table, action)
        case actions.Attack(unit, target, roll):
            # Dice that follow ATK are known only once the attack is rolled.
            known = roll != UNROLLED and not state.options.rolls_atk_dice
            if known and roll not in state.options.dice.totals:
                raise BadInput(f"{state.options.dice} can't show {roll}.")
            _refuse(attack_refusals(state, unit, target))
            if roll == UNROLLED:
                raise _roll_wanted(state, unit)
            declare_attack(table, action)
        case actions.Cast() | actions.Play():
            _use_power(table, action)
        case actions.AttackStep():
            if state.phase == "damage":
                _refuse([refusal("This turn has had its attack step.", "turn.order")])
            table.say(f"Player {state.active}'s attack step begins.", "turn.order")
            attack_step(table)
        case actions.Resolve() | actions.ResolveOne() if not state.stack:
            table.say("The stack is empty, so nothing resolves.", "turn.order")
        case actions.Resolve():
            resolve_all(table)
        case actions.ResolveOne():
            resolve_top(table)
        case actions.EndTurn():
            end_turn(table)
        case _:
            _refuse(hand_refusals(state, action))
            do_by_hand(table, action)


def _roll_wanted(state: State, unit: str) -> Stopped:
    text = f"{state.name(unit)} may make this attack, but nobody has given its roll."
    question = Question("What do the dice show?", state.units[unit].player, "roll", ())
    return Stopped("unknown", [refusal(text, "attack.roll")], question)


def _use_power(table: Table, action: actions.Cast | actions.Play) -> None:
    state = table.state
    unit, power = state.units[action.unit], power_for(state, action)
    if power.program is None:
        aimed = unread_target_refusals(state, unit, power, action.targets)
        _refuse([*use_refusals(state, unit, power), *aimed])
        raise Stopped("unknown", [unread(unit, power)])
    barred, chosen = use_refusals(state, unit, power), power.by_mode.get(action.modes, power)
    if chosen.offer or chosen.modes != action.modes:
        _refuse([*barred, mode_refusal(power)])
    _refuse(barred + targets_refusals(state, unit, chosen, action.targets))
    if isinstance(action, actions.Cast):
        declare_spell(table, action, power)
    else:
        play_ability(table, action, power)
