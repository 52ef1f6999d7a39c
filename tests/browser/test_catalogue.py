import re

from playwright.sync_api import expect

from cards.catalogue.store import store
from tests.cards.search.cast import CAST, unit


def search(page, query):
    page.get_by_role("searchbox").fill(query)
    page.get_by_role("searchbox").press("Enter")


def test_search_filter_sort_and_comment(page):
    store(CAST)
    page.goto("/")
    search(page, "faction:kalik")
    expect(page.get_by_role("alert")).to_contain_text("Did you mean Kaalik?")
    search(page, "def>=10")
    expect(page.locator("#found")).to_have_text("4 cards")

    page.locator("summary", has_text="Faction").click()
    page.get_by_label("Kaalik").check()
    page.get_by_role("button", name="Apply").click()
    expect(page).to_have_url(re.compile(r"/cards/\?q=def%3E%3D10&faction=Kaalik$"))
    page.get_by_role("link", name="Table").click()
    page.get_by_role("link", name="Remove the filter").click()
    page.get_by_label("Sort by").select_option(label="By DEF")
    expect(page.locator("tbody th a")).to_have_text(["Queen", "Seer", "Mole", "Żółw"])

    page.get_by_role("link", name="Żółw").click()
    expect(page.get_by_role("img", name="Żółw")).to_have_js_property("naturalWidth", 750)
    page.get_by_label("Add a comment").fill("Too slow?")
    page.get_by_role("button", name="Comment").click()
    expect(page.locator(".comment")).to_contain_text("Too slow?")


def test_a_selection_lasts_across_searches(page):
    store(CAST)
    page.goto("/cards/?q=queen")
    expect(page.get_by_role("button", name="Print selected")).to_be_hidden()
    page.get_by_role("checkbox", name="Queen").check()
    search(page, "clinger")
    page.get_by_role("checkbox", name="Clinger").check()
    expect(page.locator("#selected-count")).to_have_text("2 selected")
    page.get_by_role("button", name="Print selected").click()
    expect(page).to_have_url(re.compile(f"/print/.cards={unit('Clinger').pk},{unit('Queen').pk}"))

    page.goto("/cards/")
    expect(page.locator("[name=card]:checked")).to_have_count(2)
    page.get_by_role("button", name="Clear").click()
    page.reload()
    expect(page.locator("[name=card]:checked")).to_have_count(0)


def test_build_a_team_and_log_its_game_on_a_phone(page_for, designer):
    store(CAST)
    page = page_for(designer, viewport={"width": 375, "height": 700}, has_touch=True)
    page.goto("/teams/")
    page.get_by_role("link", name="Build a team").click()
    page.get_by_label("Name").fill("Hive")
    page.get_by_role("button", name="Explorer").click()
    page.get_by_role("dialog").get_by_role("button", name="Queen").click()
    for slot in "123":
        page.get_by_role("button", name=f"Assistant {slot}").click()
        page.get_by_label("Search the cards").fill("name:see")
        page.keyboard.press("Enter")
        expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.get_by_role("img", name="Seer")).to_have_count(3)
    page.get_by_role("button", name="Save the team").click()

    page.get_by_role("button", name="Log a playtest").click()
    page.get_by_label("Minutes").fill("40")
    page.get_by_label("Player 2 won").check()
    page.get_by_role("button", name="Save the playtest").click()
    expect(page.locator(".player-2")).to_contain_text("Won")

    for address in (
        "/teams/playtests/",
        "/cards/?view=table",
        unit("Seer").get_absolute_url(),
        "/",
    ):
        page.goto(address)
        assert page.evaluate("document.documentElement.scrollWidth") == 375, address
    expect(page.locator("#minutes.met .value")).to_have_text("40")
    expect(page.locator("#games.missed")).to_contain_text("9 short")


def test_a_team_and_a_card_open_in_the_checker(page, samples):
    page.goto("/teams/")
    page.get_by_label("Player 2’s team").select_option(label="Unwelcome Guests")
    page.get_by_role("button", name="Open in the checker").click()
    expect(page.locator("svg [data-unit]")).to_have_count(8)

    page.goto(unit("Clinger").get_absolute_url())
    page.get_by_role("button", name="Final").click()
    expect(page.locator(".facts .badge")).to_have_text("Final")
    page.get_by_role("link", name="Try in the checker").click()
    expect(page.locator("svg [data-unit]")).to_have_count(1)
