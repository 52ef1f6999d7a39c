import pytest
from playwright.sync_api import expect

from cards.models import Ruling, Unit
from tests.browser.checker_page import Checker
from tests.checking import TYRALITH, link_for, unit

MOST_TABS = 10
WIDE = {"width": 1440, "height": 900}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def page(page_for, designer, samples):
    return page_for(designer, viewport=WIDE)


def ruling_link(key):
    return Ruling.objects.get(key=key).link


def test_the_tunnelling_example_from_an_empty_board(page):
    checker = Checker(page)
    checker.place("Tyralith", 1, "E5")
    checker.place("Clinger", 2, "C5")
    checker.drag(checker.token("clinger"), checker.token("tyralith"))
    checker.press("Dirt")
    checker.choose_hex("E7")
    checker.press("Play")
    checker.choose_unit("tyralith")
    expect(page.get_by_alt_text(f"The card of {TYRALITH}")).to_be_visible()
    checker.use("Psychic Tunneling")
    expect(page.locator("#board .hex.lit")).to_have_attribute("data-hex", "E7")

    checker.choose_hex("G5")
    expect(checker.verdict.get_by_role("heading")).to_contain_text("Not allowed")
    expect(checker.verdict.locator(".wording a").first).to_have_attribute(
        "href", "/rules/#term.target"
    )

    expect(page.locator("#prompt")).to_contain_text("Not allowed")
    checker.choose_hex("E7")
    checker.press("Attack step")
    expect(page.locator("#stack")).to_contain_text("Psychic Tunneling")
    checker.press("Resolve all")
    expect(checker.verdict.get_by_role("heading")).to_contain_text("Legal")
    checker.shows("clinger", f"at E7, attached to {TYRALITH}")
    expect(page.locator("#timeline a[href='/rules/#attach.drag']")).to_be_visible()


def test_friendly_fire_with_its_odds_and_a_changed_roll(page):
    archer, tortoise = (
        unit("archer", "Thornwold Archer", 1, [-1, 0]),
        unit("tortoise", "Pack Tortoise", 2, [1, 0]),
    )
    checker = Checker(
        page, link_for(archer, tortoise, unit("clinger", "Clinger", 1, attached_to="tortoise"))
    )
    checker.choose_unit("archer")
    checker.choose_unit("tortoise")
    expect(page.locator("#prompt")).to_contain_text("Friendly fire 20% (4 in 20)")
    page.get_by_label("Roll of 1d20").fill("6")
    checker.press("OK")
    checker.press("End turn")
    checker.shows("clinger", "Life 1")

    checker.press("Step back")
    checker.press("Change")
    checker.choose_unit("tortoise")
    page.get_by_label("Roll of 1d20").fill("1")
    checker.press("OK")
    checker.press("To the end")
    checker.shows("clinger", "Life 3")
    checker.press("Undo")
    checker.press("To the end")
    checker.shows("clinger", "Life 1")
    checker.press("Redo")
    expect(page.locator("#timeline .step").first).to_contain_text("roll of 1")


def test_a_spell_whose_target_steps_out_of_range_by_touch(page_for, playtester, samples):
    page = page_for(playtester, **PHONE)
    units = (
        unit("weaver", "Kaalik Mindweaver", 1, [-2, 0]),
        unit("dancer", "Leafstep Dancer", 2, [1, 0]),
    )
    checker = Checker(page, link_for(*units), touch=True)
    checker.choose_unit("weaver")
    checker.use("Mind Blast")
    checker.choose_unit("dancer")
    checker.choose_unit("dancer")
    checker.use("Sidestep")
    checker.choose_hex("E7")
    checker.press("Attack step")
    checker.shows("dancer", "Life 4, at E7")
    expect(page.locator("#timeline a[href='/rules/#spell.recheck']")).to_be_visible()
    expect(page.locator("#what-if")).to_contain_text("The use is given back")
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_finger_drags_a_unit_onto_a_host(page_for, playtester, samples):
    page = page_for(playtester, **PHONE)
    link = link_for(unit("bear", "Cairn Bear", 1, [0, -2]), unit("clinger", "Clinger", 2, [0, 1]))
    checker = Checker(page, f"{link}&setup", touch=True)
    start, end = (checker.token(each).bounding_box() for each in ("clinger", "bear"))
    screen = page.context.new_cdp_session(page)
    for kind, part in [("touchStart", 0), ("touchMove", 0.3), ("touchMove", 0.6), ("touchMove", 1)]:
        finger = {axis: start[axis] + (end[axis] - start[axis]) * part + 12 for axis in "xy"}
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator("#sheet")).to_contain_text("attached to Cairn Bear")


def test_a_finger_chooses_in_a_crowded_hex_from_its_close_up(page_for, playtester, samples):
    page = page_for(playtester, **PHONE)
    units = (
        unit("bear", "Cairn Bear", 1, [0, 0]),
        unit("clinger", "Clinger", 2, attached_to="bear"),
        unit("shiv", "Alley Shiv", 2, [0, 0]),
        unit("weaver", "Kaalik Mindweaver", 1, [0, 0]),
        unit("wolf", "Ruin Wolf", 1, [-4, 0]),
        unit("oak", "Walking Oak", 2, [4, 0]),
    )
    checker = Checker(page, link_for(*units), touch=True)
    checker.choose_unit("wolf")
    checker.choose_unit("shiv")
    checker.choose_in_close_up("Move Ruin Wolf here")
    checker.shows("wolf", "at E5")
    checker.choose_unit("bear")
    expect(page.locator("#close-up")).to_contain_text("riding Cairn Bear")
    checker.choose_in_close_up("Clinger")
    expect(page.locator("#prompt")).to_contain_text("Ruin Wolf attacks Clinger")


def test_an_enemy_on_a_lit_hex_can_be_engaged_or_selected(page):
    units = unit("wolf", "Ruin Wolf", 1, [-2, 0]), unit("oak", "Walking Oak", 2, [0, 0])
    checker = Checker(page, link_for(*units))
    checker.choose_unit("wolf")
    checker.choose_unit("oak")
    checker.choose_in_close_up("Walking Oak")
    expect(checker.sheet.get_by_role("heading")).to_have_text("Walking Oak")
    checker.press("Ruin Wolf E3 · Life 5")
    checker.choose_unit("oak")
    checker.choose_in_close_up("Move Ruin Wolf here")
    checker.shows("wolf", "at E5")


def test_clicks_made_while_the_server_is_slow_are_taken_in_order(page):
    units = unit("wolf", "Ruin Wolf", 1, [-2, 0]), unit("oak", "Walking Oak", 2, [0, 0])
    checker, held = Checker(page, link_for(*units)), []
    page.route("**/click/", lambda route: held.append(route))
    checker.token("wolf").click()
    checker.token("oak").click()
    page.unroute("**/click/")  # Lets the held request go.
    checker.choose_in_close_up("Move Ruin Wolf here")
    checker.shows("wolf", "at E5")
    assert len(held) == 1


def test_a_five_turn_countdown(page):
    units = (
        unit("weaver", "Kaalik Mindweaver", 1, [0, 0]),
        unit("bow", "Wayguard Crossbow", 1, [1, 0]),
    )
    checker = Checker(page, link_for(*units))
    checker.choose_unit("weaver")
    checker.use("Defensive Attunement")
    checker.choose_unit("bow")
    checker.choose_unit("bow")
    for left in (4, 3, 2, 1):
        checker.press("End turn")
        expect(checker.sheet.locator(".effects")).to_contain_text(f"{left} turn")
        expect(checker.sheet.locator(".stats .changed")).to_contain_text("Armor2")
        checker.press("End turn")
    checker.press("End turn")
    expect(checker.sheet.locator(".effects, .stats .changed")).to_have_count(0)


def test_a_question_is_set_up_and_played_by_keyboard_alone(page):
    checker = Checker(page)
    keys = checker.keys
    page.get_by_label("Search for a card").focus()
    page.keyboard.type("Clinger")
    keys("Enter")
    expect(checker.hex("E5")).to_be_focused()
    keys("ArrowLeft", "Enter")
    checker.shows("clinger", "at E4")
    page.get_by_role("button", name="Play", exact=True).focus()
    keys("Enter")
    for _ in range(MOST_TABS):
        if not page.locator("#board :focus").count():
            keys("Tab")
    expect(checker.hex("E4")).to_be_focused()
    keys("ArrowUp", "ArrowUp", "Enter")
    checker.shows("clinger", "at C5")
    keys("[")
    checker.shows("clinger", "at E4")
    keys("]", "Control+z")
    expect(page.locator("#timeline .step")).to_have_count(0)


def test_a_turn_is_played_by_its_keys(page):
    units = unit("weaver", "Kaalik Mindweaver", 1, [0, 0]), unit("wolf", "Ruin Wolf", 2, [2, 0])
    checker = Checker(page, link_for(*units))
    checker.token("weaver").focus()
    checker.keys("Enter", "4", "Tab", "Enter", "n")
    expect(page.locator("#stack")).to_contain_text("Mind Blast Kaalik Mindweaver → Ruin Wolf")
    page.get_by_role("button", name="Resolve all").focus()
    checker.keys("Enter")
    checker.shows("wolf", "Life 4")
    checker.keys("Enter")
    expect(page.locator("#status")).to_contain_text("Turn 2")


def test_a_shared_link_a_reload_and_back(page, page_for, playtester):
    checker = Checker(page, link_for(unit("clinger", "Clinger", 1, [0, 0])))
    checker.drag(checker.token("clinger"), checker.hex("E7"))
    checker.press("Share")
    address = page.get_by_label("Link", exact=True).input_value()

    friend = Checker(page_for(playtester), address.split("?s=")[1])
    friend.shows("clinger", "at E7")

    page.reload()
    checker.settle()
    checker.shows("clinger", "at E7")
    page.go_back()
    expect(page.locator("#roster")).to_contain_text("E5")
    page.go_forward()
    expect(page.locator("#roster")).to_contain_text("E7")

    friend.page.goto(address[:-12])
    expect(friend.page.get_by_role("alert")).to_contain_text("This link is damaged")
    assert [error for error in friend.page.errors if "status of 400" not in error] == []
    friend.page.errors.clear()


def test_a_scenario_downloads_and_opens_again(page, tmp_path):
    checker = Checker(page, ruling_link("tunnelling"))
    checker.press("Share")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as a file").click()
    download.value.save_as(tmp_path / "game.yaml")
    checker = Checker(page)
    page.locator("#file").set_input_files(tmp_path / "game.yaml")
    expect(page.locator("#roster")).to_contain_text("E7 · Life 3 · riding")


def test_a_card_edit_changes_a_saved_ruling_and_is_reverted(page):
    checker = Checker(page)
    page.get_by_role("link", name="Can a unit walk away while").click()
    checker.settle()
    page.get_by_role("link", name="Save as a ruling").click()
    page.get_by_label("Question").fill("Does the Bear get away?")
    page.get_by_label("Answer").fill("Yes, with the Clinger.")
    page.get_by_role("button", name="Save the ruling").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Does the Bear get away?")

    page.goto(f"/admin/cards/unit/{Unit.objects.get(name='Cairn Bear').pk}/change/")
    page.locator("#id_move").fill("1")
    page.locator("[name=_save]").first.click()
    expect(page.get_by_text("rulings now come out differently")).to_contain_text(
        "Does the Bear get away?"
    )
    page.get_by_role("link", name="See before and after").click()
    saved = page.get_by_role("article").filter(has_text="Does the Bear get away?")
    expect(saved.get_by_role("row").nth(1)).to_have_text("Verdictlegalnot allowed at step 1")
    saved.get_by_label("The answer").fill("Not with Move 1.")
    saved.get_by_role("link", name="Revert this change").click()
    page.get_by_role("button", name="Revert").click()
    expect(page.get_by_role("heading", name="Every ruling holds")).to_be_visible()
    expect(page.get_by_label("The answer that you typed")).to_have_value("Not with Move 1.")


def test_two_teams_are_deployed_and_an_option_is_tried(page):
    checker = Checker(page)
    page.get_by_text("Deploy two teams").click()
    page.get_by_label("Team of player 1").select_option(index=1)
    checker.press("Deploy")
    expect(page.locator("#tokens .token")).to_have_count(8)
    checker.press("Clear the board")
    checker.drag(page.locator("#found").get_by_text("Cairn Bear"), checker.hex("E5"))
    checker.place("Alley Shiv", 2, "E7")
    checker.sheet.get_by_label("Hex").select_option("E5")
    checker.sheet.get_by_label("Life").fill("9")
    checker.sheet.get_by_label("Life").press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Life")
    checker.press("Play")
    checker.choose_unit("bear")
    checker.choose_hex("E4")
    expect(checker.verdict.get_by_role("heading")).to_contain_text("Not allowed")
    checker.hit(page.get_by_role("link", name="Show that outcome"))
    checker.shows("bear", "at E4")
    expect(page.locator("#own-options")).to_contain_text("An engaged unit may move")


def test_the_referee_plays_through_unread_text(page):
    text = "Spells:\n1 Use -Lullaby; Range 2: Everyone <b>hums</b> a tune."
    cards = [{"name": "<i>Bard</i>", "life": 4, "text": text}]
    units = unit("bard", "<i>Bard</i>", 1, [0, 0]), unit("keg", "Keg Runner", 2, [1, 0])
    checker = Checker(page, link_for(*units, cards=cards))
    checker.choose_unit("bard")
    expect(checker.sheet).to_contain_text("Everyone <b>hums</b> a tune.")
    checker.use("Lullaby")
    expect(checker.verdict.get_by_role("heading")).to_contain_text("Can't tell")
    checker.press("Carry on by hand")
    checker.choose_unit("keg")
    page.get_by_text("Referee: change it by hand").click()
    checker.press("Set Life")
    page.locator("#prompt").get_by_label("Life").fill("1")
    checker.press("OK")
    checker.shows("keg", "Life 1")
    checker.press("End turn")
    checker.use("Mystery Barrel")
    checker.choose_unit("bard")
    checker.press("End turn")
    checker.press("Roll for me")
    expect(checker.verdict).to_contain_text("5 steps played, with changes made by hand")
