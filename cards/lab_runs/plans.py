"""What a run is to play, as it is stored beside the run's edition."""

from dataclasses import dataclass, field
from typing import Any

from cards.edition import Edition
from cards.engine.options import Options
from cards.lab.bots import DEFAULT_BOT
from cards.lab.setup import DEFAULT_GAMES, Setup, Team
from cards.language.record import CardRecord


@dataclass(frozen=True)
class Plan:
    """It holds only what JSON can. A key that is added needs a default, for the runs on record."""

    games: int = DEFAULT_GAMES
    seed: int = 1
    bots: list[str] = field(default_factory=lambda: [DEFAULT_BOT, DEFAULT_BOT])
    version: str = ""
    map: str = ""
    query: str = ""
    #: The cards that the query found. With None, all that are not retired.
    names: list[str] | None = None
    #: Two, or none. Each has a `name` and `members`.
    teams: list[dict[str, Any]] = field(default_factory=list)
    tried_cards: list[dict[str, Any]] = field(default_factory=list)
    #: Every option, as it would be.
    tried_options: dict[str, Any] | None = None

    @property
    def is_trial(self) -> bool:
        return bool(self.tried_cards or self.tried_options)

    def setup(self, edition: Edition) -> Setup:
        """BadInput if it can't be played."""
        teams = [Team(each["name"], tuple(each["members"])) for each in self.teams]
        return Setup(
            edition,
            games=self.games,
            seed=self.seed,
            bots=(self.bots[0], self.bots[1]),
            names=None if self.names is None else frozenset(self.names),
            teams=(teams[0], teams[1]) if teams else None,
            game_map=edition.maps.named(self.map),
            changed=self._changed(edition) if self.is_trial else None,
        )

    def _changed(self, edition: Edition) -> Edition:
        if self.tried_options:
            edition = edition.with_options(Options(**self.tried_options))
        return edition.with_records(map(CardRecord.from_dict, self.tried_cards)).loaded()
