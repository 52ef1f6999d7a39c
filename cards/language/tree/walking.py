"""Finding and replacing nodes anywhere in a tree."""

from collections.abc import Callable
from typing import Any, TypeVar

from cards.language.tree.verbs import Granted

T = TypeVar("T")


def walk(node: object, into_quotes: bool = True) -> list[object]:
    """Every node of a tree, or of a tuple of trees, parents first."""
    found: list[object] = []
    waiting = [node]
    while waiting:
        part = waiting.pop()
        if type(part) is tuple:
            waiting += part[::-1]
        elif (names := getattr(part, "__match_args__", None)) is not None:
            found.append(part)
            if into_quotes or type(part) is not Granted:
                waiting += [getattr(part, name) for name in names[::-1]]
    return found


def find(node: object, wanted: type[T], into_quotes: bool = True) -> list[T]:
    return [part for part in walk(node, into_quotes) if isinstance(part, wanted)]


def rewrite(node: T, change: Callable[[Any], Any]) -> T:
    """A copy in which each node is what `change` returns for it.

    Where it returns None, the node's parts are rewritten instead, unless it is a quoted ability.
    """
    result: Any = node
    if type(node) is tuple:
        result = tuple([rewrite(item, change) for item in node])
    elif (names := getattr(node, "__match_args__", None)) is not None:
        if (changed := change(node)) is not None:
            result = changed
        elif names and type(node) is not Granted:
            result = type(node)(*[rewrite(getattr(node, name), change) for name in names])
    rewritten: T = result
    return rewritten
