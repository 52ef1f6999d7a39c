from fractions import Fraction
from itertools import product

import pytest

from cards.engine.odds import attack_odds
from tests.engine.games import broken, legal, piece, ruling, said

DUEL = {"a": piece(1, atk=2), "b": piece(2, [1, 0])}


@pytest.mark.parametrize(("roll", "life"), [(7, 9), (8, 7)])
def test_an_attack_hits_when_roll_and_atk_reach_def(roll, life):
    assert legal(f"{{attack: b, by: a, roll: {roll}}}, end_turn", **DUEL)["b"]["life"] == life


def test_combat_damage_is_on_the_stack_only_if_something_was_hit():
    assert legal("{attack: b, by: a, roll: 7}, attack_step", **DUEL)["stack"] == []
    assert legal("{attack: b, by: a, roll: 8}, attack_step", **DUEL)["stack"] == ["Combat damage"]


@pytest.mark.parametrize(
    ("before", "rules"),
    [
        ("{attack: b, by: a, roll: 1}", {"attack.declare"}),
        ("attack_step", {"attack.declare"}),
        ("end_turn", {"turn.order"}),
        ("{move: a, to: [-1, 0]}", {"attack.declare"}),
        ("{referee: remove, unit: b}", {"turn.in-play"}),
        ("{referee: remove, unit: a}", {"turn.in-play"}),
    ],
)
def test_an_attack_that_cant_be_declared(before, rules):
    assert broken(before + ", {attack: b, by: a, roll: 9}", **DUEL) == rules


def test_an_attack_needs_an_enemy():
    assert "term.enemy" in broken("{attack: b, by: a, roll: 9}", a=piece(1), b=piece(1))


def test_an_instant_closes_declarations_but_not_in_the_move_phase():
    cast = {"a": piece(1), "b": piece(1), "d": piece(2, card="Dodger")}
    sidestep = "{play: Sidestep, by: d, target: [1, 0]}"
    first, second = "{attack: d, by: a, roll: 9}", "{attack: d, by: b, roll: 9}"
    assert legal(f"{sidestep}, {first}, {second}", **cast)["stack"] == []
    assert broken(f"{first}, {sidestep}, {second}", **cast) == {"attack.declare"}


def test_each_hit_meets_armor_by_itself():
    steps = "{attack: c, by: a, roll: 20}, {attack: c, by: b, roll: 20}, end_turn"
    result = legal(steps, a=piece(1, dmg=4), b=piece(1, dmg=1), c=piece(2, armor=2))
    assert result["c"]["life"] == 7


def test_dmg_is_fixed_on_the_stack_and_armor_is_read_when_dealt():
    trick = "-Trick; Instant; Range 1: Target enemy gains -9 DMG. This unit gains +1 Armor."
    steps = "{attack: b, by: a, roll: 20}, attack_step, {play: Trick, by: b, target: a}, resolve"
    assert legal(steps, a=piece(1, dmg=4), b=piece(2, ability=trick))["b"]["life"] == 6


def test_a_hit_lands_although_the_attacker_has_gone():
    steps = (
        "{attack: d, by: a, roll: 20}, attack_step, {play: Snap Shot, by: d, target: a}, resolve"
    )
    result = legal(steps, a=piece(1, life=1), d=piece(2, card="Dodger"))
    assert (result["a"]["in_play"], result["d"]["life"]) == (False, 2)


def test_an_attack_is_cancelled_if_its_unit_cant_attack_by_then():
    daze = "-Daze; Instant; Range 1: Target enemy can't attack until end of turn."
    steps = "{attack: b, by: a, roll: 20}, {play: Daze, by: b, target: a}, end_turn"
    result = legal(steps, a=piece(1), b=piece(2, ability=daze))
    assert result["b"]["life"] == 9
    assert "A's attack on B is cancelled. A can't attack, because of Daze." in said(result)


def test_all_hits_are_dealt_at_once():
    steps = "{attack: s, by: a, roll: 20}, {attack: h, by: b, roll: 20}, end_turn"
    result = legal(steps, a=piece(1), b=piece(1), h=piece(2), s=piece(2, "h", "Symbiont"))
    assert (result["s"]["in_play"], result["h"]["life"], result["h"]["armor"]) == (False, 8, 0)


def test_only_atk_goes_below_zero():
    curse = piece(1, spell="Target unit gains -3 ATK and -5 Move. It gains +2 Move.")
    result = legal("{cast: Zap, by: a, target: a}, end_turn", a=curse)
    assert (result["a"]["atk"], result["a"]["move"]) == (-3, 0)


def test_losing_life_ignores_armor():
    cast = {"a": piece(1, spell="Target enemy loses 2 Life."), "b": piece(2, armor=5)}
    assert legal("{cast: Zap, by: a, target: b}, end_turn", **cast)["b"]["life"] == 7


def test_friendly_fire_is_told_with_names_and_numbers():
    cast = {
        "a": piece(1, card="Archer"),
        "b": piece(2, [2, 0], "Brute"),
        "c": piece(1, "b", "Clinger"),
    }
    assert (
        "Archer rolls 6 + 2 = 8 and misses Brute (DEF 14), "
        "but that reaches the DEF 8 of its own Clinger."
    ) in said(legal("{attack: b, by: a, roll: 6}, attack_step", **cast))


CROWD = {
    "a": piece(1),
    "host": piece(2, **{"def": 15}),
    "low": piece(1, "host", **{"def": 4}),
    "first": piece(1, "host", **{"def": 8}),
    "second": piece(1, "host", **{"def": 8}),
    "high": piece(1, "host", **{"def": 12}),
    "theirs": piece(2, "host", **{"def": 1}),
    "top": piece(1, "low", **{"def": 1}),
}


@pytest.mark.parametrize(
    ("option", "hurt"), [("all", {"low", "first", "second"}), ("one", {"first"})]
)
def test_which_riders_a_stray_hit_reaches(option, hurt):
    steps = "{attack: host, by: a, roll: 9}, end_turn"
    units = legal(steps, options={"stray_hits": option}, **CROWD)["units"]
    assert {name for name, unit in units.items() if unit["life"] < 9} == hurt


def test_a_stray_hit_is_an_attack_to_armor():
    cast = {"a": piece(1), "b": piece(2), "c": piece(1, "b", armor=1, **{"def": 2})}
    result = legal(
        "{attack: b, by: a, roll: 5}, end_turn", options={"armor_stops": "attacks"}, **cast
    )
    assert result["c"]["life"] == 8


@pytest.mark.parametrize(("number", "sides"), [(1, 20), (2, 8), (3, 6), (1, 3)])
def test_the_odds_are_what_every_throw_of_the_dice_gives(number, sides):
    options = {"attack_dice": f"{number}d{sides}"}
    counts = {"hit": 0, "stray": 0, "miss": 0}
    totals = [sum(throw) for throw in product(range(1, sides + 1), repeat=number)]
    for total in set(totals):
        units = legal(f"{{attack: host, by: a, roll: {total}}}, end_turn", options=options, **CROWD)
        kind = (
            "hit" if units["host"]["life"] < 9 else "stray" if units["low"]["life"] < 9 else "miss"
        )
        counts[kind] += Fraction(totals.count(total), len(totals))
    odds = attack_odds(ruling(options=options, **CROWD).state, "a", "host")
    assert odds[:3] == tuple(counts.values())


def test_the_odds_in_words():
    odds = attack_odds(ruling(**CROWD).state, "a", "host")
    assert (
        odds.text == "A needs 15 or more on 1d20 to hit Host: hit 30%, friendly fire 55%, miss 15%."
    )
