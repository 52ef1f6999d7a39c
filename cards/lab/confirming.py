"""The strongest and weakest teams and pairs: picked from a run's games, then tested on fresh ones.

Among thousands of pairs, some will have done well by luck alone. Luck doesn't repeat, so only the
fresh games decide whether one is reported, and only they give its figure.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, combinations_with_replacement, zip_longest
from math import hypot, sqrt
from random import Random
from typing import Any, NamedTuple

from cards.lab.estimates import Estimate, Fit, mean_of, win_share
from cards.lab.playing import Played
from cards.lab.setup import SLOTS, Deal, Members, Setup

KINDS = ("strongest_teams", "weakest_teams", "strongest_pairs", "weakest_pairs", "combinations")
_FEWEST_GAMES, _ENOUGH_GAMES, _MOST_OF_A_KIND = 10, 40, 4
# A pair's own games count as much as its cards' effects once there are this many of them.
_TRUST_IN_EFFECTS = 60
_SHORTLIST = 4


class Candidate(NamedTuple):
    kind: str
    cards: Members
    deals: list[Deal]


def candidates(setup: Setup, fit: Fit, teams: Sequence[tuple[Members, Members]]) -> list[Candidate]:
    """As many as the fresh games are enough for. `teams` are those that `fit` was made from."""
    budget = setup.games // 10 if setup.fresh_games is None else setup.fresh_games
    count = min(max(budget // _ENOUGH_GAMES, 4), len(KINDS) * _MOST_OF_A_KIND)
    if budget < count * _FEWEST_GAMES:
        return []
    extras = _beyond_their_effects(fit, teams)

    def strength(cards: Members) -> float:
        pairs = dict.fromkeys(combinations(sorted(cards), 2))
        return fit.total(cards).value + sum(extras.get(pair, 0.0) for pair in pairs)

    pairs = sorted(extras, key=strength)
    ranked = [
        sorted(_likely_teams(setup, fit, -1), key=strength, reverse=True),
        sorted(_likely_teams(setup, fit, 1), key=strength),
        pairs[::-1],
        pairs,
        sorted(extras, key=lambda pair: -extras[pair]),
    ]
    named = (
        [(kind, cards) for cards in found[:count]]
        for kind, found in zip(KINDS, ranked, strict=True)
    )
    chosen = [each for rank in zip_longest(*named) for each in rank if each][:count]
    games = budget // len(chosen)
    return [Candidate(kind, cards, _deals(setup, kind, cards, games)) for kind, cards in chosen]


def _beyond_their_effects(
    fit: Fit, teams: Sequence[tuple[Members, Members]]
) -> dict[Members, float]:
    """For each pair that was fielded: how much better it did than its cards' effects add up to."""
    totals: dict[Members, list[float]] = {}
    for sides, residual in zip(teams, fit.residuals.tolist(), strict=True):
        for team, sign in zip(sides, (1, -1), strict=True):
            for pair in dict.fromkeys(combinations(sorted(team), 2)):
                total = totals.setdefault(pair, [0.0, _TRUST_IN_EFFECTS])
                total[0] += sign * residual
                total[1] += 1
    return {pair: total / games for pair, (total, games) in totals.items()}


def _likely_teams(setup: Setup, fit: Fit, order: int) -> Iterator[Members]:
    explorers, assistants = (
        sorted(setup.pool[role], key=lambda name: order * fit.effect(name).value)[:_SHORTLIST]
        for role in SLOTS[:2]
    )
    for three in combinations_with_replacement(assistants, len(SLOTS) - 1):
        yield from ((explorer, *three) for explorer in explorers)


def _deals(setup: Setup, kind: str, cards: Members, games: int) -> list[Deal]:
    deals = []
    for number in range(games):
        seed, subject = f"{setup.seed}/{kind}/{'+'.join(cards)}/{number}", 1 + number % 2
        own, other = setup.drawn_teams(Random(seed), cards)
        teams = (own, other) if subject == 1 else (other, own)
        deals.append(Deal(seed, teams, 1 + number // 2 % 2, subject))
    return deals


def confirmed(
    tested: Sequence[Candidate], fresh: Sequence[Played], fit: Fit
) -> dict[str, list[dict[str, Any]]]:
    """By kind: the candidates whose fresh games, all played, bore them out."""
    found: dict[str, list[dict[str, Any]]] = {kind: [] for kind in KINDS}
    start = 0
    for kind, cards, deals in tested:
        games, start = fresh[start : start + len(deals)], start + len(deals)
        if len(games) < len(deals):
            break
        scores = [game.score(game.deal.subject) for game in games]
        finding = {"cards": list(cards), "games": len(games), **win_share(scores)}
        sign = -1 if kind.startswith("weakest") else 1
        # Half a game is taken off, or the normal curve would flatter a count of only a few.
        lead = Estimate((sum(scores) - sign / 2) / len(scores) - 0.5, 0.5 / sqrt(len(scores)))
        if kind == "combinations":
            alone, together = fit.total(cards), mean_of([score - 0.5 for score in scores])
            lead = Estimate(together.value - alone.value, hypot(together.error, alone.error))
            finding["beyond_their_effects"] = lead.points("points")
        if sign * lead.value > 0 and lead.stands_out(len(tested)):
            shown = min(games, key=lambda game: (-sign * game.score(game.deal.subject), game.turns))
            found[kind].append(finding | {"example": shown.deal.as_dict()})
    for kind, findings in found.items():
        findings.sort(key=lambda each: each["percent"], reverse=not kind.startswith("weakest"))
    return found
