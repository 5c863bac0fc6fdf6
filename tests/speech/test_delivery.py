"""Deliveries on Piper's real voices, each measured by a tool that did not make it."""

import os

import numpy as np
import parselmouth
import pytest
import soundfile
from helpers import HUM

import scenescape as ss
from scenescape.options import TtsOptions
from scenescape.speech.casting import cast_voices
from scenescape.speech.engine import open_engine
from scenescape.speech.kokoro import BLENDS, VOICES
from scenescape.speech.likeness import MOST_ALIKE, Contrast, likeness
from scenescape.speech.piper import DEFAULT_VOICES

TEXT = "They moved the yellow van to Monday."
PIPER = ["en_US-ljspeech-medium", "en_US-john-medium"]


def said(voice, **how):
    """The line's samples, and each word's."""
    script = ss.Script(speakers=[ss.Speaker(id="a", voice=voice)], cues=[ss.Line(speaker="a", text=TEXT, **how)])  # fmt: skip
    scene = ss.render_scene(script)
    (line,), audio = scene.annotation.speech, scene.audio[:, 0]
    return audio[line.start : line.end], {w.text: audio[w.start : w.end] for w in line.words}


def periods(samples):
    """For each loud frame, the height of its autocorrelation's peak, and that pitch in semitones."""
    frames = np.lib.stride_tricks.sliding_window_view(samples, 640)[::160]
    frames = frames[frames.std(axis=1) > 0.3 * samples.std()]
    lags = np.fft.irfft(np.abs(np.fft.rfft(frames, 2048)) ** 2)[:, :270]
    best = 32 + lags[:, 32:].argmax(axis=1)
    return lags[np.arange(len(best)), best] / lags[:, 0], 12 * np.log2(16000 / best)


def pitch(samples):
    heights, semitones = periods(samples)
    return semitones[heights > 0.5]


@pytest.mark.parametrize("voice", PIPER)
def test_a_rise_rises_and_a_fall_falls(voice):
    rise, fall = (pitch(said(voice, delivery=how)[0]) for how in ("rising", "falling"))
    assert np.median(rise[-8:]) > np.median(rise) + 4 and np.median(fall[-8:]) < np.median(fall)


@pytest.mark.parametrize("voice", PIPER)
def test_a_whisper_has_no_pitch_and_keeps_its_words_times(voice):
    (plain, words), (whisper, whispered) = said(voice), said(voice, delivery="whisper")
    voiced = [np.mean(parselmouth.Sound(x.astype(float), 16000).to_pitch().selected_array["frequency"] > 0) for x in (whisper, plain)]  # fmt: skip
    assert voiced[0] < 0.15 and voiced[1] > 0.5
    assert [*map(len, words.values())] == [*map(len, whispered.values())]


@pytest.mark.parametrize("voice", PIPER)
def test_a_stressed_word_is_higher_louder_and_longer(voice):
    ours, theirs = (said(voice, stress=word)[1] for word in ("yellow", "van"))
    for word, stressed, plain in (("yellow", ours, theirs), ("van", theirs, ours)):
        assert np.median(pitch(stressed[word])) > np.median(pitch(plain[word])) + 4
        assert stressed[word].std() > 1.3 * plain[word].std()
        assert len(stressed[word]) == pytest.approx(1.3 * len(plain[word]), rel=0.01)


@pytest.mark.parametrize("how", [{"delivery": "slow"}, {"delivery": "fast"}, {"stress": "two"}, {"delivery": "whisper", "stress": "one"}])  # fmt: skip
def test_a_recordings_word_times_follow_its_delivery(tmp_path, how):
    """Each word is a buzz between silences, so its edges can be found in the samples."""
    buzz = (np.arange(4800) * 140 / 16000 % 1 - 0.5) * 0.5
    soundfile.write(tmp_path / "a.wav", np.tile(np.concatenate([buzz, np.zeros(3200)]), 3), 16000)
    times = [(0.5 * at, 0.5 * at + 0.3) for at in range(3)]
    line = ss.Line(speaker="a", text="One two three.", audio=tmp_path / "a.wav", word_times_s=times, **how)  # fmt: skip
    scene = ss.render_scene(ss.Script(cues=[line]), tts=HUM)
    power = np.convolve(scene.audio[:, 0] ** 2, np.ones(160) / 160, "same")
    edges = np.flatnonzero(np.diff(power > power.max() / 150))
    words = scene.annotation.speech[0].words
    assert np.abs(edges - [at for word in words for at in (word.start, word.end)]).max() < 400
    pace = {"slow": 1.4, "fast": 0.76}.get(how.get("delivery"), 1)
    assert (words[2].end - words[2].start) / 4800 == pytest.approx(pace, abs=0.05)


def test_a_delivery_is_the_same_from_a_cold_cache(tmp_path, monkeypatch):
    mixes = []
    for name in "ab":
        monkeypatch.setenv("SCENESCAPE_CACHE", str(tmp_path / name))
        mixes.append(said(PIPER[0], delivery="slow")[0])
    assert np.array_equal(*mixes)


def test_speech_with_no_pitch_is_refused_by_its_line(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.random.default_rng(0).uniform(-0.3, 0.3, 8000), 16000)
    line = ss.Line(speaker="a", text="Shh.", audio=tmp_path / "a.wav", word_times_s=[(0, 0.5)], delivery="rising")  # fmt: skip
    with pytest.raises(ss.ScenescapeError, match=r"Shh.*too little voiced speech"):
        ss.render_scene(ss.Script(cues=[line]), tts=HUM)


@pytest.mark.parametrize("via", ["tv", "radio"])
def test_a_set_has_no_bass(via):
    def bass(samples):
        power = np.abs(np.fft.rfft(samples, 65536)) ** 2
        return power[: 250 * 65536 // 16000].sum() / power.sum()

    assert bass(said(PIPER[1], via=via)[0]) < bass(said(PIPER[1])[0]) / 20


def test_the_table_has_every_built_in_voice():
    assert {likeness(voice, voice) for voice in (*DEFAULT_VOICES, *VOICES, *BLENDS)} == {1}
    assert (
        max(likeness(a, b) for a in DEFAULT_VOICES for b in DEFAULT_VOICES if a != b) <= MOST_ALIKE
    )


def test_kokoros_pairs_are_apart_and_can_be_asked_to_be_close():
    engine = open_engine(TtsOptions(name="kokoro", model=os.environ.get("SCENESCAPE_TEST_KOKORO")))
    speakers = [ss.Speaker(id=name) for name in "ab"]

    def likenesses(wants_alike):
        contrast = Contrast(frozenset("ab"), None, wants_alike)
        casts = (cast_voices(speakers, engine, seed, contrast=contrast) for seed in range(100))
        return [likeness(cast["a"][0], cast["b"][0]) for cast in casts]

    distinct, alike = likenesses(False), likenesses(True)
    assert max(distinct + alike) <= MOST_ALIKE
    assert np.mean(distinct) < MOST_ALIKE - 0.03 < MOST_ALIKE - 0.02 < np.mean(alike)
