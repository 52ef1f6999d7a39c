"""Amounts made of other amounts, and one that the player picks."""

from cards.engine.amounts import AMOUNTS, amount
from cards.engine.scope import Scope
from cards.engine.selecting import select
from cards.engine.state import State
from cards.language.mechanics.arithmetic import Across, Extreme, UpTo

# A question lists its answers, so it can't offer an enormous number of them.
_MOST_OFFERED = 100


@AMOUNTS.register(Across)
def across(state: State, scope: Scope, wanted: Across) -> int:
    sizes, each = [], Scope(scope.origin)
    for unit_id in select(state, scope, wanted.units, mention=False):
        each.mentioned[wanted.stat.who] = (unit_id,)
        sizes.append(amount(state, each, wanted.stat))
    if wanted.how == "total":
        return sum(sizes)
    return (max if wanted.how == "highest" else min)(sizes, default=0)


@AMOUNTS.register(Extreme)
def extreme(state: State, scope: Scope, wanted: Extreme) -> int:
    sizes = amount(state, scope, wanted.first), amount(state, scope, wanted.second)
    return max(sizes) if wanted.greater else min(sizes)


@AMOUNTS.register(UpTo)
def up_to(state: State, scope: Scope, wanted: UpTo) -> int:
    most = min(amount(state, scope, wanted.most), _MOST_OFFERED)
    if scope.ask is None:
        return most
    size: int = scope.ask(scope.origin, "how much?", "number", range(most + 1))
    return size
