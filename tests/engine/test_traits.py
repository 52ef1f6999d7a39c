"""Parts of the tree, given to the engine directly, in the ways that they combine."""

from dataclasses import replace

import pytest

from cards.engine.cards import Power
from cards.engine.lasting import FOREVER
from cards.language import tree as t
from cards.scenarios.reading import read_scenario
from cards.scenarios.runner import play
from tests.engine.games import piece, scenario

A, B = t.This(), t.Target(0)
BLOWS = "{attack: b, by: a, roll: 20}, {attack: b, by: c, roll: 20}, end_turn"


def after(steps, *effects):
    """A plays the effects at B, then the steps. A and C deal 4 DMG; B has 9 Life and 1 Armor."""
    cast = {
        "a": piece(1, dmg=4, ability="-Do; Range 3: Deal 1 DMG to target unit."),
        "b": piece(2, [1, 0], armor=1),
        "c": piece(1, dmg=4),
    }
    game = read_scenario(scenario(f"{{play: Do, by: a, target: b}}, resolve, {steps}", **cast))
    unit = game.start.units["a"]
    (power,) = unit.card.powers
    card = replace(unit.card, powers=(Power(power.entry, replace(power.program, effects=effects)),))
    return play(replace(game, start=game.start.with_units([unit._replace(card=card)])))


@pytest.mark.parametrize(
    ("effect", "lives"),
    [
        (t.Give(B, (t.Frailty(1),)), (9, 1)),
        (t.Give(B, (t.Frailty(1), t.StatChange("armor", 3))), (9, 9)),
        (t.Give(A, (t.Pierce(),)), (9, 2)),
        (t.Together((t.Give(A, (t.Pierce(1),)), t.Give(B, (t.StatChange("armor", 2),)))), (9, 6)),
        (t.Give(B, (t.Shield(1),)), (9, 5)),
        (t.Give(B, (t.Shield(None, "next"),)), (9, 6)),
        (t.Give(B, (t.Shield(None, "each", "spells"),)), (9, 3)),
        (t.Give(B, (t.Redirect(A, once=True),)), (5, 6)),
        (t.Give(B, (t.Redirect(A, "half up"),)), (5, 7)),
        (t.Give(B, (t.Frailty(9), t.Endure())), (9, 1)),
        (t.Together((t.Give(B, (t.Shield(),)), t.Dispel(B))), (9, 3)),
    ],
    ids=str,
)
def test_what_two_hits_leave(effect, lives):
    units = after(BLOWS, effect).state.units
    assert (units["a"].life, units["b"].life) == lives


def test_a_reprieve_is_used_up():
    units = after("", t.Give(B, (t.Endure(),)), t.Destroy(B), t.Destroy(B)).state.units
    assert not units["b"].in_play


def test_a_bonus_for_the_next_attack_ends_with_it():
    played = after(BLOWS, t.Give(A, (t.StatChange("dmg", 2),), "its next attack"))
    assert (played.state.units["b"].life, played.state.units["a"].effects) == (1, ())


def test_an_effect_while_attached_ends_with_the_attachment():
    effects = (t.Attach(A, B), t.Give(B, (t.StatChange("move", -1),), "detached"))
    assert after("end_turn", *effects).state.units["b"].effects[0].timer != FOREVER
    assert after("{referee: detach, unit: a}", *effects).state.units["b"].effects == ()


@pytest.mark.parametrize(("target", "verdict"), [("a", "illegal"), ("c", "legal")])
def test_a_unit_that_cant_attack_the_giver(target, verdict):
    effect = t.Give(B, (t.Forbid("attack", (t.Among(t.Giver()),)),))
    assert after(f"end_turn, {{attack: {target}, by: b, roll: 9}}", effect).verdict == verdict


def test_a_unit_that_cant_be_pushed_can_still_be_moved():
    anchored = t.Give(B, (t.Forbid("be pushed"),))
    assert after("", anchored, t.Push(B, A, 2)).state.units["b"].at == (1, 0)
    assert after("", anchored, t.Move(B, t.HexOf(A))).state.units["b"].at == (0, 0)


def test_a_unit_that_slips_crosses_an_enemys_hex_and_its_distance_is_known():
    charge = t.Watch(t.Trigger("move", A), (t.LoseLife(B, t.StatOf(A, "hexes moved")),))
    units = after("{move: a, to: [2, 0]}, resolve", t.Give(A, (t.Slip(),)), charge).state.units
    assert (units["a"].at, units["b"].life) == ((2, 0), 7)


def test_triggers_on_regaining_life_and_after_an_attack():
    envy = t.Watch(t.Trigger("regain", patient=B), (t.LoseLife(A, t.Fact("damage")),))
    assert after("", envy, t.LoseLife(B, 2), t.Regain(B, 5)).state.units["a"].life == 7
    recoil = t.Watch(t.Trigger("attacked", A), (t.LoseLife(A, 1),))
    assert after("{attack: b, by: a, roll: 1}, end_turn", recoil).state.units["a"].life == 8
