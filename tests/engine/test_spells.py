import pytest

from tests.engine.games import broken, legal, piece, said

BOLT = "Deal 2 DMG to target enemy."
ZAP = "{cast: Zap, by: a, target: b}"


def hurt(result):
    return {name for name, unit in result["units"].items() if unit["life"] < 9}


@pytest.mark.parametrize(
    ("words", "target", "rules"),
    [
        ("target enemy", "ally", {"term.enemy"}),
        ("target ally", "foe", {"term.ally"}),
        ("target ally", "far", {"term.ally", "spell.range"}),
        ("target Kaalik unit", "foe", {"term.target"}),
        ("target explorer", "foe", {"term.target"}),
        ("target adjacent unit", "ally", {"term.target"}),
        ("target local unit", "foe", {"term.target"}),
        ("target attached unit", "a", {"term.target"}),
        ("target engaged unit", "foe", {"term.target"}),
        ("target enemy in play", "far", {"spell.range"}),
        ("target unit", "rider", {"attach.no-target"}),
        ("target unit", [0, 0], {"term.target"}),
    ],
)
def test_a_target_must_fit_the_words(words, target, rules):
    cast = {
        "a": piece(1, spell=f"Deal 1 DMG to {words}."),
        "ally": piece(1),
        "rider": piece(1, "a"),
        "foe": piece(2, [1, 0]),
        "far": piece(2, [4, 0]),
    }
    assert broken([{"cast": "Zap", "by": "a", "target": target}], **cast) == rules


@pytest.mark.parametrize("targets", ["[]", "[b, b]"])
def test_the_wrong_number_of_targets(targets):
    steps = f"{{cast: Zap, by: a, targets: {targets}}}"
    assert broken(steps, a=piece(1, spell=BOLT), b=piece(2)) == {"term.target"}


def test_one_unit_may_fill_several_targets():
    steps = "{cast: Zap, by: a, targets: [b, b]}, end_turn"
    assert legal(steps, a=piece(1, spell=f"{BOLT} {BOLT}"), b=piece(2))["b"]["life"] == 5


def test_adjacent_before_hex_replaces_the_range():
    hop = piece(1, ability="-Hop; Range 0: Move this unit to target adjacent hex.")
    assert legal("{play: Hop, by: a, target: [1, 0]}, resolve", a=hop)["a"]["at"] == [1, 0]
    assert broken("{play: Hop, by: a, target: [0, 0]}", a=hop) == {"term.target"}


def test_a_target_hex_is_on_the_board():
    blink = piece(1, [4, 0], spell="Move this unit to target hex.")
    assert "board.open" in broken("{cast: Zap, by: a, target: [5, 0]}", a=blink)


def test_a_target_in_a_target_hex_comes_first_in_reading_order():
    cast = {"a": piece(1, spell="Deal 1 DMG to target unit in target hex."), "b": piece(2, [1, 0])}
    assert hurt(legal("{cast: Zap, by: a, targets: [b, [1, 0]]}, end_turn", **cast)) == {"b"}
    assert broken("{cast: Zap, by: a, targets: [b, [2, 0]]}", **cast) == {"term.target"}


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("each unit", {"a", "rider", "top", "near", "mid"}),
        ("each ally", {"top", "near"}),
        ("each enemy in play", {"rider", "mid", "far"}),
        ("each local unit", {"a", "rider", "top"}),
        ("each adjacent unit", {"near"}),
        ("each local or adjacent ally", {"top", "near"}),
        ("each unit attached to this unit", {"rider"}),
        ("each attached unit", {"rider", "top"}),
        ("each Kaalik unit", {"near"}),
        ("each Beast enemy in play", {"far"}),
        ("each explorer", {"mid"}),
    ],
)
def test_what_each_covers(words, expected):
    result = legal(
        "{cast: Zap, by: a}, end_turn",
        a=piece(1, spell=f"Deal 1 DMG to {words}."),
        rider=piece(2, "a"),
        top=piece(1, "rider"),
        near=piece(1, [1, 0], faction="Kaalik"),
        mid=piece(2, [3, 0], role="explorer"),
        far=piece(2, [4, 0], types=["Beast"]),
    )
    assert hurt(result) == expected


def test_each_with_no_range_covers_the_board():
    cast = {
        "a": piece(1, [-4, 0], ability="-Wail: Each enemy loses 1 Life."),
        "b": piece(2, [4, 0]),
    }
    assert hurt(legal("{play: Wail, by: a}, resolve", **cast)) == {"b"}


@pytest.mark.parametrize(
    ("x", "dealt"),
    [
        ("the number of enemies", 2),
        ("twice the number of enemies in play", 6),
        ("half the number of enemies in play, rounded down", 1),
        ("½ the number of enemies in play, rounded up", 2),
    ],
)
def test_x(x, dealt):
    cast = {"b": piece(2), "c": piece(2, [3, 0]), "d": piece(2, [4, 0])}
    caster = piece(1, spell=f"Deal X DMG to target enemy, where X is {x}.")
    assert legal(f"{ZAP}, end_turn", a=caster, **cast)["b"]["life"] == 9 - dealt


def test_a_second_spell_or_an_attack_after_a_spell():
    cast = {"a": piece(1, spell=BOLT), "b": piece(2)}
    assert broken(f"{ZAP}, {ZAP}", **cast) == {"spell.instead"}
    assert broken(ZAP + ", {attack: b, by: a, roll: 9}", **cast) == {"spell.instead"}


def test_uses_are_counted_for_each_unit():
    seers = {"a": piece(1, card="Kaalik Seer"), "b": piece(1, card="Kaalik Seer")}
    result = legal("{cast: Mind Blast, by: a, target: b}", **seers)
    assert [result[name]["uses"]["Mind Blast"] for name in "ab"] == [1, 2]


@pytest.mark.parametrize(
    ("answer", "rule"),
    [
        ("{referee: remove, unit: a}", "turn.in-play"),
        ("{referee: remove, unit: b}", "turn.in-play"),
        ("{referee: attach, unit: a, to: b}", "attach.no-cast"),
        ("{referee: attach, unit: b, to: a}", "attach.no-target"),
        ("{referee: place, unit: a, at: [4, 0]}", "spell.recheck"),
        ("{play: Hush, by: b, target: a}", "effect.forbid"),
    ],
)
@pytest.mark.parametrize(("refund", "uses"), [(False, 2), (True, 3)])
def test_a_spell_that_could_not_be_declared_afresh_comes_to_nothing(answer, rule, refund, uses):
    hush = "-Hush; Instant; Range 1: Target enemy can't cast spells until end of turn."
    cast = {"a": piece(1, spell=BOLT), "b": piece(2, ability=hush)}
    result = legal(f"{ZAP}, {answer}, attack_step", options={"fizzle_refunds_use": refund}, **cast)
    assert (result["stack"], result["a"]["uses"]["Zap"]) == ([], uses)
    assert {"spell.fizzle", rule} <= set(result["rules"])


def test_a_spell_fizzles_if_its_hex_is_out_of_range_by_then():
    steps = "{cast: Zap, by: a, target: [3, 0]}, {referee: place, unit: a, at: [-1, 0]}, end_turn"
    assert legal(steps, a=piece(1, spell="Move this unit to target hex."))["a"]["at"] == [-1, 0]


def test_the_last_use_does_not_make_its_own_spell_fizzle():
    steps = "{cast: Force of the Swarm, by: a, target: b}, end_turn"
    assert hurt(legal(steps, a=piece(1, card="Kaalik Seer"), b=piece(2))) >= {"b"}


def test_it_is_the_units_last_mentioned_and_a_count_is_no_mention():
    text = (
        "Move each adjacent enemy to this unit's hex. "
        "Deal X DMG to it, where X is the number of adjacent allies. It loses 1 Life."
    )
    cast = {"a": piece(1, spell=text), "b": piece(2, [1, 0]), "c": piece(1, [1, 0])}
    result = legal("{cast: Zap, by: a}, end_turn", **cast)
    assert (result["b"]["life"], hurt(result)) == (7, {"b"})


def test_if_governs_only_its_own_sentence():
    caster = piece(1, spell="If target enemy is engaged, it loses 5 Life. It loses 1 Life.")
    assert legal(f"{ZAP}, end_turn", a=caster, b=piece(2, [1, 0]))["b"]["life"] == 8
    assert legal(f"{ZAP}, end_turn", a=caster, b=piece(2))["b"]["life"] == 3


@pytest.mark.parametrize("test", ["attached", "not attached"])
def test_a_condition_about_a_host_that_isnt_there_fails(test):
    caster = piece(1, spell=f"If this unit's host is {test}, this unit loses 1 Life.")
    assert hurt(legal("{cast: Zap, by: a}, end_turn", a=caster)) == set()


def test_deaths_are_checked_after_each_sentence():
    caster = piece(1, spell="Target enemy loses 9 Life. It regains 5 Life.")
    gone = legal(f"{ZAP}, end_turn", a=caster, b=piece(2))["b"]
    assert (gone["in_play"], gone["at"], gone["life"], gone["engaged"]) == (False, None, 0, False)


def test_a_count_names_what_it_counted():
    steps = "{cast: Force of the Swarm, by: a, target: b}, end_turn"
    cast = {"a": piece(1, card="Kaalik Seer"), "b": piece(2, card="Kaalik Drone")}
    counted = (
        "Force of the Swarm counts 2 (Kaalik Seer and Kaalik Drone), which makes its amount 1."
    )
    assert counted in said(legal(steps, **cast))


def test_a_spell_that_is_forbidden_breaks_that_rule_alone():
    caster = piece(1, spell="This unit can't cast spells for 2 turns.")
    steps = "{cast: Zap, by: a}, end_turn, end_turn, {cast: Zap, by: a}"
    assert broken(steps, a=caster) == {"effect.forbid"}


def test_a_condition_is_told_with_names():
    caster = piece(1, spell="Deal 1 DMG to target enemy, or 3 DMG if this unit is adjacent to it.")
    result = legal(f"{ZAP}, end_turn", a=caster, b=piece(2, (1, 0)))
    assert "Zap checks whether A is adjacent to B: yes." in said(result)
    assert result["b"]["life"] == 6


def test_a_caster_that_pushes_all_units_stays_put():
    caster = piece(1, spell="Push all units in range 1 hex away.")
    result = legal("{cast: Zap, by: a}, end_turn", a=caster, b=piece(2, (1, 0)))
    assert (result["a"]["at"], result["b"]["at"]) == ([0, 0], [2, 0])


def test_a_target_of_the_wrong_sort_hides_no_other_fault():
    caster = piece(1, spell="Target enemy loses 1 Life. Target ally regains 1 Life.")
    steps = "{cast: Zap, by: a, targets: [[0, 0], b]}"
    assert broken(steps, a=caster, b=piece(2, (1, 0))) == {"term.target", "term.ally"}
