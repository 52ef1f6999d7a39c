"""Layouts, looks and crops in history, in card files and in print runs."""

import io
import json
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse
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
from cards.language.record import CardRecord
from cards.language.schema import Field
from cards.library import current_edition
from cards.models import ArtCrop, Batch, CardField, ChosenLook, Faction, TeamLayout, Unit
from printing.faces import faces_in, fingerprint
from printing.fonts.uploads import add_font
from printing.models import TeamFont
from printing.revisions import settle_revisions
from ruin_site.models import Studio
from tests.cards.fields.game import imported
from tests.forms import form_on
from tests.printing.paperwork import SEER, sheets, text_of
from tests.printing.test_fonts import RUNES, font_of


def picture(colour, size=(50, 70)):
    Image.new("RGBA", size, colour).save(png := io.BytesIO(), "PNG")
    return store_art(png.getvalue())


def prints():
    settle_revisions()
    return {face.name: fingerprint(face) for face in faces_in(current_edition())}


def changed_since(before):
    return {name for name, now in prints().items() if before[name] != now}


@pytest.fixture
def dressed(cast):
    frame = LayoutBox("picture", 0, 0, 180, 252, picture=picture((0, 0, 0, 90)))
    words = LayoutBox("words", 20, 60, 90, 12, words='<b>"Żółw"</b>', hugs=True, opacity=0.5)
    words = replace(words, font=add_font(font_of(RUNES)).file.name)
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
    for model in (TeamLayout, ChosenLook, ArtCrop, TeamFont):
        model.objects.all().delete()
    files = [Path(settings.MEDIA_ROOT, name) for name in looks.files()]
    for file in files:
        file.unlink()
    call_command("import_cards", path, stdout=io.StringIO())
    assert current_edition().looks == looks
    assert [file.is_file() for file in files] == [True] * 4
    assert prints() == before
    assert TeamFont.objects.get().path in files
    revert(Batch.objects.latest("pk"))
    assert not TeamFont.objects.exists()


def test_the_export_page_zips_the_looks_files_though_no_card_has_art(dressed, as_designer):
    store([SEER])
    answer = as_designer.get("/export/", {"format": "yaml", "definitions": "1"})
    names = zipfile.ZipFile(io.BytesIO(answer.getvalue())).namelist()
    assert set(names) == {"cards.yaml", *current_edition().looks.files()}
    Studio(pk=1, open_to_visitors=True).save()
    answer = Client().get("/export/", {"format": "yaml", "definitions": "1"})
    public = zipfile.ZipFile(io.BytesIO(answer.getvalue())).namelist()
    assert set(names) - set(public) == {TeamFont.objects.get().file.name}


def test_a_font_beside_a_file_must_be_the_one_that_its_layout_names(dressed, tmp_path):
    call_command("export_cards", "-o", path := tmp_path / "game.json", "--definitions", verbosity=0)
    font = TeamFont.objects.get()
    font.path.unlink()
    font.delete()
    (tmp_path / font.file.name).write_bytes(font_of("龍"))
    call_command("import_cards", path, stdout=(out := io.StringIO()), stderr=out)
    assert "has been changed since the export" in out.getvalue()
    assert not TeamFont.objects.exists()


@pytest.mark.parametrize("button", ["Use for all cards", "Copy, and add Cost"])
def test_a_field_that_doesnt_print_leads_to_a_layout_that_shows_it(
    cast, as_designer, tmp_path, button
):
    imported(tmp_path, "Name,Cost\nKaalik Seer,37", "costs.csv", "--column", "Cost=new")
    imported_page = reverse("imported", args=[Batch.objects.latest("pk").pk])
    address = f"/admin/cards/cardfield/{CardField.objects.get(name='Cost').pk}/change/"
    said = as_designer.get(address).text
    assert "Cost isn’t printed, because it has no box in Classic" in said
    assert 'href="/print/layouts/?field=cost"' in said
    assert "/print/layouts/?field=cost" in as_designer.get(imported_page).text
    assert button in as_designer.get("/print/layouts/?field=cost").text
    layout = "Text-heavy"
    if button.startswith("Copy"):
        as_designer.post("/print/layouts/new/", {"source": "Classic", "with_fields": ""})
        layout = TeamLayout.objects.get().name
    as_designer.post("/print/looks/?group=all", {"layout": layout})
    assert "It prints on every card that has it" in as_designer.get(address).text
    assert "Cost 37" in text_of(sheets(faces_in(current_edition()))).replace("\xa0", " ")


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
    assert Unit.objects.get(name=SEER.name).revision == 3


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


def test_a_layout_that_leaves_out_every_stat_of_a_unit_is_warned_of(cast, as_designer):
    said = as_designer.post(
        "/print/looks/?group=role&name=explorer", {"layout": "No stats"}, follow=True
    )
    assert "shows none of the stats of 1 card" in said.text


def test_removing_a_layout_can_be_undone(dressed):
    before = prints()
    with recording():
        remove_layout(TeamLayout.objects.get())
    assert current_edition().looks.of(SEER).layout.name == "Text-heavy"
    revert(Batch.objects.latest("pk"))
    assert prints() == before


def test_two_people_who_move_different_boxes_both_keep_their_work(cast, as_designer):
    url = f"/print/layouts/{save_layout(replace(CLASSIC, name='Ours')).pk}/"
    first, second, third = (form_on(as_designer, url, has="design") for _ in range(3))
    first.send(design=first["design"].replace('"size":13', '"size":12'))
    second.send(design=second["design"].replace('"size":7.5', '"size":7'))
    refused = third.send(design=third["design"].replace('"size":13', '"size":11'))
    assert "someone else changed the same box" in refused.text
    sizes = {box.shows: box.size for box in TeamLayout.objects.get().value.boxes}
    assert (sizes["name"], sizes["type_line"]) == (12, 7)


def test_a_file_name_with_quotation_marks_finds_its_card(cast, as_designer):
    store([CardRecord('Old "Tom"')])
    upload = SimpleUploadedFile("old %22tom%22.png", stored_art(picture("red")).read_bytes())
    row = as_designer.post("/print/art/drop/", {"picture": upload}).text
    assert 'value="Old &quot;Tom&quot;"' in row


def test_dropped_art_replaces_other_art_only_once_that_has_been_said(cast, as_designer):
    store([replace(SEER, art=(theirs := picture("green")))])
    row = {"file": "a.png", "art": picture("red"), "card": "kaalik seer", "replaces": ""}
    assert "has other art" in as_designer.post("/print/art/", row).text
    twice = {key: [value] * 2 for key, value in row.items()}
    assert "Another picture" in as_designer.post("/print/art/", twice).text
    assert Unit.objects.get(name=SEER.name).art == theirs
    as_designer.post("/print/art/", row | {"replaces": theirs})
    assert Unit.objects.get(name=SEER.name).art == row["art"]


def test_a_game_with_its_own_stats_and_roles_prints_its_kit_and_rulebook(db, tmp_path):
    imported(tmp_path)
    store([CardRecord("Sporeling", "token", life=1)])
    for command in ("print_cards", "print_kit", "print_rulebook"):
        call_command(command, "-o", tmp_path / command, stdout=io.StringIO(), stderr=io.StringIO())
    assert "Spore Lantern" in text_of((tmp_path / "print_cards").read_bytes())
    kit = text_of((tmp_path / "print_kit").read_bytes())
    assert ("Sporeling" in kit, "Spore Lantern" in kit) == (True, False)
