import json
from contextlib import closing
from random import Random

import pytest

from cards.engine.hexes import Hex
from cards.errors import BadInput
from cards.lab.estimates import Fit
from cards.lab.maps import GameMap, read_map
from cards.lab.replays import replay
from cards.lab.report import report
from cards.lab.running import Run, simulate
from cards.lab.setup import SLOTS, Setup, Team
from cards.language.record_reading import read_record
from cards.scenarios.runner import check
from tests.lab.labs import card, library

CHIEF = card("Chief", "explorer", life=4)
TWINS = [card(f"Twin {number}", faction="Twins") for number in range(4)]
PLANTED = library(CHIEF, *TWINS, card("Giant", life=5, dmg=3), card("Dud", life=1, dmg=0, move=0))


def team(name, explorer, assistant):
    return Team(name, (explorer, assistant, assistant, assistant))


@pytest.fixture(scope="module")
def planted():
    setup = Setup(PLANTED, games=250, fresh_games=160)
    return setup, simulate(setup)


def test_a_planted_strong_card_and_a_dud_are_found_and_twins_are_not_told_apart(planted):
    cards = {each["name"]: each for each in planted[1]["cards"]}
    assert list(cards)[:: len(cards) - 1] == ["Giant", "Dud"]
    assert cards["Giant"]["stands_out"] and cards["Giant"]["low"] > 10
    assert cards["Dud"]["stands_out"] and cards["Dud"]["high"] < -5
    twins = [cards[each["name"]] for each in TWINS]
    assert max(each["low"] for each in twins) < min(each["high"] for each in twins)
    assert cards["Chief"]["effect"] == 0


def test_teams_and_pairs_are_confirmed_on_fresh_games(planted):
    setup, results = planted
    assert results["fresh_games"] == 160
    assert results["strongest_teams"][0]["cards"] == ["Chief", "Giant", "Giant", "Giant"]
    assert results["weakest_teams"][0]["cards"] == ["Chief", "Dud", "Dud", "Dud"]
    assert "Giant" in results["strongest_pairs"][0]["cards"]
    shown = results["strongest_teams"][0]["example"]
    assert check(replay(setup, json.loads(json.dumps(shown))))["winner"] == shown["subject"]
    assert "Chief + Giant + Giant + Giant" in report(results)


def test_the_counts_add_up(planted):
    results = json.loads(json.dumps(planted[1], allow_nan=False))
    assert sum(results["bot_wins"]) + results["draws"] + results["unfinished"] == 250
    assert sum(games for _, games in results["length"]["games_by_turns"]) == 250


def test_luck_is_not_reported_among_identical_cards():
    results = simulate(Setup(library(CHIEF, *TWINS), games=60, fresh_games=40))
    assert results["candidates"] == 4
    assert not any(
        results[f"{a}_{b}"] for a in ("strongest", "weakest") for b in ("teams", "pairs")
    )
    assert not any(each["stands_out"] for each in results["cards"])


@pytest.mark.parametrize(("assistants", "games"), [(3, 200), (50, 150), (50, 2000), (900, 1500)])
def test_intervals_hold_the_true_effect_19_times_in_20(assistants, games):
    random, held = Random(1), []
    roles = {f"e{n}": "explorer" for n in range(5)} | {
        f"a{n}": "assistant" for n in range(assistants)
    }
    pool = {role: [name for name in roles if roles[name] == role] for role in SLOTS}
    while len(held) < 800:
        true = {name: random.uniform(-0.05, 0.05) for name in roles}
        means = {role: sum(map(true.get, names)) / len(names) for role, names in pool.items()}
        teams = [
            [tuple(random.choice(pool[role]) for role in SLOTS) for _ in "12"] for _ in range(games)
        ]
        leads = (0.05 + sum(map(true.get, a)) - sum(map(true.get, b)) for a, b in teams)
        fit = Fit(roles, teams, [(random.random() < 0.5 + lead) - 0.5 for lead in leads])
        for name, role in roles.items():
            effect = fit.effect(name)
            held.append(abs(effect.value - true[name] + means[role]) <= 1.96 * effect.error)
    assert 0.93 <= sum(held) / len(held) <= (0.975 if games > 20 * assistants else 1)


def test_the_same_seed_gives_the_same_results_on_any_number_of_cores():
    setup = Setup(PLANTED, games=25, seed=7)
    assert simulate(setup, jobs=2) == simulate(setup) != simulate(Setup(PLANTED, games=25))


def test_a_run_can_be_read_as_it_goes_and_stopped():
    run = Run(Setup(PLANTED, games=1000))
    assert run.results()["games"] == 0
    with closing(run.play()) as progress:
        assert next(progress) == ("Playing", 10, 1000)
    assert (run.results()["games"], run.results()["complete"]) == (10, False)


def test_stacked_armor_is_named_as_the_cause_of_a_stalemate():
    lines = "Abilities:\n-Nestle; Range 2: Attach this unit to target ally.\n"
    shell = card("Shell", dmg=0, text=lines + "-Plate: This unit's host gains +2 Armor.", armor=5)
    walled = team("Walled", "Boss", "Shell")
    edition = library(card("Boss", "explorer", life=9, dmg=5), shell)
    results = simulate(Setup(edition, games=1, teams=(walled, walled)))
    (found,) = results["stalemates"]
    assert (found["cause"], found["cards"]) == ("armor", [{"name": "Shell", "games": 1}])
    assert (results["unfinished"], results["walls"][0]["armor"]) == (1, 6)


def test_a_symbiote_whose_copies_stack_armor_is_found_among_random_teams():
    lines = "Abilities:\n-Nestle; Range 2: Attach this unit to target ally.\n"
    shell = card("Shell", life=6, text=lines + "-Plate: This unit's host gains +2 Armor.")
    boss = card("Boss", "explorer", life=12, dmg=7, armor=2)
    results = simulate(Setup(library(boss, shell, card("Pawn", dmg=3)), games=24))
    (wall,) = results["walls"]
    assert (wall["name"], wall["on"], wall["armor"]) == ("Shell", "Boss", 8)


def test_an_endless_loop_ends_its_game_and_not_the_run():
    echo = "Abilities:\n-Echo: Whenever this unit is dealt DMG, it regains 1 Life. "
    edition = library(
        card("Boss", "explorer", life=9, text=echo + "Deal 1 DMG to this unit."), *TWINS
    )
    results = simulate(Setup(edition, games=1))
    assert results["stalemates"][0]["cause"] == "no ruling"
    assert "Echo" in results["stalemates"][0]["detail"]


def test_unread_and_unused_lines_make_a_figure_unreliable():
    text = (
        "Abilities:\n-Riddle: Whenever the moon is full, shuffle.\n"
        "-Drain: At the end of your turn, this unit's host loses 1 Life.\n"
        "-Swim: If this unit is on a water hex, it gains +2 DEF.\n"
        "-Cheer: Each ally gains +1 ATK."
    )
    setup = Setup(library(CHIEF, TWINS[0], card("Odd", text=text)), games=4)
    cards = {each["name"]: each for each in simulate(setup)["cards"]}
    assert (cards["Odd"]["unread"], cards["Odd"]["unused"]) == (["Riddle"], ["Drain", "Swim"])
    assert (cards["Odd"]["reliable"], cards["Chief"]["reliable"]) == (False, True)
    assert check(replay(setup, cards["Odd"]["example"]))["verdict"] == "legal"


def tried(record, games):
    edition = library(CHIEF, *TWINS)
    changed = edition.with_records([read_record(record)])
    return simulate(Setup(edition, games=games, changed=changed))["try"]


@pytest.mark.parametrize("name", ["Twin 0", "Newcomer"])
def test_a_change_is_measured_on_paired_seeds(name):
    (change,) = tried(card(name, life=9, dmg=4, atk=9, reach=4), 30)["changes"]
    assert (change["name"], change["games"]) == (name, 30)
    assert (
        0
        < change["low"]
        < change["difference"]
        == pytest.approx(change["after"] - change["before"], abs=0.2)
    )


def test_a_change_with_no_bearing_on_play_changes_no_game():
    results = tried(TWINS[0] | {"flavor": "New words."}, 10)
    assert (results["games_that_differ"], results["changes"][0]["difference"]) == (0, 0)


def test_two_teams_swap_seats_and_get_their_matchup():
    teams = (team("Duds", "Chief", "Dud"), team("Giants", "Chief", "Giant"))
    results = simulate(Setup(PLANTED, games=8, teams=teams, bots=("quick", "quick")))
    assert [each["wins"] for each in results["matchup"]["teams"]] == [0, 8]
    assert results["first_player_wins"] == 4


def test_a_map_gives_the_terrain_and_the_starting_hexes():
    keys = {"name": "Pit", "board": {"terrain": {"dirt": [[0, 0]]}, "radius": 2}}
    pit = read_map(keys | {"starts": {1: [[0, 1], [1, 1]]}})
    assert read_map(pit.as_dict()) == pit
    setup = Setup(PLANTED, games=1, game_map=pit)
    scenario = replay(setup, setup.deal(0).as_dict())
    assert scenario["board"] == keys["board"]
    assert [unit["at"] for unit in scenario["units"][:5]] == [[0, 1], [1, 1]] * 2 + [[1, -2]]
    assert GameMap().start(1, 0) == Hex(-2, 4)
    with pytest.raises(BadInput, match="starts, player 2"):
        read_map(keys | {"starts": {2: [[3, 0]]}})
