import pytest

from cards.checker import prompts
from cards.checker.addresses import open_link
from tests.checking import Table, link_for, unit

BODY = {"life": 4, "move": 2, "atk": 5, "def": 10, "dmg": 2, "armor": 0, "reach": 1}


@pytest.fixture
def duel(as_playtester):
    def opened(mine="", theirs=""):
        cards = [
            {"name": name, "role": "explorer", "text": text} | BODY
            for name, text in (("Hero", mine), ("Robot", theirs))
        ]
        units = unit("hero", "Hero", 1, [0, 0]), unit("robot", "Robot", 2, [2, 0])
        return Table(as_playtester, link_for(*units, cards=cards))

    return opened


def written(table):
    return open_link(table.view["link"]).scenario["steps"]


def test_a_bot_takes_its_turn_and_waits_once_it_has_declared(duel):
    table = duel()
    view = table.do("end_turn", bot=2)
    assert view["turn"]["active"] == 2 and "Robot attacks Hero" in view["turn"]["declared"][0]
    assert set(table.steps) == {"legal"} and not view["bot_is_due"]


def test_a_bot_plays_a_game_to_its_end(duel):
    table = duel()
    for _ in range(200):
        if table.do("end_turn", bot=2)["turn"]["winner"]:
            break
    assert (table.view["turn"]["winner"], table.verdict) == (2, "legal")


def test_what_the_dice_will_show_does_not_change_what_a_bot_declares(duel, monkeypatch):
    turns = []
    for roll in (1, 20):
        monkeypatch.setattr(prompts, "thrown", lambda dice, roll=roll: roll)
        table = duel(theirs="Spells:\n1 Use -Spark; Range 3: Deal 1 DMG to target unit.")
        table.do("end_turn", bot=2)
        assert written(table)[-1]["roll"] == roll
        turns.append([*written(table)[:-1], written(table)[-1] | {"roll": 0}])
    assert turns[0] == turns[1]


def test_a_bot_answers_with_an_instant_before_the_turn_moves_on(duel):
    table = duel(
        "Spells:\n1 Use -Doom; Range 3: Deal 9 DMG to target unit.",
        "Abilities:\n-Hush; Instant; Range 3: Counter target spell.",
    )
    table.do("cast", "hero", "Doom", "robot", bot=2)
    table.do("end_turn", bot=2)
    assert written(table)[-1]["play"] == "Hush"


def test_a_suggestion_is_shown_without_rolls_and_played_when_agreed(duel):
    table = duel()
    lines = table.do("suggest")["prompt"]["lines"]
    assert "Hero attacks Robot" in lines[-1] and "roll of" not in lines[-1] and not table.steps
    table.do("suggest", "", "", True)
    assert table.steps == ["legal"] * len(lines)
