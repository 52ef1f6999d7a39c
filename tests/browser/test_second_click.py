import pytest
from playwright.sync_api import expect

from cards.models import Playtest, Ruling, Unit
from tests.checking import link_for, unit

pytestmark = pytest.mark.usefixtures("transactional_db", "samples")


def test_a_double_click_logs_one_playtest_and_makes_one_clone(page):
    page.goto("/teams/playtests/new/")
    for player in ("Player 1", "Player 2"):
        page.get_by_label(player, exact=True).select_option(index=1)
    page.get_by_label("A draw").check()
    page.get_by_role("button", name="Save the playtest").dblclick()
    expect(page.get_by_text("Saved the playtest.")).to_be_visible()
    assert Playtest.objects.count() == 1

    before = Unit.objects.count()
    page.goto(Unit.objects.first().get_absolute_url())
    page.get_by_role("button", name="Clone").dblclick()
    expect(page.get_by_text("This is a new draft")).to_be_visible()
    assert Unit.objects.count() == before + 1


@pytest.mark.parametrize("fetched_anew", [False, True])
def test_back_and_save_keeps_one_ruling(page, fetched_anew):
    if fetched_anew:
        # Playwright turns the browser's cache off for a page that has a route.
        page.route("**/nothing", lambda route: route.abort())
    page.goto(f"/rulings/new/?s={link_for(unit('c', 'Clinger', 1, [0, 0]))}")
    for answer in ("No.", "No.", "Yes."):
        page.get_by_label("Question").fill("Can it hop?")
        page.get_by_label("Answer").fill(answer)
        page.get_by_role("button", name="Save the ruling").click()
        if answer == "No.":
            expect(page.get_by_text("The ruling is saved.")).to_be_visible()
            page.go_back()
    expect(page.get_by_role("heading", name="You have saved this form once")).to_be_visible()
    assert Ruling.objects.get(is_sample=False).answer == "No."
