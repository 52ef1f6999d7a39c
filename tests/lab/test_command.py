import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from cards.catalogue.store import store
from cards.lab import workers
from cards.language.record_reading import read_record
from cards.models import Team, Unit
from tests.lab.labs import card

CARDS = [
    card("Chief", "explorer", life=4, faction="Red"),
    card("Pawn", faction="Red"),
    card("Giant", life=5, dmg=3, faction="Blue"),
    card("Old", status="retired"),
    card("Sketch", life=None),
]


@pytest.fixture(autouse=True)
def catalogue(db):
    store([read_record(each) for each in CARDS])


def printed(*arguments, command="simulate"):
    out = StringIO()
    call_command(command, *map(str, arguments), stdout=out)
    return out.getvalue()


def results(*arguments):
    return json.loads(printed("--games", 6, "--json", *arguments))


def names(found):
    return {each["name"] for each in found["cards"]}


def test_teams_are_drawn_from_the_cards_that_are_not_retired_or_that_a_search_finds():
    found = results("--bots", "quick,random")
    assert (found["games"], found["bot_wins"], found["left_out"]) == (6, [6, 0], ["Sketch"])
    assert found["first_player_wins"] == 3
    assert names(found) == {"Chief", "Pawn", "Giant"}
    assert names(results("--query", "faction:Red")) == {"Chief", "Pawn"}


def test_the_report_says_that_bots_played():
    text = printed("--games", 4)
    assert "Bots played these games" in text
    assert "Giant (4 games" in text


def test_two_saved_teams_get_their_matchup():
    units = {unit.name: unit for unit in Unit.objects.all()}
    for name in ("Giant", "Pawn"):
        Team(name=f"{name}s").save_with([units["Chief"], *[units[name]] * 3])
    matchup = results("--team", "giants", "--team", "Pawns")["matchup"]
    assert [(each["name"], each["wins"]) for each in matchup["teams"]] == [
        ("Giants", 6),
        ("Pawns", 0),
    ]


def test_a_tried_row_changes_only_what_it_gives_and_stores_nothing(tmp_path):
    (path := tmp_path / "try.csv").write_text("name,dmg\npawn,4\n", encoding="utf-8")
    found = results("--try", path)
    assert [(each["name"].lower(), each["games"]) for each in found["try"]["changes"]] == [
        ("pawn", 6)
    ]
    assert Unit.objects.get(name="Pawn").dmg == 1


@pytest.mark.parametrize("name", ["games.yaml", "games.json"])
def test_the_replays_pass_check_scenario(tmp_path, name):
    results("--replays", tmp_path / name)
    lines = printed(tmp_path / name, "--json", command="check_scenario").splitlines()
    rulings = [json.loads(line) for line in lines]
    assert [(each["verdict"], each["mismatches"]) for each in rulings] == [("legal", [])] * 6


@pytest.mark.parametrize("batches", [0, 1])
def test_ctrl_c_reports_and_writes_the_games_so_far(tmp_path, monkeypatch, batches):
    play, played = workers.play, []

    def interrupted(setup, deal):
        if len(played) == 10 * batches:
            raise KeyboardInterrupt
        played.append(deal)
        return play(setup, deal)

    monkeypatch.setattr(workers, "play", interrupted)
    text = printed("--jobs", 1, "--replays", tmp_path / "games.json")
    assert text.startswith(f"{10 * batches} games, stopped early")
    assert len(json.loads((tmp_path / "games.json").read_text())) == 10 * batches


def test_replays_too_large_to_check_are_warned_of(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("cards.management.commands.simulate.MAX_BYTES", 100)
    results("--replays", tmp_path / "games.yaml")
    assert "play fewer" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--games", 0], "from 1 to"),
        (["--jobs", 0], "--jobs is from 1"),
        (["--bots", "quik"], 'no bot named "quik"'),
        (["--bots", "quick,quick,quick"], "two bots"),
        (["--team", "Alone"], "twice"),
        (["--team", "A", "--team", "B"], "no team named"),
        (["--query", "faction:Blue"], "needs an explorer, and the cards chosen have none.$"),
        (["--query", "Chief or Sketch"], "needs an assistant, .* none that has a Life"),
        (["--map", "Moon"], "no map named"),
        (["--try", "missing.csv"], "can't be read"),
    ],
)
def test_a_bad_call_gets_one_message(arguments, message):
    with pytest.raises(CommandError, match=message) as raised:
        printed(*arguments)
    assert raised.value.returncode == 2
