"""The tables in which mechanics register what they do.

The core of the engine looks a node of the language's tree up in one of these, so it never has to
import a mechanic, and adding a mechanic changes no other file.
"""

from collections.abc import Callable
from typing import NoReturn, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Registry(dict[Key, Value]):
    """A dict in which each key is set once. `what` names its keys in error messages."""

    def __init__(self, what: str) -> None:
        super().__init__()
        self.what = what

    def add(self, key: Key, value: Value) -> None:
        if key in self:
            raise ValueError(f"Two mechanics register the {self.what} {key!r}.")
        self[key] = value

    def register(self, key: Key) -> Callable[[Value], Value]:
        """`add`, as a decorator."""

        def decorate(value: Value) -> Value:
            self.add(key, value)
            return value

        return decorate

    def __missing__(self, key: Key) -> NoReturn:
        raise KeyError(f"No file of cards.engine.mechanics registers the {self.what} {key!r}.")


#: The ids of the rules that mechanics add to the core rules.
ADDED_RULES: set[str] = set()


def add_rules(*ids: str) -> None:
    """Declare the rules that a mechanic brings with it. The rulebook holds their wording."""
    ADDED_RULES.update(ids)
