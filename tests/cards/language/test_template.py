import pytest

from cards.language.template import Entry, grouped, read_template, replace_entry, write_template

TEXT = """Abilities:
-Latch On; Range 0: Attach this unit to target enemy.
1 Use -Sidestep; Instant; Range 1: Move this unit to target hex.
-Drain: At the end of your turn, this unit's host loses 1 Life.
Spells:
Unlimited Uses -Spark; Range 1: Deal 1 DMG to target enemy.
2 Uses -Mind Blast; Range 3: Deal 1 DMG to target unit
-Psychic Tunneling; Range 3: Move this unit to target dirt hex.
1 Use -Usurp; Range 2: Swap the controllers of two target assistants"""

BLAST = Entry("spells", "Mind Blast", 2, False, 3, "Deal 1 DMG to target unit")


def test_a_spell_takes_the_label_above_it_and_an_ability_does_not():
    template = read_template(TEXT)
    assert [(each.name, each.uses) for each in template.entries] == [
        ("Latch On", None),
        ("Sidestep", 1),
        ("Drain", None),
        ("Spark", None),
        ("Mind Blast", 2),
        ("Psychic Tunneling", 2),
        ("Usurp", 1),
    ]
    assert (template.strays, template.problems) == ((), ())
    assert write_template(template.entries) == TEXT


@pytest.mark.parametrize(
    "text",
    [
        "SPELLS\r\n2 USES – Mind Blast ; RANGE 3 :  Deal 1 DMG to target unit  ",
        "spells:\rtwo uses Mind Blast;range three:Deal 1 DMG to target unit",
        "Spells:\n\n2 Uses:\n  • Mind Blast; Range 3: Deal 1 DMG\n    to target unit\n",
        "\ufeff**Spells:**\n*2 Uses* —Mind Blast; Range 3:\nDeal 1 DMG to target unit",
        "Spells: 2 Uses -Mind Blast; Range 3: Deal 1 DMG to target unit",
        "Spells:\n- 2 Uses - Mind Blast; Range 3: Deal 1 DMG to target unit",
    ],
)
def test_ways_of_typing_one_spell(text):
    assert (read_template(text).entries, read_template(text).problems) == ((BLAST,), ())


def test_a_wrapped_line_may_start_with_a_minus():
    (entry,) = read_template("Abilities:\n-Sap: Its host gets\n-1 Move.").entries
    assert entry.effect == "Its host gets -1 Move."
    assert entry.locate(14, 21) == (3, 1, 7)


def test_no_uses_is_not_unlimited():
    text = "Spells:\n-Zap; Range 1: Zap.\nUnlimited Uses -Zip; Range 1: Zip."
    zap, zip_ = read_template(text).entries
    assert (zap.uses_missing, zap.label, zip_.label) == (True, "", "Unlimited Uses")
    assert write_template([zip_, zap]) == text


def test_groups_print_unlimited_first_then_most_uses_each_label_once():
    lines = ["1 Use -A", "3 Uses -B", "Unlimited Uses -C", "1 Use -D"]
    template = read_template("Spells:\n" + "\n".join(f"{line}; Range 1: X" for line in lines))
    groups = [(g.label, [each.name for each in g.entries]) for g in grouped(template.entries)]
    assert groups == [("Unlimited Uses", ["C"]), ("3 Uses", ["B"]), ("1 Use", ["A", "D"])]


def test_a_line_that_does_not_fit_is_kept_whole():
    text = "a note to self\nSpells:\n2 Uses -Zap Range 3 does things\n3 Uses"
    template = read_template(text)
    kept = ["a note to self", "2 Uses -Zap Range 3 does things", "3 Uses"]
    assert [stray.text for stray in template.strays] == kept
    assert [each.text for each in read_template(write_template([], template.strays)).strays] == kept


def test_replacing_an_entry_leaves_the_rest_as_typed():
    text = "spells\r\n2 uses – mind blast; range 3: Deal 1 DMG\r\n to it\r\n- Other; Range 1: Y"
    new = Entry("spells", "Brain Blast", 9, False, 4, "Deal 2 DMG.")
    assert replace_entry(text, new, "Mind Blast") == (
        "spells\r\n2 uses – Brain Blast; Range 4: Deal 2 DMG.\r\n- Other; Range 1: Y"
    )
