"""What every earlier release stored opens, whole, and the programs in its manual still run."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import call, refusal, succeed, tree
from releases import RELEASES, cold_cache, no_file_changes  # noqa: F401

import scenescape as ss
from examples import run_examples
from scenescape.exporters.table import EXPORTERS

DATASETS = ["1/cafe", "1/kitchen", "1/recorded", "1/stereo", "2/cafe", "2/kitchen", "2/lane", "2/recorded"]  # fmt: skip
FORMATS = "hf lhotse jams rttm ctm dcase textgrid audacity mmau inspect csv".split()  # noqa: SIM905
PAGES = [page for frozen in RELEASES.values() for page in sorted(frozen.glob("manual/*.txt"))]


def folder_of(dataset):
    release, name = dataset.split("/")
    return RELEASES[int(release)] / "datasets" / name


def moved_files(dataset):
    """Where the files that a dataset was made from are now."""
    frozen = folder_of(dataset).parents[1]
    return {
        "kitchen": {"library": [frozen / "sounds.csv", "starter"]},
        "recorded": {"recordings": [frozen / "speech"], "irs": frozen / "irs"},
    }.get(folder_of(dataset).name, {})


def arguments_for(dataset):
    return [f"dataset={folder_of(dataset)}"] + [
        f"{key}=[{','.join(map(str, value))}]" if isinstance(value, list) else f"{key}={value}"
        for key, value in moved_files(dataset).items()
    ]


@pytest.mark.parametrize("name", DATASETS)
def test_it_loads_and_renders_again(name):
    """Within one step, but for synthesised speech: that depends on the processor, in every
    release, and is 3 steps off in a few samples on some."""
    dataset = ss.load_dataset(folder_of(name), **moved_files(name))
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


@pytest.mark.parametrize("name", DATASETS)
def test_it_verifies(name):
    assert "No faults" in succeed("verify", *arguments_for(name))


@pytest.mark.parametrize("name", [name for name in DATASETS if name != "1/stereo"])
def test_it_evaluates_with_an_ablation(name):
    succeed("evaluate", *arguments_for(name), "model=plugins:listen", "ablate=speech", "out=s")
    replies = Path("s/predictions.jsonl").read_text().splitlines()
    assert len(replies) == len(ss.load_dataset(folder_of(name)).items)


@pytest.mark.parametrize(
    ("name", "kind"),
    [(name, kind) for name in ("1/cafe", "1/kitchen") for kind in FORMATS]
    + [("2/lane", kind) for kind in (*FORMATS, "seld", "chat", "webdataset", "lmms_eval")],
)
def test_it_exports(name, kind):
    assert kind in EXPORTERS
    succeed("export", f"dataset={folder_of(name)}", f"format={kind}", "out=e")
    assert any(path.stat().st_size for path in Path("e").rglob("[!.]*.*"))


@pytest.mark.parametrize("name", DATASETS)
def test_viewing_writes_the_page_and_nothing_else(name):
    copy = shutil.copytree(folder_of(name), Path("copy"))
    (copy / "index.html").unlink()
    before = tree(copy)
    succeed("view", "dataset=copy")
    changed = {path for path, digest in tree(copy).items() if before.get(path) != digest}
    assert {path.partition("/")[0] for path in changed} <= {"index.html", "view"}
    assert ss.load_dataset(copy).scene_ids[0] in (copy / "index.html").read_text("utf-8")


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize(("name", "option"), [("kitchen", "library="), ("recorded", "irs=")])
def test_what_has_moved_is_asked_for(release, name, option):
    assert option in refusal(call("verify", f"dataset={folder_of(f'{release}/{name}')}"))


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES, ids=lambda page: f"{page.parents[2].name}-{page.stem}")
def test_the_examples_of_its_manual_run(page, tmp_path, monkeypatch):
    assert run_examples(page, tmp_path, monkeypatch)
