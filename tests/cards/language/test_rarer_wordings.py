"""Wordings of tokens, counters, dispelling and the like, beside a plainer one or an outcome."""

import pytest

from cards.language.guide import GUIDE_VOCABULARY
from tests.cards.language.lines import ability, reading, spell
from tests.cards.language.test_outcomes import changes, ruling_on

SAME_SPELLS = {
    "Create a Kaalik Grub in target hex.": [
        "A Kaalik Grub appears in target hex.",
        "Raise a Kaalik Grub in target hex.",
        "Bring a Kaalik Grub token into play in target hex.",
    ],
    "Create a Wall token (Life 5, DEF 8) in target hex.": [
        "Create a Wall with 5 Life and 8 DEF in target hex.",
        "Create a Wall token in target hex. It has 5 Life and 8 DEF.",
    ],
    "Destroy target assistant and create a Kaalik Grub in its hex.": [
        "Destroy target assistant and create a Kaalik Grub in its place."
    ],
    "Put a spore counter on target enemy. If it has 4 or more spore counters, destroy it.": [
        "Put a spore counter on target enemy. If it has 4 or more, destroy it."
    ],
    "Remove all spore counters from target enemy. It loses 1 Life for each counter removed.": [
        "Remove all spore counters from target enemy. It loses 1 Life for each one."
    ],
    "Move a spore counter from target unit to this unit.": [
        "Steal a spore counter from target unit.",
        "Take a spore counter off target unit and put it on this unit.",
    ],
    "Deal 1 DMG to target enemy for each burn counter on it, then remove all burn counters "
    "from it.": ["Deal 1 DMG to target enemy for each burn counter on it, then remove them."],
    "Remove all debuffs from target ally.": [
        "Remove target ally's debuffs.",
        "Target ally is cured of all negative effects.",
    ],
    "Target enemy loses a use of each of its spells.": [
        "Each of target enemy's spells loses a use."
    ],
    "Gain control of target enemy that is not an explorer for 2 turns.": [
        "Target enemy is yours for 2 turns. It can't be an explorer."
    ],
    "Return a dead ally to play with 2 Life in target hex.": [
        "Raise a dead ally in target hex with 2 Life.",
        "Return a dead ally to play in target hex. It has 2 Life.",
    ],
    "Push each unit in target hex 2 hexes.": [
        "Push every unit in target hex 2 hexes away from this unit.",
        "Push every unit in target hex 2 hexes. They stop at the edge of the board.",
    ],
    "Move this unit and up to one local ally to target hex.": [
        "Move this unit to target hex. You may bring one local ally along.",
        "Put this unit and up to one local ally in target hex.",
    ],
    "Detach target unit. It is stunned for 1 turn.": [
        "Detach target unit. It's stunned for 1 turn."
    ],
    "Target enemy takes 1 extra DMG from attacks for 3 turns.": [
        "For 3 turns, target enemy takes 1 extra DMG whenever it is hit."
    ],
}
SAME_ABILITIES = {
    "This unit gets +2 Move this turn.": ["This unit may move 2 additional hexes this turn."],
    "At the end of your turn, if this unit didn't move this turn, it regains 2 Life.": [
        "If this unit didn't move this turn, it regains 2 Life at the end of the turn.",
        "At end of turn, if this unit didn't move this turn, it regains 2 Life.",
    ],
    "This unit can't move and attack in the same turn.": [
        "This unit can't attack on the turn it moves."
    ],
    "While on sand, this unit gets +2 Move.": ["On sand this unit gets +2 Move."],
    "When a unit detaches from this unit, this unit regains 1 Life.": [
        "When a rider leaves this unit, this unit regains 1 Life."
    ],
    "This unit's host gets +1 Armor.": ["Host gets +1 Armor."],
    "This unit gets +1 DMG for each other Elf in its hex.": [
        "For each other Elf in its hex, this unit has +1 DMG."
    ],
    "At the start of your turn, if this unit is on grass, it regains 1 Life.": [
        "This unit regains 1 Life at the start of your turn if it is on grass."
    ],
    "At the end of your turn, this unit takes 2 DMG unless you sacrifice an ally.": [
        "At the end of your turn, sacrifice an ally or this unit takes 2 DMG."
    ],
    "This unit rerolls attack rolls of 3 or less.": [
        "This unit rerolls attack rolls of 1, 2 or 3."
    ],
    "This unit starts with 2 coil counters. At the end of your turn, remove a coil counter.": [
        "This unit starts with 2 coil counters. Remove one at the end of each of your turns."
    ],
}


def program(text):
    return reading(text, GUIDE_VOCABULARY).program


@pytest.mark.parametrize(
    "plain, other",
    [
        (line(plain), line(other))
        for line, wordings in ((spell, SAME_SPELLS), (ability, SAME_ABILITIES))
        for plain, others in wordings.items()
        for other in others
    ],
)
def test_same_meaning(plain, other):
    assert program(plain) is not None
    assert program(other) == program(plain)


@pytest.mark.parametrize(
    "effect",
    [
        "Move each enemy in this hex.",
        "Push an enemy in an adjacent hex.",
        "Create a Kaalik Grub next to each enemy in range.",
        "For 2 turns, whenever this unit heals an ally with a spell, this unit regains 1 Life.",
        "Deal 1 DMG to target enemy and create a Kaalik Grub. It gets +1 DMG.",
        "Put a spore counter on target enemy. It loses 1 Life. If it has 3 or less, destroy it.",
        "Deal 1 DMG to target enemy. If you can't, this unit takes 1 DMG.",
        "Each enemy with a spore counter loses 1 Life. This unit regains 1 Life for each.",
        "Target ally summons a Kaalik Grub.",
    ],
)
def test_unread(effect):
    assert program(spell(effect)) is None


def cast(*targets, choices=()):
    return {"cast": "Test", "by": "me", "targets": list(targets), "choices": list(choices)}


def gift_then(effect):
    """Gift is cast on the foe in one turn, and the effect in the next."""
    return (
        spell(effect) + "\n-Gift; Range 3: Target unit gets +1 DMG and -1 Move for 3 turns.",
        {},
        [cast("foe") | {"cast": "Gift"}, END, END, cast("foe"), END],
    )


END = "end_turn"
LATCH = "\n-Latch; Range 1: Attach this unit to target enemy."
LATCHING = [{"play": "Latch", "by": "me", "targets": ["foe"]}, END]
BURSTING = ability("After this unit has been attached for 2 turns, its host takes 4 DMG.") + LATCH
LATCHED = {"me": {"at": [1, 0], "attached_to": "foe"}}
LONGER = gift_then("Extend all positive effects on target enemy by 2 turns.")
FUSE = ability(
    "This unit starts with 2 fuse counters. At the end of your turn, remove a fuse counter. "
    "When it has no fuse counters left, it takes 1 DMG."
)
VENGEFUL = ability("When this unit is killed by a spell, that spell's caster loses 3 Life.")
FRAIL = {"active": 2, "units": {"me": {"life": 2}}}
REAPING = ability("Whenever this unit kills an enemy with a spell, this unit regains 2 Life.")
REAPING += "\nSpells:\n1 Use -Bolt; Range 1: Deal 2 DMG to target enemy."
WEAK_FOE = {"units": {"foe": {"life": 2}}}
PLAYS = [
    (
        VENGEFUL,
        FRAIL,
        [{"cast": "Zap", "by": "foe", "targets": ["me"]}, END],
        {"me": "gone", "foe": {"life": 6}},
    ),
    (VENGEFUL, FRAIL, [{"attack": "me", "by": "foe", "roll": 20}, END], {"me": "gone"}),
    (REAPING, WEAK_FOE, [cast("foe") | {"cast": "Bolt"}, END], {"foe": "gone", "me": {"life": 7}}),
    (REAPING, WEAK_FOE, [{"attack": "foe", "by": "me", "roll": 20}, END], {"foe": "gone"}),
    (FUSE, {}, [END], {"me": {"counters": {"fuse": 1}}}),
    (FUSE, {}, [END] * 5, {"me": {"life": 4}}),
    (
        ability("This unit starts with a rune counter.")
        + "\n-Rune: If this unit would take DMG, remove a rune counter from it instead."
        + "\n-Spent: When the last rune counter is removed from this unit, it regains 2 Life.",
        {},
        [{"cast": "Zap", "by": "pal", "targets": ["me"]}, END],
        {"me": {"life": 7}},
    ),
    (
        ability("This unit starts with 2 powder counters.")
        + "\n-Keg: When this unit dies, deal 1 DMG to each adjacent enemy for each powder "
        "counter it had.",
        {},
        [{"referee": "remove", "unit": "me"}, "resolve"],
        {"me": "gone", "foe": {"life": 7}},
    ),
    (*gift_then("Remove all Move penalties from target enemy."), {"foe": {"dmg": 3}}),
    (*gift_then("Remove all ATK penalties from target enemy."), {"foe": {"dmg": 3, "move": 1}}),
    (*gift_then("Target enemy loses all bonuses granted by spells."), {"foe": {"move": 1}}),
    (*gift_then("Each effect on target enemy lasts 2 fewer turns."), {}),
    (LONGER[0], {}, [*LONGER[2], *[END] * 4], {"foe": {"dmg": 3}}),
    (LONGER[0], {}, [*LONGER[2], *[END] * 6], {}),
    (BURSTING, {}, [*LATCHING, END], LATCHED),
    (BURSTING, {}, [*LATCHING, END, END], LATCHED | {"foe": {"life": 5}}),
    (BURSTING, {}, [*LATCHING, *[END] * 4], LATCHED | {"foe": {"life": 5}}),
    (
        ability("Units attached to this unit lose 1 Life at the end of their controller's turn."),
        {"units": {"foe": {"attached_to": "me"}, "pal": {"attached_to": "me"}}},
        [END, END, END],
        {"pal": {"life": 3}, "foe": {"life": 8}},
    ),
    (
        ability("At the end of your turn, sacrifice a token. If you can't, this unit takes 2 DMG."),
        {},
        [END],
        {"me": {"life": 3}},
    ),
    (
        spell("For each enemy in range, put a Kaalik Grub into play in its hex."),
        {},
        [cast(), END],
        {
            "kaalik-grub-1": {"player": 1, "at": [1, 0], "life": 2},
            "kaalik-grub-2": {"player": 1, "at": [2, 0], "life": 2},
        },
    ),
    (
        spell(
            "Swap the terrain of two target hexes. Deal 1 DMG to each enemy on sand. "
            "Deal 2 DMG to each enemy on grass."
        ),
        {"terrain": {"sand": [[2, 0]]}},
        [cast([1, 0], [2, 0]), END],
        {"foe": {"life": 8}, "far": {"life": 8}},
    ),
    (
        spell("Create a Kaalik Grub in target hex. Remove it at the end of your next turn."),
        {},
        [cast([0, 1]), END, END],
        {"kaalik-grub-1": {"player": 1, "at": [0, 1], "life": 2}},
    ),
    (
        ability("While this unit has a rider, the rider gets +2 DEF."),
        {"units": {"pal": {"attached_to": "me"}}},
        [],
        {"pal": {"def": 12}},
    ),
]


@pytest.mark.parametrize("text, case, steps, changed", PLAYS, ids=lambda _: "")
def test_outcome(text, case, steps, changed):
    result = ruling_on(text, case, steps).as_dict()
    assert result["verdict"] == "legal", result["events"][-1:]
    assert changes(ruling_on("", case, []).as_dict(), result) == changed


@pytest.mark.parametrize("victim", ["foe", "far"])
def test_two_units_that_it_cannot_attack(victim):
    text = spell("Target ally can't attack target enemy or target enemy for 2 turns.")
    steps = [cast("pal", "foe", "far"), END, END, {"attack": victim, "by": "pal", "roll": 20}]
    assert ruling_on(text, {}, steps).as_dict()["verdict"] == "illegal"
