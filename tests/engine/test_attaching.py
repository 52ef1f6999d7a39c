from tests.engine.games import broken, legal, piece

LEAP = (
    "-Leap; Instant; Range 2: Attach this unit to target unit. "
    "You may play this ability when attached to another unit."
)
BITE = "-Bite: When this unit attaches, this unit's host loses 1 Life."


def leap(unit, target):
    return f"{{play: Leap, by: {unit}, target: {target}}}"


def test_a_rider_brings_its_own_riders_and_leaves_its_old_host_behind():
    cast = {"old": piece(2), "a": piece(1, "old", ability=LEAP), "top": piece(1, "a")}
    result = legal(leap("a", "new") + ", resolve", new=piece(2, [2, 0]), **cast)
    assert [result[name]["at"] for name in ("old", "a", "top")] == [[0, 0], [2, 0], [2, 0]]
    assert (result["a"]["attached_to"], result["top"]["attached_to"]) == ("new", "a")


def test_a_unit_cant_attach_to_itself_or_what_rides_on_it():
    cast = {"a": piece(1, ability=LEAP), "b": piece(1, "a"), "c": piece(1, "b")}
    assert broken(leap("a", "a"), **cast) == {"attach.no-loop"}
    assert broken(leap("a", "b"), **cast) == {"attach.no-loop", "attach.no-target"}
    assert broken(leap("a", "c"), **cast) == {"attach.no-loop"}


def test_an_attachment_that_becomes_a_loop_on_the_stack_does_nothing():
    cast = {"old": piece(1), "a": piece(1, "old", ability=LEAP), "b": piece(2, ability=LEAP)}
    result = legal(f"{leap('a', 'b')}, {leap('b', 'a')}, resolve", **cast)
    assert (result["a"]["attached_to"], result["b"]["attached_to"]) == ("old", "a")


def test_a_starting_attachment_triggers_nothing_but_attaching_again_does():
    cast = {"a": piece(1, "b", ability=f"{LEAP}\n{BITE}"), "b": piece(2)}
    assert legal("end_turn", **cast)["b"]["life"] == 9
    assert legal(leap("a", "b") + ", resolve", **cast)["b"]["life"] == 8


def test_attaching_again_goes_to_the_back_of_the_queue_for_stray_hits():
    riders = {name: piece(1, "host", ability=LEAP, **{"def": 2}) for name in "bc"}
    steps = leap("b", "host") + ", {attack: host, by: a, roll: 5}, end_turn"
    result = legal(steps, options={"stray_hits": "one"}, a=piece(1), host=piece(2), **riders)
    assert (result["b"]["life"], result["c"]["life"]) == (9, 7)


def test_the_whole_group_moves_together_and_nothing_on_a_unit_engages_it():
    cast = {"a": piece(1), "b": piece(1, "a"), "c": piece(2, "b"), "d": piece(2, "a")}
    result = legal("{move: a, to: [2, 0]}", **cast)
    assert {tuple(unit["at"]) for unit in result["units"].values()} == {(2, 0)}
    assert [result[name]["engaged"] for name in "abcd"] == [False, True, True, True]


def test_a_riders_own_ability_drags_its_host():
    ability = LEAP.replace("Attach this unit to target unit", "Move this unit to target hex")
    result = legal(leap("a", "[2, 0]") + ", resolve", a=piece(1, "b", ability=ability), b=piece(2))
    assert (result["b"]["at"], result["a"]["attached_to"]) == ([2, 0], "b")


def test_when_the_middle_of_a_stack_of_riders_leaves_play_the_rest_stay_in_the_hex():
    cast = {"a": piece(1, [1, 0]), "b": piece(1, "a"), "c": piece(2, "b")}
    result = legal("{referee: remove, unit: b}", **cast)
    assert [result[name]["attached_to"] for name in "abc"] == [None] * 3
    assert (result["c"]["at"], result["a"]["engaged"]) == ([1, 0], True)


def test_only_its_own_host_cant_target_a_rider():
    cast = {"a": piece(1), "b": piece(1, "a"), "c": piece(2, "b")}
    assert legal("{attack: c, by: a, roll: 20}, end_turn", **cast)["c"]["life"] == 7


def test_a_host_is_not_attached():
    cast = {"a": piece(1, spell="Detach target unit."), "b": piece(2), "c": piece(2, "b")}
    assert legal("{cast: Zap, by: a, target: b}, end_turn", **cast)["c"]["attached_to"] == "b"


def test_a_ride_until_end_of_turn():
    ability = "-Leap; Range 1: Attach this unit to target ally until end of turn."
    cast = {"a": piece(1, ability=ability), "b": piece(1)}
    riding = legal(leap("a", "b") + ", resolve", **cast)["a"]
    assert (riding["attached_to"], riding["turns_left"]) == ("b", {})
    assert legal(leap("a", "b") + ", end_turn", **cast)["a"]["attached_to"] is None


def test_a_spell_for_riders_only_fizzles_once_its_unit_is_off():
    cast = {"a": piece(1, "b", "Hitcher"), "b": piece(1, now=1)}
    result = legal("{cast: Mend, by: a}, {referee: detach, unit: a}, end_turn", **cast)
    assert (result["b"]["life"], result["a"]["uses"]) == (1, {"Mend": 0})
