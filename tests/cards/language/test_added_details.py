"""Details that are tacked on to a sentence, beside a plainer wording of the same thing."""

import pytest

from tests.cards.language.lines import ability, reading, spell

SAME_SPELLS = [
    (
        "Attach this unit to target ally other than its host.",
        "Attach this unit to target ally other than its current host.",
    ),
    (
        "Target enemy takes 1 DMG. This DMG can't be prevented.",
        "Target enemy takes 1 DMG that can't be prevented.",
    ),
    (
        "Deal 3 DMG to the enemy with the lowest Life.",
        "Deal 3 DMG to the enemy with the lowest Life. You pick if there's a tie.",
    ),
    (
        "Push target enemy 1 hex in a direction of your choice.",
        "Push target enemy 1 hex. You choose the direction.",
    ),
    (
        "Push each local enemy 1 hex in any direction.",
        "Push each local enemy 1 hex. You choose the direction for each.",
    ),
    ("Pull target enemy to this unit's hex.", "Reel target enemy in to this unit's hex."),
    (
        "Swap target non-explorer ally and target non-explorer enemy.",
        "Swap target ally and target enemy. Neither can be an explorer.",
    ),
    (
        "Each dirt or sand hex in range becomes water.",
        "All dirt and sand hexes in range become water.",
    ),
    (
        "Turn target hex and all adjacent hexes into water.",
        "Turn target hex and the hexes adjacent to it into water.",
    ),
    (
        "Choose a direction. The nearest unit in that direction takes 4 DMG.",
        "Choose a direction. The first unit in that direction takes 4 DMG.",
    ),
    (
        "Target ally gets an extra move this turn and gets an extra attack this turn.",
        "Target ally gets an extra move and an extra attack this turn.",
    ),
]
SAME_ABILITIES = [
    (
        "Any enemy that attaches to this unit takes 2 DMG.",
        "Any enemy that attaches to this unit immediately takes 2 DMG.",
    ),
    (
        "Local enemies that attack this unit take 1 DMG.",
        "Enemies that attack this unit from its own hex take 1 DMG.",
    ),
    (
        "When an adjacent enemy hits this unit, that enemy takes 1 DMG.",
        "When an enemy hits this unit from an adjacent hex, that enemy takes 1 DMG.",
    ),
    (
        "This unit takes no DMG from spells cast by Magiloth units.",
        "This unit is immune to DMG from Magiloth spells.",
    ),
    (
        "If this unit is your only assistant, it has +2 DMG.",
        "If this is your only assistant, it has +2 DMG.",
    ),
    ("Kaalik units can't engage this unit.", "Kaalik units don't engage this unit."),
    (
        "When an enemy misses this unit, this unit may attack it.",
        "When an enemy misses this unit, this unit may attack it back.",
    ),
    (
        "Whenever this unit ends its move, its hex turns into dirt.",
        "Any hex this unit ends its move in turns into dirt.",
    ),
    (
        "Remove a ration counter from this unit. If you can't, it takes 1 DMG.",
        "Remove a ration counter from this unit, and if you can't, it takes 1 DMG.",
    ),
]


@pytest.mark.parametrize(
    "plain, other",
    [tuple(map(spell, pair)) for pair in SAME_SPELLS]
    + [tuple(map(ability, pair)) for pair in SAME_ABILITIES],
)
def test_same_meaning(plain, other):
    assert reading(plain).program is not None
    assert reading(other).program == reading(plain).program


@pytest.mark.parametrize(
    "effect",
    [
        "Push each local enemy 1 hex. You choose the direction.",
        "Attach this unit to target ally. Its current host takes 1 DMG.",
        "Deal 1 DMG to target Kaalik unit. If this is the last Kaalik unit, regain 1 Life.",
        "Deal 1 DMG to the first enemy.",
    ],
)
def test_a_detail_with_two_meanings_is_unread(effect):
    assert reading(spell(effect)).program is None
