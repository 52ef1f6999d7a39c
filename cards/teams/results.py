"""How each card has fared in finished games. Its record is split where it changed in play."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from datetime import date
from math import sqrt
from typing import NamedTuple
from uuid import UUID

from cards.edition import Edition
from cards.library import current_edition
from cards.models import Appearance, Unit
from cards.teams.as_played import Comparer, Played, Snapshots

_Z = 1.96


@dataclass(frozen=True)
class Result:
    """`unit` is None once the card has been deleted."""

    name: str
    unit: Unit | None
    games: int
    wins: int

    @property
    def percent(self) -> int:
        return round(100 * self.wins / self.games)

    @property
    def likely(self) -> tuple[int, int]:
        """The 95% Wilson interval, in percent. One win in one game is 21 to 100, not certainty."""
        spread = _Z * sqrt(self.wins * (self.games - self.wins) / self.games + _Z**2 / 4)
        middle, scale = self.wins + _Z**2 / 2, 100 / (self.games + _Z**2)
        return round((middle - spread) * scale), round((middle + spread) * scale)


@dataclass(frozen=True)
class Period:
    """The games of one card in which it played alike. Today's card has no `differences`."""

    result: Result
    differences: list[str]
    versions: list[str]
    first: date
    last: date
    playtests: set[int]


class _Game(NamedTuple):
    name: str
    played: Played | None
    playtest: int
    day: date
    version: str | None
    won: bool


def card_results(unit: Unit | None = None, edition: Edition | None = None) -> list[Result]:
    """Of one card or of all, as each plays in the edition or today, most games first.

    A card plays once for each team that fields it. A deleted card is as it last played.
    """
    comparer, games = Comparer(), _games(unit)
    units = Unit.objects.whole().in_bulk(list(games), field_name="uid")
    if edition:
        records = {card.uid: card.record for card in edition.cards.listed() if card.uid in games}
    else:
        records = {uid: each.record for uid, each in units.items()}
    snapshots, results = Snapshots(edition or current_edition()), []
    for uid, its_games in games.items():
        if record := records.get(uid):
            name, key = record.name, comparer.key(snapshots.of(record))
        elif edition:
            continue
        else:
            name, key = its_games[-1].name, comparer.key(its_games[-1].played)
        if alike := [game for game in its_games if comparer.key(game.played) == key]:
            results.append(Result(name, units.get(uid), len(alike), sum(g.won for g in alike)))
    return sorted(results, key=lambda result: (-result.games, -result.wins, result.name))


def periods_of(unit: Unit) -> list[Period]:
    """Today's card first, if it has played, and then its earlier forms, the latest first."""
    comparer = Comparer()
    alike: dict[Hashable, list[_Game]] = defaultdict(list)
    for game in reversed(_games(unit)[unit.uid]):
        alike[comparer.key(game.played)].append(game)
    if not alike:
        return []
    now = Snapshots(current_edition()).of(unit.record)
    periods = [
        Period(
            Result(unit.name, unit, len(games), sum(game.won for game in games)),
            [] if key == comparer.key(now) else comparer.differences(games[0].played, now),
            list(dict.fromkeys(game.version for game in reversed(games) if game.version)),
            games[-1].day,
            games[0].day,
            {game.playtest for game in games},
        )
        for key, games in alike.items()
    ]
    return sorted(periods, key=lambda period: bool(period.differences))


def _games(unit: Unit | None) -> dict[UUID, list[_Game]]:
    """Each card's finished games, oldest first."""
    appearances = Appearance.objects.filter(side__playtest__finished=True)
    if unit:
        appearances = appearances.filter(card_uid=unit.uid)
    of_game = [f"side__playtest__{name}" for name in ("pk", "date", "version__name", "winner")]
    rows = appearances.order_by("side__playtest__date", "pk").values_list(
        "card_uid", "side__player", "card_name", "played", *of_game
    )
    once = {
        (uid, player, pk): _Game(name, played, pk, day, version, winner == str(player))
        for uid, player, name, played, pk, day, version, winner in rows
    }
    games = defaultdict(list)
    for (uid, _, _), game in once.items():
        games[uid].append(game)
    return games
