import pytest

from tests.engine.games import legal, piece, ruling, said

GAMBLE = {
    "a": piece(1, spell="Roll a die. On a 5 or 6, deal 3 DMG to target enemy."),
    "b": piece(2),
}
RESTLESS = {
    "a": piece(1, "b", ability="-Bail: At the end of your turn, you may detach this unit."),
    "b": piece(1),
}


def test_a_missing_answer_stops_the_step_and_says_what_is_asked():
    result = ruling("{cast: Zap, by: a, target: b}, end_turn", **GAMBLE).as_dict()
    assert (result["verdict"], result["step"], result["units"]["b"]["life"]) == ("unknown", 2, 9)
    assert result["question"] == {
        "text": "A's Zap: what does 1d6 show?",
        "player": 1,
        "kind": "die",
        "answers": [1, 2, 3, 4, 5, 6],
    }


@pytest.mark.parametrize(
    "steps",
    [
        "{cast: Zap, by: a, target: b, choices: [5]}, end_turn",
        "{cast: Zap, by: a, target: b}, {end_turn: true, choices: [5]}",
    ],
)
def test_an_answer_goes_with_the_declaration_or_with_the_step_that_resolves_it(steps):
    assert legal(steps, **GAMBLE)["b"]["life"] == 6


@pytest.mark.parametrize(("answer", "host"), [("yes", None), ("false", "b")])
def test_a_trigger_asks_in_the_step_where_it_resolves(answer, host):
    assert ruling("end_turn", **RESTLESS).question.answers == (True, False)
    assert legal(f"{{end_turn: true, choices: [{answer}]}}", **RESTLESS)["a"]["attached_to"] == host


def test_an_answer_that_doesnt_fit_is_illegal_and_asked_again():
    played = ruling("{end_turn: true, choices: [1]}", **RESTLESS)
    assert (played.verdict, played.rules, played.question.kind) == (
        "illegal",
        ["effect.choice"],
        "yes-no",
    )


def test_an_answer_that_nothing_asked_for_is_remarked_on():
    assert "left unused" in said(legal("{end_turn: true, choices: [3]}", a=piece(1)))
