"""Numbers that are worked out: "the number of enemies", "half of", "where X is"."""

from cards.engine.amounts import AMOUNTS, FACTS, amount
from cards.engine.effects import EXECUTIONS
from cards.engine.registry import add_rules
from cards.engine.scope import Scope
from cards.engine.selecting import select
from cards.engine.state import State
from cards.engine.subjects import announced_amount
from cards.engine.table import Table
from cards.language import tree

add_rules("effect.amounts")


@AMOUNTS.register(tree.Count)
def count(state: State, scope: Scope, wanted: tree.Count) -> int:
    return len(select(state, scope, wanted.ref, mention=False))


@AMOUNTS.register(tree.Scaled)
def scaled(state: State, scope: Scope, wanted: tree.Scaled) -> int:
    size = amount(state, scope, wanted.amount) * abs(wanted.times)
    whole = -(-size // wanted.per) if wanted.round_up else size // wanted.per
    return whole if wanted.times >= 0 else -whole


@AMOUNTS.register(tree.Sum)
def total(state: State, scope: Scope, wanted: tree.Sum) -> int:
    return max(sum(amount(state, scope, part) for part in wanted.parts), 0)


@AMOUNTS.register(tree.Fact)
def fact(state: State, scope: Scope, wanted: tree.Fact) -> int:
    return FACTS[wanted.fact](state, scope)


@EXECUTIONS.register(tree.Reckon)
def set_x(table: Table, scope: Scope, effect: tree.Reckon) -> None:
    scope.facts["x"] = announced_amount(table, scope, effect.amount)


@FACTS.register("x")
def x(state: State, scope: Scope) -> int:
    return scope.facts.get("x", 0)
