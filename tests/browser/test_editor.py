import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from cards.catalogue.store import store
from cards.models import Rule
from cards.rules.loading import load_rules
from tests.cards.cast import ADEPT, BLAST, HUNTER, SEER, card, page_of, unit
from tests.conftest import signed_in
from tests.forms import form_on

ADD = "/admin/cards/unit/add/"


@pytest.fixture(autouse=True)
def _cast(transactional_db):
    store([SEER, ADEPT, HUNTER])


def save(page, name):
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text(f"Saved {name}.")).to_be_visible()


def test_typing_shows_the_problem_the_fix_the_read_back_and_the_card(page):
    page.goto(ADD)
    page.get_by_label("Name", exact=True).fill("Imp")
    text = "Spells:\n2 Uses -Nip 🔥; Range 1: Deal 1 DMG to target Kalik enemy."
    page.get_by_label("Card text").fill(text)
    # The emoji is two units long to a browser, and one to the server.
    expect(page.locator("#underlines mark.warning").last).to_have_text("Kalik")
    expect(page.locator("#preview")).to_have_attribute("src", re.compile("^blob:"))

    page.locator("#read-back").get_by_role("button", name="Kaalik").click()
    expect(page.get_by_label("Card text")).to_have_value(text.replace("Kalik", "Kaalik"))
    expect(page.locator("#read-back")).not_to_contain_text("Kalik")
    expect(page.locator("#read-back")).to_contain_text("Kaalik")
    save(page, "Imp")
    assert [row.spell.name for row in unit("Imp").unit_spells.all()] == ["Nip 🔥"]


def test_an_unsaved_line_is_mended_watched_and_opened_in_the_checker(page):
    page.goto(ADD)
    text = "Spells:\n2 Uses -Daunt; Range 2: Target enemy can't attack for 1 turn."
    page.get_by_label("Card text").fill(text)
    expect(page.get_by_text("ends before the unit would attack")).to_have_count(1)
    page.get_by_role("button", name="Write “for 2 turns”").click()
    expect(page.locator("#read-back")).to_contain_text("for 2 turns. A turn")
    page.get_by_role("link", name="Watch it play").click()
    expect(page.locator(".watched .changes")).to_contain_text("Not allowed: Enemy attacks")
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Open in the checker").click()
    expect(opened.value.get_by_role("main")).to_contain_text("casts Daunt at Enemy")


def test_an_unread_line_is_rewritten_by_a_button_on_either_page(page):
    page.goto(ADD)
    page.get_by_label("Card text").fill("Spells:\n1 Use -Zot; Range 2: Zot target Elf for 4 DMG.")
    page.get_by_role("button", name="Write “Deal 4 DMG to target Elf.”").click()
    expect(page.get_by_label("Card text")).to_have_value(re.compile(": Deal 4 DMG to target Elf.$"))

    page.goto("/admin/cards/spell/add/")
    page.get_by_label("Range").fill("2")
    page.get_by_label("Effect").fill("Zot target Elf for 4 DMG.")
    page.get_by_role("button", name="Write “Deal 4 DMG to target Elf.”").click()
    page.get_by_role("link", name="Watch it play").click()
    expect(page.locator(".watched .changes")).to_contain_text("Life 6 in place of 10")


def test_a_slip_in_a_faction_or_a_type_is_mended_by_a_button(page):
    page.goto(page_of("Seer"))
    page.get_by_label("Faction").fill("Kalik")
    page.get_by_role("button", name="Write “Kaalik”").click()
    page.get_by_label("Creature types").fill("Witch, elves")
    page.get_by_role("button", name="Write “Elf”").click()
    save(page, "Seer")
    assert (card("Seer").faction, card("Seer").types) == ("Kaalik", ("Witch", "Elf"))


def test_spells_are_picked_written_and_taken_off_in_rows(page):
    page.goto(page_of("Hunter"))
    page.get_by_role("button", name="In boxes").click()
    page.get_by_role("button", name="Take off").last.click()
    page.get_by_role("button", name="Pick a spell").click()
    page.get_by_label("Search the spells").fill("no such spell")
    expect(page.locator("#spell-picker .choices")).to_contain_text("No spell")
    page.get_by_label("Search the spells").fill("blast")
    page.get_by_role("button", name="Mind Blast").click()
    page.get_by_label("Uses").last.select_option("3")
    expect(page.locator(".shared").last).to_contain_text("Shared with Adept · Seer")

    page.get_by_role("button", name="Write a spell").click()
    page.keyboard.type("Nip")
    page.get_by_label("Range").last.fill("1")
    page.get_by_label("Effect").last.fill("Deal 1 DMG to target enemy.")
    save(page, "Hunter")  # At once: the last keys must not wait for the live check.
    assert card("Hunter").text.split("\n") == [
        *HUNTER.text.split("\n")[:2],
        *BLAST.format("3 Uses", 1).split("\n"),
        "1 Use -Nip; Range 1: Deal 1 DMG to target enemy.",
    ]


def test_rewording_a_shared_spell_names_the_other_units_and_saves_at_once(page):
    page.goto(page_of("Seer"))
    page.get_by_role("button", name="In boxes").click()
    page.get_by_label("Effect").fill("Deal 4 DMG to target unit")
    expect(page.locator("#rewordings")).to_contain_text("on 1 other unit: Adept")
    expect(page.get_by_role("link", name="Also changes other units")).to_be_in_viewport()
    page.get_by_role("button", name="Use their wording").click()
    expect(page.get_by_label("Effect")).to_have_value("Deal 1 DMG to target unit")

    page.get_by_role("button", name="As text").click()
    page.get_by_label("Card text").fill(BLAST.format("2 Uses", 5))
    expect(page.locator("#rewordings ins")).to_have_text("5")
    save(page, "Seer")
    assert card("Adept").text == BLAST.format("1 Use", 5)


def test_a_phrase_from_the_guide_goes_onto_the_card(page):
    page.goto(ADD)
    page.get_by_role("link", name="Phrase guide").last.click()
    expect(page.locator("#guide .phrase").first).to_be_visible()
    page.get_by_label("Search the phrases").fill("regains")
    page.locator("#guide .phrase:visible").first.get_by_role("button").first.click()
    expect(page.get_by_label("Card text")).to_have_value(re.compile("regain"))
    expect(page.locator("#read-back .read-back:not(.not-understood)")).to_have_count(1)


def test_art_is_on_the_preview_before_it_is_saved(page, tmp_path):
    Image.new("RGB", (600, 400), "teal").save(tmp_path / "art.png")
    page.goto(page_of("Seer"))
    with page.expect_request(lambda sent: "preview" in sent.url and "art/" in sent.post_data):
        page.get_by_label("Art", exact=True).set_input_files(tmp_path / "art.png")
    assert card("Seer").art == ""
    save(page, "Seer")
    assert card("Seer").art.endswith(".png")


def test_the_page_is_a_plain_form_without_javascript(page_for, designer):
    page = page_for(designer, java_script_enabled=False)
    page.goto(page_of("Seer"))
    page.get_by_label("Card text").fill(BLAST.format("2 Uses", 4) + "\n\nask Ana")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#rewordings")).to_contain_text("Adept")
    save(page, "Seer")
    expect(page.locator("#read-back mark")).to_have_text("ask Ana")
    assert card("Adept").text == BLAST.format("1 Use", 4)


def test_the_second_to_save_settles_the_conflict_and_can_revert(page_for, designer):
    first, second = page_for(designer), page_for(designer)
    for page, life in ((first, "9"), (second, "7")):
        page.goto(page_of("Seer"))
        page.get_by_label("Life").fill(life)
    save(first, "Seer")
    second.get_by_label("Flavour").fill("Mine.")
    second.keyboard.press("Control+s")
    expect(second.locator("#conflict")).to_contain_text("designer changed this card")
    expect(second.get_by_label("Life")).to_have_value("7")
    second.get_by_role("button", name="Use their Life").click()
    save(second, "Seer")
    assert (card("Seer").life, card("Seer").flavor) == (9, "Mine.")

    second.get_by_role("main").get_by_role("link", name="History").click()
    second.get_by_role("link", name="Revert").last.click()
    second.get_by_role("button", name="Revert").click()
    expect(second.get_by_text("Reverted Seer.")).to_be_visible()
    assert (card("Seer").life, card("Seer").flavor) == (5, "Mine.")


def test_renaming_a_faction_rewrites_the_texts(page):
    page.goto("/admin/cards/faction/")
    page.get_by_role("link", name="Kaalik").click()
    page.get_by_label("Name").fill("Hive")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("ins")).to_have_text("Hive")
    page.get_by_role("button", name="Rename, and rewrite 1 text").click()
    expect(page.get_by_text("The new name is on 3 cards.")).to_be_visible()
    assert "local Hive enemy" in card("Hunter").text


def test_no_page_is_wider_than_a_phone(page_for, designer):
    page = page_for(designer, viewport={"width": 375, "height": 700}, color_scheme="dark")
    lists = [f"/admin/cards/{name}/" for name in ("unit", "spell", "faction", "faction/add")]
    for url in ["/admin/", *lists, page_of("Hunter"), "/history/", "/problems/", "/phrases/"]:
        page.goto(url)
        assert page.evaluate("document.documentElement.scrollWidth") <= 375, url


def test_with_large_text_on_a_phone_labels_stay_whole_and_history_has_the_width(page_for, designer):
    page = page_for(designer, viewport={"width": 375, "height": 700})

    def open_in_large_text(url):
        page.goto(url)
        page.evaluate("document.documentElement.style.fontSize = '200%'")

    open_in_large_text(page_of("Hunter"))
    lines = page.locator(".stats label").evaluate_all("""labels => labels.map(label => {
        const words = document.createRange();
        words.selectNodeContents(label);
        return new Set([...words.getClientRects()].map(line => line.top)).size;
    })""")
    assert lines == [1] * 7

    load_rules()
    rule = f"/admin/cards/rule/{Rule.objects.get(word_id='attach.carry').pk}"
    form_on(signed_in(designer), f"{rule}/change/", "wording").send(wording="It is carried.")
    open_in_large_text(f"{rule}/history/")
    assert page.get_by_text("Wording was").bounding_box()["width"] > 250
