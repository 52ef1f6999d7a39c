import json
from io import StringIO

import pytest
from django.core.management import call_command

from cards.catalogue.renaming import rename_row
from cards.engine.hexes import Hex
from cards.errors import BadInput
from cards.history.reverting import revert
from cards.library import current_edition
from cards.models import Batch, Map, Terrain
from cards.spreadsheets import map_section
from cards.versions.freezing import freeze
from tests.checking import Table
from tests.forms import form_on

pytestmark = pytest.mark.django_db


def saved():
    return {each.name: each for each in current_edition().maps}


def test_three_fair_maps_are_shipped_and_one_has_dirt():
    assert len(saved()) == 3 and "dirt" in saved()["The Burrows"].terrain_labels()
    for each in saved().values():
        assert {
            Hex(-q, -r): name for (q, r), name in each.board.terrain.items()
        } == each.board.terrain
        assert [Hex(-q, -r) for q, r in each.starts[1]] == list(each.starts[2])


def test_a_map_is_drawn_saved_and_deployed_on(as_designer, samples):
    table = Table(as_designer)
    table.edit("paint", at=[0, 0], terrain="dirt")
    for player, at in ((1, [0, 1]), (1, [1, 1]), (1, [1, 1]), (2, [0, -1])):
        table.edit("start", at=at, player=player)
    form_on(as_designer, f"/maps/new/?s={table.view['link']}", has="name").send(name="Pit")
    assert saved()["Pit"].starts == {1: (Hex(0, 1),), 2: (Hex(0, -1),)}
    assert Batch.objects.latest("pk").row_changes.count() == 1

    table = Table(as_designer)
    table.edit("map", name="pit")
    board = table.edit("deploy", teams=["random", "random"])["board"]
    assert {(each["player"], each["place"]) for each in board["tokens"]} == {(1, "F5"), (2, "D5")}
    assert [each["label"] for each in board["hexes"] if each["terrain"] == "dirt"] == ["E5"]


def test_a_stale_page_does_not_replace_a_colleagues_drawing(as_designer):
    row, forms = Map.objects.get(name="Two Fords"), []
    for terrain in ("dirt", "stone"):
        table = Table(as_designer)
        table.edit("map", name=row.name)
        link = table.edit("paint", at=[0, 0], terrain=terrain)["link"]
        forms.append(form_on(as_designer, f"/maps/{row.pk}/edit/?s={link}", has="name"))
    forms[0].send()
    assert b"just redrawn" in forms[1].send().content
    assert saved()["Two Fords"].board.terrain_at(Hex(0, 0)) == "dirt"


def test_maps_follow_a_terrains_rename_but_a_version_keeps_its_own():
    version = freeze("0.1")
    rename_row(Terrain.objects.get(name="dirt"), "loam", in_texts=True)
    assert "loam" in saved()["The Burrows"].terrain_labels()
    assert "dirt" in version.edition.maps.named("the burrows").terrain_labels()


@pytest.mark.parametrize("suffix", ["json", "xlsx"])
def test_maps_are_exported_and_imported(samples, tmp_path, suffix):
    before, path = saved(), tmp_path / f"game.{suffix}"
    call_command("export_cards", "--definitions", "-o", path, stdout=StringIO())
    Map.objects.all().delete()
    call_command("import_cards", path, stdout=StringIO(), stderr=StringIO())
    assert saved() == before


def test_a_typed_row_is_read_or_its_fault_named():
    row = {"name": "Pit", "terrain": "Dirt: e5, e4; water: A5", "player_1": "I3"}
    read = map_section.read(row, current_edition()).value
    assert read.terrain_labels() == {"dirt": "E4 E5", "water": "A5"}
    with pytest.raises(BadInput, match=r"player 1.*Z9"):
        map_section.read(row | {"player_1": "Z9"}, current_edition())


def test_the_lab_plays_on_a_map(samples):
    out = StringIO()
    call_command("simulate", "--games", 2, "--jobs", 1, "--map", "two fords", "--json", stdout=out)
    assert "Two Fords" in str(json.loads(out.getvalue())["map"])


def test_undo_brings_back_a_deleted_map(as_designer):
    before, row = saved(), Map.objects.get(name="Two Fords")
    as_designer.post(f"/maps/{row.pk}/delete/")
    assert "Two Fords" not in saved()
    revert(Batch.objects.latest("pk"))
    assert saved() == before
