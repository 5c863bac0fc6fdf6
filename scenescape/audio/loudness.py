"""ITU-R BS.1770 loudness, with pyloudnorm's filters, for clips of any length."""

from functools import cache

import numpy as np
from pyloudnorm import IIRfilter

from scenescape.audio.filters import apply_filter
from scenescape.audio.loops import BLOCK, Loop, Samples
from scenescape.common.units import amplitude, power_db, to_samples
from scenescape.common.values import Array, Audio

REFERENCE_LUFS = -23.0
"""Every dry clip is brought to this before its gain is applied."""
SHORT_S = 2
"""A clip under this length is measured with silence after it, up to a whole 100 ms."""
_OFFSET_DB = -0.691
_GATE = 10 ** ((-70 - _OFFSET_DB) / 10)


@cache
def k_weighting(rate: int) -> Array:
    """The meter's filter, as second-order sections."""
    shelf = IIRfilter(4.0, 1 / np.sqrt(2), 1500.0, rate, "high_shelf")
    high_pass = IIRfilter(0.0, 0.5, 38.0, rate, "high_pass")
    return np.array([[*f.b, *f.a] for f in (shelf, high_pass)])


def metered(audio: Audio) -> Audio:
    """BS.1770 sums a stereo pair. It has no rule for arrays, so their first channel stands in."""
    audio = audio.reshape(len(audio), -1)
    return audio if audio.shape[1] <= 2 else audio[:, :1]


def k_weighted(audio: Audio, rate: int) -> Audio:
    """The metered channels through the meter's filter, which is most of the meter's cost."""
    return apply_filter(k_weighting(rate), metered(audio))


def _energies(samples: Samples, hop: int, first: int, count: int) -> Array:
    """The energy of all channels in `count` frames of `hop` samples, from sample `first` on."""
    energies, at_once = np.empty(count), max(BLOCK // hop, 1)
    for at in range(0, count, at_once):
        stop = min(at + at_once, count)
        frames = samples[first + at * hop : first + stop * hop].reshape(stop - at, -1)
        energies[at:stop] = np.einsum("ij,ij->i", frames, frames)
    return energies


def _frame_energies(samples: Samples, size: int, first: int, end: int, rate: int) -> Array:
    return _energies(samples, size, first * size, end - first)


def frame_powers(samples: Samples, hop: int, first: int = 0, end: int | None = None) -> Array:
    """The power of all channels in each whole frame of `hop` samples, from `first` to `end`."""
    count = max(((len(samples) if end is None else end) - first) // hop, 0)
    if isinstance(samples, Loop) and not first and not hop % samples.cycle.frame:
        known, parts = samples.by_frame(_frame_energies), hop // samples.cycle.frame
        if known is not None:
            return known[: count * parts].reshape(count, parts).sum(axis=1) / hop
    return _energies(samples, hop, first, count) / hop


def gated_powers(power: Array) -> float:
    """The loudness in LUFS, from the K-weighted power in each 100 ms. There must be four or more.

    A signal that lies wholly under the absolute gate is measured without that gate.
    """
    blocks = (power[:-3] + power[1:-2] + power[2:-1] + power[3:]) / 4
    loud = blocks[blocks >= _GATE] if blocks.max() >= _GATE else blocks
    loud = loud[loud >= loud.sum() / len(loud) / 10]
    return _OFFSET_DB + power_db(float(loud.sum()) / len(loud))


def gated(weighted: Samples, rate: int, gain: float = 1.0, span: slice = slice(None)) -> float:
    """The loudness in LUFS of a span of K-weighted samples, after a gain.

    Under 400 ms there is nothing to gate, so the whole span counts.
    """
    first, end, _ = span.indices(len(weighted))
    power = frame_powers(weighted, to_samples(0.1, rate), first, end) * gain**2
    if len(power) < 4:
        energy = float(np.square(weighted[first:end]).sum())
        return _OFFSET_DB + power_db(gain**2 * energy / (end - first))
    return gated_powers(power)


def loudness(audio: Audio, rate: int) -> float:
    """Integrated loudness, in LUFS."""
    return gated(k_weighted(audio, rate), rate)


def gain_to_reference(weighted: Samples, peak: float, rate: int) -> float:
    """The gain that brings a clip to the reference loudness, from its K-weighted samples.

    It is measured as if it peaked at full scale, so the level that it was saved at does not count.
    """
    return amplitude(REFERENCE_LUFS - gated(weighted, rate, 1 / peak)) / peak


def normalising_gain(clip: Audio, rate: int) -> float:
    """The gain that brings a mono clip to the reference loudness."""
    # The meter passes over a last, partial 100 ms, which in a short clip may be its loudest part.
    is_short = 0.4 * rate <= len(clip) < SHORT_S * rate
    spare = -len(clip) % to_samples(0.1, rate) if is_short else 0
    weighted = k_weighted(np.pad(clip, (0, spare)) if spare else clip, rate)
    return gain_to_reference(weighted, float(max(clip.max(), -clip.min())), rate)


def normalised(clip: Audio, rate: int) -> Audio:
    """A mono clip at the reference loudness."""
    return clip * np.float32(normalising_gain(clip, rate))
