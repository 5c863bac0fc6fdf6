"""A sweep's corpora hold the same scenes, whichever launcher runs its jobs."""

import csv
import json
from unittest.mock import patch

import pandas as pd
import pytest
from helpers import HUM, call, refusal, run, succeed, tree

import scenescape as ss
from scenescape.build import plan

QUICK = (f"tts={HUM}", "n=2")


def script_of(dataset):
    return [
        (scene.num_samples, s.id, s.emitted, getattr(s, "text", ""), getattr(s, "asset", ""))
        for scene in dataset.annotations()
        for s in sorted(scene.sources + scene.muted, key=lambda s: s.id)
    ]


def questions_of(dataset):
    return [(item.id, item.question, item.choices, item.answer) for item in dataset.items]


@pytest.mark.slow
def test_nine_corpora_of_the_same_scenes_beside_the_plain_dataset(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    succeed("generate", *QUICK)
    plain = tree("out/cafe")
    succeed("generate", "-m", *QUICK, "room.rt60=0.3,0.6,0.9", "levels.bed_snr_db=-20,10,20")
    table = pd.read_csv("out/cafe/index.csv")
    assert len(table) == 9
    assert table.corpus[0] == "room.rt60=0.3,levels.bed_snr_db=-20"
    corpora = [ss.load_dataset(f"out/cafe/{name}") for name in table.corpus]
    for corpus, rt60, snr in zip(corpora, table["room.rt60"], table["levels.bed_snr_db"]):
        assert script_of(corpus) == script_of(corpora[0])
        assert questions_of(corpus) == questions_of(corpora[0])
        scene = next(corpus.annotations())
        assert scene.room.rt60_measured == pytest.approx(rt60, 0.1)
        assert scene.levels.bed_snr_db == pytest.approx(snr, abs=0.1)
    assert min(item.audibility_margin_db for item in corpora[0].items) < 0
    assert plain.items() <= tree("out/cafe").items()
    assert "paired" in succeed("evaluate", "dataset=out/cafe/index.csv", "model=oracle")
    assert "paired" not in succeed(
        "evaluate", f"dataset=out/cafe/{table.corpus[0]}", "model=oracle"
    )


@pytest.mark.slow
def test_layers_switch_off_and_rooms_stretch(tmp_path):
    sweep = ("layers.bed=true,false", "room.dimensions=[6,5,3],[12,10,3]")
    succeed("generate", "-m", *QUICK, *sweep, f"out={tmp_path}")
    corpora = [ss.load_dataset(tmp_path / n) for n in pd.read_csv(tmp_path / "index.csv").corpus]
    assert len(corpora) == 4
    fractions = set()
    for corpus in corpora:
        assert script_of(corpus) == script_of(corpora[0])
        assert questions_of(corpus) == questions_of(corpora[0])
        scene = next(corpus.annotations())
        has_bed = corpus.info["options"]["layers"]["bed"]
        assert bool(scene.beds) == corpus.audio(scene.scene_id)[:1000].any() == has_bed
        fractions.add(round(scene.speech[0].position[0] / scene.room.dimensions[0], 4))
    assert len(fractions) == 1


def test_a_bad_combination_is_named_and_the_others_are_kept(tmp_path):
    message = refusal(call("generate", "-m", *QUICK, "room.rt60=0.05,0.4", f"out={tmp_path}"))
    assert "corpus room.rt60=0.05" in message
    assert "below the floor" in message
    assert list(pd.read_csv(tmp_path / "index.csv").scenes) == [2]


def test_a_sweep_leaves_a_table_that_is_not_its_own(tmp_path):
    (tmp_path / "index.csv").write_text("mine")
    assert "not ours" in refusal(call("generate", "-m", *QUICK, "seed=1,2", f"out={tmp_path}"))
    assert (tmp_path / "index.csv").read_text() == "mine"


def visible(folder):
    return {name: digest for name, digest in tree(folder).items() if not name.startswith(".")}


@pytest.mark.slow
def test_joblib_gives_what_the_basic_launcher_does(tmp_path):
    sweep = ("-m", *QUICK, "recipe=farm,cafe")
    succeed("generate", *sweep, f"out={tmp_path}/basic")
    result = run("generate", *sweep, "hydra/launcher=joblib", cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    assert visible(tmp_path / "out/sweep") == visible(tmp_path / "basic")


@pytest.mark.slow
def test_shards_under_submitit_join_into_one_dataset(tmp_path):
    succeed("generate", *QUICK, f"out={tmp_path}/whole")
    launcher = "hydra/launcher=submitit_local"
    result = run("generate", "-m", *QUICK, "shard=1/2,2/2", launcher, "out=parts", cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    assert visible(tmp_path / "parts") == visible(tmp_path / "whole")


def test_a_sweep_judges_each_draw_once_and_gives_what_a_single_run_does(tmp_path):
    options = ("recipe=cafe", "n=2", f"tts={HUM}", "items.keep_masked=true")
    with patch.object(plan, "render", wraps=plan.render) as render:
        succeed("generate", "-m", *options, "room.rt60=0.3,0.6,0.9", f"out={tmp_path}/sweep")
    assert render.call_count == 2 * (1 + 3)
    succeed("generate", *options, "room.rt60=0.9", f"out={tmp_path}/alone")
    assert tree(tmp_path / "alone") == tree(tmp_path / "sweep/room.rt60=0.9")


def test_a_sweep_says_how_many_scenes_an_option_changed(tmp_path):
    printed = succeed("generate", "-m", "recipe=all", "n=4", "seed=5", f"tts={HUM}", "room.rt60=0.3,1.5", f"out={tmp_path}")  # fmt: skip
    scenes = [s for s in ss.load_dataset(tmp_path / "room.rt60=0.3").annotations() if not s.twin_of]
    indoors = sum(scene.room is not None for scene in scenes)
    assert 0 < indoors < 4
    assert f"room.rt60=1.5 changed {indoors} of 4 scenes" in " ".join(printed.split())
    printed = succeed("evaluate", f"dataset={tmp_path}", "model=random", f"out={tmp_path}/.scores")
    (row,) = json.loads((tmp_path / ".scores/scores.json").read_text())["differences"]
    assert (row["scenes_changed"], row["scenes"]) == (indoors, 4)
    assert f"{indoors} of 4 scenes changed" in " ".join(printed.split())


def test_a_sweep_counts_its_masked_items(tmp_path):
    printed = succeed("generate", "-m", "recipe=all", "n=2", "seed=5", f"tts={HUM}", "levels.bed_snr_db=20,-10", f"out={tmp_path}")  # fmt: skip
    noisy = ss.load_dataset(tmp_path / "levels.bed_snr_db=-10")
    assert sum(item.audibility_margin_db < 0 for item in noisy.items) == 8
    assert "8 are kept though masked" in printed
    assert "8 are kept although it is masked" in (noisy.path / "README.md").read_text("utf-8")
    rows = csv.DictReader((tmp_path / "index.csv").read_text().splitlines())
    assert [row["items_masked"] for row in rows] == ["0", "8"]
