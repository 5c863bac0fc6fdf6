"""Each page's examples run in order, in an empty folder, with the real voices."""

import re
import shlex
import sys

import numpy as np
import pytest
from helpers import ROOT, succeed, write_clip

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"(?ms)^```(\w+)(?: title=(\S+))?\n(.*?)^```")


@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(page.read_text("utf-8"))], ids=lambda p: p.stem
)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    write_clip(tmp_path / "my_sounds/kettle/whistle.wav")
    write_clip(tmp_path / "my_sounds/kitchen/hum.flac", np.random.default_rng(0).random(32000) / 9)
    write_clip(tmp_path / "hello.wav")
    names, ran = {}, 0
    for language, title, body in BLOCK.findall(page.read_text("utf-8")):
        if title:
            (tmp_path / title).write_text(body, encoding="utf-8")
        elif language == "python":
            exec(body, names)
            ran += 1
        elif language == "sh":
            # What stands before the command installs the package, as this suite's set-up did.
            for name, rest in re.findall(r"python -m scenescape\.(\w+)(.*)", body):
                succeed(name, *shlex.split(rest, comments=True))
                ran += 1
    assert ran


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            titles = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles]
