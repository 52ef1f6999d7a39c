import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from cards.catalogue.store import store
from cards.language.record import CardRecord
from cards.models import GameOptions, Rule
from tests.engine.games import PIECES
from tests.scenarios.test_rulings import FILES, SCENARIOS

WALK = """
title: A long walk
units: [{id: a, card: żółw, player: 1, at: [0, 0]}]
steps: [{move: a, to: [1, 0]}, {move: a, to: [2, 0]}]
"""


@pytest.fixture
def walk(db, tmp_path):
    store([CardRecord("Żółw", life=3, move=1, atk=0, defense=9, dmg=1, armor=0, reach=0)])
    path = tmp_path / "walk.yaml"
    path.write_text(WALK, encoding="utf-8")
    return path


def printed(*arguments):
    out = StringIO()
    call_command("check_scenario", *arguments, stdout=out)
    return out.getvalue()


@pytest.mark.new_home
def test_on_a_new_home_it_prints_a_line_for_each_scenario(ruin):
    lines = ruin.succeeds("check_scenario", *FILES, "--cards", PIECES, "--json").splitlines()
    assert [json.loads(line)["title"] for line in lines] == [each["title"] for each in SCENARIOS]


def test_the_report_draws_the_board_and_gives_events_verdict_and_rules(walk):
    text = printed(walk)
    assert "  E1   .   .   .   .   1   .   .   .   .\n" in text
    assert "Żółw moves from E5 to E6. [move.once*]" in text
    assert "ILLEGAL: Żółw has already moved this turn." in text
    assert "Verdict: illegal at step 2\nRules: move.once*" in text


def test_the_cards_file_comes_ahead_of_the_database(walk, tmp_path):
    (tmp_path / "cards.json").write_text('[{"name": "Żółw", "life": 8}]', encoding="utf-8")
    result = json.loads(printed(walk, "--json", "--cards", tmp_path / "cards.json"))
    assert result["units"]["a"]["life"] == 8


def test_the_teams_options_and_confirmed_rules_are_in_force(walk):
    Rule.objects.get(word_id="move.once").confirm("designer")
    assert json.loads(printed(walk, "--json"))["provisional"] == []
    GameOptions.choose("attack_dice", "2d6")
    walk.write_text(WALK.replace("steps: [", "steps: [{attack: a, by: a, roll: 20}, "), "utf-8")
    with pytest.raises(CommandError, match="A roll of 2d6"):
        printed(walk)


@pytest.mark.parametrize(
    ("more", "status", "message"),
    [
        ("expect: {verdict: legal}", 1, "Not as expected: 1 of 1 scenario"),
        ("---\ntitle: Next\nunits: 3", 2, r'walk\.yaml, scenario 2 \("Next"\): "units" must be'),
        ("---\n- name: Grunt", 2, "goes after --cards"),
    ],
)
def test_exit_status(walk, more, status, message):
    walk.write_text(WALK + more, encoding="utf-8")
    with pytest.raises(CommandError, match=message) as raised:
        printed(walk)
    assert raised.value.returncode == status


@pytest.mark.parametrize("cards", [', "cards": [{"name": "Żółw", "life": 8, "move": 3}]', ""])
def test_definitions_come_from_the_cards_file(walk, tmp_path, cards):
    rule = '{"house_rules": [{"name": "Hardy", "text": "This unit gets +7 Armor."}]'
    (tmp_path / "cards.json").write_text(rule + cards + "}", encoding="utf-8")
    result = json.loads(printed(walk, "--json", "--cards", tmp_path / "cards.json"))
    assert result["units"]["a"]["armor"] == 7
