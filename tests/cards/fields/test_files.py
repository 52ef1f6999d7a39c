"""Fields and roles through import and export."""

import json

import pytest

from cards.language.schema import Field, Schema
from cards.library import current_schema
from cards.models import Batch, Unit
from tests.cards.fields.game import GAME, imported, undo
from tests.cards.spreadsheets.files import run, save, stored, workbook

pytestmark = pytest.mark.django_db


def test_one_file_brings_fields_roles_and_values_as_one_change(tmp_path):
    assert "New field: Will (type: stat)" in imported(tmp_path).out
    seer = stored()["Seer"]
    assert (seer.move, dict(seer.extra)) == (3, {"will": 4, "rarity": "common", "mana cost": 10})
    assert stored()["Bog"].role == "terrain card"
    assert [card["problems"] for card in json.loads(run("lint_cards", "--json").out)] == [[]] * 3
    assert "0 added, 0 changed, 3 left alone" in imported(tmp_path).out
    assert Batch.objects.count() == 1
    undo()
    assert (stored(), current_schema()) == ({}, Schema())


@pytest.mark.parametrize("ending", ["json", "yaml", "xlsx", "zip"])
def test_an_export_with_definitions_rebuilds_the_game(game, tmp_path, ending):
    before, path = (stored(), current_schema()), tmp_path / f"all.{ending}"
    assert run("export_cards", "-o", path, "--definitions").status == 0
    undo()
    assert run("import_cards", path).status == 0
    assert (stored(), current_schema()) == before


def test_a_csv_holds_the_values_and_has_no_room_for_definitions(game, tmp_path):
    path = tmp_path / "cards.csv"
    assert run("export_cards", "-o", path, "--definitions").status == 2
    run("export_cards", "-o", path)
    assert "will,rarity,mana cost,artist" in path.read_text()
    assert "3 left alone" in run("import_cards", path).out


def test_a_column_becomes_a_field_of_the_type_that_fits(tmp_path):
    rows = [f"C{n};{n},5;{'Rare' if n % 2 else 'Common'};00{n};{n}" for n in range(6)]
    content = "\n".join(["Name;Cost;Rarity;Code;Will", *rows])
    assert '--column "Cost=new"' in imported(tmp_path, content, "c.csv").out
    kept = [f"--column={each}" for each in ("Cost=new", "Rarity=new", "Code=new", "Will=new:stat")]
    imported(tmp_path, content, "c.csv", *kept)
    assert current_schema().fields == (
        Field("Cost", "number"),
        Field("Rarity", "choice", ("Common", "Rare")),
        Field("Code", "text"),
        Field("Will", "stat"),
    )
    assert dict(stored()["C1"].extra) == {"cost": 1.5, "rarity": "Rare", "code": "001", "will": 1}
    assert "6 left alone" in imported(tmp_path, content, "c.csv", *kept).out


def test_tabs_as_people_type_them(tmp_path):
    fields = [["Our fields"], [], ["Field", "TYPE", "Options", "Why"], ["Rarity", "Choice", "a, b"]]
    items = [["Name", "RARITY"], ["Lamp", "B"]]
    imported(tmp_path, workbook(Items=items, Fields=fields, Roles=[["Role"], ["Item"]]), "c.xlsx")
    assert (stored()["Lamp"].role, stored()["Lamp"].value("rarity")) == ("item", "b")


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        ("- {name: Seer, rarity: mythic}", 'Rarity must be common or rare, not "mythic"'),
        ("- {name: Seer, will: lots}", "Will must be a whole number"),
        ("- {name: Seer, mana cost: '1,500'}", "could mean thousands"),
        ("- {name: Seer, mana cost: '1.200'}", "could mean thousands"),
        ("- {name: Seer, role: itme}", "Did you mean item"),
        ("fields: [{name: Rarity, choices: [rare]}]", "Seer: The card's stored Rarity must be"),
        ("roles: [{name: relic, fields: [wil]}]", "item 1: There is no stat or field called"),
    ],
)
def test_a_fault_stores_nothing(game, tmp_path, content, fault):
    done = run("import_cards", save(tmp_path, "c.yaml", content))
    assert done.status == 1 and fault in done.error
    assert Batch.objects.count() == 1


def test_a_new_type_converts_the_stored_values(game, tmp_path):
    imported(tmp_path, "fields: [{name: Mana cost, type: text}]")
    assert stored()["Seer"].value("mana cost") == "10"
    undo()
    assert stored()["Seer"].value("mana cost") == 10


def test_a_file_of_cards_brings_its_fields_to_a_scenario(tmp_path):
    scenario = {
        "units": [{"id": "s", "card": "Seer", "player": 1, "at": [0, 0]}],
        "expect": {"units": {"s": {"will": 4, "move": 3}}},
    }
    paths = save(tmp_path, "s.json", json.dumps(scenario)), save(tmp_path, "c.yaml", GAME)
    assert run("check_scenario", paths[0], "--cards", paths[1]).status == 0
    assert current_schema() == Schema()


def test_a_value_that_is_not_printed_makes_no_new_revision(game, tmp_path):
    imported(tmp_path, "fields: [{name: Artist, hidden: true}]")
    imported(tmp_path, "[{name: Bog, artist: Ann}, {name: Seer, will: 5}]")
    revisions = dict(Unit.objects.values_list("name", "revision"))
    assert (revisions["Bog"], revisions["Seer"]) == (1, 2)


def test_a_row_that_totals_decimals_is_no_card(game, tmp_path):
    imported(tmp_path, "Name,Mana cost\nA,2.5\nB,1.1\nTotal,3.6", "c.csv")
    assert "Total" not in stored()


def test_an_unknown_role_says_where_to_add_it_and_nothing_of_the_stats_it_lacks(tmp_path):
    (path := tmp_path / "items.csv").write_text("Name,Role,Life,Text\nRope,Item,,Tie a knot.\n")
    result = run("import_cards", path)
    assert (result.status, "Edit, Roles" in result.error) == (1, True)
    assert "missing-stat" not in result.out and "stray-line" not in result.out
