"""However phrases are repeated or nested, reading a line ends within its budget."""

import random
import sys

import pytest

from cards.language.budget import WORK_A_LINE
from tests.cards.language.lines import reading, spell

RIDING = "Cast this spell only when attached to another unit"
REPEATS = [
    (RIDING, " attached to another unit", ""),
    ("Deal 1 DMG to each unit", " adjacent to an enemy", ""),
    ("Deal 1 DMG to each unit", " within 2 hexes of a wounded ally in play", ""),
    ("Deal 1 DMG to each unit", " that is not adjacent to a unit", ""),
    ("Deal 1 DMG to target enemy", " and 1 DMG to each unit adjacent to it", ""),
    ("Deal 1 DMG to target enemy", ". If it is engaged, it loses 1 Life", ""),
    ("Target ally gets +1 ATK", " and +1 DEF", " for each ally in play for 2 turns"),
    ("Target ally loses 1 Life", " and regains 1 Life", ""),
    ("", "If this unit is engaged, ", "deal 1 DMG to target enemy"),
    ("", "For 2 turns, ", "target ally gets +1 ATK"),
    ("", 'Each ally gains "', "This unit gains +1 ATK"),
    ("Deal 1 DMG to each", " Zorb", " enemy"),
    ("Move this unit to target hex", " adjacent to a hex", ""),
]

# Each "another" holds all that were named before it, so the tree doubles with each sentence.
DOUBLING = [
    "Move target adjacent unit to another hex adjacent to the caster. " * 20,
    "Target enemy attacks another enemy of your choice within its Reach. " * 20,
]


def involved_lines(count):
    """Lines of one repeated phrase, and of several mixed, some with a word that isn't known."""
    dice = random.Random(13)
    for _ in range(count):
        start, phrase, end = dice.choice(REPEATS)
        phrases = [phrase, *(each[1] for each in dice.sample(REPEATS, dice.choice([0, 0, 1, 2])))]
        middle = "".join(dice.choices(phrases, k=dice.choice([3, 5, 8, 13, 21, 34])))
        yield start + middle + end + '"' * middle.count('"') + dice.choice(["", "", " enemey"])


@pytest.mark.parametrize("repeats", [13, 40])
def test_a_phrase_with_ever_more_parses_is_refused(repeats):
    text = spell(RIDING + " attached to another unit" * repeats, 0)
    assert [problem.code for problem in reading(text).problems] == ["too-involved"]


def test_no_work_escapes_the_budget():
    """Counts function calls, which don't depend on the machine's speed."""
    calls = 0

    def count(frame, event, argument):
        nonlocal calls
        calls += 1
        assert calls < 4 * WORK_A_LINE, effect

    reading(spell("Deal 1 DMG to target enemey"))  # The grammar is compiled on first use.
    tracer = sys.gettrace()
    for effect in [*involved_lines(40), *DOUBLING]:
        calls = 0
        sys.settrace(count)
        try:
            read = reading(spell(effect))
        finally:
            sys.settrace(tracer)
        assert read.program or read.problems
