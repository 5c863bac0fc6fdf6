"""A dataset notices when what it was made with has changed, and survives when only the code has."""

import json
import os
import shutil
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pytest
import soundfile
from helpers import HUM, Hum, call, refusal, succeed, tone, tree, write_clip
from hypothesis import given
from hypothesis import strategies as st

import scenescape as ss
from scenescape.common.hashes import file_hash
from scenescape.common.splits import divide, own_split
from scenescape.questions import derive
from scenescape.speech import hub, piper

RECIPE = """
cast: {a: cook}
room: {dimensions: [4, 3, 2.5], rt60: 0.3}
scenarios:
  tea:
    slots: {who: {entity: person, values: [Maya]}}
    cues: [a: "Hello, {who}.", sound: kettle]
    facts: [family: inventory]
"""


@pytest.fixture(autouse=True)
def kitchen(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("tea.yaml").write_text(RECIPE)
    write_clip(Path("sounds/kettle/whistle.wav"), tone(4))


def tea(*options):
    return call("generate", "recipe=tea.yaml", "library=sounds", "out=d", *options)


def edit_the_start_of_the_clip():
    path = Path("sounds/kettle/whistle.wav")
    before, (samples, rate) = path.stat(), soundfile.read(path)
    samples[2000:3000] *= 0.5
    soundfile.write(path, samples, rate)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert path.stat().st_size == before.st_size


def test_an_edited_clip_is_noticed_by_every_command():
    assert not tea(f"tts={HUM}", "n=1").returncode
    edit_the_start_of_the_clip()
    assert "the library differs in content" in refusal(tea(f"tts={HUM}", "n=2"))
    for command in (["verify"], ["evaluate", "model=random", "ablate=speech"]):
        message = refusal(call(*command, "dataset=d", f"tts={HUM}"))
        assert "the clip kettle/whistle.wav has changed" in message


def test_a_remembered_hash_follows_the_file():
    path = Path("sounds/kettle/whistle.wav")
    with patch("scenescape.common.hashes._SETTLED_S", -1):
        before = file_hash(path)
        with patch("scenescape.common.hashes.sha256", side_effect=AssertionError("read again")):
            assert file_hash(path) == before
        edit_the_start_of_the_clip()
        assert file_hash(path) != before


class Drifting(Hum):
    """Its fingerprint fails to say that its sound has changed."""

    def speak(self, words, voice, speed, seed):
        return super().speak(words, voice, speed, seed + 1)


def test_rendering_again_into_other_audio_is_refused(tmp_path, monkeypatch):
    assert not tea(f"tts={HUM}", "n=1").returncode
    monkeypatch.setenv("SCENESCAPE_CACHE", str(tmp_path / "cold"))
    with pytest.raises(ss.ScenescapeError, match="other audio"):
        ss.load_dataset("d", tts=Drifting).render("tea_00000")
    ablation = call("evaluate", "dataset=d", f"tts={HUM}", "model=random", "ablate=events")
    assert "other audio" in refusal(ablation)


def reworded():
    return patch.object(
        derive, "_item", lambda *given, ask=derive._item: (item := ask(*given))
        and item.model_copy(update={"question": item.question.replace("a", "A", 1) + " Well?"})
    )  # fmt: skip


def test_stored_items_outlive_a_change_of_wording():
    options = ("recipe=puzzles/farm", f"tts={HUM}", "out=d")
    succeed("generate", *options, "n=2")
    stored = Path("d/items.jsonl").read_text()
    with reworded():
        assert "keep a wording that has since changed" in succeed(
            "verify", "dataset=d", f"tts={HUM}"
        )
        assert "keep their stored items" in succeed("generate", *options, "n=3")
    extended = Path("d/items.jsonl").read_text()
    assert extended.startswith(stored)
    assert "Well?" in extended.removeprefix(stored)


@pytest.mark.parametrize("damage", ["missing twin", "empty scene", "missing stem"])
@pytest.mark.slow
def test_resuming_mends_damaged_files(damage):
    options = ("recipe=puzzles/farm", f"tts={HUM}", "out=d", "n=2", "stems=layers")
    succeed("generate", *options)
    whole = tree("d")
    if damage == "empty scene":
        Path("d/audio/farm_00001.wav").write_bytes(b"")
    else:
        next(Path("d").glob("audio/*_twin.wav" if "twin" in damage else "stems/*/bed.wav")).unlink()
    assert "(1 there already)" in succeed("generate", *options)
    assert tree("d") == whole


def test_moved_rooms_and_recordings_are_found_again():
    write_clip(Path("irs/hall.wav"), np.exp(-np.arange(2000) / 200) * tone(1 / 8))
    write_clip(Path("speech/hello.wav"))
    line = ss.Line(speaker="a", text="Hello.", audio="speech/hello.wav", word_times_s=[(0, 0.4)])
    script = ss.Script(cues=[line], room=ss.Room(dimensions=(4, 3, 2.5), rt60=0.3))
    ss.save_dataset([ss.render_scene(script, room={"irs": "irs"})], "d")
    Path("irs").rename("rooms"), Path("speech").rename("takes")
    assert "pass irs=" in refusal(call("verify", "dataset=d"))
    assert "pass recordings=" in refusal(call("verify", "dataset=d", "irs=rooms"))
    succeed("verify", "dataset=d", "irs=rooms", "recordings=takes")


class TestRealVoice:
    @pytest.fixture
    def model(self):
        return piper._open_model("en_US-john-medium")

    def link(self, model, folder):
        """As in the hub's cache: a link whose target has no settings beside it."""
        Path(folder).mkdir()
        Path(folder, "john.onnx").symlink_to(model.path.resolve())
        shutil.copy(model.settings_path, Path(folder, "john.onnx.json"))

    def test_a_linked_voice_by_relative_path_is_found_from_elsewhere(self, model, monkeypatch):
        self.link(model, "voices")
        assert not tea("tts.voices=[voices/john.onnx]", "n=1").returncode
        monkeypatch.chdir("sounds")
        succeed("verify", "dataset=../d")
        Path("../voices").rename("../elsewhere")
        assert "pass voices=" in refusal(call("verify", "dataset=../d"))
        succeed("verify", "dataset=../d", "voices=../elsewhere")

    def test_other_weights_under_the_same_name_are_refused(self, model):
        self.link(model, "voices")
        assert not tea("tts.voices=[voices/john.onnx]", "n=1").returncode
        before = tree("d")
        Path("voices/john.onnx").unlink()
        Path("voices/john.onnx").symlink_to(piper._open_model("en_US-ljspeech-medium").path)
        assert "john.onnx has changed" in refusal(tea("tts.voices=[voices/john.onnx]", "n=2"))
        assert "john.onnx has changed" in refusal(call("verify", "dataset=d"))
        assert tree("d") == before


def test_a_download_stays_usable_after_the_hubs_main_has_moved(monkeypatch):
    repo = Path("hub/models--some--voices").absolute()
    for commit, name, text in [("a", "one", "old"), ("b", "two", "x"), ("c", "one", "new")]:
        (repo / "snapshots" / (commit * 40)).mkdir(parents=True)
        (repo / "snapshots" / (commit * 40) / name).write_text(text)
    (repo / "refs").mkdir()
    (repo / "refs/main").write_text("c" * 40)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(repo.parent))
    monkeypatch.setattr("huggingface_hub.hf_hub_download", None)
    old = file_hash(repo / "snapshots" / ("a" * 40) / "one")
    assert hub.hub_file("some/voices", "two", "").read_text() == "x"
    assert hub.hub_file("some/voices", "one", "").read_text() == "new"
    assert hub.hub_file("some/voices", "one", "", {old}).read_text() == "old"


def test_keys_that_this_release_does_not_know_are_passed_over():
    assert not tea(f"tts={HUM}", "n=1").returncode
    for path, places in [
        (Path("d/dataset.json"), lambda d: [d, d["options"], d["options"]["room"]]),
        (Path("d/annotations/tea_00000.json"), lambda d: [d, d["facts"][0], d["sources"][0]]),
    ]:
        data = json.loads(path.read_text())
        for place in places(data):
            place["from_the_future"] = 1
        path.write_text(json.dumps(data))
    succeed("verify", "dataset=d", f"tts={HUM}")


def splits_by_scenario(**options):
    splits = {"train": 0.5} | options.pop("splits", {})
    dataset = ss.build_dataset(
        "puzzles/farm", "d", n=8, tts=HUM, workers=1, splits=splits, overwrite=True, **options
    )
    return {scene.scenario: scene.split for scene in dataset.annotations()}


@pytest.mark.slow
def test_splits_follow_their_own_seed_and_not_the_scenes():
    first = splits_by_scenario(seed=0)
    assert splits_by_scenario(seed=1) == first
    assert splits_by_scenario(splits={"seed": 1}) != first


@given(st.sets(st.text("abcdef", min_size=1, max_size=5), min_size=3, max_size=30))
def test_a_scenario_leaves_its_own_split_only_to_fill_an_empty_one(names):
    shares = {"train": 0.7, "validation": 0.1, "test": 0.2}
    own = {name: own_split(name, shares, 0) for name in names}
    divided = divide(names, shares, 0)
    moved_to = sorted(divided[name] for name in names if divided[name] != own[name])
    assert moved_to == sorted(shares.keys() - own.values())
