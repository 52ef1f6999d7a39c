import pytest

from cards.lab_runs import playing, trials
from cards.library import current_edition
from cards.models import Batch, LabFigure, LabRun, Unit
from tests.cards.lab_runs.runs import game_links, in_the_checker, played
from tests.forms import form_on

pytestmark = pytest.mark.usefixtures("cards")


@pytest.fixture(autouse=True)
def _short_trials(monkeypatch):
    monkeypatch.setattr(trials, "TRIAL_GAMES", 30)


def try_typing(client, card, **typed):
    page = f"{Unit.objects.get(name=card).pk}/change" if card else "add"
    form = form_on(client, f"/admin/cards/unit/{page}/", has="flavor")
    return client.post("/lab/try/card/", form.data(**{"picture": None, **typed}))


def test_unsaved_typing_is_tried_and_nothing_is_saved(as_designer):
    batches = Batch.objects.count()
    run = played(try_typing(as_designer, "Scout", name="Ranger", life=20, dmg=5))
    (change,) = run.results["try"]["changes"]
    assert change["name"] == "Scout"
    assert 0 < change["low"] < change["difference"] < change["high"]
    assert Unit.objects.get(name="Scout").life == 2
    assert Batch.objects.count() == batches
    assert not LabFigure.objects.exists()

    page = as_designer.get(run.get_absolute_url())
    assert "Scout: stronger" in page.text
    without, with_it = (in_the_checker(as_designer, link) for link in game_links(page)[:2])
    for game, life in ((without, 2), (with_it, 20)):
        assert {u.life for u in game.start.units.values() if u.card.name == "Scout"} == {life}
        assert game.state(len(game.steps)).winner == game.scenario["expect"]["winner"]


def test_a_card_that_was_never_saved_is_tried(as_designer):
    run = played(try_typing(as_designer, None, name="Ogre", role="assistant", life=9, dmg=3))
    assert [change["name"] for change in run.results["try"]["changes"]] == ["Ogre"]
    assert "Ogre" in as_designer.get(run.get_absolute_url()).text
    assert not Unit.objects.filter(name="Ogre").exists()


@pytest.mark.parametrize(
    ("card", "typed", "message"),
    [
        ("Hare", {"flavor": "Only words."}, "plays as it is saved"),
        ("Hare", {"life": "many"}, "Life:"),
        ("Hare", {"life": ""}, "Life"),
        (None, {"name": "Hare", "life": 4}, "Hare"),
    ],
)
def test_what_cannot_be_tried_is_told(as_designer, card, typed, message):
    page = try_typing(as_designer, card, **typed).text
    assert message in page.split('role="alert"')[1]
    assert not LabRun.objects.exists()


def test_a_second_click_finds_the_trial_and_a_new_trial_stops_it(as_designer):
    assert len({try_typing(as_designer, "Hare", life=5).url for _ in range(2)}) == 1
    try_typing(as_designer, "Hare", life=6)
    assert [run.stop_asked for run in LabRun.objects.all()] == [False, True]


def test_a_trial_answers_with_the_games_that_its_time_allows(as_designer, monkeypatch):
    monkeypatch.setattr(playing, "TRIAL_SECONDS", 1e-6)
    run = played(try_typing(as_designer, "Hare", life=5))
    assert run.state == "finished"
    assert 0 < run.games < 30


def test_an_option_is_tried_and_stays_as_it_was(as_designer):
    before = current_edition().options
    run = played(as_designer.post("/lab/try/option/attack_dice/", {"value": "1d2"}))
    assert current_edition().options == before
    with_it, without = game_links(as_designer.get(run.get_absolute_url()))[:2]
    assert in_the_checker(as_designer, without).start.options == before
    changed = before.updated({"attack_dice": "1d2"})
    assert in_the_checker(as_designer, with_it).start.options == changed
