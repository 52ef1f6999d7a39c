"""A night's games, with the cards of its version."""

from typing import NamedTuple

from cards.models import Night
from cards.teams.line_ups import LineUp, line_up_in


class PlannedGame(NamedTuple):
    number: int
    sides: list[LineUp]
    map: str

    @property
    def title(self) -> str:
        return " against ".join(side.name for side in self.sides) + self.where

    @property
    def where(self) -> str:
        return f", on {self.map}" if self.map else ""


def games_of(night: Night) -> list[PlannedGame]:
    games: list[PlannedGame] = []
    for matchup in night.matchups:
        sides = [line_up_in(night.version.edition, team) for team in matchup["teams"]]
        first, on = len(games) + 1, matchup.get("map", "")
        games += [PlannedGame(first + at, sides, on) for at in range(matchup["games"])]
    return games


def teams_of(games: list[PlannedGame]) -> list[tuple[LineUp, int]]:
    """Each team, with the sets of cards that it needs. One that meets itself needs two."""
    sides = [side for game in games for side in game.sides]
    distinct = [side for at, side in enumerate(sides) if side not in sides[:at]]
    return [(team, max(game.sides.count(team) for game in games)) for team in distinct]
