"""Setting Life to a number, and swapping it."""

from cards.engine.damage import lose_life, regain
from cards.engine.effects import EXECUTIONS
from cards.engine.scope import Scope
from cards.engine.state import Unit
from cards.engine.subjects import announced_size, subjects
from cards.engine.table import Table
from cards.language.mechanics.setting_life import SetLife, SwapLife


@EXECUTIONS.register(SetLife)
def set_life(table: Table, scope: Scope, effect: SetLife) -> None:
    units, life = subjects(table, scope, effect.who), announced_size(table, scope, effect.amount)
    rules = scope.take_rules()
    for unit in units:
        _bring_to(table, scope, unit, life, rules)


@EXECUTIONS.register(SwapLife)
def swap_life(table: Table, scope: Scope, effect: SwapLife) -> None:
    pair = [*subjects(table, scope, effect.first)[:1], *subjects(table, scope, effect.second)[:1]]
    rules = scope.take_rules()
    for unit, other in (pair, pair[::-1]) if len(pair) == 2 else ():
        _bring_to(table, scope, unit, other.life, rules)


def _bring_to(table: Table, scope: Scope, unit: Unit, life: int, rules: tuple[str, ...]) -> None:
    if life < unit.life:
        lose_life(table, unit.id, unit.life - life, scope.origin.source, rules)
    else:
        using = "spells" if scope.origin.is_spell else "abilities"
        regain(table, unit.id, life - unit.life, rules, scope.origin.source, using)
