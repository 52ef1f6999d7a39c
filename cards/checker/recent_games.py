"""The steps of the games played lately, kept within a fixed amount of memory."""

import threading
from collections import OrderedDict
from collections.abc import Hashable, Sequence
from sys import getsizeof
from typing import Generic, Protocol, TypeVar

from cards.engine.state import State

MAX_BYTES = 40_000_000

# What a state caches of its passive abilities is filled in later, so it is allowed for by the unit.
_CACHED_PER_UNIT = 300
# From a state to its units, a unit, that unit's effects, and an effect.
_LEVELS = 5


class Sized(Protocol):
    @property
    def size(self) -> int: ...


Step = TypeVar("Step", bound=Sized)


class RecentGames(Generic[Step]):
    def __init__(self, max_bytes: int = MAX_BYTES) -> None:
        self.max_bytes, self.size = max_bytes, 0
        self._games: OrderedDict[Hashable, tuple[tuple[Step, ...], int]] = OrderedDict()
        self._lock = threading.Lock()

    def steps(self, key: Hashable) -> tuple[Step, ...]:
        with self._lock:
            return self._games.get(key, ((), 0))[0]

    def keep(self, key: Hashable, key_size: int, steps: Sequence[Step]) -> None:
        """Keep as many first steps as fit in half the room, so one game never evicts all others."""
        size, fitting = key_size, []
        for step in steps:
            if size + step.size > self.max_bytes // 2:
                break
            size += step.size
            fitting.append(step)
        with self._lock:
            self.size -= self._games.pop(key, ((), 0))[1]
            if fitting:
                self._games[key] = tuple(fitting), size
                self.size += size
            while self.size > self.max_bytes:
                self.size -= self._games.popitem(last=False)[1][1]


def added_bytes(before: State, after: State) -> int:
    """Roughly what a state takes beyond the parts that it shares with the one before."""
    cached = 0 if after.derived is before.derived else _CACHED_PER_UNIT * len(after.units)
    board = 0 if after.board is before.board else getsizeof(after.board.terrain)
    return cached + board + _unshared(vars(after), vars(before), _LEVELS)


def _unshared(new: object, old: object, levels: int) -> int:
    if new is old:
        return 0
    size = getsizeof(new)
    if levels and isinstance(new, dict):
        known = old if isinstance(old, dict) else {}
        pairs = ((each, known.get(key)) for key, each in new.items() if key != "derived")
        size += sum(_unshared(each, was, levels - 1) for each, was in pairs if each is not was)
    elif levels and isinstance(new, tuple):
        shared = set(map(id, old)) if isinstance(old, tuple) else set()
        size += sum(_unshared(each, None, levels - 1) for each in new if id(each) not in shared)
    return size
