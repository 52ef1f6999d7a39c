"""An attack's exact odds over the dice."""

from fractions import Fraction
from typing import NamedTuple

from cards.engine.actions import Attack
from cards.engine.combat import AttackStats
from cards.engine.dice import Dice
from cards.engine.events import Stopped
from cards.engine.stack import resolve_all
from cards.engine.state import State
from cards.engine.table import GameOver, Table
from cards.engine.turns import in_rounds, resolve_attack_triggers


class Odds(NamedTuple):
    hit: Fraction
    friendly_fire: Fraction
    miss: Fraction
    """A miss that hits nothing. The three add up to 1."""
    needs: int
    """The lowest roll that hits, which the dice may be unable to show."""
    text: str
    dice: Dice | None = None
    """What would be rolled."""


def attack_odds(state: State, unit_id: str, target_id: str) -> Odds:
    """The odds if nobody answers, allowing for the stack and for triggers on attacking."""
    state = _as_rolled(state, unit_id, target_id)
    stats, options = AttackStats.of(state, unit_id, target_id), state.options
    dice, needs = options.dice_for(stats.atk.value), stats.needs(options, stats.defense)
    strays = min([needs, *(stats.needs(options, defense) for _, defense in stats.riders)])
    miss = Fraction(dice.throws_below(strays), dice.throws)
    hit = 1 - Fraction(dice.throws_below(needs), dice.throws)
    stray = 1 - hit - miss
    shares = [f"hit {_percent(hit)}", *[f"friendly fire {_percent(stray)}"] * bool(stray)]
    text = f"{state.name(unit_id)} needs {needs} or more on {dice} to hit {state.name(target_id)}:"
    rerolls = state.effects_on(unit_id, "reroll") or state.effects_on(target_id, "reroll against")
    text += (
        f" {', '.join(shares)}, miss {_percent(miss)}{', before any reroll' if rerolls else ''}."
    )
    return Odds(hit, stray, miss, needs, text, dice)


def _as_rolled(state: State, unit_id: str, target_id: str) -> State:
    """The state in which the attack would be rolled, or the present one if that can't be told."""
    table = Table(state)
    attacks = in_rounds(state.declared)[0]
    if not any(each.unit == unit_id for each in attacks):
        attacks.append(Attack(unit_id, target_id, 0))
    try:
        resolve_all(table)
        resolve_attack_triggers(table, attacks)
    except (Stopped, GameOver):
        return state
    return table.state


def _percent(share: Fraction) -> str:
    # Rounding must not turn a long shot into a certainty, either way.
    if 0 < share < Fraction(1, 1000):
        return "under 0.1%"
    return "over 99.9%" if Fraction(999, 1000) < share < 1 else f"{round(float(share) * 100, 1):g}%"
