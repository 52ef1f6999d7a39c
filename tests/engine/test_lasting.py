import pytest

from cards.engine.explaining import explain
from tests.engine.games import legal, piece, ruling

ZAP = "{cast: Zap, by: a, target: b}"
ROUND = "end_turn, end_turn"


def test_an_effect_outlives_its_source_and_still_counts_down():
    cast = {"a": piece(1, spell="Target unit gains +1 ATK for 3 turns."), "b": piece(2)}
    result = legal(f"{ZAP}, {ROUND}, {{referee: remove, unit: a}}, end_turn", **cast)
    assert (result["b"]["atk"], result["b"]["turns_left"]) == (1, {"Zap": 1})


def test_effects_end_when_their_unit_leaves_play():
    cast = {"a": piece(1, spell="Target unit gains +1 ATK for 3 turns."), "b": piece(2)}
    result = legal(f"{ZAP}, end_turn, {{referee: remove, unit: b}}", **cast)
    assert (result["b"]["atk"], result["b"]["turns_left"]) == (0, {})


@pytest.mark.parametrize(
    ("duration", "atk"), [("until end of turn", 0), ("for 1 turn", 1), ("", 1)]
)
def test_an_instant_played_in_the_opponents_turn(duration, atk):
    ability = f"-Rage; Instant: This unit gains +1 ATK {duration}"
    assert legal("{play: Rage, by: a}, end_turn", a=piece(2, ability=ability))["a"]["atk"] == atk


@pytest.mark.parametrize(("stack", "atk", "left"), [(True, 2, 4), (False, 1, 1)])
def test_copies_from_any_source_add_up_or_replace(stack, atk, left):
    result = legal(
        "{cast: Zap, by: c, target: b}, " + ZAP + ", end_turn",
        options={"copies_stack": stack},
        a=piece(1, spell="Target unit gains +1 ATK for 5 turns."),
        b=piece(1),
        c=piece(1, spell="Target unit gains +1 ATK for 2 turns."),
    )
    assert (result["b"]["atk"], result["b"]["turns_left"]) == (atk, {"Zap": left})


@pytest.mark.parametrize(("stack", "gained"), [(True, 3), (False, 1)])
def test_the_sentences_of_one_casting_are_one_copy(stack, gained):
    caster = piece(1, spell='Target unit gains +1 ATK. It gains "This unit gains +1 Armor".')
    steps = ", ".join([ZAP, ROUND] * 3)
    result = legal(steps, options={"copies_stack": stack}, a=caster, b=piece(1))
    assert (result["b"]["atk"], result["b"]["armor"]) == (gained, gained)


def test_printed_passives_always_add_up():
    cast = {"h": piece(1), "a": piece(1, "h", "Symbiont"), "b": piece(1, "h", "Symbiont")}
    assert legal(options={"copies_stack": False}, **cast)["h"]["armor"] == 2


def test_each_in_a_lasting_effect_is_settled_on_resolving_and_in_a_passive_continually():
    caster = piece(
        1, ability="-Aura: Each local ally gains +1 ATK.", spell="Each local ally gains +1 DMG."
    )
    steps = f"{{cast: Zap, by: a}}, {ROUND}, {{move: b, to: [1, 0]}}, {{move: c, to: [0, 0]}}"
    result = legal(steps, a=caster, b=piece(1), c=piece(1, [1, 0]))
    assert [(result[name]["atk"], result[name]["dmg"]) for name in "bc"] == [(0, 3), (1, 2)]


def test_this_unit_and_your_belong_to_the_unit_that_gained_the_ability():
    spell = 'Target enemy gains "At the end of your turn, this unit loses 1 Life" for 3 turns.'
    cast = {"a": piece(1, spell=spell), "b": piece(2)}
    assert legal(f"{ZAP}, end_turn", **cast)["b"]["life"] == 9
    result = legal(f"{ZAP}, {ROUND}", **cast)
    assert (result["a"]["life"], result["b"]["life"], result["b"]["turns_left"]) == (
        9,
        8,
        {"Zap": 2},
    )


def test_a_passive_can_grant_a_trigger():
    ability = '-Rot: This unit\'s host gains "At the end of your turn, this unit loses 1 Life".'
    assert legal(ROUND, a=piece(1, "b", ability=ability), b=piece(2))["b"]["life"] == 8


def test_a_stat_is_explained_by_each_effect_with_its_source_and_turns_left():
    cast = {
        "seer": piece(1, card="Kaalik Seer"),
        "b": piece(1, armor=1),
        "s": piece(1, "b", "Symbiont"),
    }
    steps = "{cast: Defensive Attunement, by: seer, target: b}, " + ROUND
    told = explain(ruling(steps, **cast).state, "b", "armor")
    assert (told.printed, told.value) == (1, 4)
    assert [(c.amount, c.name, c.source, c.turns_left) for c in told.changes] == [
        (2, "Defensive Attunement", "seer", 4),
        (1, "Carapace", "s", None),
    ]
    away = explain(ruling(steps + ", {move: b, to: [2, 0]}", **cast).state, "b", "armor")
    assert away.text == (
        "Armor 2: printed 1; +2 Armor for 4 turns from Kaalik Seer's Defensive Attunement, "
        "not in force now; +1 Armor from Symbiont's Carapace."
    )
