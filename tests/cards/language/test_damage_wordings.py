"""Wordings of DMG and healing, each beside the plain one that it must mean, or what it leaves."""

import pytest

from tests.cards.language.lines import ability, reading, spell
from tests.cards.language.test_one_meaning import meaning
from tests.cards.language.test_outcomes import changes, ruling_on

HIT = "Deal 2 DMG to target enemy"
HEAL = "Target ally regains 2 Life"

SAME = {
    f"{HIT}.": [
        "Hit target enemy for 2.",
        "This unit bites target enemy for 2 DMG.",
        "Throw a rock at target enemy for 2 DMG.",
        "Inflict 2 fire damage on target enemy.",
        "2 DMG is dealt to target enemy.",
        "Target enemy gets hit for 2 DMG.",
    ],
    f"{HIT}, ignoring Armor.": [
        f"{HIT}. Armor doesn't help against this.",
        f"{HIT} straight through Armor.",
        f"{HIT} (Armor doesn't apply).",
    ],
    f"{HIT} and 1 DMG to this unit.": [
        f"{HIT} and 1 to itself.",
        "Target enemy takes 2 DMG and this unit takes 1.",
    ],
    f"{HIT}. If it is a Beast, deal 4 DMG instead.": [
        f"{HIT} (4 to Beasts).",
        f"{HIT}, doubled against Beasts.",
        f"{HIT}. Beasts take twice as much.",
        f"{HIT}. Beasts take 4 DMG.",
        f"{HIT}. Against Beasts, deal 4 instead.",
        f"{HIT}. If it's a Beast, it takes 2 more.",
        f"{HIT}. If it's a Beast, it takes 4.",
        f"{HIT}. If it's a Beast, make it 4.",
        f"{HIT}, +2 if it's a Beast.",
    ],
    f"{HIT}. If it survives, deal 2 DMG to it.": [
        f"{HIT}. If it survives, do it again.",
        f"{HIT}. If it survives, deal 2 more.",
    ],
    f"{HIT}. If that kills it, regain 1 Life.": [
        f"{HIT}. If this brings it to 0 Life, regain 1 Life."
    ],
    f"{HIT} and push it 1 hex. If it is in water, deal 1 DMG to it.": [
        f"{HIT} and push it 1 hex. If it lands in water, it takes 1 more DMG."
    ],
    f"{HIT}. In 2 turns, deal 1 DMG to it.": [f"{HIT}. In 2 turns, it takes 1 more."],
    "If target enemy is an Elf, deal 2 DMG to it. Otherwise, deal 1 DMG to it.": [
        f"{HIT} if it's an Elf, or 1 DMG if it isn't.",
        f"{HIT} if it's an Elf, otherwise 1.",
    ],
    f"{HEAL}. If it is Undead, it takes 2 DMG instead.": [
        f"{HEAL}. If it's Undead, it takes that much DMG instead.",
        f"{HEAL}. Undead take 2 DMG instead.",
    ],
    "Deal DMG equal to twice this unit's DMG to target enemy.": [
        "Deal double this unit's DMG to target enemy.",
        "Target enemy takes twice this unit's DMG as DMG.",
    ],
    f"{HIT}, ignoring Armor. This unit takes 1 DMG, ignoring Armor.": [
        f"{HIT}. This unit takes 1 DMG. This spell ignores Armor."
    ],
    "Target ally takes 2 less DMG from attacks for 2 turns.": [
        "Target ally gains a shield that blocks 2 DMG from each attack for 2 turns."
    ],
    f"{HIT} and 1 DMG to another target enemy.": [f"{HIT} and 1 to another."],
    f"{HIT}. You may pay 1 Life. If you do, deal 4 instead.": [
        f"{HIT}. You may pay 1 Life to deal 2 more."
    ],
    f"{HIT} and heal this unit for 1.": [f"{HIT}, healing this unit for 1."],
    "Target enemy loses 2 Life. This unit regains 1 Life.": [
        "Target enemy loses 2 Life. The caster gains 1."
    ],
    f"{HIT}. If it has 3 or less Life, deal 3 instead.": [
        f"{HIT}, plus 1 if it has 3 or less Life.",
        f"{HIT}; 3 if it has 3 or less Life.",
    ],
    "If target unit is Undead, it takes 3 DMG. Otherwise, it regains 3 Life.": [
        "Target unit takes 3 DMG if it's Undead and regains 3 Life if it isn't."
    ],
    "Deal 2 DMG to each non-Elf unit.": ["Deal 2 DMG to each unit. Elves are unaffected."],
    f"{HIT} for each Elf in play.": ["For every Elf in play, deal 2 DMG to target enemy."],
    "Deal DMG to target enemy equal to this unit's Armor.": [
        "Deal as much DMG to target enemy as this unit has Armor."
    ],
    "Roll 1d6. On a 1-3, deal 2 DMG to target enemy.": [
        "Roll 1d6. 1-3: deal 2 DMG to target enemy.",
        "Roll a die: if it's 1 to 3, deal 2 DMG to target enemy.",
    ],
    "Reduce target enemy to 1 Life.": ["Reduce target enemy's Life to 1."],
    "Drain 2 Life from target enemy.": [
        "Drain target enemy for 2.",
        "Target enemy loses 2 Life and this unit gains that much.",
    ],
    f"{HEAL}.": [
        "Target ally gets 2 Life back.",
        "Target ally regenerates 2 Life.",
        "Target ally is healed by 2 points.",
        "Patch up target ally for 2.",
        "Restore 2 of target ally's Life.",
    ],
    "Target ally regains all of its Life.": [
        "Bring target ally back to full Life.",
        "Target ally fully heals.",
        "Restore target ally's Life to full.",
    ],
    f"{HEAL}. If it is an Elf, it regains 4 Life instead.": [
        "Heal 2 DMG from target ally. If it's an Elf, heal 4 instead.",
        f"{HEAL}. If it's an Elf, it regains 4.",
        f"{HEAL}. Elves regain 2 extra.",
        f"{HEAL}. If it is an Elf, it gains 4 instead.",
        f"{HEAL}. If it's an Elf, it heals double.",
    ],
    "Prevent the next 3 DMG that would be dealt to target ally.": [
        "Give target ally a shield that absorbs 3 DMG.",
        "The next 3 DMG target ally takes is ignored.",
        "Shield target ally for 3 DMG.",
    ],
    "The next time target ally would take DMG, prevent it.": [
        "Target ally ignores the next DMG it takes.",
        "The next time target ally is dealt DMG, reduce that DMG to 0.",
    ],
    "Target enemy takes 1 extra DMG for 2 turns.": [
        "For 2 turns, whenever target enemy takes DMG, it takes 1 additional DMG.",
        "For 2 turns, if target enemy would be dealt DMG, it's dealt that much plus 1 instead.",
        "Increase all DMG target enemy takes by 1 for 2 turns.",
    ],
    "Target ally takes no DMG from spells for 2 turns.": [
        "Spells can't hurt target ally for 2 turns.",
        "For 2 turns, if a spell would deal DMG to target ally, prevent it.",
    ],
    "Target enemy deals no DMG this turn.": ["Prevent all DMG target enemy would deal this turn."],
    f"{HIT}. If it is an Elf, this DMG ignores Armor.": [f"{HIT}, ignoring Armor if it's an Elf."],
    f"{HIT}, ignoring Armor. If it is an Elf, deal 4 instead.": [
        f"{HIT}, ignoring Armor. If it is an Elf, deal 4 DMG to it instead."
    ],
    f"{HIT}, plus 1 for each Elf in play.": [f"{HIT} (+1 per Elf in play)."],
    f"{HEAL} and this unit regains 2 Life.": [
        "Heal target ally for 2 and this unit for 2.",
        "Restore 2 Life to target ally and 2 to this unit.",
        f"{HEAL}, and so does this unit.",
    ],
}


@pytest.mark.parametrize("plain, other", [(a, b) for a, others in SAME.items() for b in others])
def test_a_wording_means_what_the_plain_one_does(plain, other):
    assert meaning(spell(plain)) is not None
    assert meaning(spell(other)) == meaning(spell(plain))


# The position is that of outcomes.yaml.
@pytest.mark.parametrize(
    "effect, targets, choices, lives",
    [
        ("Halve target enemy's Life, rounded up.", ["foe"], [], {"foe": 5}),
        ("Target enemy loses 20 Life, but can't go below 1.", ["foe"], [], {"foe": 1}),
        (
            "Each unit regains 1 Life. Horrors take 3 DMG instead.",
            [],
            [],
            {"me": 6, "pal": 6, "far": 7},
        ),
        (
            f"{HIT}. You may pay 1 Life. If you do, deal 4 instead.",
            ["foe"],
            [True],
            {"me": 4, "foe": 5},
        ),
        (f"{HIT}. You may pay 1 Life. If you do, deal 4 instead.", ["foe"], [False], {"foe": 7}),
        ("Roll a die. If it's odd, deal 2 DMG to target enemy.", ["foe"], [3], {"foe": 7}),
        ("Roll a die. If it's odd, deal 2 DMG to target enemy.", ["foe"], [4], {}),
        (f"{HIT} and roll a d6. On a 5+, deal 2 more.", ["far"], [5], {"far": 6}),
        (
            "Roll a d6. On a 6, deal 6 DMG to target enemy. Otherwise, deal 2.",
            ["foe"],
            [5],
            {"foe": 7},
        ),
        (
            "Deal 1 DMG to each enemy. Undamaged enemies take 3 instead.",
            [],
            [],
            {"foe": 6, "far": 7},
        ),
        ("Roll a d6. 1-3: deal 1 DMG to target enemy. 4-6: deal 3.", ["foe"], [2], {"foe": 8}),
        ("Roll a d6. 1-3: deal 1 DMG to target enemy. 4-6: deal 3.", ["foe"], [4], {"foe": 6}),
        (
            "Choose two target enemies. Deal 3 DMG to the first and 2 to the second.",
            ["far", "foe"],
            [],
            {"far": 7, "foe": 7},
        ),
        (
            "Deal 3 DMG to target unit, 2 to a second target unit and 1 to a third.",
            ["foe", "pal", "me"],
            [],
            {"foe": 6, "pal": 3, "me": 4},
        ),
        ("Each enemy loses 1 Life, or 2 if it is a Horror.", [], [], {"foe": 8, "far": 7}),
        (
            "Deal 1 DMG to each enemy. Regain 1 Life for each enemy hit.",
            [],
            [],
            {"foe": 8, "me": 7},
        ),
        (
            "Deal 1 DMG to target enemy. Your explorer regains 9 Life. This unit loses Life equal "
            "to the amount healed.",
            ["foe"],
            [],
            {"foe": 8, "pal": 9, "me": 1},
        ),
        (
            "Deal 9 DMG to each enemy. Regain 2 Life for each enemy killed this way.",
            [],
            [],
            {"foe": None, "far": 1, "me": 7},
        ),
    ],
)
def test_the_life_that_a_line_leaves(effect, targets, choices, lives):
    cast = {"cast": "Test", "by": "me", "targets": targets, "choices": choices}
    after = ruling_on(spell(effect), {}, [cast, "end_turn"]).as_dict()
    assert after["verdict"] == "legal", after["events"][-1]
    expected = {key: "gone" if life is None else {"life": life} for key, life in lives.items()}
    assert changes(ruling_on("", {}, []).as_dict(), after) == expected


@pytest.mark.parametrize(
    "text, rewrites",
    [
        (spell("Target ally gets +1 DEF for 2 turns. If it's an Elf, heal 2."), 2),
        (spell(f"{HIT} and you gain 2 Life."), 2),
        (spell("Deal 3 DMG to target hex."), 2),
        (spell("Target enemy loses 1 Life and gets -1 ATK for 2 turns. This unit gains 1."), 0),
        (spell(f"{HIT}. This unit takes 1 DMG. If the target is an Elf, deal 4 instead."), 0),
        (spell(f"{HIT}. Roll a d6. On a 1, this fails."), 0),
        (spell("The next time an ally would take DMG, prevent it."), 0),
        (spell("Push target enemy 1 hex. Deal 1 DMG to it. This doesn't work on Elves."), 0),
        (spell(f"{HIT}, then 1 DMG to this unit. This DMG ignores Armor."), 0),
        (spell(f"{HIT} and push it 1 hex. If it's in a forest, deal 4 instead."), 0),
        (spell(f"{HIT}. If it's an Elf, it takes 1 more DMG and can't move for 2 turns."), 0),
        (spell("Deal 3 DMG to each unit. Allies take 1 DMG."), 2),
        (spell(f"{HIT} and 1 DMG to each unit adjacent to it, ignoring Armor."), 0),
        (spell("Deal 2 DMG to target enemy and push it 1 hex. Do this twice."), 0),
        (spell("For each enemy in play, deal 1 DMG to an enemy."), 0),
        (ability("At the end of your turn, each enemy deals 1 DMG to an adjacent unit."), 0),
    ],
)
def test_a_doubtful_line_is_unread(text, rewrites):
    found = reading(text)
    assert found.program is None
    assert len(found.problems[0].rewrites) >= rewrites


def test_a_second_larger_amount_warns_that_both_count():
    found = reading(spell(f"{HIT}. If it is an Elf, deal 4 DMG to it."))
    assert [(each.code, each.rewrites[0].text) for each in found.problems] == [
        ("in-order", " instead")
    ]


# Each card is the caster's, with a spell that deals 3 DMG to, or else heals, the target.
@pytest.mark.parametrize(
    "passive, effect, target, life",
    [
        ("This unit's spells ignore Armor.", "Deal 3 DMG to target unit.", "far", 6),
        ("Enemies take no DMG.", "Deal 3 DMG to target unit. This can't be prevented.", "far", 7),
        ("Spells deal double DMG to enemies.", "Deal 3 DMG to target unit.", "far", 4),
        ("Enemies take double DMG.", "Deal 3 DMG to target unit.", "far", 5),
        ("This unit's spells can't hurt allies.", "Deal 3 DMG to target unit.", "pal", 5),
        ("Enemies ignore any DMG of 2 or less.", "Deal 3 DMG to target unit.", "far", 9),
        ("Enemies ignore any DMG of 2 or less.", "Deal 3 DMG to target unit.", "foe", 6),
        ("Allies can't be healed by spells.", "Heal target unit for 3.", "pal", 5),
        ("Allies can only be healed by Horrors.", "Heal target unit for 3.", "pal", 5),
        ("Allies can only be healed by Elves.", "Heal target unit for 3.", "pal", 8),
        ("Healing on allies is doubled.", "Heal target unit for 1.", "pal", 7),
        (
            "Allies take 1 less DMG.",
            "Target unit loses 2 Life. It gets back all the Life it lost this turn.",
            "pal",
            5,
        ),
    ],
)
def test_a_passive_changes_what_a_spell_does(passive, effect, target, life):
    cast = {"cast": "Test", "by": "me", "targets": [target]}
    text = f"Abilities:\n-Passive: {passive}\n{spell(effect)}"
    after = ruling_on(text, {}, [cast, "end_turn"]).as_dict()
    assert (after["verdict"], after["units"][target]["life"]) == ("legal", life)


def test_only_the_next_hit_deals_more_and_armor_comes_off_the_sum():
    text = ability("The next attack that hits target enemy deals +3 DMG.", "; Range 3")
    attacks = [{"attack": "far", "by": each, "roll": 15} for each in ("me", "pal")]
    steps = [{"play": "Test", "by": "me", "targets": ["far"]}, *attacks, "end_turn"]
    assert ruling_on(text, {}, steps).as_dict()["units"]["far"]["life"] == 9 - (5 - 1) - (2 - 1)


def test_dmg_that_cannot_be_prevented_passes_a_shield_and_leaves_it_whole():
    text = ability("DMG dealt by this unit can't be prevented.") + (
        "\n-Ward; Range 3: Prevent the next 2 DMG that would be dealt to target unit."
    )
    ward = {"play": "Ward", "by": "me", "targets": ["foe"]}
    attacks = [{"attack": "foe", "by": each, "roll": 15} for each in ("me", "pal")]
    assert ruling_on(text, {}, [ward, *attacks, "end_turn"]).as_dict()["units"]["foe"]["life"] == 7


@pytest.mark.parametrize("word", ["if", "unless"])
def test_a_condition_after_a_moment_is_asked_at_that_moment(word):
    plain = ability(f"At the end of your turn, this unit regains 1 Life {word} it is on grass.")
    other = ability(f"This unit regains 1 Life at the end of your turn {word} it is on grass.")
    assert meaning(other) == meaning(plain) is not None
