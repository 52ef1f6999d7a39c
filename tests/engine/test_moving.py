from tests.engine.games import broken, legal, piece, said


def test_a_move_to_the_own_hex_spends_the_move():
    steps = "{move: a, to: [0, 0]}, {move: a, to: [1, 0]}"
    assert broken(steps, a=piece(1)) == {"move.once"}


def test_the_move_comes_back_next_turn():
    steps = "{move: a, to: [2, 0]}, end_turn, end_turn, {move: a, to: [4, 0]}"
    assert legal(steps, a=piece(1))["a"]["at"] == [4, 0]


def test_no_unit_leaves_the_board():
    assert broken("{move: a, to: [5, 0]}", a=piece(1, [4, 0])) == {"board.open"}


def test_a_move_ends_in_an_enemys_hex():
    result = legal("{move: a, to: [1, 0]}", a=piece(1), b=piece(2, [1, 0]))
    assert result["a"]["engaged"] and result["b"]["engaged"]


def test_a_move_does_not_cross_an_enemys_hex():
    assert broken("{move: a, to: [2, 0]}", a=piece(1), b=piece(2, [1, 0])) == {"move.engaged"}


def test_a_move_goes_round_an_enemy_if_it_is_long_enough():
    assert legal("{move: a, to: [2, 0]}", a=piece(1, move=3), b=piece(2, [1, 0]))["a"]["at"] == [
        2,
        0,
    ]


def test_the_way_round_stays_on_the_board():
    wall = {name: piece(2, at) for name, at in {"b": [3, 0], "c": [4, -1], "d": [3, 1]}.items()}
    assert broken("{move: a, to: [2, 0]}", a=piece(1, [4, 0], move=9), **wall) == {"move.engaged"}


def test_a_move_crosses_allies_and_any_terrain():
    board = {"terrain": {"water": [[1, 0]]}}
    result = legal("{move: a, to: [2, 0]}", a=piece(1), b=piece(1, [1, 0]), board=board)
    assert result["a"]["at"] == [2, 0]


def test_an_enemy_riding_on_an_ally_blocks_the_way():
    cast = {"a": piece(1), "b": piece(1, [1, 0]), "c": piece(2, "b")}
    assert broken("{move: a, to: [2, 0]}", **cast) == {"move.engaged"}


def test_the_option_lifts_both_limits():
    cast = {"a": piece(1), "b": piece(2), "c": piece(2, [1, 0])}
    result = legal("{move: a, to: [2, 0]}", options={"engaged_may_move": True}, **cast)
    assert result["a"]["at"] == [2, 0]


def test_a_move_after_the_move_phase():
    steps = "{attack: b, by: c, roll: 1}, {move: a, to: [1, 0]}"
    cast = {"a": piece(1), "b": piece(2, [3, 0]), "c": piece(1, [3, 0])}
    assert broken(steps, **cast) == {"turn.order"}


def test_a_refusal_gives_every_rule_broken():
    assert broken("{move: a, to: [9, 0]}", a=piece(2, "b"), b=piece(1)) == {
        "turn.order",
        "attach.no-move",
        "move.engaged",
        "board.open",
        "move.once",
    }


def test_a_move_resolves_the_stack_first():
    hasty = piece(1, ability="-Dash: This unit gains +2 Move until end of turn.")
    assert legal("{play: Dash, by: a}, {move: a, to: [4, 0]}", a=hasty)["a"]["at"] == [4, 0]


def test_a_unit_that_cant_move_is_still_moved_by_its_own_spell():
    rooted = piece(
        1, ability="-Roots: This unit can't move.", spell="Move this unit to target hex."
    )
    assert broken("{move: a, to: [1, 0]}", a=rooted) == {"effect.forbid"}
    assert legal("{cast: Zap, by: a, target: [1, 0]}, end_turn", a=rooted)["a"]["at"] == [1, 0]


def test_a_blank_stat_counts_as_zero_and_the_ruling_says_so():
    result = legal(a=piece(1, move=None, armor=None))
    assert (result["a"]["move"], result["rules"]) == (0, ["game.stats"])
    assert said(result) == "A's Move and Armor are blank, and count as 0."
    assert broken("{move: a, to: [1, 0]}", a=piece(1, move=None)) == {"move.once"}
