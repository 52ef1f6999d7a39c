import os
from dataclasses import replace

import pytest

from cards.catalogue.store import Edit, store
from cards.errors import BadInput
from cards.lab.running import simulate
from cards.lab.setup import Setup
from cards.lab_runs import playing
from cards.library import current_edition
from cards.models import GameOptions, LabFigure, LabRun, Map, StoredEdition, Team, Unit
from cards.versions.freezing import freeze
from tests.cards.lab_runs.runs import game_links, in_the_checker, played, unit
from tests.cards.teams.games import log
from tests.forms import form_on

pytestmark = pytest.mark.usefixtures("cards")


def start(client, **typed):
    return form_on(client, "/lab/", has="games").send(**{"games": 12, **typed})


def change(name, /, **values):
    row = Unit.objects.get(name=name)
    store([Edit(replace(row.record, **values), row.uid)])


def figure_on_the_page(client, name):
    page = client.get(Unit.objects.get(name=name).get_absolute_url()).text
    return page.split('id="lab"')[1].split("</section>")[0]


def test_a_run_plays_the_cards_as_they_were_at_its_start(as_designer):
    expected = simulate(Setup(current_edition().loaded(), games=12, seed=7))
    response = start(as_designer, seed=7)
    change("Hare", life=9)
    run = played(response)
    assert (run.state, run.games, run.results) == ("finished", 12, expected)


def test_a_run_chooses_its_cards_bots_map_and_version(as_designer):
    name = Map.objects.create(name="Flat", board={}, starts={}).name
    freeze("0.1")
    store([unit("Latecomer")])
    run = played(start(as_designer, query="-Mystic", version="0.1", map=name, bot2="random"))
    assert {card["name"] for card in run.results["cards"]} == {"Scout", "Warden", "Hare"}
    assert (run.results["map"], run.results["bots"]) == (name, ["quick", "random"])


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"query": "Hare"}, "A team needs an explorer"),
        ({"games": 0}, "greater than or equal to 1"),
        ({"query": "colour:("}, "notice error"),
    ],
)
def test_a_run_that_cannot_be_played_is_refused(as_designer, typed, message):
    assert message in start(as_designer, **typed).text
    assert not LabRun.objects.exists()


def test_the_same_run_is_not_started_twice_and_only_two_play_at_once(as_designer):
    assert start(as_designer).url == start(as_designer).url
    start(as_designer, seed=2)
    assert "2 runs are playing already" in start(as_designer, seed=3).text
    assert LabRun.objects.count() == 2


def test_a_stopped_run_keeps_the_games_so_far(as_designer):
    response = start(as_designer, games=5000)
    as_designer.post(response.url + "stop/")
    run = played(response)
    assert run.state == "stopped"
    assert 0 < run.games == run.results["games"] < 100
    assert "This run was stopped" in as_designer.get(response.url).text


def test_a_run_that_no_server_watches_is_interrupted_and_its_process_ends(as_designer, monkeypatch):
    monkeypatch.setattr(playing, "_LOOK_EVERY", 0)
    response = start(as_designer, games=5000)
    run = LabRun.objects.get()
    assert as_designer.get(response.url + "progress/").json()["playing"]
    os.utime(run.sign_of_life, (0, 0))
    assert not as_designer.get(response.url + "progress/").json()["playing"]
    run.sign_of_life.unlink()
    assert "restarted or restored" in as_designer.get(response.url).text
    assert played(response).ending == "interrupted"


def test_each_finding_opens_a_game_that_later_changes_do_not_reach(as_designer):
    run = played(start(as_designer))
    links = set(game_links(as_designer.get(run.get_absolute_url())))
    change("Hare", name="Rabbit", move=0)
    change("Scout", life=30)
    GameOptions.choose("attack_dice", "1d2")
    assert len(links) > 2
    for link in links:
        game = in_the_checker(as_designer, link)
        assert len(game.steps) == len(game.written)
        assert game.state(len(game.steps)).winner == game.scenario["expect"]["winner"] is not None


def test_a_link_to_a_game_that_the_run_did_not_play_is_refused(as_designer):
    run = played(start(as_designer))
    link = game_links(as_designer.get(run.get_absolute_url()))[0]
    assert "not to a game of this run" in as_designer.get(link[:-3], follow=True).text


def test_the_page_says_that_bots_played_and_doubts_a_card_with_an_unread_line(as_designer):
    page = as_designer.get(played(start(as_designer)).get_absolute_url()).text
    assert "12 games by bots" in page
    assert page.count("plot-row unreliable") == 1
    assert "Ignored as unread: Trance." in page
    assert "unreliable" in figure_on_the_page(as_designer, "Mystic")
    assert "unreliable" not in figure_on_the_page(as_designer, "Hare")


def test_a_figure_is_stale_only_while_the_card_plays_differently(as_designer):
    assert "No run" in figure_on_the_page(as_designer, "Hare")
    played(start(as_designer))
    change("Hare", name="Rabbit", flavor="Quick.")
    assert "points of win chance" in figure_on_the_page(as_designer, "Rabbit")
    assert "stale" not in figure_on_the_page(as_designer, "Rabbit")
    change("Rabbit", life=5)
    assert "Life 2, now 5" in figure_on_the_page(as_designer, "Rabbit")
    change("Rabbit", life=2)
    assert "stale" not in figure_on_the_page(as_designer, "Rabbit")
    GameOptions.choose("attack_dice", "1d2")
    assert "stale" in figure_on_the_page(as_designer, "Rabbit")


def test_deleting_a_run_removes_its_figures_and_an_edition_that_nothing_else_has(as_designer):
    first, second = (played(start(as_designer, seed=seed)) for seed in (1, 2))
    as_designer.post(first.get_absolute_url() + "delete/")
    assert as_designer.get(second.get_absolute_url()).status_code == 200
    as_designer.post(second.get_absolute_url() + "delete/")
    assert not (LabFigure.objects.exists() or StoredEdition.objects.exists())


def test_no_version_takes_a_runs_name():
    with pytest.raises(BadInput, match="run in the lab"):
        freeze("lab run 1")


def test_a_playtester_reads_a_run_and_has_no_buttons(as_designer, as_playtester):
    url = start(as_designer).url
    assert "Start the run" not in as_playtester.get("/lab/").text
    assert "/stop/" in as_designer.get(url).text
    assert "/stop/" not in as_playtester.get(url).text


def test_two_saved_teams_get_their_matchup(as_designer, samples):
    first, second = Team.objects.all()[:2]
    assert "needs two teams" in start(as_designer, team1=first.pk).text
    form = form_on(as_designer, f"/lab/?team1={first.pk}&team2={second.pk}", has="games")
    run = played(form.send(games=4))
    assert [team["name"] for team in run.results["matchup"]["teams"]] == [first.name, second.name]
    assert "took turns to go first" in as_designer.get(run.get_absolute_url()).text
    assert not LabFigure.objects.exists()


@pytest.mark.parametrize("version", ["", "0.4"])
def test_logged_games_stand_beside_the_figures_and_a_bots_game_is_not_one(
    as_designer, samples, version
):
    first, second = Team.objects.all()[:2]
    query = " or ".join(f'name="{each.name}"' for each in first.units)
    freeze("0.4")
    url = played(start(as_designer, games=4, query=query, version=version)).get_absolute_url()
    assert "People have logged no finished game" in as_designer.get(url).text
    log(as_designer, first, second, winner="1")
    page = as_designer.get(url)
    assert "People won 1 of 1" in page.text
    assert "Log this game" not in as_designer.get(game_links(page)[0], follow=True).text
