"""Details that are tacked on to a sentence, beside a plainer wording of the same thing."""

import pytest

from cards.language import tree as t
from cards.language.mechanics.extra_actions import ExtraActions
from tests.cards.language.lines import ability, reading, spell
from tests.cards.language.test_outcomes import changes, ruling_on

SAME_SPELLS = [
    (
        "If target enemy is an Elf or a Horror, it takes 1 DMG.",
        "If target enemy is an Elf or Horror, it takes 1 DMG.",
    ),
    (
        "For 3 turns, target enemy takes 1 extra DMG whenever it takes DMG.",
        "For 3 turns, target enemy takes 1 extra DMG whenever it is dealt DMG.",
    ),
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
        "When an enemy misses this unit, this unit attacks it.",
        "When an enemy misses this unit, this unit attacks it back.",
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


def test_an_extra_move_and_an_extra_attack():
    program = reading(
        ability("This unit gets an extra move and an extra attack each turn.")
    ).program
    extras = ExtraActions("move", 1, True), ExtraActions("attack", 1, True)
    assert tuple(t.find(program.effects, ExtraActions)) == extras


def changed_by(text, steps):
    result = ruling_on(text, {}, steps).as_dict()
    assert result["verdict"] == "legal", result["events"][-1:]
    return changes(ruling_on("", {}, []).as_dict(), result)


def test_the_first_unit_in_a_line_shelters_those_behind():
    text = spell("Choose a direction. The first unit in that direction takes 4 DMG.")
    steps = [{"cast": "Test", "by": "me", "choices": ["east"]}, "end_turn"]
    assert changed_by(text, steps) == {"foe": {"life": 5}}


def test_letting_go_at_the_end_of_the_opponents_turn():
    text = (
        "Abilities:\n-Test; Range 1: Attach this unit to target ally."
        " You may detach it at the end of any turn."
    )
    steps = [{"play": "Test", "by": "me", "targets": ["pal"]}, "resolve"]
    steps += [{"end_turn": True, "choices": [answer]} for answer in (False, True)]
    assert changed_by(text, steps[:-1]) == {"me": {"at": [-1, 0], "attached_to": "pal"}}
    assert changed_by(text, steps) == {"me": {"at": [-1, 0]}}
