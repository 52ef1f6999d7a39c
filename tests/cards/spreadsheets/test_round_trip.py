"""Export and then import changes nothing, and no spreadsheet takes a cell for a formula."""

import csv
import io
import json
import shutil
from contextlib import suppress

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from cards.art import store_art, stored_art
from cards.catalogue.store import Edit, store
from cards.errors import BadInput
from cards.language.record import CardRecord
from cards.language.record_reading import read_record
from cards.models import Batch, Unit
from cards.spreadsheets.card_file import read_card_file
from cards.spreadsheets.formats.writing import WRITERS
from tests.cards.spreadsheets.files import MIND_BLAST, picture, run, save, stored

AWKWARD = [
    *("007", "no", "1:30", "null", "~", "1e3", "3.0", "TRUE", "2026-01-02", "0x1F", "y"),
    *("=1+1", "-Latch", "+1", "@home", "'=1", "'Tis", "''", "'007", '="007"', "#REF!", "'#N/A"),
    *("-", "None", "n/a", "'None", "a <br> b"),
    *("Total", "Explorers", "---", "name", "# x", "a: b", '"quoted"', "a;b,c|d", "Żółw 🐢"),
    *("<b>a</b>", "a &amp; b", "&lt;i>a</i>", "<b>"),
    *("C:\\new", "a\\\\nb", "a<br>b", "a\\<br>b", "_x000D_", "_x005F_x000D_", "bell\x07\ufffe"),
]
CARDS = [
    *(CardRecord(word, flavor=word, notes=f"{word}\n {word}", card_set=word) for word in AWKWARD),
    CardRecord("Seer", "explorer", "-Kaalik", ("Elf", "Old, Wise"), 4, 0, -1, text=MIND_BLAST),
    CardRecord("Controls", notes="a\x0bb\x1bc\x85d\u2028e\tf \n\ng", status="retired", copies=0),
]
ENDINGS = [*WRITERS, "zip"]


@pytest.mark.django_db
@pytest.mark.parametrize("ending", ENDINGS)
def test_export_then_import(tmp_path, settings, ending):
    settings.MEDIA_ROOT = tmp_path / "old home"
    store([*CARDS, CardRecord("Painted", art=store_art(picture()))])
    before, path = stored(), tmp_path / f"cards.{ending}"
    assert run("export_cards", "-o", path).status == 0
    assert run("import_cards", path).status == 0
    assert stored() == before and Batch.objects.count() == 1

    store([Edit(None, unit.uid) for unit in Unit.objects.all()])
    settings.MEDIA_ROOT = tmp_path / "new home"
    assert run("import_cards", path).status == 0
    assert stored() == before
    assert stored_art(before["Painted"].art).read_bytes() == picture()


@pytest.mark.django_db
def test_the_same_home_needs_no_pictures_and_keeps_odd_spacing(tmp_path):
    store([CardRecord("Painted", art=store_art(picture()), notes=" one\r\ntwo\n")])
    run("export_cards", "-o", tmp_path / "cards.csv")
    shutil.rmtree(tmp_path / "art")
    assert "0 changed, 1 left alone" in run("import_cards", tmp_path / "cards.csv").out


@pytest.mark.django_db
@pytest.mark.parametrize("ending", ENDINGS)
def test_an_empty_catalogue_goes_round_too(tmp_path, ending):
    run("export_cards", "-o", tmp_path / f"cards.{ending}")
    assert "0 added" in run("import_cards", tmp_path / f"cards.{ending}").out


@pytest.mark.django_db
def test_a_dash_prints_json_and_a_query_narrows_it():
    store(CARDS)
    printed = run("export_cards", "-o", "-", "--query", "role:explorer").out
    assert json.loads(printed) == [stored()["Seer"].as_dict()]


@pytest.mark.django_db
def test_a_bad_export_writes_nothing(tmp_path):
    assert run("export_cards", "-o", tmp_path / "cards.doc").status == 2
    assert run("export_cards", "-o", tmp_path / "no" / "cards.csv").status == 2
    assert run("export_cards", "-o", tmp_path / "cards.csv", "--query", "life>").status == 2
    assert not list(tmp_path.iterdir())


def written(cards, ending):
    file = io.BytesIO()
    WRITERS[ending](cards, file)
    return file.getvalue()


def test_other_programs_see_text_and_no_formula():
    rows = list(csv.reader(io.StringIO(written(CARDS, "csv").decode("utf-8-sig"), newline="")))
    assert {cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))} == {"-1"}
    sheet = load_workbook(io.BytesIO(written(CARDS, "xlsx")))["Cards"]
    assert {cell.data_type for row in sheet for cell in row} == {"s", "n"}
    assert {"007", "=1+1", "-Latch", "'Tis"} <= {cell.value for cell in sheet["A"]}
    assert yaml.safe_load(written(CARDS, "yaml")) == [card.as_dict() for card in CARDS]


PIECES = [
    *"'\"\\=-+@#,;|\t\n n7_",
    "<br>",
    "<b>",
    "</b>",
    "&amp;",
    "r\\n",
    "_x0041_",
    "#N/A",
    "Spells:",
]
texts = st.lists(st.sampled_from(PIECES) | st.characters(), max_size=6).map("".join)


@pytest.mark.parametrize("ending", WRITERS)
@settings(max_examples=30)
@given(st.lists(st.tuples(texts, texts, texts), max_size=12))
def test_any_text_comes_back(tmp_path, ending, values):
    cards = []
    for number, (one, two, three) in enumerate(values):
        with suppress(BadInput):
            card = {"name": f"{one} {number}.", "types": [two, one], "text": two, "notes": three}
            cards.append(read_record(card))
    assert read_card_file(save(tmp_path, f"cards.{ending}", written(cards, ending))) == cards
