import re

from playwright.sync_api import expect

from tests.checking import change_card


def test_a_round_from_freezing_to_rolling_back(page, samples):
    page.goto("/versions/")
    page.get_by_role("button", name="Freeze").click()
    expect(page.get_by_role("heading", name="Version 0.1")).to_be_visible()
    change_card("Clinger", name="Hanger")

    page.get_by_role("link", name="Open the checker").click()
    page.get_by_label("Search for a card").fill("clinger")
    page.locator("#found button").first.click()
    page.locator("#hexes > *").nth(30).click()
    expect(page).to_have_url(re.compile(r"\?s="))
    page.reload()
    expect(page.get_by_label("Version")).to_have_value("0.1")
    expect(page.locator("#roster")).to_contain_text("Clinger")
    page.get_by_label("Version").select_option("Live game")
    expect(page.locator("#roster")).to_contain_text("Hanger")

    page.get_by_role("link", name="Versions").click()
    page.get_by_role("link", name="What has changed").click()
    expect(page.locator("ins")).to_have_text("Hanger")
    page.get_by_role("button", name="Copy as Markdown").click()
    expect(page.locator("#markdown textarea")).to_have_value(re.compile("~~Clinger~~"))
    page.get_by_role("button", name="Close").click()
    page.get_by_role("link", name="Print the update pack").click()
    expect(page.get_by_role("heading", name="1 card on 1 sheet")).to_be_visible()
    expect(page.get_by_text("Clinger, rev. 1: now Hanger")).to_be_visible()

    page.get_by_role("link", name="Versions").click()
    page.get_by_role("link", name="Browse").click()
    page.get_by_role("link", name="Roll back…").click()
    page.get_by_role("button", name="Roll back").click()
    expect(page.get_by_text("The game is as in version 0.1.")).to_be_visible()
