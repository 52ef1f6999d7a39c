"""From a new home to a printed card and a ruling, on the real command and on the wheel's."""

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.checker_page import Checker
from tests.conftest import PASSWORD

SPELLS = [
    '3 Uses -Defensive Attunement; Range 2: Target ally gains "If this unit has a local or '
    'adjacent Kaalik ally, it gains +2 Armor" for 5 turns.',
    "2 Uses -Mind Blast; Range 3: Deal 1 DMG to target unit",
    "1 Use -Force of the Swarm; Range 2: Deal X DMG to target unit, where X is ½ the number of "
    "Kaalik units in play, rounded up",
]


@pytest.mark.new_home
def test_a_designer_catalogues_a_card_prints_it_and_checks_a_ruling(ruin, open_page):
    address, first_link = ruin.serve()
    page = open_page(base_url=address, viewport={"width": 1440, "height": 900})

    page.goto(first_link)
    page.get_by_label("Username").fill("founder")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("The same password again").fill(PASSWORD)
    page.get_by_role("button", name="Create account").click()

    page.goto("/admin/cards/unit/add/")
    page.locator("#id_name").fill("Kaalik Oracle")
    for stat in ("life", "move", "atk", "def", "dmg", "armor", "reach"):
        page.locator(f"#id_{stat}").fill("2")
    page.locator("#id_text").fill("\n".join(["Spells:", *SPELLS]))
    page.get_by_role("button", name="Save", exact=True).click()

    page.goto("/cards/?q=oracle")
    with page.expect_download() as download:
        page.get_by_text("Download PDF").click()
    printed = " ".join(PdfReader(download.value.path()).pages[0].extract_text().split())
    assert "Kaalik Oracle" in printed
    assert " ".join(["Spells:", *SPELLS]) in printed

    checker = Checker(page)
    checker.place("Tyralith", 1, "E5")
    checker.place("Clinger", 2, "C5")
    checker.drag(checker.token("clinger"), checker.token("tyralith"))
    checker.press("Dirt")
    checker.choose_hex("E7")
    checker.press("Play")
    checker.choose_unit("tyralith")
    checker.use("Psychic Tunneling")
    checker.choose_hex("E7")
    checker.press("End turn")
    expect(checker.verdict.get_by_role("heading")).to_contain_text("Legal")
    checker.shows("clinger", "at E7, attached to Tyralith, Magiloth Ancient")
