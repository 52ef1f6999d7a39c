"""What a run's games show, as plain JSON. A finding's `example` is a game that shows it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import sqrt
from typing import Any

from cards.engine.cards import read_card
from cards.lab.estimates import UNKNOWN, Estimate, Fit, mean_of, win_share
from cards.lab.lines import lines_of
from cards.lab.playing import Played
from cards.lab.setup import Setup
from cards.lab.stalemates import CAUSES, Stalemate, Wall
from cards.scenarios.reading import with_standard_terrains

Json = dict[str, Any]
_MOST_LISTED = 10


def by_deal(setup: Setup, values: Sequence[float]) -> list[float]:
    """The mean over the games of each deal. Those share their teams, so they count as one."""
    deals = (
        values[at : at + setup.games_a_deal] for at in range(0, len(values), setup.games_a_deal)
    )
    return [sum(each) / len(each) for each in deals]


def fitted(setup: Setup, games: Sequence[Played], results: Sequence[float]) -> Fit:
    roles = {name: card.role for name, card in setup.records.items()}
    teams = [game.deal.teams for game in games[:: setup.games_a_deal]]
    return Fit(roles, teams, by_deal(setup, results))


def example(game: Played | None) -> Json | None:
    return game.deal.as_dict() if game else None


def _shortest(games: Iterable[Played]) -> Played | None:
    return min(games, key=lambda game: game.turns, default=None)


def totals(setup: Setup, games: Sequence[Played]) -> Json:
    winners = Counter(game.winner for game in games)
    first_bot = sum(game.winner == game.deal.first_bot for game in games)
    by_length = sorted(games, key=lambda game: game.turns)
    middle = by_length[len(games) // 2] if games else None
    return {
        "games": len(games),
        "draws": winners["draw"],
        "unfinished": winners[None],
        "first_player_wins": winners[1],
        "bot_wins": [first_bot, winners[1] + winners[2] - first_bot],
        "median_turns": middle.turns if middle else 0,
        "first_player": {
            **win_share([game.score(1) for game in games]),
            "example": example(_shortest(game for game in games if game.winner == 1)),
        },
        "length": {
            "games_by_turns": [*map(list, Counter(game.turns for game in by_length).items())],
            "example": example(middle),
            "shortest": example(_shortest(games)),
        },
    }


def cards(
    setup: Setup, games: Sequence[Played], fit: Fit | None, worked: set[tuple[str, str]]
) -> list[Json]:
    """Strongest first. With no fit, as between two given teams, no effect can be told."""
    fielded: dict[str, list[Played]] = defaultdict(list)
    for game in games:
        for name in set(game.deal.teams[0] + game.deal.teams[1]):
            fielded[name].append(game)
    vocabulary, found = with_standard_terrains(setup.played.vocabulary), []
    for name, record in setup.records.items():
        effect, own = fit.effect(name) if fit else UNKNOWN, fielded[name]
        lines = lines_of(read_card(record, vocabulary), vocabulary)
        unread = [line.name for line in lines if line.is_unread]
        unused = [
            line.name
            for line in lines
            if not (line.is_unread or any((name, power.name) in worked for power in line.powers))
        ]
        found.append(
            {
                "name": name,
                "role": record.role,
                "faction": record.faction,
                "games": len(own),
                **effect.points("effect"),
                "stands_out": effect.stands_out(len(setup.records)),
                "unread": unread,
                "unused": unused,
                "reliable": not (unread or unused or effect is UNKNOWN),
                "example": example(_showing(name, own, effect.value >= 0)),
            }
        )
    return sorted(found, key=lambda card: -card["effect"])


def _showing(name: str, games: list[Played], is_strong: bool) -> Played | None:
    """The shortest game that the card's side won, or lost, when only that side had it."""

    def shows_it(game: Played) -> bool:
        sides = [player for player, team in enumerate(game.deal.teams, 1) if name in team]
        return len(sides) == 1 and game.score(sides[0]) == is_strong

    return _shortest(filter(shows_it, games)) or _shortest(games)


def factions(card_findings: list[Json], fit: Fit) -> list[Json]:
    """The mean effect of each faction's cards."""
    members: dict[str, list[Json]] = defaultdict(list)
    for card in card_findings:
        if card["faction"] and card["games"]:
            members[card["faction"]].append(card)
    found: list[Json] = []
    for name, own in members.items():
        effects = [fit.effect(card["name"]) for card in own]
        error = sqrt(sum(each.error**2 for each in effects))
        mean = Estimate(sum(each.value for each in effects) / len(own), error / len(own))
        found.append(
            {"name": name, "cards": len(own), **mean.points("effect")}
            | {"stands_out": mean.stands_out(len(members))}
            | {"example": own[0 if mean.value >= 0 else -1]["example"]}
        )
    return sorted(found, key=lambda each: -each["effect"])


def stalemates(games: Sequence[Played]) -> list[Json]:
    """The unfinished games by cause, the commonest first, with the cards most often behind it."""
    causes: dict[str, list[tuple[Played, Stalemate]]] = defaultdict(list)
    for game in games:
        if game.stalemate:
            causes[game.stalemate.cause].append((game, game.stalemate))
    found = []
    for cause, cases in sorted(causes.items(), key=lambda each: -len(each[1])):
        blamed = Counter(name for _, why in cases for name in why.cards)
        shown, why = max(
            cases, key=lambda case: max(map(blamed.__getitem__, case[1].cards), default=0)
        )
        behind = [{"name": name, "games": n} for name, n in blamed.most_common(_MOST_LISTED)]
        found.append(
            {"cause": cause, "text": CAUSES[cause], "games": len(cases), "cards": behind}
            | {"detail": why.detail, "example": example(shown)}
        )
    return found


def walls(games: Sequence[Played]) -> list[Json]:
    """For each card that raised a unit's Armor past every enemy's DMG: how often, and how high."""
    cases: dict[str, list[tuple[Played, Wall]]] = defaultdict(list)
    for game in games:
        highest = sorted(game.walls, key=lambda wall: wall.armor)
        by_source = {name: each for each in highest for name in each.sources}
        for name, wall in by_source.items():
            cases[name].append((game, wall))
    found: list[Json] = []
    for name, own in cases.items():
        shown, wall = max(own, key=lambda case: case[1].armor)
        found.append(
            {"name": name, "games": len(own), "armor": wall.armor, "on": wall.card}
            | {"from": list(wall.sources), "turn": wall.turn, "example": example(shown)}
            | win_share([game.score(wall.player) for game, wall in own])
        )
    return sorted(found, key=lambda each: (-each["armor"], -each["games"]))[:_MOST_LISTED]


def matchup(setup: Setup, games: Sequence[Played]) -> Json | None:
    """`percent` is the first team's."""
    if not setup.teams:
        return None
    won = [[g for g in games if g.score(g.deal.subject) == score] for score in (1.0, 0.0)]
    teams = [
        {"name": team.name, "cards": list(team.members), "wins": len(wins)}
        | {"example": example(_shortest(wins))}
        for team, wins in zip(setup.teams, won, strict=True)
    ]
    return {"teams": teams, **win_share([game.score(game.deal.subject) for game in games])}


def comparison(setup: Setup, after: Sequence[Played], before: Sequence[Played]) -> Json:
    """What the changes did. Each game of `before` has the seed and teams of its game in `after`."""
    pairs = list(zip(after, before, strict=True))
    groups: dict[str, list[tuple[Played, Played]]] = defaultdict(list)
    for number, pair in enumerate(pairs):
        if setup.teams:
            groups[setup.teams[0].name].append(pair)
        elif setup.tried:
            groups[setup.tried[number // setup.games_a_deal // 2 % len(setup.tried)]].append(pair)
    changes = [_change(setup, name, own) for name, own in groups.items()]
    gains = [new.score(1) - old.score(1) for new, old in pairs]
    stalls = [float(new.winner is None) - (old.winner is None) for new, old in pairs]
    others = []
    if not (setup.teams or setup.tried):
        fit = fitted(setup, after, gains)
        shifts = sorted(setup.records, key=lambda name: -abs(fit.effect(name).value))
        others = [
            {"name": name, **fit.effect(name).points("difference")}
            for name in shifts
            if fit.effect(name).stands_out(len(shifts))
        ]
    today = totals(setup, before)
    return {
        "changes": changes,
        "cards_affected": others,
        "games_that_differ": sum(new[1:3] != old[1:3] for new, old in pairs),
        "first_player": mean_of(by_deal(setup, gains)).points("difference"),
        "unfinished": mean_of(by_deal(setup, stalls)).points("difference"),
        "before": {key: value for key, value in today.items() if not isinstance(value, dict)},
    }


def _change(setup: Setup, name: str, pairs: list[tuple[Played, Played]]) -> Json:
    new, old = ([pair[at].score(pair[0].deal.subject) for pair in pairs] for at in (0, 1))
    gains = [now - then for now, then in zip(new, old, strict=True)]
    difference = mean_of(by_deal(setup, gains))
    sign = 1 if difference.value >= 0 else -1
    _, shown = max(
        zip(gains, pairs, strict=True), key=lambda each: (sign * each[0], -each[1][0].turns)
    )
    return {
        "name": name,
        "games": len(pairs),
        "before": win_share(old)["percent"],
        "after": win_share(new)["percent"],
        **difference.points("difference"),
        "example": example(shown[0]),
        "example_before": example(shown[1]),
    }
