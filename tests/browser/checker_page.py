"""The checker's page, in a player's terms."""

import re

from playwright.sync_api import expect


class Checker:
    def __init__(self, page, link="", touch=False):
        self.page, self.touch = page, touch
        page.goto(f"/checker/?s={link}" if link else "/checker/")
        self.settle()
        self.verdict = page.locator("#verdict")
        self.sheet = page.locator("#sheet")

    def settle(self):
        self.page.wait_for_selector("#checker[aria-busy=false]")

    def hit(self, locator):
        locator.tap() if self.touch else locator.click()
        self.settle()

    def keys(self, *pressed):
        for key in pressed:
            self.page.keyboard.press(key)
            self.settle()

    def hex(self, label):
        return self.page.locator(f"#board [data-hex={label}]")

    def token(self, unit):
        return self.page.locator(f"#tokens [data-unit='{unit}']")

    def press(self, name):
        self.hit(self.page.locator("#checker").get_by_role("button", name=name, exact=True))

    def choose_hex(self, label):
        self.hit(self.hex(label))

    def choose_unit(self, unit):
        self.hit(self.token(unit).locator(".mark"))

    def choose_in_close_up(self, name):
        self.hit(self.page.locator("#close-up").get_by_role("button", name=name))

    def use(self, power):
        self.hit(self.sheet.get_by_role("button", name=power))

    def place(self, card, player, label):
        self.page.get_by_role("radio", name=f"Player {player}").check()
        self.page.get_by_label("Search for a card").fill(card)
        expect(self.page.locator("#found[aria-busy=false] button").first).to_contain_text(card)
        self.hit(self.page.locator("#found button").first)
        self.choose_hex(label)

    def drag(self, source, target):
        source.drag_to(target)
        self.settle()

    def shows(self, unit, words):
        """What a screen reader is told of the unit, which is all that its token draws."""
        expect(self.token(unit)).to_have_attribute("aria-label", re.compile(re.escape(words)))
