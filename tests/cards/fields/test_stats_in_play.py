"""A stat of the team's, and a renamed one, in card text and in scenarios."""

import json
import pickle

import pytest

from cards.edition import Edition
from cards.errors import BadInput
from cards.language.record import CardRecord
from cards.language.schema import Schema
from cards.language.schema_reading import read_schema
from cards.language.stat_renaming import rename_stat
from cards.language.understanding import read_card
from cards.language.validation import validate
from cards.language.vocabulary import Vocabulary
from cards.rules.book import current_book
from cards.scenarios.reading import read_scenario
from cards.scenarios.runner import play

RENAMED = {
    "life": "Hit Points",
    "move": "Speed",
    "atk": "Aim",
    "dmg": "Hitting Power",
    "def": "Guard",
}
FIELDS = [{"name": "Will", "type": "stat"}, {"name": "Armor", "hidden": True}]
FIELDS += [{"name": name, "renames": key} for key, name in RENAMED.items()]
SCHEMA = read_schema({"fields": FIELDS, "roles": ["item"]})
STATS = {"life": 9, "move": 2, "atk": 1, "def": 10, "dmg": 2, "reach": 1}


def ruling(effect, **target):
    text = f"Spells:\n1 Use -Try; Range 3: {effect}"
    scenario = {
        "fields": FIELDS,
        "roles": ["item"],
        "cards": [
            {"name": "Seer", **STATS, "will": 4, "text": text},
            {"name": "Imp", **STATS, "will": 2, **target},
        ],
        "units": [
            {"id": "seer", "card": "Seer", "player": 1, "at": [0, 0]},
            {"id": "imp", "card": "Imp", "player": 2, "at": [2, 0]},
        ],
        "steps": [{"cast": "Try", "by": "seer", "target": "imp"}, "attack_step", "resolve"],
    }
    return play(read_scenario(scenario, Edition())).as_dict()


@pytest.mark.parametrize(
    ("effect", "key", "value"),
    [
        ("Target enemy gets +3 Will until end of turn.", "will", 5),
        ("Target enemy gets -5 Will until end of turn.", "will", 0),
        ("Deal DMG equal to this unit's Will to target enemy.", "life", 5),
        ("Deal 1 DMG to target enemy with 2 Will or less.", "life", 8),
        ("Target enemy gets +1 Speed until end of turn.", "move", 3),
        ("Target enemy gets +1 Move until end of turn.", "move", 3),
        ("Deal 2 Hitting Power to target enemy.", "life", 7),
        ("Target enemy loses 3 Hit Points.", "life", 6),
        ("Target enemy gets +2 Armor until end of turn.", "armor", 2),
    ],
)
def test_card_text_reads_and_changes_it(effect, key, value):
    result = ruling(effect)
    assert (result["verdict"], result["units"]["imp"][key]) == ("legal", value)


def test_a_ruling_uses_the_teams_words_and_leaves_a_hidden_blank_unsaid():
    effect = "Target enemy gets +1 Move and +1 {will} until end of turn."
    said = json.dumps(ruling(effect, will=None)["events"])
    assert "+1 Speed" in said and "Will is blank" in said and "Armor" not in said


def test_a_blank_stat_of_the_teams_goes_unsaid_if_no_text_names_it():
    assert "Will" not in json.dumps(ruling("Deal 1 DMG to target enemy.", will=None)["events"])


def test_a_stat_limits_targets():
    assert ruling("Deal 1 DMG to target enemy with 1 Will or less.")["verdict"] == "illegal"


def test_an_item_is_no_unit():
    with pytest.raises(BadInput, match="Imp has the role item"):
        ruling("Deal 1 DMG to target enemy.", role="item")


def test_only_a_unit_is_warned_of_blank_stats_and_unread_text():
    vocabulary = Vocabulary(schema=SCHEMA)
    unit = CardRecord("Imp").updated(STATS)
    assert [each.message for each in validate(unit, vocabulary)] == [
        "Will is blank, so it counts as 0."
    ]
    assert validate(CardRecord("Lamp", "item", text="Any words at all"), vocabulary) == []


@pytest.mark.parametrize(
    ("old", "new", "before", "after"),
    [
        ("Move", "Speed", "Move this unit 1 hex. It gets +1 Move.", "{} gets +1 Speed."),
        ("Move", "Speed", "This unit can't move. Its move is 0.", "{} Speed is 0."),
        ("Will", "Nerve", "It will get +1 ATK and will.", "{} and Nerve."),
        ("Will", "Nerve", "Put a Will counter on it for each point of Will.", "{} of Nerve."),
    ],
)
def test_renaming_leaves_the_same_word_alone_where_it_is_no_stat(old, new, before, after):
    ending = after.removeprefix("{}")
    kept = " ".join(before.split()[: -len(ending.split())])
    line = "Abilities:\n-Will to Move: "
    assert rename_stat(line + before, old, new) == line + kept + ending


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ({"name": "Cost"}, "needs a type"),
        ({"name": "Cost", "type": "numbr"}, "Did you mean number"),
        ({"name": "Notes", "type": "text"}, "is taken"),
        ({"name": "Health", "type": "stat"}, "as the stat life"),
        ({"name": "ATK", "renames": "move"}, "already a field called ATK"),
        ({"name": "Rarity", "type": "choice"}, "needs a list of choices"),
        ({"name": "Player", "type": "stat"}, "The rules use the word"),
    ],
)
def test_a_field_that_cant_work_is_refused(field, cause):
    with pytest.raises(BadInput, match=f"fields, item 1: .*{cause}"):
        read_schema({"fields": [field]})


def test_a_schema_survives_json_and_pickling():
    assert Schema.from_dict(json.loads(json.dumps(SCHEMA.as_dict()))) == SCHEMA
    vocabulary = pickle.loads(pickle.dumps(Vocabulary(schema=SCHEMA)))
    assert read_card("Abilities:\n-Calm: This unit gets +1 Will.", vocabulary)[0].program


def test_the_rulebook_names_the_teams_stats(game):
    rules = current_book().rules
    assert "Life, Speed, ATK, DEF, DMG, Armor and Will." in str(rules["game.stats"].wording.html)
    assert "may move once, hex by hex, as far as its Speed" in rules["move.once"].wording.html
