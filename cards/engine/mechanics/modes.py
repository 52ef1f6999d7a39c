"""A choice between effects. `Power.by_mode` has taken the modes out before anything resolves."""

from cards.engine.effects import EXECUTIONS
from cards.engine.registry import add_rules
from cards.engine.scope import Scope
from cards.engine.table import Table
from cards.language.mechanics.modes import Mode, Modes

add_rules("effect.modes", "ability.trigger-target")


@EXECUTIONS.register(Modes)
@EXECUTIONS.register(Mode)
def unchosen(table: Table, scope: Scope, effect: Mode | Modes) -> None:
    raise TypeError(f"{scope.origin.name} reached the stack with no mode chosen.")
