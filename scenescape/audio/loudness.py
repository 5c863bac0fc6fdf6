"""ITU-R BS.1770 loudness, with pyloudnorm's filters, for clips of any length."""

from functools import cache

import numpy as np
from pyloudnorm import IIRfilter

from scenescape.audio.filters import apply_filter
from scenescape.common.units import amplitude, power_db, to_samples
from scenescape.common.values import Array, Audio

REFERENCE_LUFS = -23.0
"""Every dry clip is brought to this before its gain is applied."""
_OFFSET_DB = -0.691
_GATE = 10 ** ((-70 - _OFFSET_DB) / 10)


@cache
def _k_weighting(rate: int) -> Array:
    shelf = IIRfilter(4.0, 1 / np.sqrt(2), 1500.0, rate, "high_shelf")
    high_pass = IIRfilter(0.0, 0.5, 38.0, rate, "high_pass")
    return np.array([[*f.b, *f.a] for f in (shelf, high_pass)])


def metered(audio: Audio) -> Audio:
    """BS.1770 sums a stereo pair. It has no rule for arrays, so their first channel stands in."""
    audio = audio.reshape(len(audio), -1)
    return audio if audio.shape[1] <= 2 else audio[:, :1]


def k_weighted(audio: Audio, rate: int) -> Audio:
    """The metered channels through the meter's filter, which is most of the meter's cost."""
    return apply_filter(_k_weighting(rate), metered(audio))


def gated(weighted: Audio, rate: int) -> float:
    """Loudness in LUFS. Under 400 ms there is nothing to gate, so the whole clip counts; and a
    clip wholly under the absolute gate is measured without it."""
    hop = to_samples(0.1, rate)
    count = len(weighted) // hop
    if count < 4:
        return _OFFSET_DB + power_db(float(np.square(weighted).sum()) / len(weighted))
    frames = weighted[: count * hop].reshape(count, -1)
    power = np.einsum("ij,ij->i", frames, frames).astype(np.float64) / hop
    blocks = (power[:-3] + power[1:-2] + power[2:-1] + power[3:]) / 4
    loud = blocks[blocks >= _GATE] if blocks.max() >= _GATE else blocks
    return _OFFSET_DB + power_db(float(loud[loud >= loud.mean() / 10].mean()))


def loudness(audio: Audio, rate: int) -> float:
    return gated(k_weighted(audio, rate), rate)


def normalised(clip: Audio, rate: int) -> tuple[Audio, Audio]:
    """At the reference loudness, whatever the level that it was saved at; and K-weighted too."""
    clip = clip / max(clip.max(), -clip.min())
    # The meter passes over a last, partial 100 ms, which in a short clip may be its loudest part.
    spare = -len(clip) % to_samples(0.1, rate) if 0.4 * rate <= len(clip) < 2 * rate else 0
    weighted = k_weighted(np.pad(clip, (0, spare)) if spare else clip, rate)
    gain = np.float32(amplitude(REFERENCE_LUFS - gated(weighted, rate)))
    clip *= gain
    weighted *= gain
    return clip, weighted[: len(clip)]
