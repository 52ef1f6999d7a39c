from playwright.sync_api import expect

from cards.models import Unit
from tests.cards.fields.game import imported
from tests.cards.spreadsheets.files import save, stored


def test_the_editor_shows_the_fields_of_the_chosen_role(page, tmp_path):
    imported(tmp_path)
    page.goto("/admin/cards/unit/add/")
    page.get_by_label("Name", exact=True).fill("Lamp")
    expect(page.get_by_label("Will")).to_be_visible()
    page.get_by_label("Role", exact=True).select_option("Item")
    expect(page.get_by_label("Will")).to_be_hidden()
    page.get_by_label("Rarity").select_option("rare")
    page.get_by_label("Card text", exact=True).fill("Light it when you like.")
    expect(page.locator("#read-back")).to_contain_text("This role has free text")
    expect(page.locator("#preview")).to_be_visible()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("Saved Lamp.")).to_be_visible()
    assert (stored()["Lamp"].role, Unit.objects.get(name="Lamp").extra) == (
        "item",
        {"rarity": "rare"},
    )


def test_a_designer_keeps_a_column_as_a_stat(page, tmp_path):
    page.goto("/import/")
    file = save(tmp_path, "cards.csv", "Name,Life,Will,Cost\nImp,3,2,1")
    page.get_by_label("Drop your spreadsheet here").set_input_files(file)
    page.get_by_label("Will").select_option("New stat")
    page.get_by_role("button", name="Review the import").click()
    page.get_by_role("link", name="Keep Cost").click()
    expect(page.get_by_text("type: number")).to_be_visible()
    page.get_by_role("button", name="Import 1 card").click()
    expect(page.get_by_role("heading", name="Imported cards.csv")).to_be_visible()
    assert dict(stored()["Imp"].extra) == {"will": 2, "cost": 1}
