from playwright.sync_api import expect

from cards.models import Rule
from tests.books import Printed


def test_from_a_search_to_an_example_in_the_checker(samples, page):
    page.goto("/rules/")
    page.get_by_label("Search the rules").fill("moved together")
    page.keyboard.press("Enter")
    page.locator('[id="attach.drag"]').get_by_role("link", name="Open in the checker").click()
    expect(page.locator("main")).to_contain_text("still attached")


def test_the_team_rewords_a_rule_and_changes_an_option_and_the_book_follows(samples, page):
    page.goto("/rules/?q=attach.no-move")
    page.get_by_role("link", name="Edit attach.no-move").click()
    page.get_by_label("Wording").fill("A rider *sits tight*. See [[attach.carry]].")
    page.get_by_role("button", name="Save", exact=True).click()
    page.wait_for_url("**/admin/cards/rule/")

    page.goto("/rules/open-questions/")
    page.locator('[id="damage.armor"]').get_by_role(
        "button", name="See what would change"
    ).first.click()
    expect(page.locator(".changes")).to_contain_text("Does Armor stop a spell")
    page.get_by_role("button", name="Put it in force").click()

    page.goto("/rules/?q=tight")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the PDF").click()
    text = Printed(download.value.path().read_bytes()).text
    assert "A rider sits tight. See 7.10." in text
    assert "The DMG of an effect ignores Armor" in text


def test_an_edited_rule_is_previewed_and_goes_back_to_its_original(page):
    edited = Rule.objects.filter(word_id="attach.carry")
    original = edited.get().wording
    edited.update(wording="Riders fall off.")
    page.goto(f"/admin/cards/rule/{edited.get().pk}/change/")
    page.get_by_label("Wording").fill("Roll *{attack_dice}*.")
    expect(page.locator(".wording-preview em")).to_have_text("1d20")
    page.get_by_text("You have changed the wording").click()
    page.get_by_role("button", name="Put the original wording back").click()
    expect(page.locator(".wording-preview")).to_contain_text("its rider goes with it")
    page.get_by_role("button", name="Save", exact=True).click()
    page.wait_for_url("**/admin/cards/rule/")
    assert edited.get().wording == original
