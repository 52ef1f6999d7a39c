"""Effects joined by "and", which run with no check of deaths between them."""

from cards.engine.effects import CAN_BEGIN, EXECUTIONS, can_begin, execute
from cards.engine.scope import Scope
from cards.engine.state import State
from cards.engine.table import Table
from cards.language import tree


@EXECUTIONS.register(tree.Together)
def run_together(table: Table, scope: Scope, effect: tree.Together) -> None:
    for clause in effect.effects:
        execute(table, scope, clause)


@CAN_BEGIN.register(tree.Together)
def first_can_begin(state: State, scope: Scope, effect: tree.Together) -> bool:
    return not effect.effects or can_begin(state, scope, effect.effects[0])
