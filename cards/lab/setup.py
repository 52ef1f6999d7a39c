"""What a run is to play, and the teams and seats of each of its games."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from cards.edition import Edition
from cards.errors import BadInput
from cards.lab.bots import DEFAULT_BOT, new_bot
from cards.lab.maps import GameMap
from cards.language.record import CardRecord
from cards.scenarios.position import life_to_play

DEFAULT_GAMES = 1_000
MAX_GAMES = 200_000
SLOTS = ("explorer", "assistant", "assistant", "assistant")
# A card can be so common in a small pool that no opposing team is without it.
_MOST_DRAWS = 20

Members = tuple[str, ...]
"""The names of an explorer and three assistants."""
Pool = dict[str, list[str]]
"""The names that teams are drawn from, by role."""


class Team(NamedTuple):
    name: str
    members: Members


class Deal(NamedTuple):
    """One game, before it is played. Player 1 goes first."""

    seed: str
    teams: tuple[Members, Members]
    first_bot: int = 1
    """The player that the first of the two bots plays."""
    subject: int = 1
    """The player who has the first of two given teams, or the cards that are being tested."""
    unchanged: bool = False
    """It is played without the changes that are being tried."""

    def as_dict(self) -> dict[str, Any]:
        return self._asdict() | {"teams": [list(team) for team in self.teams]}

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> "Deal":
        first, second = map(tuple, values["teams"])
        return cls(**{**values, "teams": (first, second)})


@dataclass(frozen=True)
class Setup:
    """It can be pickled, and then needs no database. Making one raises BadInput if it can't run."""

    edition: Edition
    games: int = DEFAULT_GAMES
    seed: int = 1
    bots: tuple[str, str] = (DEFAULT_BOT, DEFAULT_BOT)
    names: frozenset[str] | None = None
    """The cards to draw teams from. By default, all that are not retired."""
    teams: tuple[Team, Team] | None = None
    game_map: GameMap = field(default_factory=GameMap)
    changed: Edition | None = None
    """The edition with changes to try. Each game is then played with them and without."""
    fresh_games: int | None = None
    """For confirming teams and pairs. By default, a tenth as many as `games`."""

    def __post_init__(self) -> None:
        if not 1 <= self.games <= MAX_GAMES:
            raise BadInput(f"A run plays from 1 to {MAX_GAMES:,} games, not {self.games:,}.")
        if not 0 <= (self.fresh_games or 0) <= MAX_GAMES:
            raise BadInput(f"A run confirms its findings on 0 to {MAX_GAMES:,} games.")
        for bot in self.bots:
            new_bot(bot, self.seed)
        for team in self.teams or ():
            for name in team.members:
                life_to_play(self.edition.record(name))
                life_to_play(self.played.record(name))
        for pool in () if self.teams else (self.pool, self._pool_today):
            for role, names in pool.items():
                if not names:
                    among = "the catalogue has" if self.names is None else "the cards chosen have"
                    is_blank = any(card.role == role for card in self._chosen(self.played))
                    which = " that has a Life" if is_blank else ""
                    raise BadInput(f"A team needs an {role}, and {among} none{which}.")

    @property
    def played(self) -> Edition:
        """The edition that the results are about."""
        return self.changed or self.edition

    @cached_property
    def records(self) -> dict[str, CardRecord]:
        """The cards that can be fielded, by name, in order."""
        if self.teams:
            found = [self.played.record(name) for team in self.teams for name in team.members]
        else:
            found = [card for card in self._chosen(self.played) if card.life]
        return {card.name: card for card in sorted(found, key=lambda card: card.name)}

    @cached_property
    def left_out(self) -> list[str]:
        """The cards that were asked for and can't be played, because they have no Life."""
        chosen = () if self.teams else self._chosen(self.played)
        return sorted(card.name for card in chosen if not card.life)

    @cached_property
    def pool(self) -> Pool:
        return _by_role(list(self.records.values()))

    @cached_property
    def _pool_today(self) -> Pool:
        return _by_role(self._chosen(self.edition)) if self.changed else self.pool

    def _chosen(self, edition: Edition) -> list[CardRecord]:
        records = [each.record for each in edition.cards.listed() if each.record.role in SLOTS]
        if self.names is None:
            return [card for card in records if card.status != "retired"]
        return [card for card in records if card.name in self.names or self._is_tried(card.name)]

    def _is_tried(self, name: str) -> bool:
        return self.played.cards.find(name) != self.edition.cards.find(name)

    @cached_property
    def tried(self) -> list[str]:
        """The cards that the changes touch or add."""
        return [name for name in self.records if self._is_tried(name)] if self.changed else []

    @property
    def games_a_deal(self) -> int:
        """Two different bots play each pair of teams twice, once from each seat."""
        return 1 if self.bots[0] == self.bots[1] else 2

    def deal(self, number: int) -> Deal:
        """The run's game of that number, from 0. It depends on nothing that was played before."""
        index, second = divmod(number, self.games_a_deal)
        subject, random = 1 + index % 2, Random(f"{self.seed}/teams/{index}")
        if self.teams:
            own, other = (team.members for team in self.teams)
        else:
            wanted = (self.tried[index // 2 % len(self.tried)],) if self.tried else ()
            own, other = self.drawn_teams(random, wanted, apart=True)
        teams = (own, other) if subject == 1 else (other, own)
        return Deal(f"{self.seed}/{number}", teams, 1 + second, subject)

    def drawn_teams(
        self, random: Random, wanted: Members = (), apart: bool = False
    ) -> tuple[Members, Members]:
        """A team that has the wanted cards, and an opponent. If `apart`, that one has none."""
        own, free = list(self._drawn(random)), list(range(len(SLOTS)))
        for name in wanted:
            slot = next(each for each in free if SLOTS[each] == self.records[name].role)
            free.remove(slot)
            own[slot] = name
        for _ in range(_MOST_DRAWS):
            other = self._drawn(random)
            if not apart or set(wanted).isdisjoint(other):
                break
        return tuple(own), other

    def _drawn(self, random: Random) -> Members:
        return tuple(random.choice(self.pool[role]) for role in SLOTS)

    def without_changes(self, deal: Deal) -> Deal:
        """The same game as it is today. A card that is new has a random one in its place."""
        random = Random(f"{deal.seed}/today")

        def today(name: str, role: str) -> str:
            card = self.edition.cards.find(name)
            if card and card.life and (card.role == role or self.teams):
                return card.name
            return random.choice(self._pool_today[role])

        first, second = (tuple(map(today, team, SLOTS)) for team in deal.teams)
        return deal._replace(teams=(first, second), unchanged=True)

    def edition_of(self, deal: Deal) -> Edition:
        return self.edition if deal.unchanged else self.played

    def position(self, deal: Deal) -> dict[str, Any]:
        """The deal's board and units, as a scenario writes them."""
        units = [
            {
                "id": f"p{player}-{role}{slot or ''}",
                "card": name,
                "player": player,
                "at": list(self.game_map.start(player, slot)),
            }
            for player, team in enumerate(deal.teams, 1)
            for slot, (name, role) in enumerate(zip(team, SLOTS, strict=True))
        ]
        board = self.game_map.board_keys()
        return ({"board": board} if board else {}) | {"units": units}


def _by_role(records: list[CardRecord]) -> Pool:
    playable = [card for card in records if card.life]
    return {role: sorted(c.name for c in playable if c.role == role) for role in SLOTS[:2]}
