from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from cards.catalogue.store import store
from cards.language.record import CardRecord
from cards.models import Batch, Team, Unit
from cards.pages.overview import attention, charts
from tests.cards.search.cast import CAST, card, delete, edit, unit
from tests.cards.teams.games import log


def figures(client):
    by_key = client.get("/").context["figures"].by_key
    return {key: (figure.value, figure.verdict) for key, figure in by_key.items()}


def test_the_samples_give_the_designers_own_count(as_designer, playtester, samples):
    response = as_designer.get("/")
    for words in ("1,786,524", "314,820", "53 × 53 × 53 × 12", "5 parasitic", "4 piggyback"):
        assert words in response.text
    assert "not the designers’ own" in response.text and "Remove the samples" in response.text
    assert figures(as_designer)["attaching"] == (13, "On target")
    assert figures(as_designer)["designers"] == (1, "On target")


def test_a_teams_own_catalogue_counts_no_retired_card_and_mentions_no_samples(as_designer):
    store(CAST)
    response = as_designer.get("/")
    assert figures(as_designer)["assistants"] == (4, "49 short")
    assert figures(as_designer)["teams"][0] == 64
    assert response.context["figures"].teams_ignoring_order == 20
    assert "sample" not in response.text


def test_a_unit_that_attaches_counts_before_it_has_a_kind(as_designer):
    store([CAST[3].updated({"attach_kind": "", "status": "draft"})])
    assert "1 of no kind" in as_designer.get("/").text


def test_only_finished_games_count_and_only_timed_ones_are_averaged(as_designer, samples):
    assert figures(as_designer)["minutes"] == (None, "")
    teams = Team.objects.all()[:2]
    for result, minutes in (("1", 60), ("draw", 65), ("2", ""), ("unfinished", 5)):
        log(as_designer, *teams, result, minutes=minutes)
    assert figures(as_designer)["games"] == (3, "7 short")
    assert figures(as_designer)["minutes"] == (63, "3 over")


def test_the_team_sets_its_own_targets(as_designer):
    store(CAST)
    as_designer.post("/targets/", {"assistants-least": 2, "assistants-most": 4, "teams-most": 60})
    now = figures(as_designer)
    assert (now["assistants"], now["teams"]) == ((4, "On target"), (64, "4 over"))
    assert now["attaching"] == (1, "")


@pytest.mark.parametrize("bounds", [(5, 4), (-1, ""), ("many", ""), ("9" * 30, "")])
def test_impossible_targets_are_refused_whole(as_designer, bounds):
    store(CAST)
    typed = {"assistants-least": 1, "teams-least": bounds[0], "teams-most": bounds[1]}
    assert "errorlist" in as_designer.post("/targets/", typed).text
    assert figures(as_designer)["assistants"] == (4, "49 short")


def test_an_empty_catalogue_shows_how_to_begin(as_designer):
    page = as_designer.get("/").text
    assert "Import cards" in page and "New card" in page
    as_designer.post("/samples/load/")
    assert Unit.objects.count() == 66


def test_stats_by_faction_skip_blanks_and_share_a_scale(db):
    store([*CAST, card("Drone", faction="Kaalik", defense=6)])
    rows = {str(row.faction): row for row in charts.stats_by_faction("assistant").rows}
    kaalik, loners = rows["Kaalik"].spreads[3], rows["None"].spreads[3]
    assert (kaalik.label, kaalik.least, kaalik.mean, kaalik.most) == ("DEF", 6, 9, 12)
    assert kaalik.places == {"zero": 0, "least": 50, "mean": 75, "most": 100}
    assert (rows["None"].cards, loners.mean) == (2, 8)
    assert rows["Élan Vital"].spreads[2].places["zero"] == 50


def test_a_card_with_only_a_name_is_charted_as_blank(as_designer):
    store([CardRecord("Sketch")])
    assert as_designer.get("/").context["chart"].rows[0].spreads == [None] * 7
    assert "no explorers yet" in as_designer.get("/?role=explorer").text


def test_the_week_tells_what_changed_in_it(as_designer):
    store(CAST)
    Batch.objects.update(created_at=timezone.now() - timedelta(days=8))
    edit("Seer", life=6)
    edit("Seer", life=7, armor=1)
    delete("Mole")
    store([card("Ant"), card("Bee")])
    week = as_designer.get("/").context["week"]
    assert week.counts == {"added": 2, "changed": 1, "deleted": 1}
    assert [
        (event.change.name, event.verb, event.others, event.fields) for event in week.events
    ] == [
        ("Ant", "added", 1, []),
        ("Mole", "deleted", 0, []),
        ("Seer", "changed", 0, ["Life", "Armor"]),
        ("Seer", "changed", 0, ["Life"]),
    ]


def test_attention_leads_to_the_cards_that_it_counts(as_designer, monkeypatch):
    store(CAST)
    monkeypatch.setattr(attention, "_sources", [])
    attention.register(lambda: attention.Attention(2, "cards to reprint", "/print/"))
    page = as_designer.get("/")
    assert "No cards with errors" in page.text
    unread, warned, reprints = (each for each in page.context["attention"] if each.count)
    assert (unread.names, warned.label, reprints.count) == (["oddity"], "card with warnings", 2)
    assert as_designer.get(unread.url).context["listing"].units == [unit("oddity")]


def test_a_ruling_that_changes_needs_attention(
    as_designer, samples, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks(execute=True):
        edit("Clinger", **{"def": 19})
    first = as_designer.get("/").context["attention"][0]
    assert first.count and first.label.endswith("out differently")


def test_more_cards_take_no_more_queries(as_designer):
    def queries():
        as_designer.get("/")
        with CaptureQueriesContext(connection) as captured:
            as_designer.get("/")
        return len(captured)

    store(CAST)
    few = queries()
    for number in range(15):
        store([card(f"Drone {number}", faction=f"Hive {number}")])
    assert queries() == few
    assert "6 smaller factions are left out" in as_designer.get("/").text
