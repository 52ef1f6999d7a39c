"""Saved teams and logged playtests, as the plain values that the lab works with."""

from typing import Any

from cards.edition import Edition
from cards.errors import BadInput, did_you_mean, quoted
from cards.lab import setup
from cards.models import Team
from cards.names import ByName
from cards.teams.in_versions import members_in
from cards.teams.results import card_results


def saved_team(name: str, edition: Edition | None = None) -> setup.Team:
    """The team of that name, in any letter case. BadInput if it can't be fielded."""
    teams = list(Team.objects.all())
    if (team := ByName((each.name, each) for each in teams).get(name)) is None:
        hint = did_you_mean(name, [each.name for each in teams])
        raise BadInput(f"There is no team named {quoted(name)}.{hint}")
    if edition and edition.version:
        return setup.Team(team.name, tuple(members_in(edition, team)))
    if team.faults:
        raise BadInput(f"{team.name} can't be fielded. {' '.join(team.faults)}")
    return setup.Team(team.name, tuple(unit.name for unit in team.units))


def human_results(edition: Edition | None = None) -> list[dict[str, Any]]:
    """How each card, as it plays in the edition, has fared in the games that people finished."""
    return [
        {"name": each.name, "games": each.games, "wins": each.wins, "percent": each.percent}
        | dict(zip(("low", "high"), each.likely, strict=True))
        for each in card_results(edition=edition)
    ]
