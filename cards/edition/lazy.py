"""Parts of an edition that are worked out only when something first asks for them."""

from collections.abc import Callable
from functools import cache
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Lazy(Generic[T]):
    """Stands in for the result of `load`, which is called once, when the result is needed."""

    def __init__(self, load: Callable[[], T]) -> None:
        self.load = cache(load)


class Part(Generic[T]):
    """A dataclass field that is given a value or a `Lazy` one, and always reads as the value."""

    def __init__(self, default: Callable[[], T]) -> None:
        self.default = Lazy(default)

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __set__(self, instance: object, value: T | Lazy[T]) -> None:
        vars(instance)[self.name] = value

    def __get__(self, instance: object, owner: type | None = None) -> T:
        # A dataclass finds a field's default by reading the field from the class.
        if instance is None:
            return self.default  # type: ignore[return-value]
        held: Any = vars(instance)[self.name]
        value: T = held.load() if isinstance(held, Lazy) else held
        return value
