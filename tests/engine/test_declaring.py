"""What `choices` offers for modes, costs, spell targets and second attacks, and what is asked."""

import pickle

from cards.engine.actions import Attack, AttackStep, Cast, EndTurn, Play, SpellTarget
from cards.engine.choices import choices
from cards.engine.game import apply
from cards.scenarios.reading import read_scenario
from cards.scenarios.steps import read_step, write_step

TEXT = """Abilities:
-Nope; Instant; Range 3: Pay 2 Life: Counter target spell.
-Twin Blades: This unit may attack twice each turn.
-Luck: Whenever this unit is hit, you may force the attacker to reroll.
-Jab; Range 1: At the end of your turn, you may deal 1 DMG to target enemy.
Spells:
2 Uses -Charm; Range 2: Choose one: Deal 2 DMG to target enemy; or this unit regains 2 Life.
"""


def start(life=5):
    units = [
        {"id": "a", "card": "Witch", "player": 1, "at": [0, 0]},
        {"id": "b", "card": "Witch", "player": 2, "at": [1, 0], "life": life},
    ]
    cards = [{"name": "Witch", "life": 5, "reach": 1, "text": TEXT}]
    return read_scenario({"cards": cards, "units": units}).start


def test_each_mode_is_offered_with_its_own_targets():
    (charm,) = choices(start(), "a").spells
    assert [(each.modes, len(each.slots)) for each in charm.by_mode] == [((1,), 1), ((2,), 0)]
    ways = list(charm.actions())
    assert ways == [Cast("a", "Charm", ("b",), modes=(1,)), Cast("a", "Charm", modes=(2,))]
    assert [read_step(write_step(each), start()) for each in ways] == ways


def test_a_waiting_spell_is_offered_to_a_unit_that_can_pay():
    def answers(life):
        state = apply(start(life), Cast("a", "Charm", ("b",), modes=(1,))).state
        return list(choices(state, "b").actions())

    (nope,) = answers(2)
    assert nope == Play("b", "Nope", (SpellTarget("a", "Charm"),))
    assert write_step(pickle.loads(pickle.dumps(nope)))["target"] == {"spell": "Charm", "of": "a"}
    assert answers(1) == []


def test_a_second_attack_is_offered_and_no_third():
    once = apply(start(), Attack("a", "b", 5)).state
    assert list(choices(once, "a").actions(5)) == [Attack("a", "b", 5)]
    assert list(choices(apply(once, Attack("a", "b", 5)).state, "a").actions()) == []


def test_the_defender_decides_its_reroll_and_the_attacker_rolls_it():
    state = apply(start(), Attack("a", "b", 5)).state
    questions = [apply(state, AttackStep(choices=given)).question for given in ((), (True,))]
    assert [(each.kind, each.player) for each in questions] == [("yes-no", 2), ("die", 1)]


def test_the_only_legal_target_may_be_named_or_left_out():
    for given in ((True,), ("b", True)):
        assert apply(start(), EndTurn(choices=given)).state.units["b"].life == 4
