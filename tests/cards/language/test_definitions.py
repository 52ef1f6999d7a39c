"""Lines of keywords, the text of definitions, and renaming them."""

import pytest

from cards.errors import BadInput
from cards.language.definition_reading import read_definitions
from cards.language.definition_texts import read_back_definition, validate_definition
from cards.language.definition_uses import rename_definition, uses_definition
from cards.language.definitions import Definition
from cards.language.guide import GUIDE_VOCABULARY as VOCABULARY
from cards.language.template import read_template, write_template
from cards.language.validation import validate
from tests.cards.language.lines import ability, card, reading, spell


@pytest.mark.parametrize(
    "text, found",
    [
        ("-Rooted", [("Rooted", None, "")]),
        ("Abilities:\n• Plated 2, rooted.", [("Plated", 2, ""), ("rooted", None, "")]),
        ("Abilities: Rooted; Plated 1", [("Rooted", None, ""), ("Plated", 1, "")]),
        ("-Rooted (Note: it stays,\n  always.)", [("Rooted", None, "Note: it stays, always.")]),
    ],
)
def test_a_line_of_keywords_has_no_problem(text, found):
    assert [(k.name, k.number, k.reminder) for k in read_template(text).keywords] == found
    assert validate(card(text), VOCABULARY) == []


@pytest.mark.parametrize(
    "text", ["Abilities:\n-This unit can't move", "Abilities:\n-Grab; Range 1", "Spells:\n-Rooted"]
)
def test_a_line_that_lacks_its_colon_is_not_taken_for_keywords(text):
    assert [problem.code for problem in validate(card(text), VOCABULARY)] == ["no-colon"]


def test_keywords_are_written_first():
    template = read_template("Abilities:\n-Slow: This unit gets -1 Move.\n-Rooted")
    written = write_template(template.entries, template.strays)
    assert written == "Abilities:\n-Rooted\n-Slow: This unit gets -1 Move."


def test_an_unknown_keyword_carries_a_definition_to_start_from():
    (problem,) = validate(card("-Rooted, Swift 2 (This unit gets +2 Move.)"), VOCABULARY)
    assert (problem.level, problem.code, problem.column) == ("unread", "unknown-keyword", 10)
    assert problem.undefined == Definition("keyword", "Swift N", "This unit gets +N Move.")
    (granted,) = validate(card(spell("Target ally gains Flying for 2 turns.")), VOCABULARY)
    assert granted.undefined == Definition("keyword", "Flying")


@pytest.mark.parametrize(
    "text, fixed", [("-Roted", "-Rooted"), ("-Plated", "-Plated 1"), ("-Rooted 2", "-Rooted")]
)
def test_a_slip_in_a_keyword_has_a_fix(text, fixed):
    (problem,) = validate(card(text), VOCABULARY)
    assert problem.fix.apply(text) == fixed


@pytest.mark.parametrize(
    "text",
    [
        spell("Put a +1/+1 counter on target ally."),
        spell("Put a +1 ATK counter on target ally."),
        spell("Put a poison counter on target enemy for 2 turns."),
        spell("Deal 2 DMG to target enemy. Remove a charge counter."),
        spell("Remove all negative counters from target ally."),
        spell("Destroy target enemy with 3 doom counters."),
        spell("Stun each enemy. This unit regains 1 Life for each poison counter on them."),
        spell("Put 2 Kaalik Grubs into play in adjacent hexes."),
        spell("Put a Kaalik Grub into play with +1 DMG."),
        spell("Create a Skeleton token in target hex."),
        ability("Whenever this unit hits an enemy, put a poison counter on it."),
    ],
)
def test_what_could_be_meant_otherwise_is_unread(text):
    assert reading(text, VOCABULARY).program is None


def test_stunning_is_played_where_being_stunned_is_passive():
    texts = ("Stun each adjacent enemy.", "Each adjacent enemy is stunned.")
    timings = [reading(ability(text), VOCABULARY).program.timing for text in texts]
    assert timings == ["played", "passive"]


def test_a_definition_is_validated_in_place_and_read_back():
    swift = Definition("keyword", "Swift N", "This unit gets\n+N Mvoe.")
    (problem,) = validate_definition(swift, VOCABULARY)
    assert (problem.level, problem.line, problem.column) == ("unread", 2, 4)
    mended = Definition("keyword", swift.name, problem.fix.apply(swift.text))
    assert validate_definition(mended, VOCABULARY) == []
    assert read_back_definition(mended, VOCABULARY) == [
        "A unit has this while it has Swift. Here N is 2.",
        "Passive: it holds all the time.",
        "This unit gets +2 Move.",
    ]


@pytest.mark.parametrize(
    "definition, code",
    [
        (Definition("keyword", "Rooted", "This unit has Rooted."), "includes-itself"),
        (Definition("keyword", "Swift N", "This unit gets +1 Move."), "unused-number"),
        (Definition("keyword", "Dazed", verb="stun"), "repeated-verb"),
        (Definition("house rule", "Lead", "Explorers get +1 DEF."), "many-times-over"),
        (Definition("terrain", "lava", "Deal 1 DMG to target enemy."), "target-no-range"),
    ],
)
def test_a_definitions_problems(definition, code):
    assert [problem.code for problem in validate_definition(definition, VOCABULARY)] == [code]


def test_definitions_are_written_as_they_are_read():
    assert read_definitions(VOCABULARY.definitions.as_dict()) == VOCABULARY.definitions


@pytest.mark.parametrize(
    "document, message",
    [
        ({"keywords": "Rooted"}, '"keywords" must be a list'),
        ({"counters": [{"text": "x"}]}, "counters, item 1: A counter needs a name"),
        ({"keywords": [{"name": "A", "txet": ""}]}, "no key .*Did you mean text"),
        ({"keywords": [{"name": "Plated 2"}]}, "end it with N"),
        ({"keywords": [{"name": "Swift N"}, {"name": "swift"}]}, "item 2: Two keywords"),
    ],
)
def test_a_faulty_definition_names_its_place(document, message):
    with pytest.raises(BadInput, match=message):
        read_definitions(document)


def test_renaming_a_keyword_rewrites_its_name_and_its_verb():
    old = VOCABULARY.definitions.find("keyword", "Stunned")
    text = "Abilities:\n-Rooted, Stunned (Zzz.)\n-Stun; Range 1: Stun a stunned enemy for 1 turn."
    assert rename_definition(
        text, old, Definition("keyword", "Addled", verb="addle"), VOCABULARY
    ) == ("Abilities:\n-Rooted, Addled (Zzz.)\n-Stun; Range 1: Addle an addled enemy for 1 turn.")


def test_renaming_leaves_the_same_word_where_it_means_something_else():
    text = ability("Put an armor counter on this unit. It gains +1 Armor for 1 turn.")
    counter = rename_definition(
        text, Definition("counter", "armor"), Definition("counter", "rust"), VOCABULARY
    )
    assert counter == text.replace("an armor counter", "a rust counter")
    assert not uses_definition(
        ability("This unit gets +1 Reach."), Definition("keyword", "Reach"), VOCABULARY
    )
    poison = VOCABULARY.definitions.find("counter", "poison")
    renamed = rename_definition(
        poison.text, poison, Definition("counter", "venom"), VOCABULARY, True
    )
    assert renamed == poison.text.replace("poison", "venom")
