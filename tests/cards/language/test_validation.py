"""In these texts, [brackets] mark the words that the problem must point at."""

from pathlib import Path

import pytest

from cards.catalogue.lint import to_show
from cards.edition import Edition
from cards.language.problems import offset_of
from cards.language.record import MAX_TEXT, CardRecord
from cards.language.validation import validate
from cards.language.vocabulary import Vocabulary
from tests.cards.language.lines import VOCABULARY, ability, card, reading, spell

HIT = "Deal 1 DMG to target enemy."
MAY = "You may cast this spell when attached to another unit"
ONLY = "only when attached to another unit"
LATCH = "Abilities:\n-Latch; Range 0: Attach this unit to target enemy.\n"
COUNT = "the number of allies"

# The code, the text, and whether there is a fix. The level is in the name of the list.
ERRORS = [
    ("no-range", f"Spells:\n2 Uses -[Zap]: {HIT}", True),
    ("no-uses", f"Spells:\n-[Zap]; Range 2: {HIT}", True),
    ("zero-uses", f"Spells:\n0 Uses -[Zap]; Range 2: {HIT}", False),
    ("no-heading", f"2 Uses\n-[Zap]; Range 2: {HIT}", True),
    ("no-heading", f"[Spels:]\n2 Uses -Zap; Range 2: {HIT}", True),
    ("no-effect", "Spells:\n2 Uses -[Zap]; Range 2:", False),
    ("instant-spell", f"Spells:\n2 Uses -[Zap]; Instant; Range 2: {HIT}", False),
    ("no-colon", f"Spells:\n2 Uses -Zap; Range 2[ ]{HIT}", True),
    ("bad-separator", f"Spells:\n2 Uses -Zap[, Range 2]: {HIT}", True),
    ("bad-separator", f"Spells:\n2 Uses -Zap[:] Range 2: {HIT}", True),
    ("bad-separator", f"Spells:\n2 Uses -Zap; Range[: ]2: {HIT}", True),
    ("bad-detail", f"Spells:\n2 Uses -Zap; [Rnage 2]: {HIT}", True),
    ("bad-range", f"Spells:\n2 Uses -Zap; [Range -1]: {HIT}", False),
    ("bad-uses", f"Spells:\n[X Uses] -Zap; Range 1: {HIT}", False),
    ("no-name", f"Spells:\n2 Uses -[;] Range 1: {HIT}", False),
    ("name-too-long", f"Spells:\n2 Uses -[{'a' * 201}]; Range 1: {HIT}", False),
    ("stray-line", "Spells:\n[remember to add a spell]", False),
    ("unused-label", "Spells:\n[2 Uses]", False),
    (
        "repeated-name",
        f"Abilities:\n-Zap; Range 1: {HIT}\nSpells:\n1 Use -[ZAP]; Range 1: {HIT}",
        False,
    ),
    ("target-no-range", ability("Deal 1 DMG to [target enemy].", "; Instant"), True),
    ("target-out-of-range", spell("Deal 1 DMG to [target adjacent enemy].", 0), False),
    ("x-undefined", spell("Deal [X] DMG to target enemy."), False),
    ("x-undefined", spell('Target ally gains "This unit gains +[X] ATK".'), False),
    ("no-rounding", spell(f"Deal X DMG to target enemy, where X is [½ {COUNT}]."), True),
    ("zero-turns", spell("Target ally gains +1 ATK\n  [for 0 turns]."), True),
    ("wrong-permission", LATCH + spell(f"{HIT} [Play this ability] {ONLY}."), True),
    (
        "wrong-permission",
        LATCH + "-Go: Detach this unit. You may [cast this spell] when attached.",
        True,
    ),
    ("both-permissions", LATCH + spell(f"{HIT} {MAY}. [Cast this spell {ONLY}]."), False),
    ("target-not-chosen", ability("[Target ally] gains +1 ATK."), False),
    (
        "target-not-chosen",
        ability("Whenever [target ally] moves, it loses 1 Life.", "; Range 2"),
        False,
    ),
    ("target-not-chosen", spell('This unit gains "[Target ally] gains +1 ATK".'), False),
]
WARNINGS = [
    ("unknown-type", spell("Deal 1 DMG to target [Kalik] unit."), True),
    ("unknown-type", spell("All [Elvs] regain 1 Life."), True),
    ("unknown-type", spell("Deal 1 DMG to target [Deap One]."), True),
    ("unknown-type", spell("Deal 1 DMG to each [dazed] unit."), False),
    ("unknown-terrain", spell("Move this unit to target [drit] hex."), True),
    ("unknown-terrain", ability("If this unit is on a [lava] hex, it gains +1 ATK."), False),
    ("unknown-terrain", spell("Target hex becomes a [lava] hex."), False),
    ("cannot-attach", spell(f"{HIT} Cast this spell [{ONLY}]."), False),
    ("cannot-attach", ability("[This unit's host] gains +1 Armor."), False),
    (
        "whose-host",
        LATCH
        + spell(
            "Detach target attached unit, then this unit loses 1 Life. [Its host] loses 1 Life."
        ),
        True,
    ),
    ("host-gone", LATCH + "-Pop: When this unit leaves play, [its host] loses 1 Life.", True),
]
UNREAD = [
    ("unknown-words", spell("Swap the [controllers of two target assistants]"), False),
    ("unknown-words", spell(f"{HIT} [Draw a card]."), False),
    ("unknown-words", spell("Deal 1 DMG to [taget] enemy."), True),
    ("unknown-words", spell("Deal 1 DMG [to]"), False),
    ("unknown-words", spell("Deal 1 DMG to [enemy]."), False),
    ("missing-word", spell("[Deal DMG to target enemy]."), False),
    ("missing-word", spell("Deal [1] to target enemy."), True),
    ("missing-word", spell("Deal 1 DMG to [target]."), True),
    ("unclear", spell("Deal 1 DMG to [it]."), True),
    (
        "ambiguous",
        spell("[Deal 1 DMG to each unit adjacent to target enemy in a forest hex.]"),
        False,
    ),
]
CASES = [
    (level, *case)
    for level, cases in (("error", ERRORS), ("warning", WARNINGS), ("unread", UNREAD))
    for case in cases
]


def problems_of(text, **fields):
    return validate(card(text, **{"attach_kind": "parasitic"} | fields), VOCABULARY)


@pytest.mark.parametrize("level, code, marked, fixable", CASES, ids=[case[1] for case in CASES])
def test_problem(level, code, marked, fixable):
    text = marked.replace("[", "").replace("]", "")
    (problem,) = [each for each in problems_of(text) if each.code != "unknown-name"]
    assert (problem.level, problem.code) == (level, code)
    start = offset_of(text, problem.line, problem.column)
    assert (start, start + problem.length) == (marked.index("["), marked.index("]") - 1)
    assert bool(problem.fix) == fixable
    if fixable:
        assert problems_of(problem.fix.apply(text)) == []


def test_a_name_that_does_not_exist_is_suggested_and_leaves_the_line_unread():
    text = spell("Deal 1 DMG to target Kalik unit.")
    unread, warning = problems_of(text)
    assert (unread.level, unread.code) == ("unread", "unknown-name")
    assert warning.message == "There is no faction or creature type “Kalik”. Did you mean Kaalik?"
    assert reading(text).program is None


def test_an_unread_line_says_which_words_were_lost():
    text = spell("Deal 2 DMG to everyone nearby.")
    (problem,) = to_show(problems_of(text), card(text), Edition(vocabulary=VOCABULARY))
    assert "“nearby”" in problem.message and "each adjacent unit" in problem.message


@pytest.mark.parametrize(
    "kind, effect, codes",
    [
        ("", "Attach this unit to target enemy.", ["no-attach-kind"]),
        ("parasitic", "Attach this unit to target ally.", ["parasite-on-ally"]),
        ("parasitic", "Attach this unit to target unit.", []),
        ("symbiotic", "Attach this unit to target ally.", []),
        ("piggyback", "Attach this unit to target ally.", ["endless-piggyback"]),
        ("piggyback", "Attach this unit to target ally for 2 turns.", []),
        ("piggyback", "Attach this unit to target ally.\n-Off: Detach this unit.", []),
    ],
)
def test_attach_kinds(kind, effect, codes):
    problems = problems_of(ability(effect, "; Range 1"), attach_kind=kind)
    assert [problem.code for problem in problems] == codes


def test_a_host_in_a_quoted_ability_is_another_units():
    assert problems_of(spell('Target ally gains "This unit\'s host gains +1 Armor".')) == []


def test_an_adjacent_hex_replaces_the_range():
    assert problems_of(spell("Move this unit to target adjacent hex.", 0)) == []


def test_each_blank_stat_is_a_warning_on_its_field():
    problems = validate(CardRecord("Blank", life=3, move=0, atk=0, dmg=1, armor=0), Vocabulary())
    assert [(each.level, each.code, each.field) for each in problems] == [
        ("warning", "missing-stat", "def"),
        ("warning", "missing-stat", "reach"),
    ]


def test_text_over_the_limit_is_not_read():
    assert [each.code for each in problems_of("x" * (MAX_TEXT + 1))] == ["text-over-limit"]


def test_the_docs_list_every_code():
    page = (Path(__file__).parents[3] / "docs/reference/card-text.md").read_text("utf-8")
    others = ["unknown-name", "no-attach-kind", "parasite-on-ally", "endless-piggyback"]
    others += ["missing-stat", "control-character", "text-over-limit", "too-involved"]
    assert [
        code for code in [*(case[1] for case in CASES), *others] if f"`{code}`" not in page
    ] == []


def test_one_problem_in_a_line_hides_no_error():
    text = spell(f"Target Kalik ally gains +X ATK for 0 turns, where X is half {COUNT}.")
    codes = {problem.code for problem in problems_of(text)}
    assert codes == {"unknown-type", "unknown-name", "zero-turns", "no-rounding"}


def test_a_number_may_touch_its_stat():
    assert reading(spell("Deal 1DMG to target enemy.")).program == reading(spell(HIT)).program
