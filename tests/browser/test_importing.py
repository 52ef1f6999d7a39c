import threading

from playwright.sync_api import expect

from cards.catalogue import store as storing
from cards.language.record import CardRecord
from cards.models import Faction
from cards.spreadsheets.card_file import read_card_file
from tests.cards.spreadsheets.files import MIND_BLAST, picture, save, stored, workbook, zipped

HEADER = ["id", "Card Name", "Faction", "Toughness", "Spells", "Image"]


def team_file(folder, life):
    rows = [["Our cards"], HEADER, [1, "Seer", "Kaalik", life, MIND_BLAST, "seer.png"]]
    rows.append([2, "Grunt", "", 6])
    book = workbook(Old=[["Name", "HP", "ATK", "DEF", "DMG"], ["Dropped", 1]], Current=rows)
    return save(folder, "ruin.zip", zipped({"ruin.xlsx": book, "seer.png": picture()}))


def test_a_designer_imports_mends_undoes(page, tmp_path):
    storing.store([CardRecord("Grunt", life=5, move=2)])
    page.goto("/import/")
    page.get_by_label("Drop your spreadsheet here").set_input_files(team_file(tmp_path, "X"))
    page.get_by_role("link", name="Current").click()
    page.get_by_label("Toughness").select_option("Life")
    page.get_by_role("button", name="Review the import").click()
    expect(page.locator(".faults")).to_contain_text("Row 3, column D (Toughness)")
    expect(page.get_by_role("button", name="Import")).to_have_count(0)

    page.get_by_label("Drop the corrected file here").set_input_files(team_file(tmp_path, 4))
    expect(page.locator(".tallies")).to_contain_text("1 to add 1 to change 0 left alone 0 faults")
    expect(page.locator(".diff ins")).to_have_text("6")
    page.get_by_role("button", name="Import 2 cards").click()
    expect(page.get_by_role("heading", name="Imported ruin.zip")).to_be_visible()
    cards = stored()
    assert (cards["Seer"].life, cards["Seer"].text, cards["Grunt"].move) == (4, MIND_BLAST, 2)
    assert cards["Seer"].art

    page.wait_for_load_state("networkidle")
    page.get_by_role("link", name="Undo this import").click()
    page.get_by_role("button", name="Revert").click()
    expect(page.get_by_role("heading", name="Import cards")).to_be_visible()
    assert stored() == {"Grunt": CardRecord("Grunt", life=5, move=2)}
    assert not Faction.objects.exists()


def test_the_review_quotes_the_line_that_a_problem_is_about(page, tmp_path):
    line = "2 Uses -Zot; Range 2: Zot target enemy for 4 DMG."
    book = workbook(Cards=[["Name", "Spells"], ["Imp", line]])
    page.goto("/import/")
    page.get_by_label("Drop your spreadsheet here").set_input_files(save(tmp_path, "a.xlsx", book))
    page.get_by_role("button", name="Review the import").click()
    finding = page.locator(".finding", has_text="Imp")
    expect(finding).to_contain_text(f"{line} Unread")
    expect(finding).to_contain_text("You could write “Deal 4 DMG to target enemy.”")


def test_a_long_import_shows_its_progress(page, tmp_path, monkeypatch):
    seen, mirror = threading.Event(), storing.rebuild_entry_rows

    def slowly(units):
        if len(units) < storing.CHUNK:
            seen.wait(20)
        mirror(units)

    monkeypatch.setattr(storing, "rebuild_entry_rows", slowly)
    names = "".join(f"\nUnit {number}" for number in range(storing.CHUNK + 1))
    page.goto("/import/")
    page.get_by_label("Drop your").set_input_files(save(tmp_path, "cards.csv", "name" + names))
    page.get_by_role("button", name="Review the import").click()
    page.get_by_role("button", name="Import 251 cards").click()
    expect(page.get_by_role("status")).to_have_text("Saving: 250 of 251 cards", timeout=15_000)
    seen.set()
    expect(page.get_by_role("heading", name="Imported cards.csv")).to_be_visible(timeout=15_000)
    page.wait_for_load_state("networkidle")


def test_exporting_a_search(page, tmp_path):
    storing.store([CardRecord("007", life=1), CardRecord("Ogre", life=9)])
    page.goto("/export/")
    page.get_by_label("Which cards").fill("life<5")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download Excel").click()
    assert read_card_file(download.value.path()) == [CardRecord("007", life=1)]
