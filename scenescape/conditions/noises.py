"""Noise that is added to a whole mix: babble, steady noise, or a user's own recordings."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.signal import butter

from scenescape.acoustics.diffuse import spread
from scenescape.audio.clips import read_bed
from scenescape.audio.decoding import AUDIO_SUFFIXES
from scenescape.audio.filters import apply_filter
from scenescape.audio.loudness import loudness
from scenescape.common.errors import ScenescapeError
from scenescape.common.files import is_hidden
from scenescape.common.hashes import file_hash
from scenescape.common.streams import Rng, digest, pick, seed_of, shuffled, stream
from scenescape.common.units import amplitude
from scenescape.common.values import Audio
from scenescape.conditions.options import NoiseOptions
from scenescape.conditions.speaking import FAST_VOICES, Talker, said
from scenescape.episodes.quotations import bare
from scenescape.format.annotation import Annotation
from scenescape.format.revisions import CURRENT

_TALKERS = [Talker(voice, pitch) for voice in FAST_VOICES for pitch in (0.85, 1.12, 1.22)]
"""None has a pitch that a scene's speakers are given."""
_SENTENCES = Path(__file__).with_name("babble.txt").read_text("utf-8").splitlines()
"""They name no person, place, time, number or sound, and so can decide nothing."""
_LIKE_SPEECH_HZ = (150, 600)
"""Steady noise is strongest in this band, and falls by 6 dB an octave on either side."""


def _babble(versions: Sequence[Annotation], rng: Rng) -> Audio:
    """Six people at once, who each say sentences of their own that the scene does not have."""
    rate, length = versions[0].sample_rate, versions[0].num_samples
    in_scene = "|".join({bare(line.text) for scene in versions for line in scene.speech})
    total = np.zeros(length, np.float32)
    for number, talker in enumerate(_TALKERS):
        texts = [text for text in _SENTENCES[number :: len(_TALKERS)] if bare(text) not in in_scene]
        sentences, at = [said(text, talker, rate) for text in texts], -int(rng.integers(2 * rate))
        while sentences and at < length:
            for sentence in shuffled(rng, sentences):
                part = sentence[max(-at, 0) : max(length - at, 0)]
                total[max(at, 0) :][: len(part)] += part
                at += len(sentence) + int(rng.integers(rate // 5))
    return total


def _steady(versions: Sequence[Annotation], rng: Rng) -> Audio:
    sections = butter(1, _LIKE_SPEECH_HZ, "bandpass", fs=versions[0].sample_rate, output="sos")
    return apply_filter(sections, rng.standard_normal(versions[0].num_samples, dtype=np.float32))


_BUILT_IN = {"babble": _babble, "steady": _steady}


def _recordings(name: str) -> list[Path]:
    """The audio files in a folder and those within it; or the one file that is named."""
    place = Path(name).expanduser()
    if not place.exists():
        raise ScenescapeError(f"noise={name} is not babble, steady, or a folder that exists")
    found = sorted(place.rglob("*")) if place.is_dir() else [place]
    files = [x for x in found if x.suffix.lower() in AUDIO_SUFFIXES and not is_hidden(x)]
    if not files:
        raise ScenescapeError(f"noise={name} has no audio files")
    return files


def fingerprint_of(noise: NoiseOptions) -> str:
    """Text that changes when a user's recordings do. A folder with none is refused."""
    if noise.name is None or noise.name in _BUILT_IN:
        return ""
    return digest(*map(file_hash, _recordings(noise.name)))[:16]


def noise_lufs(original: Annotation, noise: NoiseOptions) -> float:
    """How loud the noise is. The original sets it for all versions, so its level tells nothing."""
    return original.levels.loudness_lufs - noise.snr_db


def noise_for(versions: Sequence[Annotation], noise: NoiseOptions) -> Audio:
    """The one noise for all of a scene's versions, of which the original comes first."""
    scene, name = versions[0], noise.name or ""
    rng, rate = stream(scene.seed, "noise"), scene.sample_rate
    if name in _BUILT_IN:
        mono = _BUILT_IN[name](versions, rng)
    else:
        file = pick(rng, _recordings(name))
        mono = read_bed(file, rate, scene.num_samples, seed_of(scene.seed, "noise"))
    # An annotation has only the name of a user's SOFA file, so the head that ships stands in.
    mic = scene.mic.model_copy(update={"sofa": None})
    heard = spread(mono, mic, rate, CURRENT) if len(mic.offsets) > 1 else mono[:, None]
    return heard * np.float32(amplitude(noise_lufs(scene, noise) - loudness(heard, rate)))
