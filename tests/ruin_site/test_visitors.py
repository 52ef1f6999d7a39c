"""What each kind of person is shown, on every page that links lead them to."""

from urllib.parse import urlsplit

import pytest
from django.test import Client
from django.urls import resolve

from cards.access import Audience, audience_of
from cards.models import Ruling, Team, Unit
from cards.spreadsheets.formats.writing import WRITERS
from ruin_site.models import Studio
from tests.checking import change_card
from tests.site_walk import furnish, walk

SECRET = "Zanzibar"


@pytest.fixture
def card(samples, as_designer):
    Studio(pk=1, open_to_visitors=True).save()
    change_card("Clinger", notes=SECRET)
    furnish(as_designer)
    Team.objects.update(notes=SECRET)
    return Unit.objects.get(name="Clinger")


@pytest.fixture
def unpublished(card):
    ruling = card.rulings.first()
    Ruling.objects.filter(pk=ruling.pk).update(
        published=False, is_sample=False, question=SECRET, answer=SECRET
    )
    return ruling


def test_a_visitor_sees_no_notes_and_no_unpublished_ruling(card, unpublished, as_playtester):
    starts = [card.get_absolute_url(), unpublished.checker_url, "/checker/gallery/"]
    starts += ["/rulings/", "/rules/", "/teams/", "/export/?format=csv"]
    for address in starts:
        assert SECRET.encode() in as_playtester.get(address).getvalue(), address
    for address, response, _ in walk(Client(), *starts):
        assert SECRET.encode() not in response.getvalue(), address
    assert Client().get(unpublished.get_absolute_url()).status_code == 404
    assert not Client().get("/rulings/", {"q": SECRET}).context["page"]


def test_a_visitors_export_is_the_teams_with_the_notes_left_out(card, as_playtester, monkeypatch):
    written = []
    monkeypatch.setitem(WRITERS, "xlsx", lambda records, *_: written.append(records))
    for client in (as_playtester, Client()):
        client.get("/export/", {"format": "xlsx", "art": "1", "cards": card.pk})
    assert written == [[card.record], [card.record.updated({"notes": ""})]]


@pytest.mark.parametrize("query", ["notes:zanz", "has:notes", "-(atk>0 or notes!=zanzibar)"])
def test_a_visitor_cannot_search_the_notes(card, as_playtester, query):
    for address in ("/cards/", "/export/", "/checker/cards/"):
        assert "Notes are for the team" in Client().get(address, {"q": query}).text
        assert "Notes are for the team" not in as_playtester.get(address, {"q": query}).text


@pytest.mark.parametrize("signed_in", [False, True])
def test_nobody_is_shown_a_link_or_a_button_that_they_cannot_use(card, as_playtester, signed_in):
    client = as_playtester if signed_in else Client()
    closed = {Audience.DESIGNERS} if signed_in else {Audience.DESIGNERS, Audience.MEMBERS}
    starts = [card.get_absolute_url(), Ruling.objects.changed().get().get_absolute_url()]
    unusable = set()
    for address, _, page in walk(client, *starts):
        for target in [*page.links, *page.actions] if page else ():
            parts = urlsplit(target)
            is_view = not parts.netloc and not parts.path.startswith("/static/")
            if is_view and audience_of(resolve(parts.path).func) in closed:
                unusable.add((address, parts.path))
    assert unusable == set()
