"""Dice and coins in card text: "roll a die. On a 5 or 6, …"."""

from cards.engine.amounts import CONDITIONS, FACTS
from cards.engine.effects import EXECUTIONS
from cards.engine.registry import add_rules
from cards.engine.scope import Scope
from cards.engine.state import State
from cards.engine.table import Table
from cards.language import tree
from cards.language.mechanics.dice import RollIsEven

add_rules("effect.dice")


@EXECUTIONS.register(tree.Roll)
def roll(table: Table, scope: Scope, effect: tree.Roll) -> None:
    totals = range(effect.dice, effect.dice * effect.sides + 1)
    text = f"what does {effect.dice}d{effect.sides} show?"
    if (effect.dice, effect.sides) == (1, 2):
        text = "what does the coin show (1 for tails, 2 for heads)?"
    scope.facts["roll"] = table.ask(scope.origin, text, "die", totals)


@FACTS.register("roll")
def rolled(state: State, scope: Scope) -> int:
    return scope.facts.get("roll", 0)


@CONDITIONS.register(RollIsEven)
def roll_is_even(state: State, scope: Scope, condition: RollIsEven) -> bool:
    return rolled(state, scope) > 0 and rolled(state, scope) % 2 == condition.odd
