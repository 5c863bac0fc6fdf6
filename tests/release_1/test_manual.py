"""The examples of release 1's manual still run."""

from pathlib import Path

import pytest

from examples import run_examples

PAGES = sorted(Path(__file__).with_name("frozen").glob("manual/*.txt"))


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_the_examples_run(page, tmp_path, monkeypatch):
    assert run_examples(page, tmp_path, monkeypatch)
