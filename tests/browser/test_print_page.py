from playwright.sync_api import expect

from cards.catalogue.store import store
from cards.language.record import CardRecord
from printing.models import PrintRun
from tests.printing.paperwork import ENDLESS, MIND_BLAST, SEER, pages, text_of


def downloaded(page):
    with page.expect_download(timeout=60_000) as download:
        page.get_by_role("button", name="Download PDF").click()
    return download.value.path().read_bytes()


def test_a_designer_previews_prints_and_then_reprints_only_what_changed(page):
    store([SEER, *(CardRecord(f"Grunt {n}") for n in range(10))])
    page.goto("/print/")
    expect(page.get_by_role("heading", name="11 cards on 2 sheets")).to_be_visible()
    with page.expect_response(lambda response: "/sheets/2/" in response.url and response.ok):
        page.get_by_role("button", name="Next").click()
    page.get_by_label("Search").fill("faction:kaalik")
    page.get_by_label("Two-sided").check()
    expect(page.get_by_role("heading", name="1 card on 1 sheet")).to_be_visible()
    expect(page.get_by_alt_text("The back of the sheet")).to_have_js_property("naturalWidth", 1100)
    pdf = downloaded(page)
    assert MIND_BLAST in text_of(pdf)
    assert len(pages(pdf)) == 2

    page.get_by_role("link", name="Back to Print").click()
    page.get_by_label("Only what changed").check()
    expect(page.get_by_role("heading", name="The box is up to date")).to_be_visible()
    store([SEER.updated({"life": 9})])
    page.reload()
    expect(page.get_by_text("Kaalik Seer, rev. 1: changed")).to_be_visible()
    assert "Rev. 2" in text_of(downloaded(page))


def test_text_that_does_not_fit_holds_the_download_until_it_is_allowed(page):
    store([CardRecord("Rambler", text=ENDLESS)])
    page.goto("/print/")
    expect(page.get_by_role("link", name="Rambler")).to_be_visible()
    expect(page.get_by_role("button", name="Download PDF")).to_be_disabled()
    page.get_by_label("Print text that is too long").check()
    assert "TEXT DOES NOT FIT" in text_of(downloaded(page))


def test_enter_in_a_field_shows_the_sheets_and_records_nothing(page):
    store([SEER])
    page.goto("/print/")
    page.get_by_label("Copies").fill("10")
    page.get_by_label("Copies").press("Enter")
    expect(page.get_by_role("heading", name="10 cards on 2 sheets")).to_be_visible()
    assert "/exports/" not in page.url and not PrintRun.objects.exists()


def test_calibrating_keeps_the_flip_the_paper_and_the_cards(page):
    store([SEER, CardRecord("Grunt")])
    page.goto("/print/?layout=duplex&paper=letter")
    page.get_by_label("Search").fill("seer")
    page.get_by_label("Short edge").check()
    expect(page.get_by_role("heading", name="1 card on 1 sheet")).to_be_visible()
    page.get_by_role("link", name="Calibrate the printer").click()
    expect(page.get_by_role("radio", name="Short edge")).to_be_checked()
    page.get_by_label("A4").check()
    page.get_by_label("Name").fill("Inkjet")
    page.get_by_label("Margin").fill("14")
    page.get_by_role("button", name="Save printer").click()
    expect(
        page.get_by_text("Saved Inkjet: short edge, right 0 mm, up 0 mm, margin 14")
    ).to_be_visible()
    page.get_by_role("link", name="Back to Print").click()
    expect(page.get_by_label("Search", exact=True)).to_have_value("seer")
    expect(page.get_by_label("A4")).to_be_checked()
    expect(page.locator("#id_printer :checked")).to_have_text("Inkjet")
