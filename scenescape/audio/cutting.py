"""Finding where a clip sounds, cutting it and looping it."""

from itertools import pairwise

import numpy as np

from scenescape.common.units import to_samples
from scenescape.common.values import Audio

_SILENCE = 1e-4
"""Frames with less than this share of the loudest frame's power (-40 dB) are silence."""
_OPENING_S = 1.5
_GAP_S = 0.5
SILENT_PEAK = 1.5 / 32768
"""A recording that stays under this has, at most, one step of 16-bit dither."""


def is_silent(samples: Audio) -> bool:
    """Whether the samples hold nothing, or nothing but dither."""
    return not len(samples) or float(np.abs(samples).max()) < SILENT_PEAK


def sounding_span(samples: Audio, rate: int) -> tuple[int, int]:
    """From the first to the last sample that stands out of the silence."""
    size = to_samples(0.005, rate)
    frames = np.pad(samples, (0, -len(samples) % size)).reshape(-1, size)
    power = np.einsum("ij,ij->i", frames, frames) / size
    floor = power.max() * _SILENCE
    active = np.flatnonzero(power >= floor)
    first, last = active[0], active[-1]
    start = first * size + np.argmax(frames[first] ** 2 >= floor)
    end = (last + 1) * size - np.argmax(frames[last, ::-1] ** 2 >= floor)
    return int(start), int(end)


def loudest_stretch(samples: Audio, rate: int, max_s: float | None) -> Audio:
    """At most `max_s` of a clip, faded where it is cut."""
    length = len(samples) if max_s is None else to_samples(max_s, rate)
    if len(samples) <= length:
        return samples
    energy = np.cumsum(np.square(samples), dtype=np.float64)
    windows = energy[length:] - energy[:-length]
    # The earliest stretch that is nearly the loudest, so that an attack is kept.
    start = int(np.argmax(windows >= 0.9 * windows.max()))
    return _stretch(samples, rate, start, length)


def liveliest_stretch(samples: Audio, rate: int, max_s: float | None) -> Audio:
    """At most `max_s` of a clip, where most goes on, and most of it early.

    One bang does not outweigh a busy stretch, and the stretch opens with what a listener would know
    it by: that is the part which the talk waits for.
    """
    length = len(samples) if max_s is None else to_samples(max_s, rate)
    if len(samples) <= length:
        return samples
    hop = to_samples(0.02, rate)
    frames = samples[: len(samples) // hop * hop].reshape(-1, hop)
    liveliness = np.einsum("ij,ij->i", frames, frames).astype(np.float64) ** 0.4
    weights = np.exp(-np.arange(length // hop) * hop / rate / _OPENING_S)
    windows = np.lib.stride_tricks.sliding_window_view(liveliness, len(weights))
    scores = np.einsum("ij,j->i", windows, weights)
    start = int(np.argmax(scores >= 0.9 * scores.max())) * hop
    return _stretch(samples, rate, min(start, len(samples) - length), length)


def _stretch(samples: Audio, rate: int, start: int, length: int) -> Audio:
    cut = samples[start : start + length].copy()
    fade = min(to_samples(0.15, rate), length // 4)
    cut[-fade:] *= np.linspace(1, 0, fade, dtype=np.float32)
    if start:
        cut[: fade // 4] *= np.linspace(0, 1, fade // 4, dtype=np.float32)
    begin, end = sounding_span(cut, rate)
    return cut[begin:end]


def joined_to_itself(samples: Audio, rate: int) -> Audio:
    """One cycle of a loop: the clip with its end faded into its beginning, at equal power."""
    fade = min(rate, len(samples) // 4)
    cycle = samples[: len(samples) - fade].copy()
    angle = np.linspace(0, np.pi / 2, fade, dtype=np.float32)
    cycle[:fade] = cycle[:fade] * np.sin(angle) + samples[len(cycle) :] * np.cos(angle)
    return cycle


def without_gaps(samples: Audio, rate: int) -> Audio:
    """A bed's recording with its silences cut out, and its parts faded into each other.

    A silence lasts `_GAP_S` or more, and is 40 dB under the level of the parts that sound.
    """
    hop = to_samples(0.05, rate)
    frames = samples[: len(samples) // hop * hop].reshape(-1, hop)
    if not len(power := np.einsum("ij,ij->i", frames, frames)):
        return samples
    is_quiet = power < _SILENCE * power[power >= power.mean() / 10].mean()
    runs = np.flatnonzero(np.diff(is_quiet, prepend=False, append=False)).reshape(-1, 2) * hop
    gaps = runs[runs[:, 1] - runs[:, 0] >= _GAP_S * rate]
    if not len(gaps):
        return samples
    parts = [part.copy() for part in np.split(samples, gaps.ravel())[::2] if len(part) >= hop]
    fade = hop // 2
    angle = np.linspace(0, np.pi / 2, fade, dtype=np.float32)
    for before, after in pairwise(parts):
        after[:fade] = after[:fade] * np.sin(angle) + before[-fade:] * np.cos(angle)
    return np.concatenate([*(part[:-fade] for part in parts[:-1]), parts[-1]])
