"""Cutting and filtering a clip, and bringing it to the reference loudness."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from pyloudnorm import IIRfilter
from scipy.signal import butter

from scenescape.audio.clips import read_clip
from scenescape.audio.cutting import liveliest_stretch, loudest_stretch
from scenescape.audio.decoding import Decoder, clip_stamp
from scenescape.audio.filters import apply_filter
from scenescape.audio.loudness import normalised
from scenescape.common.hashes import Stamp
from scenescape.common.values import Array, Audio
from scenescape.format.annotation import Emission, Filter, Where

_REMEMBERED_S = 5
_DULLING = {"muffled": (2, 1200), "next_room": (2, 1400), "far": (1, 900)}
"""The order and corner, in hertz, of each low-pass filter."""


class Treatment(NamedTuple):
    """What is done to an event's clip. The fields are those of its source in the annotation."""

    rate: int
    cut: str
    max_s: float | None
    filter: Filter | None
    where: Where | None


class _Set(NamedTuple):
    """A television or a radio: a small loudspeaker in a box, fed with compressed speech."""

    band_hz: tuple[float, float]
    resonances: tuple[tuple[float, float], ...]
    """The frequency of each, in hertz, and its height in decibels."""


_SETS = {
    "tv": _Set((330, 5000), ((900, 5), (2600, 6))),
    "radio": _Set((400, 3800), ((700, 4), (1700, 8))),
}
_DRIVE = {"loudspeaker": 1.8, "tv": 1.5, "radio": 2.0}
"""How hard each device is driven into its soft limit."""


def _cabinet(own: _Set, rate: int) -> Array:
    low, high = own.band_hz
    band = butter(4, [low, min(high, 0.45 * rate)], "bandpass", fs=rate, output="sos")
    peaks = (IIRfilter(gain_db, 2.5, hertz, rate, "peaking") for hertz, gain_db in own.resonances)
    return np.vstack([band, *([*peak.b, *peak.a] for peak in peaks)])


@cache
def _filter(name: Filter | Where, rate: int) -> Array:
    if name in _DULLING:
        return butter(*_DULLING[name], fs=rate, output="sos")
    if name in _SETS:
        return _cabinet(_SETS[name], rate)
    order, low, high = (4, 300, 3400) if name == "phone" else (2, 350, 4500)
    band = [low, min(high, 0.45 * rate)]
    return butter(order, band, "bandpass", fs=rate, output="sos")


def filters_of(source: Emission | Treatment, rate: int) -> list[Array]:
    """The filters that a source's `filter` and `where` call for, as second-order sections."""
    return [_filter(name, rate) for name in (source.filter, source.where) if name]


def filtered(samples: Audio, source: Emission | Treatment, rate: int) -> Audio:
    """The samples as they sound through the source's device, wall or distance."""
    if drive := _DRIVE.get(source.filter or ""):
        samples = np.tanh(drive * samples / np.abs(samples).max())
    for sections in filters_of(source, rate):
        samples = apply_filter(sections, samples)
    return samples


def treated(samples: Audio, how: Treatment) -> Audio:
    """A clip cut to its longest length, filtered, and brought to the reference loudness."""
    stretch = liveliest_stretch if how.cut == "liveliest" else loudest_stretch
    return normalised(filtered(stretch(samples, how.rate, how.max_s), how, how.rate), how.rate)


@lru_cache(maxsize=256)
def _remembered(path: Path, stamp: Stamp, how: Treatment, decoder: Decoder) -> Audio:
    clip = treated(read_clip(path, how.rate, decoder), how)
    clip.flags.writeable = False
    return clip


def treated_file(path: Path, how: Treatment, decoder: Decoder) -> Audio:
    """The clip in a file, treated. Short results are remembered for the next scene."""
    if how.max_s is not None and how.max_s <= _REMEMBERED_S:
        return _remembered(path, clip_stamp(path), how, decoder)
    return treated(read_clip(path, how.rate, decoder), how)
