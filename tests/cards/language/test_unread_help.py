import pytest

from cards.catalogue.lint import to_show
from cards.edition import Edition
from cards.language.template import HEADINGS
from cards.language.validation import validate
from tests.cards.language.lines import VOCABULARY, ability, card, reading, spell
from tests.cards.language.test_corpus import ROWS


def problems_of(text):
    return to_show(validate(card(text), VOCABULARY), card(text), Edition(vocabulary=VOCABULARY))


def only_problem(text):
    (problem,) = problems_of(text)
    return problem


@pytest.mark.parametrize(
    "text, offered",
    [
        (spell("Zorch target Dwarf for 7 damage."), "Deal 7 DMG to target Dwarf."),
        (
            spell("Target ally is bedecked with +3 DEF for 4 turns."),
            "Target ally gets +3 DEF for 4 turns.",
        ),
        (spell("Deal 5 DMG to target enemy. Draw a card."), "Deal 5 DMG to target enemy."),
        (
            ability("When this unit dies, it spews 6 DMG at each adjacent enemy."),
            "When this unit dies, deal 6 DMG to each adjacent enemy.",
        ),
        (
            ability("When this unit croaks or dies, each adjacent ally regains 2 Life."),
            "When this unit dies, each adjacent ally regains 2 Life.",
        ),
    ],
)
def test_the_nearest_sentences_have_the_lines_own_numbers_and_names(text, offered):
    problem = only_problem(text)
    assert offered in [rewrite.text for rewrite in problem.rewrites]
    assert offered in problem.message and offered not in problem.brief


@pytest.mark.parametrize(
    "effect, said",
    [
        ("Draw two cards.", "The engine has no cards in hand"),
        ("Target enemy loses 3 mana.", "The engine has no mana"),
        ("Target enemy becomes cursed.", "status"),
        ("Bedazzle target enemy gleefully.", "doesn't know “Bedazzle” or “gleefully”"),
    ],
)
def test_it_says_what_is_lacking(effect, said):
    messages = " ".join(each.message for each in validate(card(spell(effect)), VOCABULARY))
    assert said in messages and "terrain" not in messages and "could come" not in messages


def test_every_rewrite_offered_for_the_corpus_runs():
    texts = [f"{HEADINGS[section]}\n{line}" for section, line, said in ROWS if said == "unread"]
    rewritten = [
        rewrite.apply(text)
        for text in texts[::3]
        for problem in problems_of(text)
        if problem.code == "unknown-words"
        for rewrite in problem.rewrites
    ]
    assert rewritten and [text for text in rewritten if not reading(text).program] == []


def test_the_verb_of_a_status_that_is_not_defined_says_to_define_it():
    (problem,) = reading(spell("Stun target enemy for 2 turns.")).problems
    assert "defined it as a keyword" in problem.message
