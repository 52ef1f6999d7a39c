"""Wordings of bonuses, penalties, bans and auras: what they mean, and what they do in a game."""

import pytest

from tests.cards.language.lines import ability, reading, said, spell
from tests.engine.games import broken, legal, piece

SPELLS = {
    "Target ally gets +2 ATK and +1 DEF for 2 turns": [
        "Raise target ally's ATK by 2 and its DEF by 1 for 2 turns",
        "Add 2 to target ally's ATK and 1 to its DEF for 2 turns",
        "For 2 turns target ally gets ATK +2 and a 1 point bonus to DEF",
        "Target ally gets +2 ATK and +1 DEF (2 turns)",
        "Target ally gets +2 ATK and +1 DEF. This wears off after 2 turns",
        "Target ally is granted +2 ATK and +1 DEF for 2 turns",
    ],
    "Target enemy gets -2 ATK for 2 turns": [
        "Cut the ATK of target enemy by 2 for 2 turns",
        "Target enemy's ATK is 2 lower for 2 turns",
        "Target enemy's attack rolls are reduced by 2 for 2 turns",
        "Take away 2 of target enemy's ATK for 2 turns",
        "Target enemy takes a -2 penalty on attack rolls for 2 turns",
        "Target enemy is at -2 ATK, for 2 turns",
        "Target enemy rolls with -2 for 2 turns",
    ],
    "Target enemy's Armor becomes 0 for 2 turns": [
        "Treat target enemy's Armor as 0 for 2 turns",
        "Target enemy loses its Armor for 2 turns",
        "Lower target enemy's Armor to 0 for 2 turns",
    ],
    "Target enemy can't move more than 1 hex for 2 turns": [
        "Target enemy's Move is capped at 1 for 2 turns",
        "Target enemy has only 1 Move for 2 turns",
    ],
    "Target enemy gets -2 Move for 2 turns, to a minimum of 1": [
        "Target enemy's Move drops by 2 (minimum 1) for 2 turns",
        "Target enemy loses 2 Move for 2 turns. This can't reduce it below 1",
    ],
    "Double target ally's Move for 2 turns": [
        "Target ally has double Move for 2 turns",
        "Double the Move of target ally. This lasts 2 turns",
    ],
    "Target ally's next attack gets +3 ATK": [
        "The next time target ally attacks, it gets +3 ATK",
        "Add 3 to target ally's next attack roll",
    ],
    "Target ally's next hit deals double DMG": [
        "The next time target ally hits with an attack, it deals double DMG"
    ],
    "Target enemy can't move for 2 turns": [
        "Target enemy is prevented from moving for 2 turns",
        "Target enemy must stay in its hex for 2 turns",
        "Target enemy loses the ability to move for 2 turns",
    ],
    "Target enemy can only attack this unit for 2 turns": [
        "Target enemy can't attack anyone but this unit for 2 turns"
    ],
    "Target ally gets +1 DMG for 2 turns. If it is a Beast, it gets +2 instead": [
        "Target ally gets +1 DMG for 2 turns. Beasts get +2 instead"
    ],
    "Target ally gets +1 DMG permanently": [
        "Target ally gets a permanent +1 DMG",
        "Target ally gets +1 DMG. This bonus is permanent",
    ],
}
PASSIVES = {
    "Adjacent allies get +1 ATK": [
        "Gives adjacent allies +1 ATK",
        "+1 ATK to adjacent allies",
        "This unit increases the ATK of adjacent allies by 1",
    ],
    "Allies adjacent to this unit get +1 Move": [
        "While adjacent to this unit, allies get +1 Move",
        "While they are adjacent to this unit, allies get +1 Move",
        "Allies that start their move adjacent to this unit get +1 Move",
    ],
    "Units within 2 hexes of this unit can't cast spells": [
        "No spells can be cast by units within 2 hexes of this unit",
        "Spells can't be cast within 2 hexes of this unit",
    ],
    "This unit gets +2 ATK against Beasts": [
        "This unit gets +2 ATK if its target is a Beast",
        "If the defender is a Beast, this unit gets +2 ATK",
    ],
    "This unit can't move and attack in the same turn": [
        "This unit can't attack after moving",
        "This unit can't attack on a turn in which it moved",
        "This unit can move or attack, but not both",
    ],
    "This unit gets +2 ATK when attacking an Elf": ["This unit has +2 ATK when it attacks an Elf"],
    "Undead you control get +1 ATK": ["Your Undead get +1 ATK"],
    "Undead units can't regain Life": ["Undead can't regain Life"],
    "Enemies within 2 hexes of this unit get -1 Move": [
        "Within 2 hexes of this unit, enemies get -1 Move",
        "Enemies have -1 Move within 2 hexes of this unit",
    ],
    "Units in this unit's hex can't cast spells": [
        "No unit in this unit's hex can cast spells",
        "This unit prevents local units from casting spells",
    ],
    "This unit gets +2 ATK and +2 DEF against Elves": [
        "Against Elves, this unit gets +2 ATK and +2 DEF"
    ],
    "This unit gets +1 DMG when attacking from a forest hex": [
        "When attacking from a forest, this unit deals 1 extra DMG"
    ],
    "Allies next to this unit get +1 DEF and enemies next to this unit get -1 DEF": [
        "Allies next to this unit get +1 DEF and enemies next to it get -1 DEF"
    ],
    "Each enemy in this unit's hex gets -2 ATK when attacking this unit": [
        "Enemies in this unit's hex get -2 ATK when attacking it",
        "Each enemy in this unit's hex gets -2 ATK when attacking it",
    ],
    "This unit gets +2 Move in water": ["+2 Move on water"],
    "This unit's Move can't be reduced": [
        "This unit ignores Move penalties",
        "This unit is immune to effects that lower its Move",
        "This unit can't lose Move",
    ],
    "This unit can only be attacked by local enemies": [
        "This unit can only be attacked from its own hex"
    ],
    "This unit can't be targeted by enemy spells": [
        "This unit can't be the target of spells your opponent controls"
    ],
}


def _pairs(template, wordings):
    return [(template(plain), template(e)) for plain, others in wordings.items() for e in others]


@pytest.mark.parametrize(("plain", "other"), _pairs(spell, SPELLS) + _pairs(ability, PASSIVES))
def test_a_wording_means_what_the_plain_one_does(plain, other):
    assert said(other) == said(plain) != ""


@pytest.mark.parametrize(
    "effect",
    [
        "Give target enemy 2 DMG",
        "Remove 2 of target ally's DMG",
        "Move 2 DMG from target ally to this unit",
        "Double target ally's Move",
        "Halve target enemy's Move for 2 turns",
        "Target enemy gets -2 ATK and -1 Move (minimum 1) for 2 turns",
        "Target ally's DMG can't be reduced for 2 turns",
        "Target enemy loses its attack",
        "Target unit gets -1 ATK for 5 turns. If the caster is an Elf, it gets -1 DEF too",
    ],
)
def test_a_wording_with_two_meanings_does_not_run(effect):
    assert reading(spell(effect)).program is None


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


def test_a_played_ability_that_reads_like_an_aura_is_warned_of():
    effect = "Each Beast ally gets +1 DMG."
    assert [each.code for each in reading(ability(effect, "; Range 2")).problems] == ["played"]
    assert not reading(f"Abilities:\n1 Use -Test; Range 2: {effect}").problems


@pytest.mark.parametrize(("size", "life"), [(5, 6), (2, 8), (1, 8)])
def test_less_dmg_stops_at_its_minimum_in_spells_too(size, life):
    after = legal(
        "{cast: Zap, by: a, target: c}, end_turn",
        a=piece(1, spell=f"Deal {size} DMG to target enemy"),
        c=piece(2, [1, 0], ability="-Dull: Adjacent enemies deal 2 less DMG, to a minimum of 1."),
    )
    assert (after["a"]["dmg"], after["c"]["life"]) == (1, life)
