"""A playtester reports from a phone."""

import pytest
from playwright.sync_api import expect

from cards.models import Playtest, Question, Team
from tests.checking import link_for, unit

pytestmark = pytest.mark.usefixtures("transactional_db", "samples")


@pytest.fixture
def phone(page_for, playtester):
    return page_for(playtester, viewport={"width": 375, "height": 700}, has_touch=True)


def test_a_team_is_made_on_the_spot_and_one_card_gets_a_note(phone):
    cards = Team.objects.first().units
    phone.goto("/teams/playtests/new/")
    phone.get_by_label("Player 1", exact=True).select_option(label="A team made on the spot…")
    phone.get_by_label("Player 2", exact=True).select_option(index=2)
    for slot in ("Explorer", "Assistant 1", "Assistant 2", "Assistant 3"):
        name = cards[slot != "Explorer"].name
        phone.get_by_role("button", name=slot).tap()
        phone.get_by_label("Search the cards").fill(f'name:"{name}"')
        expect(phone.locator(".found button")).to_have_count(1)
        phone.locator(".found button").tap()
    phone.get_by_label("Player 1 won").check()
    phone.get_by_text("Notes on single cards").tap()
    phone.get_by_role("textbox", name=cards[1].name).fill("Three are too many.")
    assert phone.evaluate("document.documentElement.scrollWidth") == 375
    phone.get_by_role("button", name="Save the playtest").tap()
    expect(phone.locator(".game")).to_contain_text(f"{cards[1].name}: Three are too many.")


def test_the_checker_logs_a_finished_game_and_sends_a_question(phone):
    first, second = (team.units[0].name for team in Team.objects.all()[:2])
    units = unit("a", first, 1, [0, 0]), unit("b", second, 2, [2, 0])
    link = link_for(*units, steps=[{"referee": "remove", "unit": "b"}])
    phone.goto(f"/checker/?s={link}&at=0")
    expect(phone.get_by_role("link", name="Ask")).to_be_visible()
    expect(phone.get_by_role("button", name="Log this game")).to_be_hidden()
    phone.get_by_role("link", name="Ask").tap()
    phone.get_by_label("Your question").fill("Who moves first?")
    phone.get_by_role("button", name="Send the question").tap()
    phone.get_by_role("link", name="Open in the checker").tap()
    assert Question.objects.get().steps_shown == 0
    phone.get_by_role("button", name="Step forward").tap()
    phone.get_by_role("button", name="Log this game").tap()
    expect(phone.get_by_text("Logged the game.")).to_be_visible()
    assert Playtest.objects.get().winner == "1"
