"""A real Chromium. The tests that use it skip where there is none."""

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


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("there is no Chromium on the PATH or in SCENESCAPE_TEST_CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1300, "height": 900}, offline=True) as context:
        page, problems = context.new_page(), []
        page.on("console", lambda message: problems.append(message.text))
        page.on("pageerror", lambda error: problems.append(error))
        page.on(
            "request",
            lambda r: r.url.startswith(("file:", "data:", "blob:")) or problems.append(r.url),
        )
        page.set_default_timeout(15000)
        yield page
        assert not problems


@pytest.fixture(scope="session")
def spatial(tmp_path_factory):
    return ss.build_dataset("spatial", tmp_path_factory.mktemp("spatial"), n=14, tts=HUM, workers=1)
