"""The command, run as users run it."""

import json
import shutil
import socket

import pytest
from helpers import HUM, call, refusal, run, succeed, tree

import scenescape as ss
from scenescape.recipe.recipes import open_recipes
from scenescape.speech.piper import DEFAULT_VOICES


@pytest.mark.slow
def test_real_voices_give_the_same_bytes_cold_with_two_workers_and_warm_with_one(tmp_path):
    cache = {"SCENESCAPE_CACHE": str(tmp_path / "cache")}
    cold = run("generate", "recipe=puzzles/cafe", "n=2", "workers=2", cwd=tmp_path, **cache)
    assert cold.returncode == 0, cold.stderr
    assert "2 scenes and 2 twins" in cold.stdout
    out = tmp_path / "café, (warm) 007"
    warm = run(
        "generate",
        "recipe=puzzles/cafe",
        "n=2",
        "workers=1",
        f"out={out}",
        HF_HUB_OFFLINE="1",
        **cache,
    )
    assert warm.returncode == 0, warm.stderr
    assert tree(tmp_path / "out/puzzles_cafe") == tree(out)
    assert {path.name for path in tmp_path.iterdir()} == {"cache", "out", out.name}
    voices = {line.voice for scene in ss.load_dataset(out).annotations() for line in scene.speech}
    assert len(voices) > 1
    assert voices <= DEFAULT_VOICES.keys()


def test_a_smaller_dataset_is_the_start_of_a_larger_one(cafe, tmp_path):
    options = {"tts": HUM, "stems": "sources", "rirs": True, "workers": 1}
    small = ss.build_dataset("puzzles/cafe", tmp_path, n=3, **options)
    scenes = {name: digest for name, digest in tree(tmp_path).items() if "cafe_0" in name}
    assert len(small.scene_ids) == 6
    assert scenes.items() <= tree(cafe.path).items()
    assert small.items == cafe.items[: len(small.items)]
    ss.build_dataset("puzzles/cafe", tmp_path, n=8, **options)
    assert tree(tmp_path) == tree(cafe.path)


def test_the_cafe_has_all_four_tasks_with_credits(cafe):
    assert {item.task for item in cafe.items} == {
        "contextual_qa",
        "entity",
        "role",
        "counterfactual",
    }
    credits = (cafe.path / "ATTRIBUTION.csv").read_text()
    sounds = [sound for scene in cafe.annotations() for sound in scene.events + scene.beds]
    assert all(sound.asset in credits for sound in sounds)
    assert all(sound.synthetic == sound.asset.startswith("synthetic/") for sound in sounds)
    assert json.loads((cafe.path / "dataset.json").read_text())["counts"]["items"] == len(
        cafe.items
    )


@pytest.mark.parametrize(
    ("argument", "cause"),
    [
        ("recipe=caffe", "unknown recipe 'caffe'. Did you mean 'cafe'?"),
        ("room.rt6=0.3", "unknown option 'room.rt6'. Did you mean 'room.rt60'?"),
        ("n=0", "n=0: Input should be greater than or equal to 1"),
        ("--n=3", "write options as key=value"),
        ("n=1,2", "add -m"),
        ("out=file/below", "cannot write to out="),
    ],
)
@pytest.mark.slow
def test_bad_options_get_one_line_that_names_the_cause(tmp_path, argument, cause):
    (tmp_path / "file").touch()
    message = refusal(run("generate", f"tts={HUM}", "scenario=the_racket", argument, cwd=tmp_path))
    assert cause in message
    assert message.count("\n") == 1
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


@pytest.mark.slow
def test_a_failed_voice_download_names_the_voice(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        hub = {"HF_ENDPOINT": f"http://127.0.0.1:{closed.getsockname()[1]}"}
        result = run("generate", cwd=tmp_path, HF_HUB_CACHE=str(tmp_path / "hub"), **hub)
    assert "could not download the voice en_US-ljspeech-medium" in refusal(result)
    assert not (tmp_path / "out").exists()


def test_help_lists_the_options():
    text = run("generate", "--help").stdout
    assert all(option in text for option in ("recipe=cafe", "tts=piper", "levels.bed_snr_db=null"))


@pytest.mark.parametrize(("name", "overwrite"), [("notes.txt", False), ("README.md", True)])
def test_a_folder_of_other_files_is_refused_and_left(tmp_path, name, overwrite):
    (tmp_path / name).write_text("mine")
    before = tree(tmp_path)
    with pytest.raises(ss.ScenescapeError, match=name):
        ss.build_dataset("puzzles/cafe", tmp_path, n=1, tts=HUM, overwrite=overwrite)
    assert tree(tmp_path) == before


def test_other_options_are_refused_and_overwrite_removes_only_our_files(cafe, tmp_path):
    out = shutil.copytree(cafe.path, tmp_path / "out")
    mine = ["notes.txt", "audio/mine_00001.wav", "stems/cafe_00005/notes.txt"]
    for name in mine:
        (out / name).write_text("mine")
    before = tree(out)
    with pytest.raises(ss.ScenescapeError, match="seed=0 there, 1 here"):
        ss.build_dataset("puzzles/cafe", out, n=1, tts=HUM, seed=1)
    assert tree(out) == before
    ss.build_dataset("puzzles/cafe", out, n=1, tts=HUM, seed=1, overwrite=True)
    ss.build_dataset("puzzles/cafe", tmp_path / "fresh", n=1, tts=HUM, seed=1)
    assert tree(out) == tree(tmp_path / "fresh") | {name: before[name] for name in mine}


def test_scenario_builds_only_those_that_it_names(tmp_path):
    options = (f"tts={HUM}", "recipe=all", "n=4")
    first, second = (f"{r.name}/{next(iter(r.scenarios))}" for r in open_recipes("all")[1:3])
    succeed("generate", *options, f"scenario=[{first},{second.split('/')[1]}]", f"out={tmp_path}")
    made = {f"{s.recipe}/{s.scenario}" for s in ss.load_dataset(tmp_path).annotations()}
    assert made == {first, second}
    assert f"Did you mean {first!r}" in refusal(call("generate", *options, f"scenario={first}x"))


def test_scenario_picks_among_a_functions_draws():
    def recipe(rng):
        name = ["dog", "cow", "cat"][rng.integers(3)]
        return ss.Script(cues=[ss.Sound(label=name, max_s=1)], scenario=name)

    assert {s.annotation.scenario for s in ss.stream_scenes(recipe, scenario="cow", tts=HUM)} == {
        "cow"
    }
