"""Runs the effects of a spell or ability. Each mechanic registers what its own effects do."""

from collections.abc import Callable, Iterable
from typing import Any

from cards.engine.events import Refusals
from cards.engine.leaving import check_deaths
from cards.engine.registry import Registry
from cards.engine.scope import Scope
from cards.engine.state import State
from cards.engine.table import Table
from cards.language import tree

#: For each sort of effect: the function that carries it out.
EXECUTIONS: Registry[type, Callable[[Table, Scope, Any], None]] = Registry("effect")

#: For each sort of effect that can be the price of an offer: whether there is a unit to do it to.
#: Without this, "you may destroy an ally. If you do, …" would reward a player who has no ally.
CAN_BEGIN: Registry[type, Callable[[State, Scope, Any], bool]] = Registry("price")

#: For each trait that a card can keep off a unit: why the unit can't be given it.
KEPT_OFF: Registry[type, Callable[[State, str, Any], Refusals]] = Registry("trait to keep off")
#: For each trait that sets something off: what follows, given the state from before the gift.
AFTER_GIVING: Registry[type, Callable[[Table, State, str, Any], None]] = Registry("trait to follow")


def run(table: Table, scope: Scope, sentences: Iterable[tree.Effect]) -> None:
    """Run sentences in order, checking deaths and the win after each."""
    for sentence in sentences:
        doomed_already = set(table.dying)
        execute(table, scope, sentence)
        scope.slain.update(table.dying.keys() - doomed_already)
        check_deaths(table, scope.origin.is_spell)


def execute(table: Table, scope: Scope, effect: tree.Effect) -> None:
    EXECUTIONS[type(effect)](table, scope, effect)


def can_begin(state: State, scope: Scope, effect: tree.Effect) -> bool:
    """Whether the effect has something to act on. This asks the player nothing."""
    check = CAN_BEGIN.get(type(effect))
    return check is None or check(state, Scope(scope.kept()), effect)
