from playwright.sync_api import expect

from cards.models import Map
from tests.browser.checker_page import Checker
from tests.browser.test_checker import PHONE, WIDE
from tests.checking import link_for, unit

BODY = {"life": 9, "move": 2, "atk": 3, "def": 10, "dmg": 1, "armor": 0, "reach": 1}
WITCH = """Abilities:
-Charm; Range 2: Choose one: Put 2 poison counters on target enemy; or target ally regains 2 Life.
-Brood; Range 1: Create a Grub token."""


def witch_and_ogre():
    cards = [
        {"name": "Witch", "role": "explorer", "text": WITCH} | BODY,
        {"name": "Ogre", "role": "explorer"} | BODY,
        {"name": "Grub", "role": "token"} | BODY,
    ]
    units = unit("witch", "Witch", 1, [0, 0]), unit("ogre", "Ogre", 2, [1, 0])
    return link_for(*units, cards=cards, keywords=[{"name": "Stunned"}])


def test_a_mode_a_token_and_the_referee_on_a_phone(page_for, designer):
    page = page_for(designer, **PHONE)
    checker = Checker(page, witch_and_ogre(), touch=True)
    checker.choose_unit("witch")
    checker.press("Charm")
    checker.hit(page.locator("#prompt").get_by_role("button", name="poison"))
    checker.choose_unit("ogre")
    checker.press("Brood")
    checker.press("Resolve all")
    checker.shows("ogre", "2 poison counters")
    expect(checker.token("grub-1")).to_be_visible()
    checker.hit(page.locator("#roster").get_by_role("button", name="Ogre"))
    for label in ("Referee…", "Give a keyword", "Stunned", "Until end of turn"):
        checker.press(label)
    checker.shows("ogre", "Stunned")
    checker.press("Bring in a unit")
    page.get_by_label("Card", exact=True).fill("ogre")
    checker.press("OK")
    checker.press("Player 2")
    checker.choose_hex("D6")
    checker.shows("ogre-1", "player 2")


def test_starting_counters_and_a_bot_by_keyboard(page_for, designer):
    page = page_for(designer, viewport=WIDE)
    checker = Checker(page, witch_and_ogre())
    checker.press("Set up")
    checker.choose_unit("ogre")
    page.get_by_label("Starts with a counter").fill("rage")
    checker.keys("Enter")
    checker.shows("ogre", "1 rage counter")
    checker.press("Play")
    checker.keys("b")
    expect(page.locator("#prompt li").first).to_contain_text("Witch")
    checker.keys("Enter")
    page.get_by_label("A bot plays").select_option("2")
    checker.settle()
    checker.press("End turn")
    expect(page.locator("#pending")).to_contain_text("Ogre attacks")


def test_a_map_is_drawn_and_saved(page_for, designer):
    page = page_for(designer, viewport=WIDE)
    checker = Checker(page)
    page.get_by_text("Map", exact=True).click()
    page.get_by_label("Play on").select_option("Two Fords")
    checker.settle()
    checker.press("Dirt")
    checker.choose_hex("E5")
    checker.press("Mark player 1’s starting hexes")
    checker.choose_hex("I1")
    page.get_by_role("link", name="Save as a map").click()
    page.get_by_role("button", name="Save the map").click()
    expect(page.get_by_text("Saved the map Two Fords.")).to_be_visible()
    saved = Map.objects.get(name="Two Fords").value
    assert saved.terrain_labels()["dirt"] == "E5" and saved.labels(saved.starts[1]).endswith("I1")
