"""A real Chromium, or with SCENESCAPE_TEST_FIREFOX a real Firefox. Tests skip where there is none."""

import os
import shutil

import pytest
from helpers import HUM
from playwright.sync_api import sync_playwright

import scenescape as ss

NAMES = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM = os.environ.get("SCENESCAPE_TEST_CHROMIUM") or next(
    filter(None, map(shutil.which, NAMES)), None
)
FIREFOX = os.environ.get("SCENESCAPE_TEST_FIREFOX")


@pytest.fixture(scope="module")
def browser():
    if not (CHROMIUM or FIREFOX):
        pytest.skip("there is no Chromium on the PATH or in SCENESCAPE_TEST_CHROMIUM")
    with sync_playwright() as playwright:
        if FIREFOX:
            yield playwright.firefox.launch(channel="moz-firefox", executable_path=FIREFOX)
        else:
            yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def online_page(browser):
    """A page that may reach a server on this machine, and may report errors."""
    with browser.new_context(viewport={"width": 1300, "height": 900}) as context:
        context.set_default_timeout(15000)
        yield context.new_page()


@pytest.fixture
def page(online_page):
    """A page that must load nothing from a network, and report no error."""
    page, problems = online_page, []
    page.on("console", lambda message: problems.append(message.text))
    page.on("pageerror", lambda error: problems.append(error))
    page.on(
        "request", lambda r: r.url.startswith(("file:", "data:", "blob:")) or problems.append(r.url)
    )
    yield page
    assert not problems


@pytest.fixture(scope="session")
def spatial(tmp_path_factory):
    return ss.build_dataset("spatial", tmp_path_factory.mktemp("spatial"), n=14, tts=HUM, workers=1)
