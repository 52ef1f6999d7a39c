"""Factions, types and terrains are the team's own words, in the singular and the plural."""

import pytest

from cards.language import tree as t
from cards.language.meanings import meanings
from cards.language.renaming import names_word, rename_word
from cards.language.vocabulary import Vocabulary
from tests.cards.language.lines import VOCABULARY, ability, reading, spell


@pytest.mark.parametrize(
    "name, typed",
    [
        ("Elf", "Elves"),
        ("Wolf", "wolves"),
        ("Kaalik", "Kaalik"),
        ("Kaalik", "Kaaliks"),
        ("Harpy", "Harpies"),
        ("Lich", "Liches"),
        ("Human", "Humans"),
        ("Lizardman", "Lizardmen"),
        ("Fungus", "Fungi"),
        ("Merfolk", "Merfolk"),
        ("Deep One", "Deep Ones"),
        ("Mi-Go", "Mi–Go units"),
        ("K'tharr", "K’tharr allies"),
        ("Żółw", "Z\u0307o\u0301łw units"),
        ("Host", "Host units"),
    ],
)
def test_a_name_is_known_from_its_row_alone(name, typed):
    program = reading(spell(f"All {typed} regain 1 Life."), Vocabulary(types=[name])).program
    assert t.find(program, t.Tribe) == [t.Tribe((name,))]


def test_no_name_is_built_in():
    nothing = Vocabulary(terrains=())
    for effect in ("Each Kaalik unit loses 1 Life.", "Move this unit to target dirt hex."):
        assert reading(spell(effect), nothing).program is None


def test_a_type_named_like_a_word_of_the_language_is_not_guessed_at():
    problems = reading(
        spell("Each wounded unit loses 1 Life."), Vocabulary(types=["Wounded"])
    ).problems
    assert [problem.code for problem in problems] == ["ambiguous"]


@pytest.mark.parametrize("name", ["Unit", "Allies", "Enemy", "Explorer", "assistant"])
def test_a_type_named_like_a_noun_of_the_rules_changes_no_text(name):
    text = spell("Each unit and target explorer take 1 DMG. Allies and enemies regain 1 Life.")
    text += " Each assistant can't move for 1 turn."
    assert reading(text, Vocabulary(types=[name])).program == reading(text).program is not None
    assert rename_word(text, name, "Elf") == text


def test_renaming_follows_plurals_and_articles_and_spares_other_words():
    text = (
        "Abilities:\r\n-Elf Song: Elves get +1 ATK while an elf is adjacent\r\n  to an Elf's shelf."
    )
    assert rename_word(text, "Elf", "Harpy") == (
        "Abilities:\r\n-Elf Song: Harpies get +1 ATK while a Harpy is adjacent\r\n"
        "  to a Harpy's shelf."
    )
    assert names_word(text, "elf") and not names_word(text, "Song") and not names_word(text, "she")


def test_a_renamed_terrain_keeps_the_capital_of_its_sentence():
    text = spell("Forest hexes become dirt.")
    assert rename_word(text, "forest", "old wood") == spell("Old wood hexes become dirt.")


@pytest.mark.parametrize(
    "text, words",
    [
        (spell("Pull each enemy 1 hex toward this unit."), {"move", "pull", "area"}),
        (spell('Target enemy gains "This unit gets -1 DMG".'), {"grant", "debuff"}),
        (ability("This unit gets +1 DMG."), {"buff", "passive"}),
        (spell("Deal 1 DMG to the moon."), set()),
    ],
)
def test_meanings_come_from_the_tree(text, words):
    assert meanings(text, VOCABULARY) == words
