from playwright.sync_api import expect

from ruin_site.help import guide


def test_on_a_phone_a_playtester_finds_an_answer_and_no_page_is_too_wide(page_for, playtester):
    page = page_for(playtester, viewport={"width": 360, "height": 740})
    page.goto("/teams/")
    page.get_by_role("link", name="Help", exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Teams and playtests")

    page.get_by_label("Search the help").fill("calibration")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Measure your printer").click()
    expect(page.get_by_role("heading", name="Measure your printer")).to_be_in_viewport()

    for address in ["/help/", *(each.url for each in guide.pages().values())]:
        page.goto(address)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, address
        assert page.evaluate("[...document.images].every((image) => image.naturalWidth)"), address
