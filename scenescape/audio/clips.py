"""Audio files as people really have them, turned into clean mono clips."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

import numpy as np
import soundfile
import soxr

from scenescape.audio.cutting import is_silent, looped, sounding_span
from scenescape.common.errors import ScenescapeError
from scenescape.common.hashes import Stamp, stamp_of
from scenescape.common.streams import stream
from scenescape.common.units import to_samples
from scenescape.common.values import Audio

AUDIO_SUFFIXES = {".wav", ".flac", ".ogg", ".oga", ".opus", ".mp3", ".aif", ".aiff"}
MAX_EVENT_S = 600
WHOLE_BED_S = 90
"""Beds up to this long are decoded whole and remembered; longer ones are read in part."""


@contextmanager
def opened(path: Path) -> Iterator[soundfile.SoundFile]:
    try:
        with path.open("rb") as raw, soundfile.SoundFile(raw.fileno(), closefd=False) as file:
            if not file.frames:
                raise ScenescapeError(f"the clip {path} is empty")
            yield file
    except soundfile.LibsndfileError as error:
        state = "is empty" if not path.stat().st_size else "is corrupt or not audio"
        raise ScenescapeError(f"the clip {path} {state}: {error.error_string}") from None
    except OSError as error:
        raise ScenescapeError(f"cannot read the clip {path}: {error.strerror}") from None


def resample(samples: Audio, rate: float, to: int) -> Audio:
    return samples if rate == to else soxr.resample(samples, rate, to)


def read_mono(path: Path, rate: int, start_s: float = 0.0, length_s: float | None = None) -> Audio:
    """One channel with no DC offset: the channels' mean, or the strongest where they cancel."""
    with opened(path) as file:
        native = file.samplerate
        if length_s is None and file.frames > MAX_EVENT_S * native:
            raise ScenescapeError(f"the clip {path} is over {MAX_EVENT_S} s; only beds may be")
        if start_s:
            file.seek(to_samples(start_s, native))
        count = -1 if length_s is None else to_samples(length_s, native)
        channels = file.read(count, dtype="float32", always_2d=True)
    if not len(channels):
        raise ScenescapeError(f"the clip {path} is corrupt: it holds less audio than it claims")
    if not np.isfinite(channels).all():
        raise ScenescapeError(f"the clip {path} has NaN or infinite samples")
    channels = channels - np.median(channels[:: 1 + len(channels) // 50_000], axis=0)
    mono = channels.mean(axis=1)
    if channels.shape[1] > 1:
        power = channels.var(axis=0)
        if mono.var() < power.mean() / (2 * channels.shape[1]):
            mono = channels[:, power.argmax()]
    return resample(np.ascontiguousarray(mono, np.float32), native, rate)


@lru_cache(maxsize=128)
def _remembered(path: Path, rate: int, stamp: Stamp) -> Audio:
    return _trimmed(path, rate)


def _trimmed(path: Path, rate: int) -> Audio:
    samples = read_mono(path, rate)
    if is_silent(samples):
        raise ScenescapeError(f"the clip {path} is silent")
    start, end = sounding_span(samples, rate)
    clip = samples[start:end].copy()
    clip.flags.writeable = False
    return clip


def duration_s(path: Path) -> float:
    with opened(path) as file:
        return float(file.frames / file.samplerate)


@lru_cache(maxsize=1024)
def _duration_s(path: Path, stamp: Stamp) -> float:
    return duration_s(path)


def clip_stamp(path: Path) -> Stamp:
    try:
        return stamp_of(path)
    except OSError as error:
        raise ScenescapeError(f"cannot read the clip {path}: {error.strerror}") from None


def read_clip(path: Path, rate: int) -> Audio:
    """The whole clip, less the silence at its ends."""
    stamp = clip_stamp(path)
    is_small = _duration_s(path, stamp) * rate <= WHOLE_BED_S * 16000
    return _remembered(path, rate, stamp) if is_small else _trimmed(path, rate)


def read_bed(path: Path, rate: int, length: int, seed: int) -> Audio:
    """A stretch from a random offset. One that falls in a silence is drawn again."""
    rng = stream(seed, "offset")
    total_s, needed_s = _duration_s(path, clip_stamp(path)), length / rate + 0.1
    for _ in range(20):
        if total_s <= WHOLE_BED_S:
            samples = read_clip(path, rate)
        else:
            start_s = rng.random() * max(total_s - needed_s, 0)
            samples = read_mono(path, rate, start_s, needed_s)
            if is_silent(samples):
                continue
            samples = samples[slice(*sounding_span(samples, rate))]
        if not is_silent(bed := looped(samples, rate, length, rng.random())):
            return bed
    raise ScenescapeError(f"the clip {path} is silent")
