"""The numbers and conditions of a card's text, read from the game as it stands."""

from collections.abc import Callable
from typing import Any

from cards.engine.registry import Registry
from cards.engine.scope import Scope
from cards.engine.state import State, Unit
from cards.language import tree

# Effects that feed on their own results would otherwise reach numbers too long to print.
MAX_AMOUNT = 1_000_000_000

#: For each sort of amount, such as "the number of enemies": its value.
AMOUNTS: Registry[type, Callable[[State, Scope, Any], int]] = Registry("amount")
#: For each word of `tree.Fact`, such as "roll": its value.
FACTS: Registry[str, Callable[[State, Scope], int]] = Registry("fact")
#: The numbers that `tree.StatOf` can read from a unit besides its stats, such as "missing life".
UNIT_NUMBERS: Registry[str, Callable[[Unit], int]] = Registry("number of a unit")
#: For each sort of condition: whether it holds.
CONDITIONS: Registry[type, Callable[[State, Scope, Any], bool]] = Registry("condition")
#: The tests that can still be asked of a unit that has left play. It fails all others.
KNOWN_AFTER_LEAVING: Registry[type, Callable[[Any], bool]] = Registry("test of a unit out of play")


def amount(state: State, scope: Scope, wanted: tree.Amount) -> int:
    if isinstance(wanted, int):
        return wanted
    return max(min(AMOUNTS[type(wanted)](state, scope, wanted), MAX_AMOUNT), -MAX_AMOUNT)


def holds(state: State, scope: Scope, condition: tree.Condition) -> bool:
    return CONDITIONS[type(condition)](state, scope, condition)


def is_known_after_leaving(test: tree.Test) -> bool:
    known = KNOWN_AFTER_LEAVING.get(type(test))
    return known is not None and known(test)
