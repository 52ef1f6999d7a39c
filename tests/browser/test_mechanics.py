from playwright.sync_api import expect

from cards.catalogue.store import store
from cards.language.record import CardRecord
from cards.models import Keyword, Unit


def test_a_keyword_is_defined_without_leaving_the_card(page):
    store([CardRecord("Hare", text="Abilities:\n-Swift 3 (This unit gets +3 Move.)")])
    page.goto(f"/admin/cards/unit/{Unit.objects.get().pk}/change/")
    page.get_by_role("link", name="Define Swift").click()
    dialog = page.get_by_role("dialog", name="Define a keyword")
    expect(dialog.get_by_label("Card text")).to_have_value("This unit gets +N Move.")
    dialog.get_by_label("Card text").fill("This unit has Swift N.")
    expect(dialog).to_contain_text("includes itself")
    dialog.get_by_role("button", name="Save the keyword").click()
    expect(dialog.locator(".errorlist")).to_contain_text("includes itself")
    dialog.get_by_label("Card text").fill("This unit gets +N DEF.")
    undefined = page.locator("#preview[src^='blob:']").get_attribute("src")
    dialog.get_by_role("button", name="Save the keyword").click()
    expect(page.get_by_role("link", name="Define Swift")).to_have_count(0)
    expect(page.locator("#read-back")).to_contain_text("+3 DEF")
    expect(page.locator("#preview")).not_to_have_attribute("src", undefined)
    assert Keyword.objects.get(name="Swift N").text == "This unit gets +N DEF."


def test_a_counter_is_watched_before_it_is_saved(page):
    page.goto("/admin/cards/counter/add/")
    page.get_by_label("Name").fill("rust")
    page.get_by_label("Card text").fill("This unit gets -1 DEF for each rust counter on it.")
    page.get_by_role("link", name="Watch it play").click()
    expect(page.locator(".watched .changes")).to_contain_text("DEF")
