"""The options on the least DMG, critical rolls, dice by ATK and winning."""

from fractions import Fraction

import pytest

from cards.engine.odds import attack_odds
from cards.engine.options import Options
from cards.errors import BadInput
from tests.engine.games import piece
from tests.engine.test_definitions import ruled, units


def life_after(roll, options, attacker=None, **target):
    steps = f"{{attack: foe, by: me, roll: {roll}}}, end_turn"
    me, foe = piece(1, **attacker or {}), piece(2, (1, 0), **target)
    return units(steps, options=options, me=me, foe=foe)["foe"]["life"]


@pytest.mark.parametrize("least, life", [(0, 9), (1, 8), (5, 7)])
def test_armor_leaves_the_least_dmg_but_never_more_than_there_was(least, life):
    assert life_after(15, {"min_damage": least}, armor=4) == life


@pytest.mark.parametrize(
    "critical, roll, defense, life",
    [
        ("none", 20, 30, 9),
        ("hits", 20, 30, 7),
        ("hits", 19, 30, 9),
        ("none", 1, 0, 7),
        ("hits", 1, 0, 9),
        ("double", 20, 30, 5),
        ("double", 19, 5, 7),
    ],
)
def test_the_highest_and_lowest_rolls(critical, roll, defense, life):
    assert life_after(roll, {"critical": critical}, **{"def": defense}) == life


def test_dice_by_atk_add_no_atk():
    options = {"attack_dice": "atkD6"}
    assert [life_after(roll, options, {"atk": 3}) for roll in (9, 10)] == [9, 7]
    assert life_after(6, options, {"atk": -2}, **{"def": 6}) == 7
    with pytest.raises(BadInput, match="3d6, which can't show 19"):
        life_after(19, options, {"atk": 3})


def test_a_roll_is_asked_for_again_if_a_change_of_atk_rules_it_out():
    steps = "{attack: foe, by: me, roll: 17}, {referee: change, unit: me, stat: atk, amount: -1}"
    setting = {"options": {"attack_dice": "ATKd6"}, "me": piece(1, atk=3), "foe": piece(2)}
    assert ruled(f"{steps}, end_turn", **setting).question.answers == tuple(range(2, 13))
    assert units(f"{steps}, {{end_turn: true, choices: [10]}}", **setting)["foe"]["life"] == 7


def test_the_odds_follow_the_options():
    options = {"attack_dice": "ATKd6", "critical": "hits"}
    state = ruled(options=options, me=piece(1, atk=2), foe=piece(2, **{"def": 13})).state
    assert attack_odds(state, "me", "foe").hit == Fraction(1, 36)


def test_a_team_loses_with_its_last_unit_whatever_tokens_it_has():
    setting = {"options": {"win": "team"}, "boss": piece(1, role="explorer"), "pal": piece(1)}
    steps = "{referee: bring_in, card: Kaalik Grub, player: 1, at: [1, 0]}"
    steps += ", {referee: remove, unit: boss}"
    assert ruled(steps, foe=piece(2), **setting).state.winner is None
    assert (
        ruled(steps + ", {referee: remove, unit: pal}", foe=piece(2), **setting).state.winner == 2
    )


@pytest.mark.parametrize(
    "name, value",
    [("min_damage", -1), ("min_damage", True), ("critical", "yes"), ("attack_dice", "ATKd0")],
)
def test_a_wrong_value_is_refused(name, value):
    with pytest.raises(BadInput):
        Options().updated({name: value})
