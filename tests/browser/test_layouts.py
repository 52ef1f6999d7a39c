"""A designer changes how cards look, in a real browser."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from cards.catalogue.store import store
from cards.language.record import CardRecord
from cards.library import current_edition
from cards.models import ArtCrop, Batch, TeamLayout, Unit
from tests.printing.paperwork import SEER

FRAME = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 180 252"><rect x="3" y="3"
width="174" height="246" rx="6" fill="none" stroke="#c9a227" stroke-width="8"/></svg>"""


def upload(name, colour, size=(600, 900)):
    Image.new("RGB", size, colour).save(png := io.BytesIO(), "PNG")
    return {"name": name, "mimeType": "image/png", "buffer": png.getvalue()}


@pytest.fixture
def page(page_for, django_user_model):
    store([SEER, CardRecord("Tyralith, Magiloth Ancient", "explorer", "Magiloth")])
    return page_for(
        django_user_model.objects.create_superuser("ada"), viewport={"width": 1400, "height": 950}
    )


def drag(page, locator, right, down):
    box = locator.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + right, y + down, steps=3)
    page.mouse.up()


def test_a_layout_is_copied_reshaped_framed_and_given_to_a_faction(page):
    page.goto("/print/layouts/")
    page.get_by_role("button", name="Copy Text-heavy").click()
    expect(page.locator("#misfits")).to_contain_text("All 2 cards fit")

    page.get_by_label("Width, mm").fill("15")
    page.keyboard.press("Enter")
    expect(page.locator("#misfits")).to_contain_text("1 of 2 cards doesn’t fit")
    page.locator("#misfits").get_by_role("button", name="Kaalik Seer").click()
    drag(page, page.locator(".chosen [data-handle=e]"), 300, 0)
    expect(page.locator("#misfits")).to_contain_text("All 2 cards fit")
    page.get_by_label("Add a box").select_option("words")
    drag(page, page.locator(".frame.chosen"), 100, 280)
    page.get_by_role("button", name="Remove").click()
    page.get_by_role("button", name="Undo").click()
    page.locator("#frame").set_input_files(
        {"name": "f.svg", "mimeType": "image/svg+xml", "buffer": FRAME}
    )
    expect(page.locator("#box-title")).to_have_text("Frame")
    page.get_by_label("Name", exact=True).first.fill("Scroll")
    page.locator("#boxes").get_by_role("button", name="Your words").click()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Saved Scroll.")).to_be_visible()
    boxes = {box.shows: box for box in TeamLayout.objects.get().value.boxes}
    assert 140 < boxes["text"].width < 160
    assert (boxes["words"].x, boxes["words"].y) == pytest.approx((50, 163), abs=4)
    assert boxes["picture"].picture.endswith(".png")

    page.get_by_role("link", name="Choose its cards").click()
    for owner, layout in (("Kaalik", "Scroll"), ("Magiloth", "Full art")):
        page.get_by_label(f"Layout for {owner}").select_option(layout)
        expect(page.get_by_text(f"Saved the look of {owner}")).to_be_visible()
        expect(page.get_by_label(f"Layout for {owner}")).to_be_focused()
    page.get_by_label("Back for Kaalik").set_input_files(upload("back.png", "purple"))
    expect(page.get_by_alt_text("The back")).to_be_visible()
    look = current_edition().looks.of(SEER)
    assert (look.layout.name, bool(look.back)) == ("Scroll", True)


def test_dropped_pictures_find_their_cards_and_a_crop_is_dragged(page):
    page.goto("/print/art/")
    names = {"012_kaalik-seer_final.png": "red", "TYRALITH.png": "blue", "holiday.png": "green"}
    note = {"name": "notes.png", "mimeType": "image/png", "buffer": b"no picture"}
    page.locator("#pictures").set_input_files([*(upload(*each) for each in names.items()), note])
    expect(page.locator("#progress")).to_have_text("2 of 4 found a card.")
    batches = Batch.objects.count()
    page.get_by_role("button", name="Save the art").click()
    expect(page.get_by_text("2 cards got new art.")).to_be_visible()
    assert Batch.objects.count() == batches + 1

    page.get_by_role("link", name="Kaalik Seer").click()
    expect(page.locator("#window")).to_have_attribute("style", re.compile("top"))
    drag(page, page.locator("#window"), 0, 400)
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Saved the crop.")).to_be_visible()
    crop = ArtCrop.objects.get(art=Unit.objects.get(name=SEER.name).art.name)
    assert crop.value == pytest.approx((0.5, 7 / 9, 1), abs=0.01)
