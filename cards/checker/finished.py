"""A game that was played to its end in the checker, as a playtest."""

from uuid import UUID

from django.db import transaction

from cards.checker.addresses import edition_for, link_to, open_on
from cards.checker.game import Game
from cards.errors import BadInput
from cards.models import Playtest
from cards.models.playtests import MAX_TURNS
from cards.teams.line_ups import cards_by, made_on_the_spot
from cards.versions.freezing import version_named

_OWN_DEFINITIONS = {"keywords", "counters", "fields"}


@transaction.atomic
def log_finished_game(link: str, playtest: Playtest) -> Playtest:
    """Fill in and save the playtest, or give the one that has this very game already."""
    kept, version = open_on(link)
    edition = edition_for(kept, version)
    game = Game(kept.scenario, edition)
    end = game.state(len(game.steps))
    if end.winner is None:
        raise BadInput("That game has not ended, so it can't be logged from the checker.")
    playtest.link = link_to(kept, version)
    if logged := Playtest.objects.filter(link=playtest.link).first():
        return logged
    uids = {name: UUID(pin[0]) for name, pin in kept.pins.items()}
    cards = cards_by("uid", uids.values(), edition)
    fielded = [unit for unit in game.start.units.values() if unit.fielded_by]
    for unit in fielded:
        if uids.get(unit.card.name) not in cards:
            raise BadInput(f"{unit.card.name} is this scenario's own card, so it has no record.")
    if any(kept.scenario.get(key) for key in _OWN_DEFINITIONS):
        raise BadInput("This scenario has definitions of its own, so it is no game of your cards.")
    playtest.version = version_named(version) if version else None
    playtest.winner, playtest.began = str(end.winner), game.start.active
    playtest.turns = min(end.turn - game.start.turn + 1, MAX_TURNS)
    playtest.save()
    for player in (1, 2):
        team = [cards[uids[unit.card.name]] for unit in fielded if unit.fielded_by == player]
        if not team:
            raise BadInput(f"Player {player} had no team in that game.")
        made_on_the_spot(team).field_in(playtest, player, edition)
    return playtest
