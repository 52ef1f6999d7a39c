"""Where a mechanic registers the words for its nodes and events."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

F = TypeVar("F", bound=Callable[[Any, Any], str])

DESCRIPTIONS: dict[type, Callable[[Any, Any], str]] = {}


def describes(node: type) -> Callable[[F], F]:
    """Decorates the function that words a node. It is given the node and a `Wording`."""

    def register(words: F) -> F:
        DESCRIPTIONS[node] = words
        return words

    return register


class EventWords(NamedTuple):
    does: str = ""
    """What the actor does: "hits"."""
    undergoes: str = ""
    """What happens to the patient: "is hit". Empty if the event has no patient."""
    actor: str = "the attacker"
    patient: str = "the attacked unit"


EVENTS: dict[str, EventWords] = {}
"""Each event that a `Trigger` can wait for."""
