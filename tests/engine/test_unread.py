import pytest

from tests.engine.games import legal, piece, ruling, said

ODD = "rewrite the laws of geometry"


def test_an_unread_spell_matters_only_when_it_is_cast():
    cast = {"a": piece(1, spell=ODD)}
    assert legal("{move: a, to: [1, 0]}", **cast)["a"]["uses"] == {"Zap": 3}
    result = ruling("{move: a, to: [1, 0]}, {cast: Zap, by: a}, end_turn", **cast).as_dict()
    assert (result["verdict"], result["step"], result["units"]["a"]["uses"]) == (
        "unknown",
        2,
        {"Zap": 3},
    )
    assert f"Zap, line 2 of A: “{ODD}” is unread" in said(result)


@pytest.mark.parametrize("head", ["-Odd; Range 1", "-Odd; Instant", "1 Use -Odd"])
def test_an_unread_played_ability_matters_only_when_it_is_played(head):
    cast = {"a": piece(1, ability=f"{head}: {ODD}")}
    assert ruling("end_turn", **cast).verdict == "legal"
    assert ruling("{play: Odd, by: a}", **cast).step == 1


@pytest.mark.parametrize("line", [f"-Odd: {ODD}", f"1 Use -Odd: Whenever it rains, {ODD}", ODD])
def test_the_steps_are_played_without_an_ability_that_might_work_by_itself(line):
    result = ruling("{move: a, to: [1, 0]}", a=piece(1), b=piece(2, [3, 0], ability=line)).as_dict()
    assert (result["verdict"], result["step"]) == ("unknown", None)
    assert result["units"]["a"]["at"] == [1, 0]
    assert "line 2 of B" in said(result) and ODD in said(result)


def test_under_an_unread_passive_no_step_is_called_illegal():
    played = ruling("{move: a, to: [4, 0]}, end_turn", a=piece(1, ability=f"-Odd: {ODD}"))
    assert (played.verdict, played.step, played.state.active) == ("unknown", None, 1)


def test_a_word_that_no_card_or_board_has_is_unread():
    cast = {"a": piece(1, spell="Move this unit to target lava hex.")}
    steps = "{cast: Zap, by: a, target: [1, 0]}, end_turn"
    assert ruling(steps, **cast).verdict == "unknown"
    assert legal(steps, board={"terrain": {"Lava": [[1, 0]]}}, **cast)["a"]["at"] == [1, 0]


@pytest.mark.parametrize(
    ("steps", "rule"),
    [
        ("end_turn, {cast: Zap, by: a}", "turn.order"),
        ("attack_step, {cast: Zap, by: a}", "spell.declare"),
        ("{referee: attach, unit: a, to: b}, {cast: Zap, by: a}", "attach.no-cast"),
        ("{referee: remove, unit: a}, {cast: Zap, by: a}", "turn.in-play"),
        ("{referee: place, unit: b, at: [4, 0]}, {cast: Zap, by: a, target: b}", "spell.range"),
    ],
)
def test_rules_that_need_no_text_refuse_an_unread_spell(steps, rule):
    played = ruling(steps, a=piece(1, spell=ODD), b=piece(2, [1, 0]))
    assert (played.verdict, played.step) == ("illegal", 2)
    assert rule in played.rules


def test_unread_text_that_might_let_a_rider_cast_gets_no_ruling():
    a = piece(1, spell=f"{ODD}. This spell may be cast when attached.")
    steps = "{referee: attach, unit: a, to: b}, {cast: Zap, by: a}"
    assert ruling(steps, a=a, b=piece(2, [1, 0])).verdict == "unknown"
