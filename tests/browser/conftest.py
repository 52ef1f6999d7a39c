import os
import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.conftest import signed_in

# Only a failing test waits this long. Playwright's five seconds are too few on a busy machine.
expect.set_options(timeout=30_000)

UNWANTED_FEATURES = [
    # Chromium draws parts of its own window as web pages, which costs each context 0.7 s.
    "InitialWebUI",
    "PreloadTopChromeWebUI",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "WebUIOmniboxPopup",
    "WebUIReloadButton",
    # This list replaces Playwright's own, which keeps input reliable and the browser offline.
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
]
QUIET = [
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
]


@pytest.fixture(scope="module")
def browser(django_db_setup):
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    on_path = next(filter(None, map(shutil.which, names)), None)
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Playwright keeps an event loop running, which Django would take for async code.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        try:
            chromium = playwright.chromium.launch(executable_path=on_path, args=QUIET)
        except Error as error:
            reason = f"No Chromium on PATH or in Playwright: {error.message.splitlines()[0]}"
            (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
        yield chromium
        chromium.close()


@pytest.fixture
def open_page(browser):
    """Opens pages, each in a context of its own. A console error fails the test.

    A test that provokes one on purpose clears `page.errors`.
    """
    pages = []

    def open_page(**context_options):
        page = browser.new_context(**context_options).new_page()
        page.errors = []
        page.on("pageerror", lambda error: page.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and page.errors.append(line.text))
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert [error for page in pages for error in page.errors] == []


@pytest.fixture
def page_for(open_page, live_server, transactional_db, settings):
    """Opens a page on the live site, signed in as a user."""

    def page_for(user, **context_options):
        page = open_page(base_url=live_server.url, **context_options)
        name = settings.SESSION_COOKIE_NAME
        session = signed_in(user).cookies[name].value
        page.context.add_cookies([{"name": name, "value": session, "url": live_server.url}])
        return page

    return page_for


@pytest.fixture
def page(page_for, designer):
    return page_for(designer)
