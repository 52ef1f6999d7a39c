import pytest
from playwright.sync_api import expect

from cards.catalogue.store import store
from tests.cards.fields.game import imported
from tests.cards.grid.test_grid import GAME
from tests.cards.spreadsheets.files import stored


@pytest.fixture(autouse=True)
def game(transactional_db, tmp_path):
    imported(tmp_path, GAME)


def cell(page, card, label):
    labels = page.locator("#grid thead th").all_text_contents()
    return page.locator("#grid tbody tr", has_text=card).locator("> *").nth(labels.index(label))


def test_a_balance_pass_by_keyboard_and_clipboard(page_for, designer):
    page = page_for(designer, permissions=["clipboard-read", "clipboard-write"])
    before = stored()
    page.goto("/cards/?view=table")
    page.get_by_role("link", name="Edit in a grid").click()
    cell(page, "Ant", "Life").click()
    for key in [
        "1",
        "2",
        "Enter",
        "9",
        "Escape",
        "ArrowDown",
        "7",
        "Tab",
        "4",
        "ArrowUp",
        "Delete",
    ]:
        page.keyboard.press(key)
    page.keyboard.press("Control+z")
    page.evaluate("navigator.clipboard.writeText('name\\tRARITY\\tWill\\nbat\\t\"Rare\"\\tx\\n')")
    page.keyboard.press("Control+v")
    expect(cell(page, "Bat", "Will")).to_contain_text("must be a whole number")
    store([before["Ant"].updated({"life": 6})])
    page.reload()
    page.get_by_role("button", name="Keep mine").click()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Nothing was saved yet")).to_be_visible()
    page.keyboard.press("3")
    page.get_by_role("button", name="Save").dblclick()
    expect(page.get_by_text("Saved 3 cards as one change")).to_be_visible()
    ant, bat, cat = (stored()[name] for name in ("Ant", "Bat", "Cat"))
    assert (ant.life, bat.life, bat.move, cat.life, cat.move) == (12, 2, 1, 7, 4)
    assert dict(bat.extra) == {"rarity": "rare", "will": 3}
    page.get_by_role("link", name="undo it").click()
    page.get_by_role("button", name="Revert").click()
    expect(page.get_by_text("Reverted").first).to_be_visible()
    assert stored()["Cat"] == before["Cat"]


def test_a_phone_edits_pastes_and_replaces(page_for, designer):
    page = page_for(designer, viewport={"width": 390, "height": 800}, has_touch=True)
    page.goto("/cards/grid/?q=Ant")
    cell(page, "Ant", "Life").tap()
    page.get_by_label("Life of Ant").fill("8")
    page.get_by_role("button", name="Paste a block").tap()
    page.get_by_label("Cells from a spreadsheet").fill("Name\tMove\nCat\t5")
    page.get_by_role("button", name="Put it in the grid").tap()
    expect(cell(page, "Cat", "Move")).to_contain_text("5")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    page.get_by_role("button", name="Save").tap()
    expect(page.get_by_text("Saved 2 cards")).to_be_visible()
    page.goto("/cards/replace/")
    page.get_by_label("Find", exact=True).fill("2 damage")
    page.get_by_label("Replace with").fill("3 damage")
    page.get_by_role("button", name="Preview").tap()
    page.get_by_role("button", name="Replace on the ticked cards").tap()
    expect(page.get_by_text("Saved 2 cards")).to_be_visible()
    assert (stored()["Ant"].life, stored()["Cat"].move) == (8, 5)
    assert "3 damage" in stored()["Cat"].text
