"""Saves teams and logs games through the pages, as a designer does."""

from cards.models import Team, Version
from cards.pages.teams.picking import SLOTS
from tests.cards.search.cast import unit


def post_team(client, name, cards, address="/teams/new/"):
    slots = {slot: unit(card).pk for slot, card in zip(SLOTS, cards.split(), strict=False)}
    return client.post(address, {"name": name, **slots})


def build(client, name, cards):
    post_team(client, name, cards)
    return Team.objects.get(name=name)


def log(client, first, second, result="1", **fields):
    game = {"date": "2024-05-01", "team_1": first.pk, "team_2": second.pk, "result": result}
    return client.post("/teams/playtests/new/", game | fields)


def plan_night(client, *matchups, **fields):
    teams = {
        f"team_{row}_{player}": team.pk
        for row, matchup in enumerate(matchups)
        for player, team in enumerate(matchup, 1)
    }
    night = {"date": "2024-05-01", "version": Version.objects.first().pk}
    return client.post("/nights/new/", night | teams | fields)
