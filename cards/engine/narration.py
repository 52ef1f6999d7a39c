"""A step, in a few words."""

from typing import assert_never

from cards.counting import counted
from cards.engine import actions
from cards.engine.actions import Action, ByHand
from cards.engine.state import State
from cards.engine.words import series


def describe_action(state: State, action: Action) -> str:
    """What the step tries to do, with no full stop. It says nothing of whether that is legal."""
    name = state.name
    match action:
        case actions.Move(unit, to):
            return f"{name(unit)} moves to {name(to)}"
        case actions.Attack(unit, target, roll):
            rolled = "" if roll == actions.UNROLLED else f" with a roll of {roll}"
            return f"{name(unit)} attacks {name(target)}{rolled}"
        case actions.Cast(unit, power, targets) | actions.Play(unit, power, targets):
            verb = "casts" if isinstance(action, actions.Cast) else "plays"
            aimed = f" at {series([name(target) for target in targets])}" if targets else ""
            modes = f" (mode {series([*map(str, action.modes)])})" if action.modes else ""
            return f"{name(unit)} {verb} {power}{modes}{aimed}"
        case actions.AttackStep():
            return "The attack step"
        case actions.Resolve():
            return "The stack resolves"
        case actions.ResolveOne():
            return "The top of the stack resolves"
        case actions.EndTurn():
            return f"Player {state.active} ends the turn"
    return f"By hand, the referee {_referee_words(state, action)}"


def _referee_words(state: State, action: ByHand) -> str:
    name = state.name
    match action:
        case actions.SetLife(unit, life):
            return f"sets {name(unit)}'s Life to {life}"
        case actions.Place(unit, at):
            return f"places {name(unit)} in {name(at)}"
        case actions.AttachByHand(unit, host):
            return f"attaches {name(unit)} to {name(host)}"
        case actions.DetachByHand(unit):
            return f"detaches {name(unit)}"
        case actions.Remove(unit):
            return f"removes {name(unit)} from play"
        case actions.ChangeStat(unit, stat, amount, turns):
            return f"gives {name(unit)} {amount:+} {state.stat_names[stat]}{_lasting(turns)}"
        case actions.SetTerrain(at, terrain):
            return f"makes {name(at)} {terrain}"
        case actions.Spend(unit, power):
            return f"counts {name(unit)}'s {power} as used"
        case actions.AddCounters(unit, counter, number):
            return f"puts {counted(number, f'{counter} counter')} on {name(unit)}"
        case actions.RemoveCounters(unit, counter, number):
            return f"removes {counted(number, f'{counter} counter')} from {name(unit)}"
        case actions.GrantKeyword(unit, keyword, size, turns):
            keyword = keyword if size is None else f"{keyword} {size}"
            return f"gives {name(unit)} {keyword}{_lasting(turns)}"
        case actions.BringIn(card, player, at):
            return f"brings {card.name} into play in {name(at)} for player {player}"
        case actions.GiveControl(unit, player, turns):
            return f"gives player {player} control of {name(unit)}{_lasting(turns)}"
    assert_never(action)


def _lasting(turns: int | str | None) -> str:
    if isinstance(turns, int):
        return f" for {counted(turns, 'turn')}"
    return " until end of turn" if turns == "end" else ""
