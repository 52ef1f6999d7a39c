from io import BytesIO

import pytest
from django.urls import reverse
from pypdf import PdfReader

from cards.catalogue.store import store
from cards.models import Team, Unit
from cards.signals import samples_removing
from tests.cards.search.cast import CAST, delete, edit
from tests.cards.teams.games import build, post_team


@pytest.fixture
def hive(as_designer):
    store(CAST)
    return build(as_designer, "Hive", "Queen Seer Clinger Seer")


def line_up(name="Hive"):
    return [unit.name for unit in Team.objects.get(name=name).units]


def test_a_team_may_repeat_an_assistant(hive, as_playtester):
    assert line_up() == ["Queen", "Seer", "Clinger", "Seer"]
    for address in ("/teams/", hive.get_absolute_url()):
        page = as_playtester.get(address).text
        assert page.count('alt="Seer"') == 2
        assert f'href="/print/?team={hive.pk}"' in page


@pytest.mark.parametrize(
    ("name", "cards", "message"),
    [
        ("New", "Seer Seer Seer Seer", "Choose an explorer"),
        ("New", "Queen Queen Seer Seer", "Choose an assistant"),
        ("New", "Queen Mole Seer Seer", "Choose an assistant"),
        ("New", "Queen Seer Seer", "This field is required"),
        ("Hive", "Queen Seer Seer Seer", "already exists"),
    ],
)
def test_a_team_that_breaks_the_rule_is_refused(hive, as_designer, name, cards, message):
    assert message in post_team(as_designer, name, cards).text
    assert Team.objects.count() == 1


def test_a_team_keeps_a_card_that_is_retired_later(hive, as_designer):
    edit("Clinger", status="retired")
    post_team(as_designer, "Hive", "Queen Clinger Clinger Żółw", f"/teams/{hive.pk}/edit/")
    assert line_up() == ["Queen", "Clinger", "Clinger", "Żółw"]


def test_a_deleted_card_leaves_a_gap_until_it_is_recovered(hive, as_designer):
    recovery = delete("Seer")
    assert "Seer has been deleted." in as_designer.get(hive.get_absolute_url()).text
    assert as_designer.get(f"/teams/{hive.pk}/edit/").text.count(" selected>") == 2
    store([recovery])
    assert line_up() == ["Queen", "Seer", "Clinger", "Seer"]


def test_a_change_of_role_is_pointed_out(hive):
    edit("Queen", role="assistant")
    assert Team.objects.get().faults == ["Queen is no longer an explorer."]


def test_the_admin_leads_to_the_builder(hive, as_designer):
    assert "Hive" in as_designer.get("/admin/cards/team/").text
    assert as_designer.get(f"/admin/cards/team/{hive.pk}/change/").url == f"/teams/{hive.pk}/edit/"
    assert as_designer.get("/admin/cards/playtest/add/").url == "/teams/playtests/new/"


def test_the_sample_teams_are_legal_and_go_with_the_samples(samples):
    assert [team.faults for team in Team.objects.all()] == [[]] * 4
    Team(name="Ours").save_with(Team.objects.first().units)
    samples_removing.send(Unit)
    assert [team.name for team in Team.objects.all()] == ["Ours"]


def test_a_team_prints_with_a_card_for_each_slot(hive, as_playtester):
    sheet = as_playtester.get(reverse("print-download"), {"team": hive.pk})
    text = PdfReader(BytesIO(sheet.getvalue())).pages[0].extract_text()
    assert [text.count(name) for name in ("Queen", "Seer", "Clinger", "Mole")] == [1, 2, 1, 0]
