import pytest

from tests.engine.games import broken, legal, piece, ruling, said

MEND = "-Mend: This unit regains 1 Life."
QUICK = "-Mend; Instant: This unit regains 1 Life."
PLAY = "{play: Mend, by: a}"


def resolved(result):
    texts = (event["text"] for event in result["events"])
    return [text.split(" resolves")[0] for text in texts if " resolves" in text]


def test_a_played_ability_belongs_to_its_own_move_phase():
    assert broken(f"attack_step, {PLAY}", a=piece(1, ability=MEND)) == {"ability.timing"}
    assert broken(PLAY, a=piece(2, ability=MEND)) == {"ability.timing", "turn.order"}


def test_an_instant_is_played_by_either_player_until_the_turn_ends():
    steps = f"{PLAY}, end_turn, attack_step, resolve, {PLAY}, resolve"
    assert legal(steps, a=piece(1, ability=QUICK, now=1))["a"]["life"] == 3


def test_an_instant_goes_on_top_and_any_other_waits_for_the_stack():
    cast = {"a": piece(1, ability=MEND), "b": piece(1, ability=QUICK)}
    assert legal(PLAY + ", {play: Mend, by: b}", **cast)["stack"] == ["Mend", "Mend"]
    assert legal("{play: Mend, by: b}, " + PLAY, **cast)["stack"] == ["Mend"]


def test_an_ability_costs_neither_move_nor_attack():
    steps = PLAY + ", {move: a, to: [1, 0]}, {attack: b, by: a, roll: 20}, end_turn"
    assert legal(steps, a=piece(1, ability=MEND), b=piece(2, [2, 0]))["b"]["life"] == 7


def test_an_ability_runs_out_of_uses():
    steps = f"{PLAY}, end_turn, end_turn, {PLAY}"
    assert broken(steps, a=piece(1, ability=f"1 Use {MEND}")) == {"spell.uses"}


@pytest.mark.parametrize(
    "text", ["This unit gains +1 ATK.", "At the end of your turn, this unit loses 1 Life."]
)
def test_a_passive_or_triggered_ability_is_not_played(text):
    assert broken(PLAY, a=piece(1, ability=f"-Mend: {text}")) == {"ability.timing"}


def test_a_granted_ability_goes_by_its_spells_name():
    cast = {"a": piece(1, spell='Target ally gains "This unit gains +1 ATK".'), "b": piece(1)}
    steps = "{cast: Zap, by: a, target: b}, end_turn, end_turn, {play: Zap, by: b}"
    assert broken(steps, **cast) == {"ability.timing"}


def test_triggers_go_on_by_player_then_listing_then_print_then_age():
    dies = "When this unit leaves play, each explorer regains 1 Life"
    blast = f'Each ally gains "{dies}". Each unit loses 9 Life.'
    result = legal(
        "{cast: Zap, by: caster}, attack_step, resolve_one",
        theirs=piece(2, ability=f"-Fifth: {dies}."),
        one=piece(1, ability=f"-First: {dies}.\n-Second: {dies}."),
        caster=piece(1, ability=f"-Fourth: {dies}.", spell=blast),
    )
    assert result["stack"] == ["First", "Second", "Zap", "Fourth", "Fifth"]


def test_a_trigger_waits_until_the_item_is_over():
    ability = (
        "-Leap; Range 1: Attach this unit to target enemy. Detach this unit.\n"
        "-Bite: When this unit attaches, this unit's host loses 1 Life."
    )
    steps = "{play: Leap, by: a, target: b}, resolve"
    result = legal(steps, a=piece(1, ability=ability), b=piece(2))
    assert (resolved(result), result["b"]["life"]) == (["A's Leap", "A's Bite"], 9)


def test_a_trigger_spends_a_use_each_time():
    ability = "2 Uses -Ebb: At the end of your turn, this unit loses 1 Life."
    result = legal(["end_turn"] * 8, a=piece(1, ability=ability))
    assert (result["a"]["life"], result["a"]["uses"]) == (7, {"Ebb": 0})


def test_start_of_turn_triggers_skip_the_opening_turn_and_resolve_in_end_turn():
    cast = {"a": piece(1, ability="-Ebb: At the start of your turn, this unit loses 1 Life.")}
    assert legal("end_turn", **cast)["a"]["life"] == 9
    assert legal("end_turn, end_turn", **cast)["a"]["life"] == 8


def test_end_of_turn_triggers_resolve_before_durations_count_down():
    spell = 'This unit gains "At the end of your turn, this unit loses 1 Life" for 1 turn.'
    result = legal("{cast: Zap, by: a}, end_turn, end_turn, end_turn", a=piece(1, spell=spell))
    assert result["a"]["life"] == 8


def test_a_source_that_has_left_play_has_no_host_and_counts_from_its_last_hex():
    ability = (
        "-Burst: When this unit leaves play, this unit's host loses 5 Life. "
        "If this unit is on a dirt hex, deal 1 DMG to each local unit."
    )
    cast = {"a": piece(1, "b", ability=ability), "b": piece(2, [2, 0]), "c": piece(2)}
    board = {"terrain": {"dirt": [[2, 0]]}}
    result = legal("{referee: remove, unit: a}, resolve", board=board, **cast)
    assert (result["b"]["life"], result["c"]["life"]) == (8, 9)


def test_x_is_read_when_the_item_resolves():
    ability = "-Feed: This unit regains X Life, where X is the number of enemies."
    steps = "{play: Feed, by: a}, {referee: remove, unit: b}, resolve"
    result = legal(steps, a=piece(1, ability=ability, now=1), b=piece(2), c=piece(2))
    assert result["a"]["life"] == 2


def test_triggers_that_set_each_other_off_for_ever_end_in_a_message():
    thorns = "-Thorns: Whenever this unit is dealt damage, this unit regains 9 Life. "
    thorns += "Deal 1 DMG to each enemy."
    played = ruling(
        "{attack: b, by: a, roll: 20}, end_turn",
        a=piece(1, ability=thorns),
        b=piece(2, ability=thorns),
    )
    assert (played.verdict, played.step, played.state.units["b"].life) == ("unknown", 2, 9)
    assert "Triggers keep setting each other off (Thorns)" in said(played.as_dict())


def test_a_unit_that_has_gone_breaks_the_other_rules_as_well():
    steps = f"{PLAY}, {{referee: remove, unit: a}}, {PLAY}"
    assert broken(steps, a=piece(1, ability=QUICK)) == {"turn.in-play", "ability.once"}
