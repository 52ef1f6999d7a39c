"""Finding and replacing nodes anywhere in a tree."""

from collections.abc import Callable, Iterator
from dataclasses import is_dataclass
from typing import Any, TypeVar

from cards.language.tree.verbs import Granted

T = TypeVar("T")


def walk(node: object, into_quotes: bool = True) -> Iterator[object]:
    """Every node of a tree, or of a tuple of trees, parents first."""
    if isinstance(node, tuple):
        for item in node:
            yield from walk(item, into_quotes)
    elif is_dataclass(node):
        yield node
        if into_quotes or not isinstance(node, Granted):
            yield from walk(_parts(node), into_quotes)


def find(node: object, wanted: type[T], into_quotes: bool = True) -> list[T]:
    return [part for part in walk(node, into_quotes) if isinstance(part, wanted)]


def rewrite(node: T, change: Callable[[Any], Any]) -> T:
    """A copy with `change` applied to each node, children first. Quoted abilities stay whole."""
    rebuilt: Any = node
    if isinstance(node, tuple):
        rebuilt = tuple(rewrite(item, change) for item in node)
    elif is_dataclass(node) and not isinstance(node, Granted):
        rebuilt = change(type(rebuilt)(*rewrite(_parts(node), change)))
    result: T = rebuilt
    return result


def _parts(node: Any) -> tuple[object, ...]:
    return tuple(getattr(node, name) for name in node.__match_args__)
