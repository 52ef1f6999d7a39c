import pytest

from cards.catalogue.lint import to_show
from cards.edition import Edition
from cards.language.lacking import lack_in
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


def test_no_line_that_runs_needs_a_mechanic_that_is_said_to_be_lacking():
    effects = [line.partition(":")[2] for _, line, said in ROWS if said != "unread"]
    assert [each for each in effects if lack_in(each)] == []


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


def offered_for(text):
    return {rewrite.text: rewrite.note for rewrite in only_problem(text).rewrites}


@pytest.mark.parametrize(
    "effect, reworded",
    [
        ("Lower, alas, an enemy's DMG by 1 for 3 turns.", "Target enemy gets -1 DMG for 3 turns."),
        ("Each ally in range merrily regains 2 Life.", "Each ally in range regains 2 Life."),
        (
            "Target enemy isn't vouchsafed to attack for 2 turns.",
            "Target enemy can't attack for 2 turns.",
        ),
    ],
)
def test_a_rewording_names_the_words_that_it_leaves_out(effect, reworded):
    offered = offered_for(spell(effect))
    assert all("+" not in text and note.startswith("Leaves out") for text, note in offered.items())
    assert reworded in offered


@pytest.mark.parametrize(
    "effect",
    [
        "Target enemy must dance toward this unit if able.",
        "Target enemy deals its own DMG to its own shadow.",
        "Pick an ally and juggle it.",
        "Slather target ally in mud. It gets +2 Armor for 2 turns.",
        "Target enemy takes 4 DMG unless it sings.",
        "Move target non-explorer unit nowhere.",
        "Deal 2 DMG to target enemy that wears a hat.",
        "Remove up to 3 damage from a friendly Construct, alas.",
        "Vault up to 3 hexes, ignoring any enemies in the way.",
        "Target ally can't be bedazzled for 2 turns.",
        "At the start of the game, move this unit up to 3 hexes.",
    ],
)
def test_nothing_is_offered_that_drops_or_reverses_the_point(effect):
    assert offered_for(spell(effect)) == {}


@pytest.mark.parametrize(
    "text, exact",
    [
        (spell("target model gets -3 DEF til eot"), "Target unit gets -3 DEF until end of turn"),
        (
            spell("3 DMG to target enemy w/ 2 or more Armor"),
            "3 DMG to target enemy with 2 or more Armor",
        ),
        (
            spell("adj enemys get -2 ATK for one round"),
            "Adjacent enemies get -2 ATK until your next turn",
        ),
        (
            ability("On death: this deals 2 to each local enemy."),
            "When this unit dies, this unit deals 2 DMG to each local enemy.",
        ),
    ],
)
def test_shorthand_is_written_out_in_one_click(text, exact):
    assert offered_for(text) == {exact: ""}


def test_an_unknown_way_to_move_a_unit_is_no_status():
    offered = offered_for(spell("Waft target unit 1 hex away from the caster."))
    assert offered == {"Push target unit 1 hex away from the caster.": "Has “Push” for “Waft”"}


def test_a_part_of_the_line_is_said_to_be_one():
    problem = only_problem(spell("Deal 5 DMG to target enemy and draw a card."))
    assert "“Deal 5 DMG to target enemy.” (Only a part of the line: it leaves" in problem.message
    assert problem.rewrites[0].note.endswith("“and draw a card”")


@pytest.mark.parametrize(
    "effect, name, verb",
    [
        ("Stun target enemy for 2 turns.", "Stunned", "stun"),
        ("Deal 1 DMG to target enemy and freeze it for 2 turns.", "Frozen", "freeze"),
        ("Petrify target assistant for 2 turns.", "Petrified", "petrify"),
        ("Target enemy becomes poisoned for 2 turns.", "Poisoned", ""),
        ("Target assistant falls asleep for 2 turns.", "Asleep", ""),
    ],
)
def test_the_keyword_that_is_offered_for_a_status_makes_the_line_run(effect, name, verb):
    problem = only_problem(spell(effect))
    assert (problem.undefined.name, problem.undefined.verb) == (name, verb)
    assert "keyword" in problem.message and "counter" in problem.message
    assert reading(spell(effect), VOCABULARY.including(definitions=[problem.undefined])).program


def test_a_status_that_stands_where_a_type_could_is_offered_as_a_keyword():
    warning = problems_of(spell("Deal 2 DMG to each cursed enemy."))[-1]
    assert "status" in warning.message and warning.undefined.name == "Cursed"


def test_a_slip_of_the_pen_is_no_status_and_a_plain_word_is_no_slip():
    assert only_problem(spell("Detatch target attached unit.")).fix.text == "Detach"
    assert only_problem(spell("Deal 2 DMG to none of the enemies.")).fix is None


@pytest.mark.parametrize(
    "text, readings",
    [
        (spell("Deal 2 DMG to target enemy. If it has 3 or less Life, deal 1 more DMG."), 2),
        (spell("Deal 3 DMG to target enemy and the same amount of damage to the caster."), 2),
        (spell("Deal 2 DMG to target enemy and 1 DMG to target ally. Regain that much Life."), 2),
        (spell("This unit deals DMG to target enemy equal to its ATK."), 2),
        (spell("Deal 1 DMG to target enemy for each hex between it and the caster."), 1),
        (spell("Deal 3 DMG to target enemy. Deal 1 DMG to each other enemy in the same hex."), 2),
        (
            spell(
                "Deal 1 DMG to target enemy. If another ally attacked it this turn, deal 3 instead."
            ),
            2,
        ),
        (spell("Deal 2 DMG to target enemy and push it 1 hex if this unit is engaged."), 2),
        (spell("Deal 2 DMG to target enemy. If it is wounded, it can't move for 2 turns."), 1),
        (spell("Target ally gets +3 DMG for 2 turns. Afterwards, it takes 2 DMG."), 2),
        (spell("If this unit didn't attack, it gets +1 DEF for 2 turns."), 2),
        (spell("Deal 1 DMG to each enemy adjacent to an ally in a forest hex."), 1),
        (spell("This unit gets +1 ATK for 2 turns while it has 3 or more Armor."), 1),
        (ability("This unit gets +1 Armor, and +2 DMG if it's damaged."), 2),
        (ability("This unit gets +2 ATK against an enemy if it is engaged."), 1),
        (ability("Adjacent allies get +1 ATK and enemies get -1 ATK."), 2),
        (ability("After this unit is hit, it regains 1 Life."), 1),
        (ability("Counter target spell. The caster loses 1 Life.", "; Instant; Range 3"), 2),
        (ability("Allies get +1 Move.", "; Range 2"), 4),
    ],
)
def test_a_doubt_has_a_rewrite_for_each_reading(text, readings):
    programs = [reading(each.apply(text)).program for each in only_problem(text).rewrites]
    assert all(programs) and len(set(programs)) == len(programs) == readings


def test_an_aura_with_a_range_is_offered_as_a_passive():
    text = ability("Allies in range get +1 Move.", "; Range 2")
    assert only_problem(text).fix.apply(text) == ability("Allies within 2 hexes get +1 Move.")
