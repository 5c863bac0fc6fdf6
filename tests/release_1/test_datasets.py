"""What is particular to release 1. `tests/test_releases.py` opens its datasets."""

import shutil
from pathlib import Path

from helpers import call, refusal, tree
from releases import RELEASES, cold_cache, no_file_changes, stored_scenes  # noqa: F401

import scenescape as ss

FROZEN = RELEASES[1]


def kitchen_again(n):
    return call(
        "generate",
        f"recipe={FROZEN / 'recipe.yaml'}",
        f"library=[{FROZEN / 'sounds.csv'},starter]",
        *("stems=layers", "sample_rate=8000", "splits.train=0.5", "items.bass=true"),
        *(f"n={n}", "out=copy"),
    )


def test_extending_is_refused_and_names_the_release_that_can():
    copy = shutil.copytree(FROZEN / "datasets/kitchen", Path("copy"))
    message = refusal(kitchen_again(n=3))
    assert "format 1" in message
    assert "5e602bf" in message
    assert tree(copy) == tree(FROZEN / "datasets/kitchen")


def test_the_command_that_made_it_still_succeeds_and_leaves_it_alone():
    copy = shutil.copytree(FROZEN / "datasets/kitchen", Path("copy"))
    assert "left as it is" in kitchen_again(n=2).stdout
    assert tree(copy) == tree(FROZEN / "datasets/kitchen")


def test_every_family_still_gives_the_stored_keys():
    folder = FROZEN / "questions"
    scenes = list(stored_scenes(folder / "annotations.jsonl.gz", folder / "items.jsonl.gz"))
    assert len(scenes) == 24
    for scene, twins, items in scenes:
        assert ss.make_items(scene, twins, bass=True) == items
