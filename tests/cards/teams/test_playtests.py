import pytest

from cards.models import Playtest
from cards.teams.results import Result, card_results
from tests.cards.search.cast import delete, edit
from tests.cards.teams.games import log, post_team


def tallies():
    return {result.name: (result.games, result.wins) for result in card_results()}


ONE_WIN = {"Queen": (1, 1), "Seer": (1, 1), "King": (1, 0), "Żółw": (1, 0), "Clinger": (2, 1)}


def test_a_game_is_logged_whole(as_designer, as_playtester, teams):
    log(as_designer, *teams, "2", minutes=40, notes="Close <one>")
    game = Playtest.objects.get()
    assert (str(game.date), game.winner, game.minutes, game.finished) == (
        "2024-05-01",
        "2",
        40,
        True,
    )
    page = as_playtester.get("/teams/playtests/").text
    assert '<strong>Court</strong> <span class="badge success">Won' in page
    assert "Close &lt;one&gt;" in page


def test_a_card_plays_once_for_each_team_that_fields_it(as_designer, teams):
    log(as_designer, *teams)
    assert tallies() == ONE_WIN


def test_a_draw_is_a_game_and_an_unfinished_one_is_not(as_designer, teams):
    log(as_designer, *teams, "draw")
    log(as_designer, *teams, "unfinished")
    assert tallies()["Queen"] == (1, 0)


def test_the_record_outlives_its_cards_and_teams(as_designer, teams):
    log(as_designer, *teams)
    post_team(as_designer, "Hive", "King Żółw Żółw Żółw", f"/teams/{teams[0].pk}/edit/")
    as_designer.post(f"/teams/{teams[1].pk}/delete/")
    edit("Queen", status="retired")
    delete("Seer")
    assert tallies() == ONE_WIN
    page = as_designer.get("/teams/playtests/").text
    assert "Court" in page and 'Seer <span class="badge">deleted' in page


def test_results_follow_a_renamed_card(as_designer, teams):
    log(as_designer, *teams)
    edit("Queen", name="Empress")
    log(as_designer, *teams)
    assert tallies()["Empress"] == (2, 2)


def test_correcting_a_game_keeps_the_teams_as_played(as_designer, teams):
    log(as_designer, *teams, "unfinished")
    post_team(as_designer, "Hive", "King Żółw Żółw Żółw", f"/teams/{teams[0].pk}/edit/")
    address = f"/teams/playtests/{Playtest.objects.get().pk}/edit/"
    assert "Hive, as it was played" in as_designer.get(address).text
    as_designer.post(address, {"date": "2024-05-01", "result": "1"})
    assert tallies() == ONE_WIN


def test_a_game_logged_by_mistake_can_be_deleted(as_designer, teams):
    log(as_designer, *teams)
    as_designer.post(f"/teams/playtests/{Playtest.objects.get().pk}/delete/")
    assert tallies() == {}


def test_bad_entries_are_refused_and_the_typing_kept(as_designer, teams):
    slips = [{"minutes": 0}, {"minutes": "9" * 30}, {"date": "2999-01-01"}, {"team_1": "x"}]
    for slip in slips:
        page = log(as_designer, *teams, notes="Long story", **slip).text
        assert "errorlist" in page and "Long story" in page
    delete("Seer")
    assert "Seer has been deleted. Change the team first." in log(as_designer, *teams).text
    assert not Playtest.objects.exists()


@pytest.mark.parametrize(
    ("wins", "games", "likely"), [(1, 1, (21, 100)), (0, 10, (0, 28)), (50, 100, (40, 60))]
)
def test_the_band_narrows_with_the_sample(wins, games, likely):
    assert Result("Seer", None, games, wins).likely == likely
