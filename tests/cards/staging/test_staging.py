from dataclasses import replace

import pytest

from cards.catalogue.samples import sample_edition, sample_records
from cards.edition import Edition
from cards.errors import BadInput
from cards.language.definitions import Definition
from cards.language.record import CardRecord
from cards.language.template import HEADINGS, read_template
from cards.language.understanding import read_card
from cards.scenarios.runner import check
from cards.staging.changes import changes
from cards.staging.search import line_alone, stage
from tests.cards.language.lines import VOCABULARY, ability, card, spell
from tests.cards.language.test_corpus import ROWS

EDITION = Edition(vocabulary=VOCABULARY)


def watched(text, **fields):
    staged = stage(card(text, **fields), EDITION)
    assert staged.shows_something
    return check(staged.scenario, EDITION)


def test_a_spell_is_cast_beside_a_bystander():
    units = watched(spell("Deal 2 DMG to target Elf enemy."))["units"]
    assert {name: unit["life"] for name, unit in units.items()} == {
        "this": 5,
        "enemy": 8,
        "ally": 10,
    }


@pytest.mark.parametrize("condition", ["it is an Elf", "this unit is engaged"])
def test_a_condition_is_met_though_its_effect_changes_nothing_new(condition):
    text = spell(f"Deal 2 DMG to target enemy. If {condition}, the target loses 1 Life.")
    assert watched(text)["units"]["enemy"]["life"] == 7


def test_a_trigger_is_set_off():
    result = watched(ability("Whenever this unit is hit by an attack, deal 1 DMG to the attacker."))
    assert result["units"]["enemy"]["life"] == 9


def test_a_condition_is_made_true():
    result = watched(ability("If this unit is attached and in a forest hex, it gets +2 DEF."))
    assert result["units"]["this"]["def"] == 12 and result["units"]["this"]["attached_to"]


@pytest.mark.parametrize("event", ["dies", "regains Life", "takes damage"])
def test_a_host_is_given_and_has_it_happen(event):
    result = watched(ability(f"Whenever this unit's host {event}, this unit regains 1 Life."))
    assert any("Test regains 1 Life" in each["text"] for each in result["events"])


def test_a_printed_keyword_is_seen_to_work():
    edition = EDITION.with_definitions([Definition("keyword", "Rooted", "This unit can't move.")])
    staged = stage(card("Abilities:\n-Rooted"), edition)
    assert staged.ruling.verdict == "illegal" and "move" in staged.scenario["steps"][-1]
    assert stage(card(spell("Each ally with Rooted regains 2 Life.")), edition).shows_something


@pytest.mark.parametrize(
    ("line", "change"),
    [
        (": This unit can't get poison counters.", "poison counters: 0 in place of 1"),
        (": This unit can't be stunned.", "is without Stunned"),
        (": Whenever an ally enters play, it gets +1 DMG.", "DMG 1 in place of 0"),
        (": Whenever this unit gets a poison counter, it gets +1 DMG.", "DMG 3 in place of 2"),
        (": If this unit has 5 or more rage counters, it gets +2 DMG.", "DMG 4 in place of 2"),
        (": This unit's spells get +1 Range.", "Allowed Test casts"),
        (": Enemies can't enter this unit's hex.", "Not allowed Enemy moves"),
        ("; Range 2: Target stunned unit is no longer stunned.", "is without Stunned"),
        ("; Range 2: Return a dead ally to play with 3 Life.", "enters play"),
        (": When this unit enters play, it gets +1 DMG.", "DMG 3 in place of 2"),
        (": When this unit becomes engaged, it gets +1 DEF for 2 turns.", "DEF 11 in place of 10"),
        (": This unit's Armor can't be reduced.", "Armor 1 in place of 0"),
        (": Local allies may reroll attack rolls of 1.", "Enemy Life 7 in place of 10"),
        (": If you control no other assistants, this unit gets +2 ATK.", "ATK 2 in place of 0"),
        (": When attached to an Elf, this unit's spells get +2 Range.", "Allowed Test casts"),
        (": When this unit dies, return it to play at the start of your next turn.", "enters play"),
        (": Sacrifice this unit: Deal 4 DMG to each local unit.", "Life 6 in place of 10"),
        ("; Range 2: Deal 3 DMG to target enemy that was dealt DMG this turn.", "Life 4 in place"),
        ("; Range 2: Create a Leech token (Life 2) attached to target enemy.", "enters play"),
        ("; Range 2: Deal 1 DMG to target enemy. It can't move for 2 turns.", "Life 9 in place"),
    ],
)
def test_what_a_line_waits_for_is_brought_about(line, change):
    edition = EDITION.with_definitions([Definition("keyword", "Stunned", "This unit can't move.")])
    staged = stage(card(f"Abilities:\n-Test{line}", armor=int("Armor" in line)), edition)
    assert change in "; ".join(" ".join(each) for each in changes(staged))


def test_each_mode_can_be_watched():
    record = card(spell("Choose one: Deal 2 DMG to target enemy; or target ally regains 2 Life."))
    assert [changes(stage(record, EDITION, mode)) for mode in (1, 2)] == [
        [("Enemy", "Life 8 in place of 10")],
        [("Ally", "Life 7 in place of 5")],
    ]


def test_each_mode_of_a_trigger_can_be_watched():
    modes = "this unit gets +1 DEF for 2 turns; or this unit gets +2 Move for 2 turns."
    record = card(ability(f"At the start of your turn, choose one: {modes}"))
    assert [changes(stage(record, EDITION, mode)) for mode in (1, 2)] == [
        [("Test", "DEF 11 in place of 10")],
        [("Test", "Move 4 in place of 2")],
    ]


def test_nothing_happens_but_what_the_line_needs():
    staged = stage(card(ability("At the start of your turn, this unit gets +1 DEF.")), EDITION)
    assert [step for step in staged.scenario["steps"] if step != "end_turn"] == []


def test_a_token_that_the_line_names_is_on_the_board():
    edition = EDITION.with_records([CardRecord("Grub", "token", life=2, dmg=1)])
    staged = stage(card(ability("Your Grubs get +1 DMG.")), edition)
    assert changes(staged) == [("Grub", "DMG 2 in place of 1")]


def test_the_turns_that_a_cast_takes_up_are_not_put_down_to_the_line():
    record = card(spell("This spell can't be countered. Deal 2 DMG to target enemy."))
    assert changes(stage(record, EDITION)) == [("Enemy", "Life 8 in place of 10")]


def test_a_ban_is_shown_by_the_step_that_it_refuses():
    result = watched(spell("Target enemy can't attack for 2 turns."))
    assert result["verdict"] == "illegal" and "effect.forbid" in result["rules"]


def test_a_later_effect_is_waited_for():
    text = spell("Choose target hex. In 2 turns, deal 4 DMG to each enemy in that hex.")
    assert 6 in [unit["life"] for unit in watched(text)["units"].values()]


def test_a_card_with_no_stats_and_a_bystanders_name_is_staged():
    staged = stage(CardRecord("enemy", text=spell("Target ally regains 2 Life.")), EDITION)
    assert staged.shows_something and staged.ruling.notes == []


def test_a_line_that_does_nothing_is_played_and_said_to():
    staged = stage(card(spell("Deal DMG to target enemy equal to its Armor.")), EDITION)
    assert not staged.shows_something and staged.scenario["steps"][0]["cast"] == "Test"


def test_an_unread_line_is_refused():
    with pytest.raises(BadInput, match="doesn't understand"):
        stage(card(spell("Juggle.")), EDITION)


def lines_of(records, edition):
    readings = ((each, read_card(each.text, edition.vocabulary)) for each in records)
    lines = {one.entry: record for record, some in readings for one in some if one.program}
    return [
        replace(record, text=line_alone(entry, entry not in read_template(record.text).entries))
        for entry, record in lines.items()
    ]


def test_every_line_of_the_samples_is_seen_to_work():
    edition = sample_edition()
    lines = lines_of(sample_records(), edition)
    assert [each.text for each in lines if not stage(each, edition).shows_something] == []


def test_nearly_every_line_of_the_corpus_is_seen_to_work():
    records = [card(f"{HEADINGS[section]}\n{line}", armor=1) for section, line, _ in ROWS[::8]]
    lines = lines_of(records, EDITION)
    assert sum(stage(each, EDITION).shows_something for each in lines) >= 0.95 * len(lines)
