import tracemalloc

import numpy as np
import pytest
import soundfile
from helpers import by_id, render, tone, write_clip

import scenescape as ss
from scenescape.audio.clips import read_bed, read_clip


def is_the_tone(clip, seconds=0.5, slack_s=0.002):
    peak_hz = np.abs(np.fft.rfft(clip, 16000)).argmax()
    is_centred = abs(clip.mean()) < 0.01
    return abs(peak_hz - 900) <= 2 and abs(len(clip) / 16000 - seconds) <= slack_s and is_centred


@pytest.mark.parametrize(
    ("name", "subtype", "rate"),
    [
        ("a.wav", "PCM_U8", 8000),
        ("a.wav", "PCM_16", 22050),
        ("a.wav", "PCM_24", 96000),
        ("a.wav", "PCM_32", 44100),
        ("a.wav", "FLOAT", 48000),
        ("a.wav", "DOUBLE", 11025),
        ("a.flac", "PCM_24", 88200),
        ("a.ogg", "VORBIS", 44100),
        ("a.mp3", "MPEG_LAYER_III", 44100),
    ],
)
def test_every_format_and_rate_gives_the_same_sound(tmp_path, name, subtype, rate):
    path = write_clip(tmp_path / name, rate=rate, subtype=subtype)
    assert is_the_tone(read_clip(path, 16000), slack_s=0.002 if name[-3:] == "wav" else 0.03)


@pytest.mark.parametrize(
    "samples",
    [
        np.stack([tone(), -tone()], 1),
        np.stack([0 * tone(), tone()], 1),
        np.stack([tone()] * 6, 1),
        np.pad(tone(), 160000),
        np.pad(tone(), 16000) + 0.3,
    ],
    ids=["opposite phase", "one side", "six channels", "long silence", "offset"],
)
def test_awkward_clips_give_the_same_sound(tmp_path, samples):
    assert is_the_tone(read_clip(write_clip(tmp_path / "a.wav", samples), 16000))


def test_a_folder_as_people_have_it_renders_with_true_labels(tmp_path):
    write_clip(tmp_path / "tick" / "Knäck 音.WAV", tone(0.05), format="WAV")
    for litter in (".DS_Store", "tick/._Knäck 音.WAV", "tick/notes.txt", "__MACOSX/tick/a.wav"):
        (tmp_path / litter).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / litter).write_bytes(b"litter")
    scene = render(ss.Sound(label="tick", id="t"), options={"library": tmp_path})
    tick = by_id(scene)["t"]
    assert (tick.asset, round((tick.end - tick.start) / 16)) == ("tick/Knäck 音.WAV", 50)
    assert np.isfinite(tick.level_lufs)


def test_an_hour_long_bed_is_read_only_as_far_as_needed(tmp_path):
    minute = np.random.default_rng(0).uniform(-0.3, 0.3, 60 * 8000)
    with soundfile.SoundFile(tmp_path / "hour.wav", "w", 8000, 1, "PCM_U8") as file:
        for _ in range(60):
            file.write(minute)
    tracemalloc.start()
    bed = read_bed(tmp_path / "hour.wav", 16000, 160000, seed=1)
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(bed) == 160000
    assert most < 3600 * 8000 / 4


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: write_clip(path, np.zeros(8000)), "is silent"),
        (lambda path: write_clip(path, np.full(8000, 0.25)), "is silent"),
        (lambda path: write_clip(path, np.zeros(0)), "is empty"),
        (lambda path: path.write_bytes(b""), "is empty"),
        (lambda path: path.write_bytes(b"RIFF not really"), "is corrupt"),
        (lambda path: write_clip(path, np.r_[tone(), np.nan], subtype="FLOAT"), "has NaN"),
    ],
)
@pytest.mark.parametrize("cue", [ss.Sound(label="thud"), ss.Bed(label="thud")])
def test_a_bad_clip_is_named(tmp_path, spoil, cause, cue):
    spoil(write_clip(tmp_path / "thud" / "bad.wav"))
    with pytest.raises(ss.ScenescapeError, match=rf"bad\.wav {cause}"):
        render(cue, ss.Line(speaker="a", text="Hello."), options={"library": tmp_path})
