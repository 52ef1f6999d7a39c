"""Phrases that are plain alone, and easy to misread together."""

import pytest

from tests.cards.language.lines import ability, reading, said, spell
from tests.cards.language.test_one_meaning import played
from tests.cards.language.test_outcomes import ruling_on

ZAP = "Deal 2 DMG to target enemy."


@pytest.mark.parametrize(
    "text, meanings",
    [
        (
            spell(f"{ZAP} This unit takes 1 DMG and it can't move for 2 turns."),
            ["DMG and can't move", "the target can't move"],
        ),
        (
            spell("Deal DMG to target enemy equal to this unit's DMG plus its ATK."),
            ["plus this unit's ATK", "plus the target's ATK"],
        ),
        (spell(f"{ZAP} Its Armor is ignored."), ["ignoring Armor", "turn", "2 turns", "the game"]),
        (spell("The next time an ally would take DMG, prevent it."), []),
        (
            spell("Deal 1 DMG to each adjacent enemy. Elves can't move for 2 turns."),
            ["of those units", "Elf unit within 3 hexes", "Elf unit in play"],
        ),
        (spell("Target ally regains 2 Life. Elves also get +1 ATK for 2 turns."), ["3", "in play"]),
        (spell(f"{ZAP} A Goblin takes 3 DMG."), ["Your choice of a Goblin"]),
        (spell(f"{ZAP} But if it is an Elf, it takes 1 DMG."), ["otherwise", "2 DMG. If"]),
        (
            spell(f"{ZAP} This unit deals 1 DMG to each enemy in its hex."),
            ["in this unit's hex", "in the target's hex"],
        ),
        (
            spell("Target ally gains +2 ATK for 2 turns. In exchange, this unit can't move."),
            ["can't move for 2 turns", "the game"],
        ),
        (ability("When this unit is damaged, it gets +2 ATK."), ["While", "Triggered"]),
        (
            ability("At the end of your turn, you may pay 1 Life. Each enemy takes 1 DMG."),
            ["pays 1 Life, then each enemy"],
        ),
        (
            ability("If this unit is attached, its host gets -1 ATK. Otherwise, it gets +1 Move."),
            [],
        ),
        (
            ability("At the end of your turn, any enemy on water loses 1 Life."),
            ["Each enemy", "Your choice"],
        ),
        (
            spell(f"{ZAP} This unit gets +2 ATK for 2 turns. It also gets -1 DEF for 2 turns."),
            ["This unit gets -1 DEF", "The target gets -1 DEF"],
        ),
        (
            ability("Whenever an enemy attaches to this unit, the host regains 1 Life."),
            ["host regains", "This unit regains"],
        ),
        (
            spell("Target ally attaches to target enemy. The host takes 1 DMG."),
            ["host takes", "Target 2 takes"],
        ),
        (spell(f"{ZAP} First, push it 1 hex."), []),
        (ability("The first time an enemy takes DMG each turn, double it."), []),
        (ability("After attacking, this unit gets -2 DEF."), ["2 turns", "the game"]),
        (ability("This unit can move 2 extra hexes.", "; Instant"), ["turn", "2 turns", "game"]),
        (
            ability("Enemies that start their turn adjacent to this unit get -1 ATK."),
            ["this turn", "2 turns", "the game"],
        ),
    ],
    ids=lambda value: value[-50:] if isinstance(value, str) else "",
)
def test_a_doubtful_line_is_unread_and_offers_each_reading(text, meanings):
    (problem,) = reading(text).problems
    assert (reading(text).program, problem.level) == (None, "unread")
    for fix, meant in zip(problem.rewrites, meanings, strict=True):
        assert meant in said(fix.apply(text))


@pytest.mark.parametrize(
    "effect",
    [
        "Whenever a unit enters this unit's hex, it loses 1 Life.",
        "Whenever a unit leaves this unit's hex, it loses 1 Life.",
        "Whenever a unit moves within 1 hex of this unit, it loses 1 Life.",
        "Whenever this unit enters a hex with an Elf, this unit loses 1 Life.",
    ],
)
def test_a_unit_does_not_meet_itself_by_moving(effect):
    steps = [{"move": "me", "to": [0, 1]}, "end_turn"]
    assert played(ability(effect), steps) == {"me": {"at": [0, 1]}}


def test_a_unit_meets_another_of_its_own_kind():
    text = ability("Whenever this unit enters a hex with an Elf, this unit loses 1 Life.")
    assert played(text, [{"move": "me", "to": [-1, 0]}, "end_turn"])["me"]["life"] == 4


@pytest.mark.parametrize(
    "effect, me, pal",
    [
        ("its host loses 1 Life, then this unit regains 1 Life", 6, 4),
        ("this unit loses 1 Life and its host regains 1 Life", 4, 6),
        ("transfer 1 Life from this unit to its host", 4, 6),
    ],
)
def test_an_exchange_with_the_host_needs_one(effect, me, pal):
    text = ability(f"At the end of your turn, {effect}.")
    assert played(text, ["end_turn"]) == {}
    after = played(text, ["end_turn"], units={"me": {"attached_to": "pal"}})
    assert after == {"me": {"life": me}, "pal": {"life": pal}}


def test_a_drain_in_two_sentences_is_warned_of_and_joined_by_a_click():
    text = ability("At the end of your turn, its host loses 1 Life. This unit regains 1 Life.")
    (warning,) = reading(text).problems
    assert played(text, ["end_turn"]) == {"me": {"life": 6}}
    assert played(warning.rewrites[0].apply(text), ["end_turn"]) == {}


CAST = {"cast": "Test", "by": "me", "targets": ["foe"]}


@pytest.mark.parametrize(
    "effect",
    [
        "Put a spore counter on target enemy. If it already has a spore counter, it loses 2 Life.",
        "Put a spore counter on target enemy. If it had a spore counter, it loses 2 Life.",
        "Stun target enemy for 3 turns. If it is already stunned, it loses 2 Life.",
    ],
)
def test_already_does_not_count_what_the_line_has_just_done(effect):
    once = [CAST, "end_turn"]
    assert "life" not in played(spell(effect), once).get("foe", {})
    assert played(spell(effect), [*once, "end_turn", *once])["foe"]["life"] == 7


@pytest.mark.parametrize(
    "effect",
    [
        "Put a rot counter on each enemy. Each enemy that already has a rot counter takes 1 DMG.",
        "Remove all rot counters from target enemy and it takes 2 DMG per rot counter on it.",
        "Deal 2 DMG to target enemy, 3 DMG to Elves.",
        "Target enemy takes 4 DMG minus its Armor.",
        "Deal 2 DMG to each enemy adjacent to this unit and target ally.",
        "Deal 2 DMG to each unit except Elves and this unit.",
        "Steal 1 ATK from each enemy for 2 turns.",
        "Target enemy gets a +2 penalty to ATK for 2 turns.",
        "Target ally gets +1 ATK, and +1 DMG when attacking Elves for 2 turns.",
        "For 2 turns, whenever this unit pulls an enemy next to this unit, that enemy takes 1 DMG.",
    ],
)
def test_words_that_could_be_meant_two_ways_are_unread(effect):
    assert reading(spell(effect)).program is None


@pytest.mark.parametrize("kind, fires_at", [("a wounded enemy", 8), ("an enemy at full Life", 9)])
@pytest.mark.parametrize("life", [8, 9])
def test_a_trigger_on_damage_sees_the_victim_as_it_was(kind, fires_at, life):
    text = ability(f"Whenever this unit deals DMG to {kind}, this unit regains 2 Life.")
    steps = [{"attack": "foe", "by": "me", "roll": 20}, "end_turn"]
    assert ("me" in played(text, steps, units={"foe": {"life": life}})) == (life == fires_at)


def test_a_trigger_on_healing_sees_the_wound_that_was_healed():
    text = ability("Whenever a wounded ally is healed, this unit regains 2 Life.")
    steps = [{"cast": "Mend", "by": "pal", "targets": ["pal"]}, "end_turn"]
    assert played(text, steps, units={"pal": {"life": 8}})["me"] == {"life": 7}


def test_a_trigger_on_being_moved_sees_where_the_unit_stood():
    text = ability("Whenever an adjacent enemy is moved, it loses 1 Life.")
    steps = [{"play": "Shove", "by": "pal", "targets": ["foe", [2, 0]]}, "end_turn"]
    assert played(text, steps)["foe"]["life"] == 8


@pytest.mark.parametrize("place", ["in the same hex as", "within 1 hex of"])
@pytest.mark.parametrize("pal, bonus", [([0, 0], 1), ([-2, 0], 0)])
def test_a_unit_is_not_its_own_neighbour(place, pal, bonus):
    text = ability(f"This unit gets +1 ATK while {place} an Elf.")
    units = ruling_on(text, {"units": {"pal": {"at": pal}}}, []).as_dict()["units"]
    assert units["me"]["atk"] == bonus


def test_a_second_push_is_warned_of_and_made_the_only_one_by_a_click():
    text = spell("Push target enemy 1 hex. If it is a Kaalik, push it 2 hexes.")
    (warning,) = reading(text).problems
    assert played(text, [CAST, "end_turn"])["foe"]["at"] == [4, 0]
    assert played(warning.rewrites[0].apply(text), [CAST, "end_turn"])["foe"]["at"] == [3, 0]


@pytest.mark.parametrize("life, hurts", [(9, False), (8, True)])
def test_while_wounded_is_asked_before_the_damage(life, hurts):
    text = ability("Whenever this unit takes DMG while wounded, each adjacent enemy loses 1 Life.")
    steps = [{"attack": "me", "by": "foe", "roll": 20}, "end_turn"]
    assert ("foe" in played(text, steps, units={"me": {"life": life}}, active=2)) == hurts


@pytest.mark.parametrize("forest, bonus", [([0, 0], 1), ([0, 1], 0)])
def test_including_this_unit_keeps_the_rest_of_the_words(forest, bonus):
    text = ability("Allies on forest hexes, including this unit, get +1 ATK.")
    units = ruling_on(text, {"terrain": {"forest": [forest]}}, []).as_dict()["units"]
    assert units["me"]["atk"] == bonus


@pytest.mark.parametrize("bonus", ["get +1 DMG against", "deal +1 DMG to"])
@pytest.mark.parametrize("attacker, life", [("me", 6), ("pal", 7)])
def test_adjacent_to_them_is_measured_from_the_one_that_attacks(bonus, attacker, life):
    text = ability(f"Your units {bonus} enemies adjacent to them.")
    steps = [{"attack": "foe", "by": attacker, "roll": 20}, "end_turn"]
    assert played(text, steps)["foe"]["life"] == life


def test_an_ability_that_lasts_until_a_deed_says_that_it_must_be_played():
    (warning,) = reading(ability("This unit can't be attacked until it attacks.")).problems
    assert (warning.level, warning.code) == ("warning", "played")


def test_a_sentence_that_goes_on_from_a_condition_is_warned_of_and_joined_by_a_click():
    text = ability("While in a forest, this unit gets +2 DEF. It can't be attacked.")
    (warning,) = reading(text).problems
    attack = [{"attack": "me", "by": "foe", "roll": 20}]
    texts = text, warning.rewrites[0].apply(text)
    verdicts = [ruling_on(each, {"active": 2}, attack).as_dict()["verdict"] for each in texts]
    assert verdicts == ["illegal", "legal"]


def test_two_moves_that_look_like_a_swap_are_warned_of():
    text = spell("Move this unit to target enemy's hex and move that enemy to this unit's hex.")
    assert [each.code for each in reading(text).problems] == ["in-order"]


def test_any_one_is_one():
    assert "Your choice of an ally" in said(spell("Any one adjacent ally regains 2 Life."))
