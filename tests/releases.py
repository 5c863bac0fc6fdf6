"""The frozen files of earlier releases, and fixtures for the tests that read them."""

import gzip
from collections import defaultdict
from pathlib import Path

import pytest
from helpers import tree

import scenescape as ss

RELEASES = {number: Path(__file__).with_name(f"release_{number}") / "frozen" for number in (1, 2)}


@pytest.fixture(scope="module", autouse=True)
def cold_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SCENESCAPE_CACHE", str(tmp_path_factory.mktemp("cold")))
        yield


@pytest.fixture(autouse=True)
def no_file_changes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield
    for frozen in RELEASES.values():
        lines = frozen.with_name("SHA256SUMS").read_text().splitlines()
        assert tree(frozen) == {name: own for own, name in (line.split("  ") for line in lines)}


def stored_scenes(annotations_file, items_file):
    """Yields each original's annotation, its twins' annotations, and the items on them all."""

    def records(kind, file):
        return map(kind.model_validate_json, gzip.decompress(file.read_bytes()).splitlines())

    scenes = {scene.scene_id: scene for scene in records(ss.Annotation, annotations_file)}
    stored = defaultdict(list)
    for item in records(ss.Item, items_file):
        stored[scenes[item.scene_id].twin_of or item.scene_id].append(item)
    for scene_id, items in stored.items():
        yield scenes[scene_id], [scenes[twin] for twin in scenes[scene_id].twins], items
