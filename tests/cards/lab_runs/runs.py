"""A few plain cards, whose games are short, and a run's process called in the test's own."""

from html import unescape
from re import findall
from urllib.parse import parse_qs, urlsplit

from cards.checker.addresses import edition_for, open_on
from cards.checker.game import Game
from cards.lab_runs.playing import play
from cards.language.record import CardRecord
from cards.models import LabRun


def unit(name, role="assistant", **values):
    stats = {"life": 2, "atk": 5, "def": 0, "dmg": 1, "move": 4, "reach": 2, "status": "playtest"}
    return CardRecord.from_dict({"name": name, "role": role, **stats, **values})


CARDS = [
    unit("Scout", "explorer"),
    unit("Warden", "explorer", life=3),
    unit("Hare"),
    unit("Mystic", text="Abilities:\n-Trance: The moon hums backwards."),
]


def played(response):
    """Play the run that a form started."""
    assert response.status_code == 302, response.text
    play(LabRun.objects.first().uid, jobs=0)
    return LabRun.objects.first()


def game_links(page):
    return [unescape(link) for link in findall(r'href="(/lab/\d+/game/[^"]+)"', page.text)]


def in_the_checker(client, link):
    """The game that a finding opens, as the checker plays it."""
    address = client.get(link).url
    kept, version = open_on(parse_qs(urlsplit(address).query)["s"][0])
    game = Game(kept.scenario, edition_for(kept, version))
    assert client.get(address).status_code == 200
    return game
