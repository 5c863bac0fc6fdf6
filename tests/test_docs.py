"""Each page's examples run in order, in an empty folder, with the real voices."""

import re

import pytest
from helpers import ROOT

import scenescape as ss
from examples import BLOCK, run_examples

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def has_examples(page):
    """A `console` block needs a model or a large download, and is not run."""
    return any(block[0] in ("sh", "python") for block in BLOCK.findall(page.read_text("utf-8")))


@pytest.mark.slow
@pytest.mark.parametrize("page", [*filter(has_examples, PAGES)], ids=lambda page: page.stem)
def test_the_examples_run(page, tmp_path, monkeypatch):
    assert run_examples(page, tmp_path, monkeypatch)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            titles = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles]


def test_the_reference_has_every_public_name():
    page = (ROOT / "docs/reference.md").read_text("utf-8")
    assert sorted(re.findall(r"(?m)^::: scenescape\.(\w+)", page)) == sorted(ss.__all__)
