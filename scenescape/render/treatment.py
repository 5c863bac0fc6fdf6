"""A sound as it leaves its place: cut, filtered, and at the reference loudness."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.signal import butter

from scenescape.audio.clips import read_clip
from scenescape.audio.cutting import liveliest_stretch, loudest_stretch
from scenescape.audio.decoding import Decoder
from scenescape.audio.filters import apply_filter
from scenescape.audio.loudness import normalised
from scenescape.common.hashes import Stamp
from scenescape.common.values import Array, Audio
from scenescape.format.annotation import (
    Emission,
    Filter,
    Where,
)
from scenescape.speech.utterance import (
    Utterance,
)


@dataclass(frozen=True)
class Dry:
    samples: Audio
    weighted: Audio | None = None
    """A bed as the loudness meter heard it."""
    utterance: Utterance | None = None


REMEMBERED_S = 5
_DULLING = {"muffled": (2, 1200), "next_room": (2, 1400), "far": (1, 900)}
"""The order and corner, in hertz, of each low-pass filter."""


@cache
def _filter(name: Filter | Where, rate: int) -> Array:
    if name in _DULLING:
        return butter(*_DULLING[name], fs=rate, output="sos")
    order, low, high = (4, 300, 3400) if name == "phone" else (2, 350, 4500)
    band = [low, min(high, 0.45 * rate)]
    return butter(order, band, "bandpass", fs=rate, output="sos")


class Treatment(NamedTuple):
    rate: int
    cut: str
    max_s: float | None
    filter: Filter | None
    where: Where | None
    decoder: Decoder


def filtered(samples: Audio, source: Emission | Treatment, rate: int) -> Audio:
    if source.filter == "loudspeaker":
        samples = np.tanh(1.8 * samples / np.abs(samples).max())
    for name in (source.filter, source.where):
        if name:
            samples = apply_filter(_filter(name, rate), samples)
    return samples


def treated(samples: Audio, how: Treatment) -> Audio:
    stretch = liveliest_stretch if how.cut == "liveliest" else loudest_stretch
    return normalised(filtered(stretch(samples, how.rate, how.max_s), how, how.rate), how.rate)[0]


@lru_cache(maxsize=256)
def remembered(path: Path, stamp: Stamp, how: Treatment) -> Audio:
    clip = treated(read_clip(path, how.rate, how.decoder), how)
    clip.flags.writeable = False
    return clip
