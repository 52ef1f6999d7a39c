"""Finding and replacing nodes anywhere in a tree."""

from collections.abc import Callable
from operator import is_
from typing import Any, TypeVar

from cards.language.budget import spend

T = TypeVar("T")

_LEAVES = frozenset({str, int, bool, type(None)})
# A walk is paid for as it goes, since a tree that shares its branches can be vast.
_PAID_AT_ONCE = 1024


def walk(node: object, into_quotes: bool = True) -> list[object]:
    """Every node of a tree, or of a tuple of trees, parents first."""
    found: list[object] = []
    _collect(node, found, into_quotes)
    spend(1 + len(found) % _PAID_AT_ONCE)
    return found


def _collect(node: object, found: list[object], into_quotes: bool) -> None:
    if type(node) is tuple:
        for item in node:
            _collect(item, found, into_quotes)
    elif (names := getattr(node, "__match_args__", None)) is not None:
        found.append(node)
        if not len(found) % _PAID_AT_ONCE:
            spend(_PAID_AT_ONCE)
        if into_quotes or not getattr(node, "is_quotation", False):
            for name in names:
                if (part := getattr(node, name)) and type(part) not in _LEAVES:
                    _collect(part, found, into_quotes)


def find(node: object, wanted: type[T], into_quotes: bool = True) -> list[T]:
    return [part for part in walk(node, into_quotes) if isinstance(part, wanted)]


def changed(node: T, **fields: object) -> T:
    """`dataclasses.replace`, for a node of which only the sort is known."""
    names: tuple[str, ...] = getattr(node, "__match_args__", ())
    return type(node)(*[fields.get(name, getattr(node, name)) for name in names])


def rewrite(node: T, change: Callable[[Any], Any]) -> T:
    """A copy in which each node is what `change` returns for it.

    Where it returns None, the node's parts are rewritten instead, unless it is a quoted ability.
    """
    if not node or type(node) in _LEAVES:
        return node
    result: Any = node
    if type(node) is tuple:
        items = [rewrite(item, change) for item in result]
        result = node if all(map(is_, items, result)) else tuple(items)
    elif (names := getattr(node, "__match_args__", None)) is not None:
        spend(3)
        if (new := change(node)) is not None:
            result = new
        elif names and not getattr(node, "is_quotation", False):
            # Making a frozen node is slow, so one whose parts are all the same is kept.
            parts, is_same = [], True
            for name in names:
                if (part := getattr(node, name)) and type(part) not in _LEAVES:
                    old, part = part, rewrite(part, change)
                    is_same = is_same and part is old
                parts.append(part)
            result = node if is_same else type(node)(*parts)
    rewritten: T = result
    return rewritten
