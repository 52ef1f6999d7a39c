import pytest

from tests.engine.games import broken, legal, piece

CAST = {"a": piece(1), "b": piece(2, "a"), "c": piece(2, [2, 0], role="explorer")}


@pytest.mark.parametrize(
    ("step", "unit", "key", "value"),
    [
        ("set_life, unit: a, life: 3", "a", "life", 3),
        ("set_life, unit: a, life: 0", "b", "attached_to", None),
        ("place, unit: b, at: [0, 3]", "a", "at", [0, 3]),
        ("attach, unit: a, to: c", "b", "at", [2, 0]),
        ("detach, unit: b", "a", "engaged", True),
        ("remove, unit: b", "b", "in_play", False),
        ("change, unit: a, stat: armor, amount: 2", "a", "armor", 2),
    ],
)
def test_a_change_by_hand_is_made_and_marked(step, unit, key, value):
    result = legal(f"{{referee: {step}}}", **CAST)
    assert result[unit][key] == value
    assert result["events"][0]["by_hand"] and result["events"][0]["text"].startswith("By hand")
    assert "game.referee" in result["provisional"]


@pytest.mark.parametrize(("turns", "atk"), [("end", 0), (1, 0), (2, -1)])
def test_a_stat_change_can_have_a_duration(turns, atk):
    steps = f"{{referee: change, unit: a, stat: ATK, amount: -1, turns: {turns}}}, end_turn"
    assert legal(steps, **CAST)["a"]["atk"] == atk


@pytest.mark.parametrize(
    ("step", "rule"),
    [
        ("set_life, unit: a, life: 10", "damage.life"),
        ("place, unit: a, at: [9, 0]", "board.open"),
        ("attach, unit: a, to: b", "attach.no-loop"),
        ("detach, unit: a", "attach.direction"),
    ],
)
def test_the_referee_cant_make_a_position_that_cant_exist(step, rule):
    assert broken(f"{{referee: {step}}}", **CAST) == {rule}


def test_removing_an_explorer_ends_the_game():
    assert legal("{referee: remove, unit: c}", **CAST)["winner"] == 1


def test_the_referee_changes_terrain():
    steps = "{referee: terrain, at: E6, terrain: dirt}, {cast: Zap, by: a, target: E6}, end_turn"
    assert legal(steps, a=piece(1, spell="Move this unit to target dirt hex."))["a"]["at"] == [1, 0]


def test_the_referee_carries_play_past_an_unread_spell():
    cast = {"a": piece(1, spell="Rewrite the laws of geometry."), "b": piece(2)}
    spend = "{referee: spend, unit: a, name: Zap}"
    assert legal(spend, **cast)["a"]["uses"] == {"Zap": 2}
    assert broken(spend + ", {attack: b, by: a, roll: 9}", **cast) == {"spell.instead"}
