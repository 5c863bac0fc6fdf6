"""What release 1 stored opens, whole, and is never changed."""

import gzip
import shutil
from collections import defaultdict
from pathlib import Path

import numpy as np
import pytest
from helpers import call, refusal, succeed, tree

import scenescape as ss
from scenescape.exporters.table import EXPORTERS

FROZEN = Path(__file__).with_name("frozen")
MOVED = {
    "cafe": {},
    "stereo": {},
    "kitchen": {"library": [FROZEN / "sounds.csv", "starter"]},
    "recorded": {"recordings": [FROZEN / "speech"], "irs": FROZEN / "irs"},
}


def frozen_hashes():
    lines = FROZEN.with_name("SHA256SUMS").read_text().splitlines()
    return {name: digest for digest, name in (line.split("  ") for line in lines)}


def as_arguments(name):
    return [
        f"{key}=[{','.join(map(str, value))}]" if isinstance(value, list) else f"{key}={value}"
        for key, value in MOVED[name].items()
    ]


@pytest.fixture(scope="module", autouse=True)
def cold_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SCENESCAPE_CACHE", str(tmp_path_factory.mktemp("cold")))
        yield


@pytest.fixture(autouse=True)
def no_file_changes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield
    assert tree(FROZEN) == frozen_hashes()


@pytest.mark.parametrize("name", MOVED)
def test_it_loads_and_renders_again(name):
    """Within one step, but for synthesised speech: that depends on the processor, in release 1
    as well, and is 3 steps off in a few samples on some."""
    dataset = ss.load_dataset(FROZEN / "datasets" / name, **MOVED[name])
    counts = dataset.info["counts"]
    assert len(dataset.items) == counts["items"]
    assert len(dataset.frame("scenes")) == counts["scenes"] + counts["twins"]
    for scene_id in dataset.scene_ids:
        steps = np.rint(dataset.render(scene_id).audio * 32768) - dataset.audio(scene_id) * 32768
        assert np.abs(steps).max() <= 4
        assert (np.abs(steps) > 1).mean() < 0.001
        for line in dataset.annotation(scene_id).speech:
            if not line.recording:
                steps[line.start : line.tail_end] = 0
        assert np.abs(steps).max() <= 1


@pytest.mark.parametrize("name", MOVED)
def test_it_verifies(name):
    output = succeed("verify", f"dataset={FROZEN / 'datasets' / name}", *as_arguments(name))
    assert "No faults" in output


@pytest.mark.parametrize("name", ["cafe", "kitchen", "recorded"])
def test_it_evaluates_with_an_ablation(name):
    dataset = f"dataset={FROZEN / 'datasets' / name}"
    succeed(
        "evaluate", dataset, "model=plugins:listen", "ablate=speech", "out=s", *as_arguments(name)
    )
    assert len(Path("s/predictions.jsonl").read_text().splitlines()) == len(
        ss.load_dataset(FROZEN / "datasets" / name).items
    )


@pytest.mark.parametrize("name", ["cafe", "kitchen"])
@pytest.mark.parametrize(
    "kind",
    [
        "hf",
        "lhotse",
        "jams",
        "rttm",
        "ctm",
        "dcase",
        "textgrid",
        "audacity",
        "mmau",
        "inspect",
        "csv",
    ],
)
def test_it_exports(name, kind):
    assert kind in EXPORTERS
    succeed("export", f"dataset={FROZEN / 'datasets' / name}", f"format={kind}", "out=e")
    assert any(path.stat().st_size for path in Path("e").rglob("[!.]*.*"))


@pytest.mark.parametrize("name", MOVED)
def test_viewing_writes_the_page_and_nothing_else(name):
    copy = shutil.copytree(FROZEN / "datasets" / name, Path("copy"))
    (copy / "index.html").unlink()
    before = tree(copy)
    succeed("view", "dataset=copy")
    changed = {path for path, digest in tree(copy).items() if before.get(path) != digest}
    assert {path.partition("/")[0] for path in changed} <= {"index.html", "view"}
    assert ss.load_dataset(copy).scene_ids[0] in (copy / "index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "option"), [("kitchen", "library="), ("recorded", "irs=")], ids=["sounds", "rooms"]
)
def test_what_has_moved_is_asked_for(name, option):
    assert option in refusal(call("verify", f"dataset={FROZEN / 'datasets' / name}"))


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
    def lines(name):
        return gzip.decompress((FROZEN / "questions" / name).read_bytes()).splitlines()

    scenes = {
        s.scene_id: s for s in map(ss.Annotation.model_validate_json, lines("annotations.jsonl.gz"))
    }
    stored = defaultdict(list)
    for item in map(ss.Item.model_validate_json, lines("items.jsonl.gz")):
        stored[scenes[item.scene_id].twin_of or item.scene_id].append(item)
    assert len(stored) == 24
    for scene_id, items in stored.items():
        scene = scenes[scene_id]
        derived = ss.make_items(scene, [scenes[twin] for twin in scene.twins], bass=True)
        assert derived == items
