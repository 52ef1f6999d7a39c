"""In the checker, one gesture makes one step."""

import pytest
from playwright.sync_api import expect

from tests.browser.checker_page import Checker
from tests.checking import link_for, unit


@pytest.fixture
def checker(page, samples):
    units = unit("archer", "Thornwold Archer", 1, [-3, 0]), unit("bear", "Cairn Bear", 2, [3, 0])
    return Checker(page, link_for(*units))


def steps(checker):
    checker.settle()
    return checker.page.locator("#timeline .step").count()


def test_a_double_click_or_a_held_key_makes_one_step(checker, page):
    end_turn = page.get_by_role("button", name="End turn", exact=True)
    end_turn.dblclick()
    assert steps(checker) == 1

    # The server has answered before the second click.
    end_turn.hover()
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        assert steps(checker) == 2

    # Some touch screens don't count taps.
    end_turn.evaluate("button => { button.click(); button.click(); }")
    assert steps(checker) == 3

    for _ in range(3):
        page.keyboard.down("n")
        assert steps(checker) == 4
    page.keyboard.up("n")

    checker.choose_unit("archer")
    checker.hex("E3").dblclick()
    assert steps(checker) == 5
    page.get_by_role("button", name="Delete", exact=True).dblclick()
    assert steps(checker) == 4


def test_an_enemy_out_of_reach_says_why_and_a_ruling_takes_the_steps_shown(checker, page):
    checker.choose_unit("archer")
    checker.choose_unit("bear")
    expect(page.locator("#no-attack")).to_contain_text(
        "Cairn Bear is 6 hexes from Thornwold Archer"
    )
    checker.press("See the rules")
    expect(checker.verdict).to_contain_text("Not allowed")
    for name in ("End turn", "End turn", "Step back"):
        checker.press(name)
    page.locator("#save").click()
    expect(page.locator("form .notice")).to_contain_text("the first 1 of 2 steps")
