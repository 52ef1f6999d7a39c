"""After a change of dice: rolls of the new dice that give a ruling its saved hits and misses."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from cards.edition import Edition
from cards.engine.actions import UNROLLED, Action, Attack, AttackStep, EndTurn
from cards.engine.combat import attack_dice
from cards.engine.dice import Dice
from cards.engine.game import apply
from cards.engine.state import State
from cards.errors import BadInput
from cards.rulings.happenings import gist, happenings, happenings_of, told
from cards.rulings.outcomes import Outcome, unit_names
from cards.rulings.pins import Document
from cards.scenarios.reading import read_scenario
from cards.scenarios.steps import ASK

Json = dict[str, Any]

_DICE_OPTIONS = ("attack_dice", "critical")
# Dice with more totals than this are tried at even intervals.
_MOST_TRIED = 120


@dataclass(frozen=True)
class NewRoll:
    step: int
    attacker: str
    old: int
    new: int
    dice: Dice
    saved_result: str
    """Such as "a hit on Cairn Bear". Empty if the ruling ends before the attack is rolled."""
    is_alike: bool
    """False if no roll of these dice gives the saved result. `new` is then the nearest in odds."""


@dataclass(frozen=True)
class LikeRolls:
    scenario: Document
    rolls: list[NewRoll]


def like_rolls(scenario: Document, saved: Outcome, edition: Edition) -> LikeRolls | None:
    """None unless the dice have changed, and other rolls would help."""
    steps = list(scenario.get("steps") or ())
    old = {index: step["roll"] for index, step in enumerate(steps) if _has_roll(step)}
    for index in old:
        steps[index] = steps[index] | {"roll": ASK}
    try:
        read = read_scenario(scenario | {"steps": steps}, edition, stored=True)
        was, now = saved.get("options", {}), read.start.options.as_dict()
        if all(was.get(name, now[name]) == now[name] for name in _DICE_OPTIONS):
            return None
        rolls = list(_new_rolls(read.start, read.steps, old, saved))
    except BadInput:
        return None
    for roll in rolls:
        steps[roll.step - 1] = steps[roll.step - 1] | {"roll": roll.new}
    # The attacks after a refused step are never made, and are left without a roll.
    return LikeRolls(scenario | {"steps": steps}, rolls) if steps != scenario["steps"] else None


def _has_roll(step: object) -> bool:
    return isinstance(step, dict) and type(step.get("roll")) is int


def _new_rolls(
    state: State, actions: Sequence[Action], old: dict[int, int], saved: Outcome
) -> Iterator[NewRoll]:
    wanted = [each for each in happenings_of(saved) if each["target"]]
    names = unit_names(saved)
    for index, action in enumerate(actions):
        if isinstance(action, Attack) and index in old:
            dice = attack_dice(state, action.unit, action.target)
            tries = _tries(old[index], saved["options"]["attack_dice"], dice)
            result = next(
                (h for h in wanted if h["unit"] == action.unit and h["step"] > index), None
            )
            new: int | None = tries[0]
            if result:
                wanted.remove(result)
                later = actions[index + 1 : result["step"]]
                fitting = (
                    r for r in tries if _gives(state, replace(action, roll=r), later, result)
                )
                new = next(fitting, None)
            action = replace(action, roll=new or tries[0])
            words, attacker = told(result, names) if result else "", state.name(action.unit)
            yield NewRoll(index + 1, attacker, old[index], action.roll, dice, words, bool(new))
        outcome = apply(state, action)
        if outcome.verdict != "legal":
            return
        state = outcome.state


def _tries(old: int, old_dice: str, dice: Dice) -> list[int]:
    """The old roll if the dice can show it, then the other totals, the nearest in odds first."""
    try:
        before = Dice.read(old_dice)
        share = _share_below(before, old)
    except BadInput:
        # The number of dice followed ATK, so the odds of the old roll aren't known.
        share = 0.5
    totals = dice.totals
    spread = {*totals[:: len(totals) // _MOST_TRIED + 1], totals[-1]}
    nearest = sorted(spread, key=lambda total: (abs(_share_below(dice, total) - share), total))
    return [old, *nearest] if old in totals else nearest


def _share_below(dice: Dice, total: int) -> float:
    """Throws of that very total count by half."""
    return (dice.throws_below(total) + dice.throws_below(total + 1)) / (2 * dice.throws)


def _gives(state: State, attack: Attack, later: Sequence[Action], result: Json) -> bool:
    """Whether the attack comes out so. The other attacks' rolls can't affect that."""
    try:
        for action in (attack, *later):
            if isinstance(action, Attack) and action.roll == UNROLLED:
                lowest = attack_dice(state, action.unit, action.target).totals[0]
                action = replace(action, roll=lowest)
            elif isinstance(action, EndTurn):
                # What follows the rolls may ask questions whose answers rest on the other attacks.
                action = AttackStep(choices=action.choices)
            outcome = apply(state, action)
            state = outcome.state
    except BadInput:
        return False
    found = happenings([outcome.happenings])
    return any(each["unit"] == attack.unit and gist(each) == gist(result) for each in found)
