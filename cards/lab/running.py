"""A run: its games, played in batches, and its results at any point."""

from collections.abc import Callable, Generator, Iterator
from typing import Any

from cards.lab import findings
from cards.lab.confirming import KINDS, Candidate, candidates, confirmed
from cards.lab.estimates import Fit
from cards.lab.playing import TURN_LIMIT, Played
from cards.lab.setup import Deal, Setup
from cards.lab.workers import Workers

CAVEAT = (
    "Bots played these games. They don't bluff or plan far ahead, so people may get more out of a "
    "card, or less."
)


class Run:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.games: list[Played] = []
        self.is_complete = False
        self._unchanged: list[Played] = []
        self._worked: set[tuple[str, str]] = set()
        self._candidates: list[Candidate] = []
        self._fresh: list[Played] = []

    def play(
        self, jobs: int = 0, on_scenario: Callable[[dict[str, Any]], None] | None = None
    ) -> Generator[tuple[str, int, int], None, None]:
        """Yields what is being done, how many games are done, and of how many. Close it to stop.

        The games are played in `jobs` other processes, or with 0 in this one.
        """
        setup = self.setup
        with Workers(setup, jobs) as workers:
            for batch in workers.batches(self._deals(), with_scenarios=bool(on_scenario)):
                self._worked |= batch.worked
                for game in batch.played:
                    (self._unchanged if game.deal.unchanged else self.games).append(game)
                if on_scenario:
                    for scenario in batch.scenarios:
                        on_scenario(scenario)
                yield "Playing", len(self.games), setup.games
            if (fit := self._fit(self.games)) and not setup.changed:
                teams = [game.deal.teams for game in self.games[:: setup.games_a_deal]]
                self._candidates = candidates(setup, fit, teams)
            deals = [deal for each in self._candidates for deal in each.deals]
            for batch in workers.batches(deals):
                self._fresh += batch.played
                yield "Confirming", len(self._fresh), len(deals)
        self.is_complete = True

    def _deals(self) -> Iterator[Deal]:
        for deal in map(self.setup.deal, range(self.setup.games)):
            if self.setup.changed:
                yield self.setup.without_changes(deal)
            yield deal

    def _fit(self, games: list[Played]) -> Fit | None:
        if self.setup.teams:
            return None
        return findings.fitted(self.setup, games, [game.score(1) - 0.5 for game in games])

    def results(self) -> dict[str, Any]:
        """Of the games so far, as `simulate --json` prints them."""
        setup, games = self.setup, list(self.games)
        fit = self._fit(games)
        cards = findings.cards(setup, games, fit, self._worked)
        extremes = confirmed(self._candidates, self._fresh, fit) if fit else {k: [] for k in KINDS}
        before = self._unchanged[: len(games)]
        return {
            **findings.totals(setup, games),
            "cards": cards,
            "factions": findings.factions(cards, fit) if fit else [],
            **extremes,
            "candidates": len(self._candidates),
            "fresh_games": len(self._fresh),
            "stalemates": findings.stalemates(games),
            "walls": findings.walls([*games, *self._fresh]),
            "matchup": findings.matchup(setup, games),
            "try": findings.comparison(setup, games, before) if setup.changed else None,
            "left_out": setup.left_out,
            "complete": self.is_complete,
            "seed": setup.seed,
            "bots": list(setup.bots),
            "map": setup.game_map.name,
            "turn_limit": TURN_LIMIT,
            "caveat": CAVEAT,
        }


def simulate(setup: Setup, jobs: int = 0) -> dict[str, Any]:
    """The results of a whole run."""
    run = Run(setup)
    for _ in run.play(jobs):
        pass
    return run.results()
