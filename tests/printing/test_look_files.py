"""Layouts, looks and crops in history, in card files and in print runs."""

import io
import json
from dataclasses import replace

import pytest
from django.core.management import CommandError, call_command
from PIL import Image

from cards.art import store_art, stored_art
from cards.catalogue.fields import save_field
from cards.catalogue.looks import remove_layout, save_crop, save_layout, save_look
from cards.catalogue.recording import recording
from cards.catalogue.renaming import rename_row
from cards.catalogue.store import store
from cards.edition.layouts import LayoutBox
from cards.edition.looks import Crop, Look, Looks
from cards.edition.shipped_layouts import CLASSIC
from cards.history.reverting import revert
from cards.language.schema import Field
from cards.library import current_edition
from cards.models import ArtCrop, Batch, CardField, ChosenLook, Faction, TeamLayout, Unit
from printing.faces import faces_in, fingerprint
from tests.printing.paperwork import SEER


def picture(colour, size=(50, 70)):
    Image.new("RGBA", size, colour).save(png := io.BytesIO(), "PNG")
    return store_art(png.getvalue())


def prints():
    return {face.name: fingerprint(face) for face in faces_in(current_edition())}


def changed_since(before):
    return {name for name, now in prints().items() if before[name] != now}


@pytest.fixture
def dressed(cast):
    frame = LayoutBox("picture", 0, 0, 180, 252, picture=picture((0, 0, 0, 90)))
    words = LayoutBox("words", 20, 60, 90, 12, words='<b>"Żółw"</b>', hugs=True, opacity=0.5)
    save_layout(replace(CLASSIC, name="Framed", boxes=(*CLASSIC.boxes, frame, words), flows=False))
    save_look(Look("faction", "Kaalik", "Framed", picture("red"), picture("blue")))
    save_look(Look("all", layout="Text-heavy"))
    store([replace(SEER, art=(art := picture("green")))])
    save_crop(art, Crop(0.25, 0.75, 2))


def test_looks_are_plain_json(dressed):
    looks = current_edition().looks
    assert Looks.from_dict(json.loads(json.dumps(looks.as_dict()))) == looks


@pytest.mark.parametrize("ending", ["yaml", "json", "xlsx", "zip"])
def test_an_export_with_definitions_brings_back_every_look(dressed, tmp_path, ending):
    looks, before, path = current_edition().looks, prints(), tmp_path / f"game.{ending}"
    call_command("export_cards", "-o", path, "--definitions", verbosity=0)
    for model in (TeamLayout, ChosenLook, ArtCrop):
        model.objects.all().delete()
    for name in looks.pictures():
        stored_art(name).unlink()
    call_command("import_cards", path, stdout=io.StringIO())
    assert current_edition().looks == looks
    assert all(map(stored_art, looks.pictures()))
    assert prints() == before


@pytest.mark.parametrize(
    ("box", "said"),
    [
        ({"size": 5}, "size must be from 6.5"),
        ({"picture": "https://example.invalid/a.png"}, "name of an uploaded picture"),
        ({"picture": "../secret_key"}, "name of an uploaded picture"),
        ({"fill": "url(x)"}, "must be a colour"),
        ({"x": 170}, "runs off the card"),
        ({"x": "nan"}, "must be from"),
        ({"color": "gold"}, "colour"),
    ],
)
def test_a_bad_layout_in_a_file_is_refused_with_its_place(db, tmp_path, box, said):
    box = {"shows": "picture", "x": 0, "y": 0, "width": 20, "height": 20} | box
    (path := tmp_path / "game.json").write_text(
        json.dumps({"layouts": [{"name": "Odd", "boxes": [box]}]})
    )
    with pytest.raises(CommandError) as refused:
        call_command("import_cards", path, stdout=(out := io.StringIO()), stderr=out)
    assert "Box 1" in (message := out.getvalue() + str(refused.value))
    assert said in message
    assert not TeamLayout.objects.exists()


def test_only_the_cards_whose_look_changes_are_due_for_a_reprint(cast):
    store([replace(SEER, art=(art := picture("green")))])
    before = prints()
    save_layout(replace(CLASSIC, name="Same"))
    save_look(Look("all", layout="Same"))
    assert changed_since(before) == set()
    for part in ({"layout": "Full art"}, {"back": picture("red")}, {"emblem": picture("red")}):
        save_look(Look("role", "explorer", **part))
        assert changed_since(before) == {"Tyralith"}
    save_look(Look("role", "explorer"))
    save_crop(art, Crop(0.2, 0.2, 1))
    assert changed_since(before) == {"Kaalik Seer"}


def test_a_field_makes_a_card_due_only_if_its_layout_shows_it(cast):
    save_field(Field("Cost", "number"))
    before = prints()
    store([SEER.updated({"cost": 3})])
    assert changed_since(before) == set()
    save_look(Look("all", layout="Text-heavy"))
    before = prints()
    store([SEER.updated({"cost": 4})])
    assert changed_since(before) == {"Kaalik Seer"}
    assert Unit.objects.get(name=SEER.name).revision == 2


def test_looks_and_boxes_follow_a_rename_and_its_undoing(cast):
    save_field(Field("Cost", "number"))
    rename_row(Faction.objects.get(name="Kaalik"), "Hive", in_texts=False)
    renaming = Batch.objects.latest("pk")
    box = LayoutBox("field", 9, 40, 20, 20, field="cost")
    row = save_layout(replace(CLASSIC, name="Priced", boxes=(box,)))
    save_look(Look("faction", "Hive", "Priced"))
    rename_row(CardField.objects.get(name="Cost"), "Price", in_texts=False)
    row.refresh_from_db()
    save_layout(replace(row.value, name="Shop"), row)
    revert(renaming)
    layout = current_edition().looks.of(SEER).layout
    assert (layout.name, layout.own_boxes) == ("Shop", {"price"})


def test_removing_a_layout_can_be_undone(dressed):
    before = prints()
    with recording():
        remove_layout(TeamLayout.objects.get())
    assert current_edition().looks.of(SEER).layout.name == "Text-heavy"
    revert(Batch.objects.latest("pk"))
    assert prints() == before
