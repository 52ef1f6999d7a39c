"""Bounds the work of reading one line. Work is counted, not timed, so every machine agrees."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

WORK_A_LINE = 120_000
"""One unit is about the work of visiting one node of a tree."""


class TooInvolved(Exception):
    """The line would take too long to read."""


@dataclass(slots=True)
class Budget:
    left: int

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise TooInvolved


_CURRENT: ContextVar[Budget | None] = ContextVar("budget", default=None)


@contextmanager
def line_budget() -> Iterator[Budget]:
    """All parsing and walking of trees in the block shares one budget, as do blocks inside it."""
    budget = _CURRENT.get() or Budget(WORK_A_LINE)
    token = _CURRENT.set(budget)
    try:
        yield budget
    finally:
        _CURRENT.reset(token)


def spend(work: int) -> None:
    """Costs nothing unless a line is being read."""
    if (budget := _CURRENT.get()) is not None:
        budget.spend(work)
