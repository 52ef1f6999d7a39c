"""Dice as NdM: what they can show, and how often."""

import re
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from cards.errors import BadInput, quoted

MAX_DICE = 100
MAX_SIDES = 1_000

_NOTATION = re.compile(r"([0-9]{0,9})d([0-9]{1,9})")


class Dice(NamedTuple):
    number: int
    sides: int

    def __str__(self) -> str:
        return f"{self.number}d{self.sides}"

    @classmethod
    def read(cls, notation: object) -> "Dice":
        found = isinstance(notation, str) and _NOTATION.fullmatch(notation.strip().lower())
        if not found:
            raise BadInput(f"Dice are written like 1d20 or 2d6, not {quoted(notation)}.")
        dice = cls(int(found[1] or 1), int(found[2]))
        if not (1 <= dice.number <= MAX_DICE and 1 <= dice.sides <= MAX_SIDES):
            raise BadInput(
                f"A roll takes 1 to {MAX_DICE} dice of 1 to {MAX_SIDES:,} sides, not {dice}."
            )
        return dice

    @property
    def totals(self) -> range:
        """Every sum that the dice can show."""
        return range(self.number, self.number * self.sides + 1)

    @property
    def throws(self) -> int:
        """How many equally likely ways the dice can fall."""
        return int(self.sides**self.number)

    def throws_below(self, total: int) -> int:
        """How many of the throws sum to less than `total`."""
        running = _running_counts(self)
        return running[min(max(total - self.number, 0), len(running) - 1)]


@lru_cache(maxsize=4)
def _running_counts(dice: Dice) -> list[int]:
    running = [0, 1]
    for _ in range(dice.number):
        # With one more die, the ways to a sum are the ways to any of the `sides` sums below it.
        upper = running[1:] + running[-1:] * (dice.sides - 1)
        lower = [0] * (dice.sides - 1) + running[:-1]
        running = [0, *accumulate(high - low for high, low in zip(upper, lower, strict=True))]
    return running
