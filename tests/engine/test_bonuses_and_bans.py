"""What bonuses, penalties, bans and auras do in a game."""

import pytest

from tests.engine.games import broken, legal, piece


def cast_at_b(effect, then="", own=None, **record):
    """A casts the spell at B, its ally. C is an enemy in reach of B."""
    return {
        "steps": f"{{cast: Zap, by: a, target: b}}, end_turn, {then}",
        "a": piece(1, spell=effect),
        "b": piece(1, [1, 0], ability=own and f"-Own: {own}", **record),
        "c": piece(2, [2, 0], life=30),
    }


@pytest.mark.parametrize(
    ("effect", "own", "move"),
    [
        ("Target ally gets -3 Move, to a minimum of 2", None, 2),
        ("Target ally gets -3 Move, to a minimum of 2", "This unit gets -3 Move", 1),
        ("Target ally gets -3 Move, to a minimum of 2", "This unit gets +3 Move", 4),
        ("Target ally has base Move 1", "This unit gets +2 Move", 3),
        ("Target ally gets +1 Move", "This unit's Move is doubled", 10),
        ("Target ally gets +1 Move", "This unit's Move is halved, rounded up", 3),
        ("Target ally gets +1 Move", "This unit's Move is halved, rounded down", 2),
        ("Target ally's Move becomes 0", "This unit's Move can't go below 2", 2),
        ("Target ally gets +2 Move", "This unit's Move can't be increased", 4),
        ("Target ally gets -2 Move", "This unit's Move can't be increased", 2),
        ("Target ally gets -2 Move", "This unit's Move can't be reduced by spells", 4),
        ("Target ally gets -2 Move", "This unit's Move can't be reduced by enemy spells", 2),
        ("Target ally's Move becomes 7", "This unit's stats can't be changed", 4),
    ],
)
def test_changes_to_a_stat_combine(effect, own, move):
    assert legal(**cast_at_b(effect, own=own, move=4))["b"]["move"] == move


def test_a_ward_against_spells_lets_an_aura_through():
    game = cast_at_b("Target ally gets -1 Move", own="This unit's Move can't be reduced by spells")
    game["c"] = piece(2, [2, 0], ability="-Mud: Adjacent enemies get -1 Move.")
    assert legal(**game)["b"]["move"] == 1


@pytest.mark.parametrize(
    ("effect", "rolls", "life"),
    [
        ("Target ally's next two attacks deal +3 DMG", (20, 20, 20), 18),
        ("Target ally's next two attacks deal +3 DMG", (1, 20, 20), 23),
        ("Target ally's next hit deals +3 DMG", (1, 20, 20), 23),
        ("Target ally's next hit deals double DMG", (1, 20, 20), 24),
        ("Target ally's next hit ignores Armor and deals +1 DMG", (1, 1, 20), 27),
    ],
)
def test_a_bonus_lasts_for_its_attacks(effect, rolls, life):
    turns = ", ".join(f"end_turn, {{attack: c, by: b, roll: {e}}}, end_turn" for e in rolls)
    assert legal(**cast_at_b(effect, turns))["c"]["life"] == life


def test_until_its_next_turn_goes_by_the_unit_affected():
    cast = {
        "a": piece(1, spell="Each unit gets +2 Armor until its next turn"),
        "c": piece(2, [1, 0]),
    }
    after = legal("{cast: Zap, by: a}, end_turn", **cast)
    assert (after["a"]["armor"], after["c"]["armor"]) == (2, 0)


@pytest.mark.parametrize(("attacker", "life"), [([1, 0], 7), ([0, 0], 9), ([2, 0], 9)])
def test_an_aura_measures_an_attack_from_each_unit_that_has_it(attacker, life):
    aura = "-Wall: Adjacent allies get +2 DEF against attacks from other hexes."
    cast = {"a": piece(1, ability=aura), "b": piece(1, [1, 0]), "c": piece(2, attacker)}
    assert legal("{attack: b, by: c, roll: 11}, end_turn", active=2, **cast)["b"]["life"] == life


def test_a_limit_to_local_units_is_measured_from_the_attacker():
    cast = {
        "a": piece(1, ability="-Fog: Adjacent enemies can only attack local units."),
        "b": piece(1, [1, 0]),
        "c": piece(2, [1, 0]),
    }
    assert legal("{attack: b, by: c, roll: 20}, end_turn", active=2, **cast)["b"]["life"] == 7
    assert "effect.forbid" in broken("{attack: a, by: c, roll: 20}", active=2, **cast)


def test_an_aura_can_keep_enemies_to_its_own_unit():
    cast = {
        "a": piece(1, ability="-Lure: Local enemies can't attack units other than this one."),
        "b": piece(1),
        "c": piece(2),
        "d": piece(2, [1, 0]),
    }
    blows = "{attack: a, by: c, roll: 20}, {attack: b, by: d, roll: 20}, end_turn"
    after = legal(blows, active=2, **cast)
    assert (after["a"]["life"], after["b"]["life"]) == (7, 7)
    assert "effect.protect" in broken("{attack: b, by: c, roll: 20}", active=2, **cast)


def test_each_unit_of_a_group_gets_the_bonus_that_fits_it():
    aura = "-Shade: Adjacent allies get +1 DEF, or +3 if they are wounded."
    after = legal(a=piece(1, ability=aura), b=piece(1, [1, 0]), c=piece(1, [0, 1], now=3))
    assert [after[each]["def"] for each in "abc"] == [10, 11, 13]


def test_a_spell_s_range_stops_at_its_minimum():
    aura = "-Gnats: Spells cast by enemies have -9 Range, to a minimum of 1."
    cast = {
        "a": piece(1, spell="Deal 1 DMG to target unit"),
        "b": piece(2, [1, 0], ability=aura),
        "c": piece(2, [2, 0]),
    }
    assert legal("{cast: Zap, by: a, target: b}, end_turn", **cast)["b"]["life"] == 8
    assert "spell.range" in broken("{cast: Zap, by: a, target: c}", **cast)


@pytest.mark.parametrize(
    ("then", "armor"),
    [
        ("", 2),
        ("end_turn, {move: b, to: [1, 1]}", 0),
        ("end_turn, end_turn, end_turn", 2),
        ("end_turn, end_turn, end_turn, end_turn", 0),
    ],
)
def test_an_effect_with_two_ends_stops_at_the_first(then, armor):
    game = cast_at_b("Target ally gets +2 Armor for 3 turns or until it moves", then)
    assert legal(**game)["b"]["armor"] == armor


def test_a_ban_for_the_next_turn_spares_an_instant_before_it():
    cast = {
        "a": piece(1, spell="Target enemy skips its next turn"),
        "c": piece(2, [1, 0], ability="-Duck; Instant: This unit gets +1 Armor this turn."),
    }
    zap, duck = "{cast: Zap, by: a, target: c}", "{play: Duck, by: c}"
    assert legal(f"{zap}, resolve, {duck}, resolve", **cast)["c"]["armor"] == 1
    assert "effect.protect" in broken(f"{zap}, end_turn, {duck}", **cast)
    assert "effect.forbid" in broken(f"{zap}, end_turn, {{move: c, to: [2, 0]}}", **cast)
    assert legal(f"{zap}, end_turn, end_turn, {duck}, resolve", **cast)["c"]["armor"] == 1


def test_a_ban_on_instants_spares_other_abilities():
    own = "-Duck; Instant: This unit regains 1 Life.\n-Rest: This unit regains 2 Life."
    cast = {
        "a": piece(1, ability=own, now=1),
        "c": piece(2, [1, 0], ability="-Hush: Enemies can't play Instant abilities."),
    }
    assert legal("{play: Rest, by: a}, resolve", **cast)["a"]["life"] == 3
    assert "effect.protect" in broken("{play: Duck, by: a}", **cast)


@pytest.mark.parametrize(("caster", "lives"), [(1, (7, 7)), (2, (9, 7))])
def test_an_enemy_s_spell_skips_only_the_unit_that_is_immune(caster, lives):
    after = legal(
        "{cast: Zap, by: a}, end_turn",
        active=caster,
        a=piece(caster, spell="Deal 2 DMG to each adjacent unit"),
        b=piece(1, [1, 0], ability="-Null: This unit is unaffected by enemy spells."),
        c=piece(1, [0, 1]),
    )
    assert (after["b"]["life"], after["c"]["life"]) == lives


def test_a_unit_may_cross_a_hex_that_it_can_t_stop_in():
    cast = {
        "a": piece(1, move=3),
        "c": piece(2, [1, 1], ability="-Stench: Enemies can't end their move in water."),
        "board": {"terrain": {"water": [[1, 0]]}},
    }
    assert legal("{move: a, to: [2, 0]}", **cast)["a"]["at"] == [2, 0]
    assert "effect.protect" in broken("{move: a, to: [1, 0]}", **cast)


def test_an_aura_asks_each_unit_where_it_stands():
    after = legal(
        a=piece(1, ability="-Tide: Allies get +2 Move in water and -1 Move elsewhere."),
        b=piece(1, [1, 0]),
        c=piece(1, [0, 1]),
        board={"terrain": {"water": [[1, 0]]}},
    )
    assert [after[each]["move"] for each in "abc"] == [2, 4, 1]


def test_each_unit_counts_the_others_in_its_own_hex():
    aura = "-Huddle: Each ally gets +1 DEF for each other ally in its hex."
    after = legal(a=piece(1, ability=aura), b=piece(1, [1, 0]), c=piece(1, [1, 0]), d=piece(1))
    assert [after[each]["def"] for each in "abcd"] == [10, 11, 11, 10]


def test_a_counted_bonus_to_what_it_deals_adds_to_its_spells():
    own = "-Pack: This unit deals +1 DMG for each adjacent ally."
    after = legal(
        "{cast: Zap, by: a, target: c}, end_turn",
        a=piece(1, ability=own, spell="Deal 1 DMG to target enemy"),
        b=piece(1, [1, 0]),
        d=piece(1, [0, 1]),
        c=piece(2, [2, 0]),
    )
    assert (after["a"]["dmg"], after["c"]["life"]) == (4, 6)


@pytest.mark.parametrize(("now", "life"), [(8, 6), (9, 9)])
def test_a_sure_hit_can_be_on_some_units_only(now, life):
    after = legal(
        "{attack: c, by: a, roll: 1}, end_turn",
        a=piece(1, ability="-Scent: This unit can't miss wounded enemies."),
        c=piece(2, [1, 0], now=now),
    )
    assert after["c"]["life"] == life


@pytest.mark.parametrize(("size", "life"), [(5, 6), (2, 8), (1, 8)])
def test_less_dmg_stops_at_its_minimum_in_spells_too(size, life):
    after = legal(
        "{cast: Zap, by: a, target: c}, end_turn",
        a=piece(1, spell=f"Deal {size} DMG to target enemy"),
        c=piece(2, [1, 0], ability="-Dull: Adjacent enemies deal 2 less DMG, to a minimum of 1."),
    )
    assert (after["a"]["dmg"], after["c"]["life"]) == (1, life)


@pytest.mark.parametrize(
    ("then", "defence"),
    [
        ("", 12),
        ("end_turn, {move: a, to: [-1, 0]}", 10),
        ("end_turn, {move: a, to: [-1, 0]}, {move: b, to: [0, 0]}", 12),
        ("{attack: a, by: c, roll: 20}, end_turn", 10),
    ],
)
def test_a_spell_s_bonus_can_hold_only_near_its_caster(then, defence):
    game = cast_at_b("For 3 turns, target ally gets +2 DEF while adjacent to the caster", then)
    game["c"] = piece(2, [2, 0], reach=2, dmg=9)
    assert legal(**game)["b"]["def"] == defence


def test_a_unit_can_be_kept_near_another():
    cast = {
        "a": piece(
            1, ability="-Leash: This unit can't move more than 1 hex away from your explorer."
        ),
        "b": piece(1, role="explorer"),
    }
    assert legal("{move: a, to: [1, 0]}", **cast)["a"]["at"] == [1, 0]
    assert "effect.protect" in broken("{move: a, to: [2, 0]}", **cast)


def test_each_caster_s_bonus_is_measured_from_that_caster():
    effect = "For 3 turns, target ally gets +2 DEF while adjacent to the caster"
    after = legal(
        "{cast: Zap, by: a, target: b}, {cast: Zap, by: d, target: b}, end_turn",
        a=piece(1, spell=effect),
        b=piece(1, [1, 0]),
        d=piece(1, [3, 0], spell=effect),
    )
    assert after["b"]["def"] == 12


def test_a_ban_on_attacks_both_ways_is_about_the_same_units():
    cast = {
        "a": piece(1, ability="-Truce: This unit can't attack or be attacked by wounded units."),
        "c": piece(2, now=3),
        "d": piece(2),
    }
    assert legal("{attack: d, by: a, roll: 20}, end_turn", **cast)["d"]["life"] == 7
    assert "effect.forbid" in broken("{attack: c, by: a, roll: 20}", **cast)


def attacks_on_b(*rolls):
    return ", ".join(f"{{attack: b, by: c, roll: {e}}}, end_turn, end_turn" for e in rolls)


@pytest.mark.parametrize(
    ("duration", "rolls", "life", "armor"),
    [
        ("until it is hit", (1,), 20, 5),
        ("until it is hit", (1, 20), 20, 0),
        ("until it is hit", (20, 20), 18, 0),
        ("for 2 turns or until it is hit by an attack", (20,), 20, 0),
        ("for 2 turns or until it is hit by an attack", (1, 20), 18, 0),
    ],
)
def test_armor_until_it_is_hit_counts_against_that_hit(duration, rolls, life, armor):
    game = cast_at_b(f"Target ally gets +5 Armor {duration}", attacks_on_b(*rolls), life=20)
    after = legal(**game)["b"]
    assert (after["life"], after["armor"]) == (life, armor)


@pytest.mark.parametrize(
    ("until", "step", "armor"),
    [
        ("moves or attacks", "{move: b, to: [0, 1]}", 0),
        ("moves or attacks", "{attack: c, by: b, roll: 1}", 0),
        ("moves or attacks", "{cast: Zap, by: b, target: c}", 5),
        ("attacks or casts a spell", "{move: b, to: [0, 1]}", 5),
        ("attacks or casts a spell", "{attack: c, by: b, roll: 1}", 0),
        ("attacks or casts a spell", "{cast: Zap, by: b, target: c}", 0),
    ],
)
def test_an_effect_ends_with_the_first_of_two_deeds(until, step, armor):
    game = cast_at_b(f"Target ally gets +5 Armor until it {until}", f"end_turn, {step}, end_turn")
    game["b"] = piece(1, [1, 0], spell="Deal 1 DMG to target enemy")
    assert legal(**game)["b"]["armor"] == armor


def test_armor_that_attacks_ignore_still_stops_a_spell():
    game = {
        "a": piece(1, [1, 0]),
        "b": piece(1, spell="Deal 4 DMG to target enemy"),
        "c": piece(
            2, [2, 0], ability="-Soft: Attacks against this unit ignore Armor.", armor=3, life=30
        ),
    }
    steps = "{attack: c, by: a, roll: 20}, {cast: Zap, by: b, target: c}, end_turn"
    assert legal(steps, **game)["c"]["life"] == 30 - 2 - 1


@pytest.mark.parametrize("verb", ["can't", "can only"])
@pytest.mark.parametrize(("victim", "is_named"), [("a", True), ("b", True), ("d", False)])
def test_a_ban_that_names_the_caster_or_its_neighbours(verb, victim, is_named):
    effect = f"Target enemy {verb} attack this unit or adjacent allies for 2 turns"
    is_legal = is_named == (verb == "can only")
    game = {
        "a": piece(1, spell=effect),
        "b": piece(1, [0, 1]),
        "c": piece(2, [1, 0], reach=3),
        "d": piece(1, [2, 0]),
    }
    steps = f"{{cast: Zap, by: a, target: c}}, end_turn, {{attack: {victim}, by: c, roll: 1}}"
    assert (legal if is_legal else broken)(steps, **game)


def test_an_instant_raises_the_attack_that_is_declared():
    drum = "-Drum; Instant; Range 3: Target attacking ally gets +3 DMG for this attack."
    game = {"a": piece(1, ability=drum), "b": piece(1, [1, 0]), "c": piece(2, [2, 0], life=30)}
    steps = "{attack: c, by: b, roll: 20}, {play: Drum, by: a, target: b}, end_turn"
    after = legal(steps, **game)
    assert (after["c"]["life"], after["b"]["dmg"]) == (25, 2)


@pytest.mark.parametrize(("at", "armor"), [([1, 0], 1), ([2, 0], 0)])
def test_two_units_that_are_adjacent_are_so_to_each_other(at, armor):
    effect = "This unit and target ally get +1 Armor for 2 turns if they are adjacent"
    after = legal(
        "{cast: Zap, by: a, target: b}, end_turn", a=piece(1, spell=effect), b=piece(1, at)
    )
    assert (after["a"]["armor"], after["b"]["armor"]) == (armor, armor)
