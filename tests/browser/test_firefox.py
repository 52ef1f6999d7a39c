"""The main flows in a second browser engine.

Playwright drives only its own build of Firefox, so Debian's is driven through Marionette.
"""

import os
import shutil
import socket
from urllib.parse import urljoin

import pytest
from marionette_driver import By, Wait
from marionette_driver.errors import NoSuchElementException, StaleElementException
from marionette_driver.marionette import Marionette

from cards.models import Ruling, Unit
from tests.checking import link_for, unit
from tests.conftest import PASSWORD

pytestmark = pytest.mark.browser


class Firefox:
    def __init__(self, driver, site):
        self.driver, self.site = driver, site

    def open(self, address):
        self.driver.navigate(urljoin(self.site, address))

    def until(self, condition):
        redrawn = (NoSuchElementException, StaleElementException)
        wait = Wait(self.driver, timeout=30, ignored_exceptions=redrawn)
        return wait.until(lambda _: condition())

    def find(self, selector):
        how = By.XPATH if selector.startswith("/") else By.CSS_SELECTOR
        return self.until(lambda: self.driver.find_element(how, selector))

    def click(self, selector):
        self.until(lambda: not self.driver.find_elements(By.CSS_SELECTOR, "[aria-busy=true]"))
        self.find(selector).click()

    def press(self, label):
        self.click(
            f"//*[self::button or self::input][normalize-space()='{label}' or @value='{label}']"
        )

    def type(self, selector, text):
        self.find(selector).clear()
        self.find(selector).send_keys(text)

    def shows(self, selector, words):
        self.until(lambda: words in self.find(selector).text)

    def run(self, script):
        return self.driver.execute_script(f"return {script}")


@pytest.fixture
def firefox(live_server, transactional_db, tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("No Firefox on PATH.")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    log = str(tmp_path / "firefox.log")
    driver = Marionette(bin=program, port=port, headless=True, gecko_log=log, workspace=tmp_path)
    try:
        driver.start_session()
        driver.set_window_rect(width=1440, height=1000)
        yield Firefox(driver, live_server.url)
    finally:
        driver.cleanup()


def test_a_card_is_written_found_played_ruled_on_and_previewed(firefox, designer, samples):
    firefox.open("/sign-in/")
    firefox.type("[name=username]", designer.username)
    firefox.type("[name=password]", PASSWORD)
    firefox.press("Sign in")
    firefox.find(".masthead [aria-current]")

    firefox.open("/admin/cards/unit/add/")
    firefox.type("#id_name", "Bog Witch")
    firefox.type("#id_life", "4")
    firefox.type("#id_text", "Spells:\n2 Uses -Hex Bolt; Range 2: Deal 2 DMG to target enemy.")
    firefox.press("Save")
    firefox.until(Unit.objects.filter(name="Bog Witch").exists)

    firefox.open("/cards/?q=witch")
    firefox.until(
        lambda: firefox.run("document.querySelector('main img[alt*=Witch]').naturalWidth")
    )

    units = unit("witch", "Bog Witch", 1, [0, 0]), unit("bear", "Cairn Bear", 2, [2, 0])
    firefox.open(f"/checker/?s={link_for(*units)}")
    firefox.click("#tokens [data-unit=witch] .mark")
    fill = firefox.run("getComputedStyle(document.querySelector('.hex > polygon')).fill")
    assert fill.startswith("rgb") and fill != "rgb(0, 0, 0)"
    firefox.click("#sheet [data-key='cast Hex Bolt']")
    firefox.click("#tokens [data-unit=bear] .mark")
    firefox.press("End turn")
    firefox.shows("#timeline", "Hex Bolt deals")
    firefox.click("#save")
    firefox.type("#id_question", "Does it hurt?")
    firefox.type("#id_answer", "Yes.")
    firefox.press("Save the ruling")
    firefox.shows("h1", "Does it hurt?")
    assert Ruling.objects.get(is_sample=False).verdict == "legal"

    firefox.open("/print/")
    firefox.until(lambda: firefox.run("document.querySelector('main img')?.naturalWidth"))
