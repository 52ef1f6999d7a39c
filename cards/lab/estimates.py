"""The statistics: each card's effect on winning, and intervals for shares and differences.

A game's result, for player 1, is modelled as the first turn's edge, plus the effects of player 1's
cards, less those of player 2's. Teams are drawn at random, so a least-squares fit gives each card's
mean effect over all teammates and opponents. A weak prior keeps a card with few games near zero.
"""

from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cards.lab.setup import SLOTS, Members

Numbers = NDArray[np.float64]

Z = 1.96
# Before any game, an effect is taken to lie within 60 points of zero, 19 times in 20.
_PRIOR = 0.3
# A few imagined coin tosses, so that a handful of games that agree don't pass for certainty.
_TOSSES = 2
_SIGNS = np.array([1.0] * len(SLOTS) + [-1.0] * len(SLOTS))


class Estimate(NamedTuple):
    """A share or a difference of shares, from -1 to 1, with its standard error."""

    value: float
    error: float

    def points(self, key: str) -> dict[str, Any]:
        """In points of 100, with `low` and `high` at 95%."""
        low, high = max(self.value - Z * self.error, -1), min(self.value + Z * self.error, 1)
        return {key: _points(self.value), "low": _points(low), "high": _points(high)}

    def stands_out(self, among: int) -> bool:
        """Whether it differs from zero by more than luck would make any of that many differ."""
        return abs(self.value) > NormalDist().inv_cdf(1 - 0.025 / among) * self.error


UNKNOWN = Estimate(0.0, 1.0)


def _points(share: float) -> float:
    return round(100 * share, 1) + 0.0


def win_share(scores: Sequence[float]) -> dict[str, Any]:
    """The percentage won, with a half for each draw, and its Wilson interval."""
    games, won = len(scores), sum(scores)
    if not games:
        return {"percent": 50.0, "low": 0.0, "high": 100.0}
    spread = Z * sqrt(won * (games - won) / games + Z**2 / 4)
    low, high = ((won + Z**2 / 2 + side * spread) / (games + Z**2) for side in (-1, 1))
    return {"percent": _points(won / games), "low": _points(low), "high": _points(high)}


def mean_of(differences: Sequence[float]) -> Estimate:
    if not (count := len(differences)):
        return UNKNOWN
    mean = sum(differences) / count
    squares = sum((each - mean) ** 2 for each in differences) + _TOSSES * 0.5
    return Estimate(mean, sqrt(squares / (max(count - 1, 1) * count)))


class Fit:
    """`results` has one number for each pair of teams: how well the first did, from -0.5 to 0.5."""

    def __init__(
        self,
        roles: Mapping[str, str],
        teams: Sequence[tuple[Members, Members]],
        results: Sequence[float],
    ) -> None:
        self._index = {name: number for number, name in enumerate(roles)}
        self._roles = np.array([SLOTS.index(role) for role in roles.values()], dtype=np.intp)
        rows = [[self._index[name] for name in first + second] for first, second in teams]
        self._cards = np.array(rows, dtype=np.intp).reshape(-1, len(_SIGNS))
        observed, ridge = np.array(results, dtype=float), 0.25 / _PRIOR**2
        weights = self._weights()
        self.edge, effects = self._solve(observed, weights + ridge, ridge)
        self.residuals: Numbers = observed - self.edge - effects[self._cards] @ _SIGNS
        sizes = np.bincount(self._roles)[self._roles]
        self._effects = effects - np.bincount(self._roles, effects)[self._roles] / sizes
        # Fitting the other cards uses up a share of the games, which leaves less to tell each by.
        count, free = len(observed), 1.0
        for _ in range(50):
            free = 1 / (1 + (weights / (weights * free + ridge)).sum() / max(count, 1))
        noise = (self.residuals @ self.residuals + _TOSSES * 0.25) / (count * free + _TOSSES)
        self._errors = (1 - 1 / sizes) / np.sqrt(weights * free / noise + 1 / _PRIOR**2)
        self._seen = (weights > 0) | (sizes == 1)

    def _weights(self) -> Numbers:
        """For each card: player 1's copies less player 2's, squared and summed over games."""
        net = np.stack([(self._cards == column[:, None]) @ _SIGNS for column in self._cards.T], 1)
        return self._by_card(net * _SIGNS)

    def _by_card(self, values: Numbers) -> Numbers:
        totals = np.bincount(self._cards.ravel(), values.ravel(), len(self._index))
        return totals.astype(float)

    def _solve(self, observed: Numbers, scale: Numbers, ridge: float) -> tuple[float, Numbers]:
        """By conjugate gradients, since a table of every card against every other may not fit."""

        def gathered(by_game: Numbers) -> Numbers:
            return np.append(self._by_card(np.outer(by_game, _SIGNS)), by_game.sum())

        scale = np.append(scale, len(observed) + ridge)
        answer, remainder = np.zeros(len(scale)), gathered(observed)
        direction = remainder / scale
        size = remainder @ direction
        for _ in range(500):
            if size < 1e-14:
                break
            image = gathered(direction[self._cards] @ _SIGNS + direction[-1]) + ridge * direction
            step = size / (direction @ image)
            answer, remainder = answer + step * direction, remainder - step * image
            size, before = remainder @ (remainder / scale), size
            direction = remainder / scale + size / before * direction
        return float(answer[-1]), answer[:-1]

    def effect(self, name: str) -> Estimate:
        """Against the average card of its role."""
        at = self._index[name]
        return (
            Estimate(float(self._effects[at]), float(self._errors[at]))
            if self._seen[at]
            else UNKNOWN
        )

    def total(self, names: Sequence[str]) -> Estimate:
        """Of these cards together, if their effects only add up."""
        parts = [(names.count(name), self.effect(name)) for name in dict.fromkeys(names)]
        error = sqrt(sum((copies * each.error) ** 2 for copies, each in parts))
        return Estimate(sum(copies * each.value for copies, each in parts), error)
