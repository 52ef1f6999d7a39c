from tests.engine.games import broken, legal, piece, ruling, said

SHOT = "{play: Snap Shot, by: d, target: x}"
LAST_STAND = {"x": piece(1, role="explorer", life=1), "d": piece(2, [1, 0], "Dodger")}


def test_the_attack_step_ends_the_move_phase_and_comes_once():
    assert broken("attack_step, {move: a, to: [1, 0]}", a=piece(1)) == {"turn.order"}
    assert broken("attack_step, attack_step", a=piece(1)) == {"turn.order"}


def test_resolving_an_empty_stack_does_nothing():
    played = ruling("resolve, resolve_one", a=piece(1))
    assert (played.verdict, played.state) == ("legal", played.scenario.start)


def test_nothing_happens_after_the_last_step():
    result = legal(SHOT, **LAST_STAND)
    assert (result["stack"], result["winner"]) == (["Snap Shot"], None)


def test_an_illegal_step_leaves_the_stack_unresolved():
    played = ruling(SHOT + ", {move: x, to: [1, 0]}", **LAST_STAND | {"x": piece(1, life=1)})
    result = played.as_dict()
    assert (result["step"], result["rules"], result["stack"]) == (
        2,
        ["turn.in-play"],
        ["Snap Shot"],
    )
    assert result["units"]["x"]["in_play"]


def test_a_step_whose_stack_ends_the_game_is_legal_and_dropped():
    result = legal(SHOT + ", {move: d, to: [9, 9]}", **LAST_STAND)
    assert (result["winner"], result["d"]["at"]) == (2, [1, 0])


def test_no_step_is_legal_once_the_game_is_over():
    assert broken(SHOT + ", resolve, resolve", **LAST_STAND) == {"game.win"}


def test_the_win_empties_the_stack_and_cuts_the_spell_short():
    dies = "-Burst: When this unit leaves play, each enemy loses 9 Life."
    result = legal(
        "{attack: y, by: x, roll: 20}, {cast: Zap, by: a, target: y}, attack_step, resolve_one",
        x=piece(1, role="explorer"),
        a=piece(1, spell="Target enemy loses 9 Life. Each ally loses 9 Life."),
        y=piece(2, role="explorer", ability=dies),
    )
    assert (result["winner"], result["stack"], result["x"]["life"]) == (1, [], 9)


def test_both_explorers_at_once_is_a_draw():
    cast = {
        "x": piece(1, role="explorer", spell="Each explorer loses 9 Life."),
        "y": piece(2, role="explorer"),
    }
    assert legal("{cast: Zap, by: x}, end_turn", **cast)["winner"] == "draw"


def test_a_second_explorer_is_played_and_remarked_on():
    cast = {name: piece(1, role="explorer") for name in "ab"}
    result = legal("{referee: remove, unit: a}", **cast)
    assert result["winner"] == 2
    assert said(result).startswith("A team has one explorer, and player 1 has 2")
