"""Dice and coins in card text: "roll a die. On a 5 or 6, …"."""

from cards.engine.amounts import CONDITIONS, FACTS
from cards.engine.effects import EXECUTIONS
from cards.engine.registry import add_rules
from cards.engine.scope import Origin, Scope
from cards.engine.state import State
from cards.engine.table import Table
from cards.language import tree
from cards.language.mechanics.dice import RollIsEven

add_rules("effect.dice")


@EXECUTIONS.register(tree.Roll)
def roll(table: Table, scope: Scope, effect: tree.Roll) -> None:
    scope.facts["roll"] = ask_roll(table, scope.origin, effect.dice, effect.sides)


def ask_roll(table: Table, origin: Origin, dice: int, sides: int) -> int:
    text = f"what does {dice}d{sides} show?"
    if (dice, sides) == (1, 2):
        text = "what does the coin show (1 for tails, 2 for heads)?"
    shown: int = table.ask(origin, text, "die", range(dice, dice * sides + 1))
    return shown


@FACTS.register("roll")
def rolled(state: State, scope: Scope) -> int:
    return scope.facts.get("roll", 0)


@CONDITIONS.register(RollIsEven)
def roll_is_even(state: State, scope: Scope, condition: RollIsEven) -> bool:
    return rolled(state, scope) > 0 and rolled(state, scope) % 2 == condition.odd
