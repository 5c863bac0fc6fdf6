import numpy as np
import pytest
from helpers import tone

from scenescape.audio.cutting import loudest_stretch
from scenescape.audio.loops import looped
from scenescape.common.files import PACKAGE, sha256
from scenescape.sounds import labels, synthetic
from scenescape.sounds.library import read_source


def test_every_shipped_clip_is_listed_credited_and_named():
    clips, problems = read_source("starter")
    recorded = [clip for clip in clips if clip.file]
    assert not problems
    assert {clip.file for clip in recorded} == set((PACKAGE / "sounds/starter").rglob("*.*"))
    assert all(sha256(clip.file) == clip.sha256 for clip in recorded)
    assert all(
        clip.licence and clip.author and clip.label in labels.shipped_catalogue().spoken_names
        for clip in clips
    )


@pytest.mark.parametrize("phase", [0.0, 0.37, 0.99])
def test_a_short_bed_loops_with_no_click_and_no_dip(phase):
    hum = tone(1.003, hertz=97).astype(np.float32)
    bed = looped(hum, 16000, 80000, phase)
    assert len(bed) == 80000
    assert np.abs(np.diff(bed)).max() < 1.5 * np.abs(np.diff(hum)).max()
    noise = np.random.default_rng(0).standard_normal(32000).astype(np.float32)
    levels = looped(noise, 16000, 160000, phase).reshape(-1, 1600).std(axis=1)
    assert 0.9 < levels.min() < levels.max() < 1.1


def test_a_long_event_gives_its_loudest_stretch():
    clip = np.r_[0.05 * tone(3), tone(1), 0.05 * tone(3)].astype(np.float32)
    assert loudest_stretch(clip, 16000, 1.0).std() > 0.8 * tone().std()


@pytest.mark.parametrize("label", synthetic.EVENTS)
def test_synthetic_sounds_follow_their_seed(label):
    first, again, other = (synthetic.synthesise(label, seed, 16000) for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)
    assert 0.9 <= len(first) / 16000 <= 3.1
