import pickle
import subprocess
import sys

import numpy as np
import pytest
from helpers import HUM, Hum, environment

import scenescape as ss
from scenescape.audio.wav import quantise


def test_scene_k_is_generates_scene_k_and_no_file_is_written(quartets, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    scenes = ss.stream_scenes("cafe", n=1_000_000, tts=HUM)
    assert len(scenes) == 1_000_000 and len(scenes[5:8]) == 3
    scene = scenes[5:][2]
    for version in (scene, *scene.twins):
        assert np.array_equal(quantise(version.audio), quantise(quartets.audio(version.annotation.scene_id)))  # fmt: skip
    assert scene.items == [
        item for item in quartets.items if item.scene_id.startswith("cafe_00007")
    ]
    assert scenes[-1].annotation.scene_id == "cafe_999999"
    assert not list(tmp_path.iterdir())


def two_scenarios(rng):
    late = 20 if rng.random() < 0.3 else 0.1  # Which does not fit, and is drawn again.
    cues = [ss.Sound(label="dog", at_s=late, max_s=1)]
    return ss.Script(cues=cues, scenario="ab"[rng.integers(2)], timing=ss.Timing(max_duration_s=9))


@pytest.mark.parametrize("recipe", ["park", two_scenarios])
def test_splits_divide_the_scenes(recipe):
    def names(split):
        scenes = ss.stream_scenes(recipe, n=12, tts=HUM, splits={"train": 0.5}, split=split)
        return {(scene.annotation.scene_id, scene.annotation.split) for scene in scenes}

    train, test = names("train"), names("test")
    assert train | test == names(None)
    assert [{split for _, split in own} for own in (train, test)] == [{"train"}, {"test"}]


@pytest.mark.parametrize(("options", "message"), [({"split": "train"}, "unknown split"), ({"out": "x"}, "writes no files")])  # fmt: skip
def test_what_a_stream_cannot_do_is_refused(options, message):
    with pytest.raises(ss.ScenescapeError, match=message):
        ss.stream_scenes("cafe", tts=HUM, **options)


def test_a_scene_pickles_at_the_size_of_its_audio_and_still_has_its_stems():
    scenes = ss.stream_scenes("cafe", tts=HUM)
    scene = scenes[0]
    data = pickle.dumps(scene)
    assert len(data) < 1.05 * 4 * scene.audio.nbytes
    again = pickle.loads(data)
    assert again.items == scene.items
    assert np.array_equal(again.twins[1].stems()["speech"], scene.twins[1].stems()["speech"])
    assert again._resources.library is pickle.loads(pickle.dumps(scenes[1]))._resources.library


class Tuned(Hum):
    def __init__(self, detuning):
        self.detuning = detuning

    def fingerprint(self, voice):
        return f"hum {self.detuning}"

    def speak(self, words, voice, speed, seed):
        return super().speak(words, voice, speed, seed + self.detuning)


def test_a_pickled_scene_has_its_stems_even_if_its_engine_cannot_be_made_again():
    scene = ss.stream_scenes("cafe", tts=Tuned(3))[0]
    again = pickle.loads(pickle.dumps(scene))
    assert np.array_equal(again.twins[1].stems()["speech"], scene.twins[1].stems()["speech"])


PROGRAM = """
import sys
import scenescape as ss
from torch.utils.data import DataLoader, DistributedSampler

if __name__ == "__main__":
    recipe = lambda rng: ss.Script(cues=[ss.Line(speaker="a", text=f"Room {rng.integers(99)}.")])
    scenes = ss.stream_scenes(recipe, n=6)
    alone = {scene.annotation.scene_id: scene.audio for scene in scenes}
    for rank, start in enumerate(("fork", "spawn")):
        sampler = DistributedSampler(scenes, num_replicas=2, rank=rank)
        loader = DataLoader(scenes, 2, sampler=sampler, num_workers=2, collate_fn=list, multiprocessing_context=start)
        for scene in (scene for batch in loader for scene in batch):
            assert (scene.audio == alone.pop(scene.annotation.scene_id)).all()
    sys.exit(len(alone))
"""


def test_a_data_loader_takes_it_by_fork_by_spawn_and_under_a_distributed_sampler(tmp_path):
    pytest.importorskip("torch")
    (tmp_path / "train.py").write_text(PROGRAM)
    no_cache = environment(SCENESCAPE_SPEECH_CACHE_MB="0")  # So that the workers do speak.
    subprocess.run([sys.executable, tmp_path / "train.py"], env=no_cache, check=True, timeout=300)
