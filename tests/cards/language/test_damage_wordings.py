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
        f"{HIT}. Against Beasts, deal 4 instead.",
        f"{HIT}. If it's a Beast, it takes 2 more.",
        f"{HIT}. If it's a Beast, it takes 4.",
        f"{HIT}. If it's a Beast, make it 4.",
        f"{HIT}, +2 if it's a Beast.",
    ],
    f"{HIT}. If it survives, deal 2 DMG to it.": [f"{HIT}. If it survives, do it again."],
    f"{HIT}. If that kills it, regain 1 Life.": [
        f"{HIT}. If this brings it to 0 Life, regain 1 Life."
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
        f"{HEAL}. If it's an Elf, it heals double.",
    ],
    f"{HEAL} and this unit regains 2 Life.": [f"{HEAL}, and so does this unit."],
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
