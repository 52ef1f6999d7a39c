"""Which units a line picks out, by the state that it leaves."""

import pytest

from tests.engine.games import broken, legal, piece

ZAP = "{cast: Zap, by: me}, end_turn"


def crowd(effect):
    return {
        "me": piece(1, spell=effect, types=["Elf"], faction="Kaalik"),
        "pal": piece(1, (1, 0), types=["Elf", "Beast"], now=8),
        "near": piece(2, (1, 0), types=["Beast"], faction="Kaalik"),
        "hurt": piece(2, (2, 0), types=["Horror"], now=5),
        "far": piece(2, (-3, 0), now=9, life=12),
    }


@pytest.mark.parametrize(
    "who, hit",
    [
        ("each enemy that is damaged or engaged", {"near", "hurt", "far"}),
        ("each enemy that is neither a Horror nor engaged", {"far"}),
        ("each Elf, Beast or Horror", {"me", "pal", "near", "hurt"}),
        ("each enemy 2 to 3 hexes away", {"hurt", "far"}),
        ("each enemy that is missing 4 or more Life", {"hurt"}),
        ("each enemy with Life greater than or equal to this unit's", {"near", "far"}),
        ("each other unit that shares a type with this unit", {"pal"}),
        ("each enemy of the same faction as this unit", {"near"}),
        ("each enemy with no adjacent allies", {"far"}),
        ("each enemy that is alone in its hex", {"hurt", "far"}),
        ("each enemy in a hex with none of your units", {"hurt", "far"}),
        ("everything adjacent to this", {"pal", "near"}),
        ("all adjacent allies, including this unit", {"me", "pal"}),
    ],
)
def test_a_kind_covers_just_these(who, hit):
    before, after = (legal(steps, **crowd(f"Deal 1 DMG to {who}.")) for steps in ("", ZAP))
    assert {key for key in crowd("") if after[key]["life"] < before[key]["life"]} == hit


def test_one_or_two_targets_are_at_least_one():
    units = crowd("Deal 1 DMG to one or two target enemies.")
    assert legal("{cast: Zap, by: me, targets: [hurt]}, end_turn", **units)["hurt"]["life"] == 4
    assert "term.target" in broken("{cast: Zap, by: me, targets: []}", **units)


def test_the_opponent_answers_for_the_opponents_choice():
    units = crowd("Deal 2 DMG to an enemy of your opponent's choice.")
    result = legal("{cast: Zap, by: me}, {end_turn: true, choices: [hurt]}", **units)
    assert result["hurt"]["life"] == 3
    assert any("Player 2 answers Hurt" in event["text"] for event in result["events"])


def test_an_attacker_is_told_by_whom_it_attacks():
    line = "-Sting; Instant; Range 2: Deal 1 DMG to each enemy that is attacking this unit."
    units = crowd("Heal 1.") | {"me": piece(1, ability=line)}
    steps = "{attack: me, by: near, roll: 1}, {attack: pal, by: hurt, roll: 1}, "
    result = legal(steps + "{play: Sting, by: me}, resolve", active=2, **units)
    assert (result["near"]["life"], result["hurt"]["life"]) == (8, 5)


def test_those_killed_this_way_are_counted():
    units = crowd("Deal 5 DMG to each enemy. Regain 2 Life for each enemy killed this way.")
    units["me"][0]["life"] = 1
    assert legal(ZAP, **units)["me"]["life"] == 3


@pytest.mark.parametrize("turns_ended, move", [(1, 1), (3, 1), (5, 2)])
def test_its_next_two_turns_are_two_of_its_own(turns_ended, move):
    units = crowd("Each enemy gets -1 Move for its next two turns.")
    assert legal("{cast: Zap, by: me}" + ", end_turn" * turns_ended, **units)["far"]["move"] == move


def test_until_its_next_turn_goes_by_the_units_player():
    result = legal(ZAP, **crowd("Each unit gets +1 DEF until its next turn."))
    assert (result["pal"]["def"], result["far"]["def"]) == (11, 10)


def test_attacking_allies_get_their_bonus_in_the_roll():
    units = crowd("Heal 1.") | {"me": piece(1, ability="-Drums: Attacking allies get +3 DMG.")}
    assert legal("{attack: near, by: pal, roll: 15}, end_turn", **units)["near"]["life"] == 4


@pytest.mark.parametrize(
    "effect, lives",
    [
        ("Deal 1 DMG to each enemy. Those that are engaged also lose 2 Life.", (6, 4, 8)),
        ("Deal 1 DMG to each enemy. Horrors among them lose 2 Life.", (8, 2, 8)),
        ("Deal 1 DMG to each enemy. Those at full Life take 2 more.", (6, 4, 8)),
        ("Deal 1 DMG to each enemy. Damaged enemies take 2 more.", (8, 2, 6)),
        ("Each enemy regains 1 Life. Those with 5 or less Life regain 2 more.", (9, 8, 10)),
        ("Each enemy can't move for 1 turn. Deal 1 DMG to each unit that can't move.", (8, 4, 8)),
        ("Deal 1 DMG to each enemy with no spells.", (8, 4, 8)),
        ("Deal 1 DMG to each enemy that has spells.", (9, 5, 9)),
    ],
)
def test_a_part_of_a_group_is_affected_once(effect, lives):
    result = legal(ZAP, **crowd(effect))
    assert tuple(result[name]["life"] for name in ("near", "hurt", "far")) == lives


def test_several_hexes_are_chosen_as_it_resolves():
    units = crowd("Choose two hexes in range. Deal 1 DMG to each enemy in those hexes.")
    result = legal("{cast: Zap, by: me, choices: [[1, 0], [-3, 0]]}, end_turn", **units)
    assert [result[name]["life"] for name in ("near", "hurt", "far")] == [8, 5, 8]


def test_each_unit_leaves_itself_out_of_the_others_in_its_hex():
    units = crowd("Each enemy takes 1 DMG for each other enemy in its hex.")
    result = legal(ZAP, **units, twin=piece(2, (2, 0)))
    assert [result[name]["life"] for name in ("near", "hurt", "twin")] == [9, 4, 8]


@pytest.mark.parametrize(
    "who, hit",
    [
        ("each of its adjacent allies", {"near"}),
        ("each of its allies", {"near", "far"}),
        ("each unit within that enemy's Reach", {"pal", "near", "hurt"}),
        ("each enemy on the same terrain as that enemy", {"near", "hurt", "far"}),
    ],
)
def test_units_are_picked_out_as_another_sees_them(who, hit):
    units = crowd(f"Choose target enemy. Deal 1 DMG to {who}.")
    before = legal("", **units)
    after = legal("{cast: Zap, by: me, targets: [hurt]}, end_turn", **units)
    assert {name for name in units if after[name]["life"] < before[name]["life"]} == hit


@pytest.mark.parametrize("to, atk", [([1, -1], -2), ([2, -1], 0)])
def test_a_while_with_a_duration_is_asked_all_the_time(to, atk):
    line = "For 3 turns, target enemy gets -2 ATK while it is adjacent to the caster."
    units = {"me": piece(1, spell=line), "foe": piece(2, (1, 0))}
    steps = "{cast: Zap, by: me, targets: [foe]}, end_turn, " + f"{{move: foe, to: {to}}}"
    assert legal(steps, **units)["foe"]["atk"] == atk


def test_a_while_about_the_caster_ends_with_the_caster():
    line = "For 3 turns, target ally gets +2 DEF while it is adjacent to the caster."
    units = {"me": piece(1, spell=line, now=1), "pal": piece(1, (1, 0)), "foe": piece(2, (0, 1))}
    cast = "{cast: Zap, by: me, targets: [pal]}, end_turn"
    assert legal(cast, **units)["pal"]["def"] == 12
    assert legal(cast + ", {attack: me, by: foe, roll: 19}, end_turn", **units)["pal"]["def"] == 10


@pytest.mark.parametrize("casts, atk", [(2, 0), (3, 2)])
def test_a_passive_sees_the_last_use_spent(casts, atk):
    line = "-Drained: While this unit has no spell uses left, it gets +2 ATK."
    units = {"me": piece(1, spell="Heal 1.", ability=line), "foe": piece(2, (3, 0))}
    steps = ", end_turn, end_turn, ".join(["{cast: Zap, by: me}"] * casts)
    assert legal(steps, **units)["me"]["atk"] == atk


def test_a_later_sentence_narrows_the_target():
    units = crowd("Deal 1 DMG to target enemy. This can't target Horrors.")
    assert "term.target" in broken("{cast: Zap, by: me, targets: [hurt]}", **units)
    assert legal("{cast: Zap, by: me, targets: [far]}, end_turn", **units)["far"]["life"] == 8


def test_a_unit_chosen_beside_the_target_is_chosen_once():
    line = "Target enemy and an enemy adjacent to it lose 1 Life and get -1 DEF for 2 turns."
    units = crowd(line) | {"twin": piece(2, (3, 0))}
    result = legal("{cast: Zap, by: me, targets: [hurt], choices: [twin]}, end_turn", **units)
    assert [result[name]["def"] for name in ("hurt", "twin", "near")] == [9, 9, 10]
