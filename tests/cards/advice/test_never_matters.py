from pathlib import Path

import pytest

from cards.advice import traits
from cards.advice.never_matters import never_matters
from cards.catalogue.lint import lint
from cards.catalogue.samples import sample_edition, sample_records
from cards.edition import Edition
from cards.engine.options import Options
from cards.language import tree
from cards.language.definitions import Definition
from cards.language.guide import GUIDE_VOCABULARY, PHRASE_GUIDE
from cards.language.nodes.sorts import nodes_of
from cards.language.understanding import read_card
from cards.scenarios.runner import check
from tests.cards.language.lines import VOCABULARY, ability, card, spell

LATCH = "Abilities:\n-Latch; Range 1: Attach this unit to target enemy.\n"
PLAYED, INSTANT = "; Range 2", "; Instant; Range 2"
ONLY_ATTACKS = {"armor_stops": "attacks"}
EQUAL = spell("Deal DMG to target unit equal to its Armor.")
WITHERS = '"At the end of your turn, this unit loses 1 Life"'


def warnings(text, options=None, **fields):
    assert all(reading.program for reading in read_card(text, VOCABULARY))
    edition = Edition(vocabulary=VOCABULARY, options=Options().updated(options or {}))
    return list(never_matters(card(text, **fields), edition))


# The code, the text, words of the text once it is fixed, and the options.
NEVER = [
    ("over-too-soon", spell("Target enemy can't attack for 1 turn."), "for 2 turns", {}),
    ("over-too-soon", ability("Target enemy gets -2 Move this turn.", PLAYED), "your next", {}),
    ("over-too-soon", spell("Target ally gets +3 ATK until end of turn."), "end of your next", {}),
    ("over-too-soon", spell("Target ally gets +1 DMG until your next turn."), "end of your", {}),
    ("over-too-soon", ability("Whenever this unit hits, it gets +1 DMG this turn."), "next", {}),
    ("over-too-soon", spell("Target enemy gets -2 DEF for one turn."), "for 2 turns", {}),
    ("over-too-soon", ability("This unit gets +2 DEF until end of turn."), "your next turn", {}),
    ("over-too-soon", spell(f"Target enemy gains {WITHERS} for 1 turn."), "for 2 turns", {}),
    (
        "over-too-soon",
        ability("At the start of each enemy turn, this unit gets +1 ATK until end of turn."),
        "end of your next turn",
        {},
    ),
    (
        "over-too-soon",
        LATCH + "-Numb: When this unit attaches to an enemy, that enemy can't attack for 1 turn.",
        "for 2 turns",
        {},
    ),
    (
        "over-too-soon",
        spell("Until end of turn, whenever target ally attacks, that ally regains 1 Life."),
        "Until the end of your next turn",
        {},
    ),
    ("over-too-soon", spell("Target ally gets +2 Armor this turn."), "next turn", ONLY_ATTACKS),
    (
        "fewer-times",
        spell("Target enemy loses 1 Life at the end of its turn for 3 turns."),
        "each of",
        {},
    ),
    ("over-too-soon", spell("Target unit gets +1 DMG until end of turn."), "end of your next", {}),
    (
        "over-too-soon",
        spell("Target enemy gets -3 DEF until the end of its next turn."),
        "your",
        {},
    ),
    ("over-too-soon", spell("Target ally's attacks can't miss this turn."), "your next turn", {}),
    ("over-too-soon", spell("Pay 1 Life: Target enemy can't move for 1 turn."), "for 2 turns", {}),
    ("wrong-turn", ability("If this unit moved this turn, it gets +2 DEF."), "last turn", {}),
    ("wrong-turn", ability("If this unit didn't move this turn, it gets +2 DEF."), "last turn", {}),
    ("wrong-turn", spell("If target enemy hasn't moved, deal 3 DMG to it."), "last turn", {}),
    (
        "wrong-turn",
        ability("This unit gets +2 DMG against enemies that moved this turn."),
        "last turn",
        {},
    ),
    ("wrong-turn", ability("During your opponent's turn, this unit gets +2 ATK."), "your turn", {}),
    ("no-permission", LATCH + "-Off: Detach this unit", "unit. You may play this ability", {}),
    ("no-permission", LATCH + spell("This unit's host loses 2 Life."), "You may cast", {}),
    ("own-rider", spell("Deal 2 DMG to target enemy attached to this unit."), "each enemy", {}),
    (
        "wasted-on-rider",
        LATCH + "-Fury: While this unit is attached, this unit gets +2 ATK.",
        "this unit's host gets",
        {},
    ),
    (
        "wasted-on-rider",
        LATCH + "-Fury: While this unit is attached, it gets +2 ATK.",
        "While this unit is attached, this unit's host gets",
        {},
    ),
    ("wasted-on-rider", ability("Allies attached to this unit get +1 ATK."), "+1 DEF", {}),
    ("always-zero", EQUAL, "ignoring Armor", {}),
    ("needless", spell("Deal 2 DMG to target enemy, ignoring Armor."), "enemy.", ONLY_ATTACKS),
]


@pytest.mark.parametrize("code, text, fixed, options", NEVER)
def test_the_warning_has_a_fix_that_ends_it(code, text, fixed, options):
    (problem,) = warnings(text, options)
    assert (problem.level, problem.code) == ("warning", code)
    mended = problem.fix.apply(text)
    assert fixed in mended and warnings(mended, options) == []


@pytest.mark.parametrize(
    "text, options",
    [
        (spell("Target enemy can't attack for 2 turns."), {}),
        (spell("Target enemy can't attack until your next turn."), {}),
        (spell("Target enemy gets -2 Armor until end of turn."), {}),
        (spell("Target enemy gets -2 Armor until end of turn."), ONLY_ATTACKS),
        (spell("Target ally gets +2 Armor until end of turn."), {}),
        (spell("Target ally gets +2 DEF until your next turn."), {}),
        (spell("Target ally's next attack deals +2 DMG."), {}),
        (spell("Target enemy loses 1 Life at the end of each of your turns for 3 turns."), {}),
        (spell(f"Target enemy gains {WITHERS} for 2 turns."), {}),
        (ability("Target enemy can't attack for 1 turn.", INSTANT), {}),
        (ability("Target ally gets +3 ATK until end of turn.", PLAYED), {}),
        (ability("Target enemy gets -2 DEF until end of turn.", PLAYED), {}),
        (ability("Target attached ally gets +2 DEF until end of turn.", PLAYED), {}),
        (ability("Whenever this unit attacks, it gets +1 ATK until end of turn."), {}),
        (ability("Whenever this unit is hit by an attack, it gets +1 ATK for 1 turn."), {}),
        (ability("Attach this unit to target ally. Its host regains 1 Life.", PLAYED), {}),
        (LATCH + "-Molt: At the end of your turn, you may detach this unit.", {}),
        (LATCH + "-Hide: While this unit is attached, it gets +2 DEF.", {}),
        (LATCH + "-Sap: This unit's host gets -2 ATK.", {}),
        (LATCH + "-Free: If this unit is not attached, it gets +2 ATK.", {}),
        (ability("Whenever this unit attacks or is attacked, it gets +1 DMG this turn."), {}),
        (ability("If this unit moved this turn, it gets +2 ATK."), {}),
        (ability("If this unit didn't move this turn, it gets +2 ATK."), {}),
        (EQUAL, ONLY_ATTACKS),
        (spell("Deal DMG to target enemy equal to twice its Armor."), {}),
        (spell("Deal DMG to target enemy equal to the caster's Armor."), {}),
    ],
)
def test_a_line_that_can_matter_has_no_warning(text, options):
    assert warnings(text, options) == []


def test_a_keyword_is_judged_by_its_text():
    stunned = Definition("keyword", "Stunned", "This unit can't move or attack.")
    edition = Edition().with_definitions([stunned])
    brief, long = (spell(f"Target enemy is stunned for {n}.") for n in ("1 turn", "2 turns"))
    (problem,) = never_matters(card(brief), edition)
    assert problem.fix.apply(brief) == long and list(never_matters(card(long), edition)) == []


def test_an_explorers_death_ends_the_game_first():
    text = ability("When this unit dies, deal 2 DMG to each adjacent enemy.")
    assert [each.code for each in warnings(text, role="explorer")] == ["game-over"]
    assert warnings(text) == []


def test_only_a_token_enters_play():
    text = ability("When this unit enters play, deal 2 DMG to each adjacent enemy.")
    assert [each.code for each in warnings(text)] == ["never-enters"]
    assert warnings(text, role="token") == []


def test_every_effect_and_trait_has_one_place_in_the_tables():
    placed = [*traits.IN_ORDER, *traits.OUT_OF_ORDER, *traits.USES, *traits.AT_ANY_MOMENT]
    nodes = [*nodes_of(tree.Effect), *nodes_of(tree.Trait)]
    misplaced = [each.__name__ for each in nodes if placed.count(each) != 1]
    assert misplaced == [], "Say in cards/advice/traits.py when each of these matters."


@pytest.mark.parametrize("turns", [1, 2])
def test_the_engine_agrees(turns):
    text = spell(f"Target enemy can't attack for {turns} turn{'s' * (turns - 1)}.")
    units = [{"id": str(n), "card": "Test", "player": n, "at": [0, 0]} for n in (1, 2)]
    steps = [{"cast": "Test", "by": "1", "target": "2"}, "end_turn"]
    steps.append({"attack": "1", "by": "2", "roll": 9})
    result = check({"cards": [card(text).as_dict()], "units": units, "steps": steps})
    assert (result["verdict"] == "legal") == bool(warnings(text))


def test_no_sample_or_example_is_warned_of():
    records = [*sample_records(), *(card(e.text) for t in PHRASE_GUIDE for e in t.examples)]
    edition = Edition(vocabulary=GUIDE_VOCABULARY).with_records(records)
    edition = edition.with_definitions(sample_edition().definitions)
    assert [each.text for each in records if list(never_matters(each, edition))] == []


@pytest.mark.django_db
def test_it_is_among_a_cards_problems():
    assert [each.code for each in lint(card(EQUAL), Edition())] == ["always-zero"]


def test_the_docs_list_every_code():
    page = (Path(__file__).parents[3] / "docs/reference/card-text.md").read_text("utf-8")
    assert [
        code for code, *_ in [*NEVER, ("game-over",), ("never-enters",)] if f"`{code}`" not in page
    ] == []
