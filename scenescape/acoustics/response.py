"""An impulse response whose timing is known to the sample."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import fft

from scenescape.acoustics.head import open_head
from scenescape.acoustics.mics import SPEED_OF_SOUND, directions_to, distances, pickup
from scenescape.audio.clips import resample
from scenescape.audio.loudness import metered
from scenescape.common.units import to_samples
from scenescape.common.values import Array, Audio
from scenescape.format.annotation import SPREAD, Mic
from scenescape.format.revisions import Revision

_LANES = 4
"""SciPy transforms this many signals at once, in about the time that it takes for one alone."""
_TAPS = np.arange(-SPREAD, SPREAD + 1)
_ALTERNATING_WINDOW = np.hanning(len(_TAPS) + 2)[1:-1] * (-1.0) ** _TAPS


def _in_lanes(count: int) -> int:
    """The next multiple of `_LANES`."""
    return -(-count // _LANES) * _LANES


@dataclass(frozen=True)
class Response:
    taps: Audio
    """Of shape (samples, channels). It begins `SPREAD` samples before `first`."""
    first: int
    """The direct sound's delay to the nearest capsule, in samples."""
    last: int
    """And to the farthest."""
    file: str | None = None
    """Where a measured response came from."""
    direct: Audio | None = None
    """The direct sound's part of the taps, where that is known."""
    calibrated_s: float | None = None
    """The decay of the first channel, if it was measured in making the response."""

    def decay_s(self, rate: int) -> float | None:
        """The T30 of the first channel, in the octaves under 8 kHz."""
        return self.calibrated_s or t30_below_8_khz(self.taps[:, 0], rate)

    @cached_property
    def energy(self) -> float:
        return float(np.square(metered(self.taps)).sum(dtype=np.float64))

    def from_emission(self) -> Audio:
        """With sample 0 at the moment of emission."""
        lead = self.first - SPREAD
        return np.pad(self.taps, ((lead, 0), (0, 0))) if lead >= 0 else self.taps[-lead:]

    def without_direct_sound(self) -> "Response":
        taps = self.taps.copy()
        if self.direct is None:
            taps[: 2 * SPREAD + 1 + self.last - self.first] = 0
        else:
            taps[: len(self.direct)] -= self.direct
        return Response(taps, self.first, self.last, self.file)

    def apply(self, clip: Audio) -> Audio:
        """Convolve a mono clip with the response, which gives (samples, channels).

        The clip is cut into pieces, so many that they and the response fill the FFT's lanes.
        """
        taps, channels = self.taps.shape
        pieces = _in_lanes(-(-len(clip) // max(3 * taps, 4096)) + channels) - channels
        step = -(-len(clip) // pieces)
        size = 64 * fft.next_fast_len(-(-(step + taps) // 64), real=True)
        rows = np.zeros((channels + pieces, size), np.float32)
        rows[:channels, :taps] = self.taps.T
        for row, at in zip(rows[channels:], range(0, len(clip), step)):
            row[: min(step, len(clip) - at)] = clip[at : at + step]
        spectra = fft.rfft(rows, overwrite_x=True)
        products = np.zeros((channels, _in_lanes(pieces), spectra.shape[1]), np.complex64)
        np.multiply(spectra[channels:], spectra[:channels, None], out=products[:, :pieces])
        heard = fft.irfft(products, overwrite_x=True)
        wet = np.zeros((channels, len(clip) + taps - 1), np.float32)
        for piece, at in enumerate(range(0, len(clip), step)):
            own = wet[:, at : at + step + taps - 1]
            own += heard[:, piece, : own.shape[1]]
        return wet.T


def direct_delays(source: Array, mic: Mic, rate: int) -> tuple[int, int]:
    """The samples that sound takes from a place to the nearest capsule, and to the farthest."""
    metres = distances(mic, source[None]).ravel().tolist()
    first, last = (to_samples(x / SPEED_OF_SOUND, rate) for x in (min(metres), max(metres)))
    return first, last


def _at_the_ears(
    places: Array, gains: Array, mic: Mic, rate: int, first: int, revision: Revision
) -> Array:
    """Each reaches the head's centre at a whole sample. The responses hold the ears' own delays."""
    head, metres = (
        open_head(mic.sofa, rate, revision),
        np.linalg.norm(places - mic.position, axis=1),
    )
    pulses = (
        head.towards(directions_to(mic, places)) * (gains / (4 * np.pi * metres))[:, None, None]
    )
    centres = np.floor(metres / SPEED_OF_SOUND * rate + 0.5).astype(int)
    index = (np.maximum(centres - first, 0)[:, None] + SPREAD + np.arange(pulses.shape[-1])).ravel()
    ears = [np.bincount(index, pulses[:, ear].ravel())[head.centre :] for ear in (0, 1)]
    return np.stack(ears, axis=1)


def arrivals(
    places: Array, gains: Array, mic: Mic, rate: int, first: int, revision: Revision
) -> Array:
    """Point sources at `places`, of shape (n, 3), as fractional delays that fall off as 1/4πd.

    The result begins `SPREAD` samples before `first`, so the filter adds no delay of its own.
    """
    if mic.name == "binaural":
        return _at_the_ears(places, gains, mic, rate, first, revision)
    weights = gains * pickup(mic, directions_to(mic, places)) if mic.name == "foa" else gains
    metres = distances(mic, places)
    delays = metres / SPEED_OF_SOUND * rate
    centres = np.floor(delays + 0.5)
    # The sine of a sinc has the same size at every tap, so it is computed once for each place.
    fractions = np.where(delays == centres, 1e-20, delays - centres)
    heights = np.sin(np.pi * fractions) * weights / (4 * np.pi**2 * metres)
    pulses = heights[..., None] * _ALTERNATING_WINDOW / (fractions[..., None] - _TAPS)
    index = np.maximum(centres.astype(int) - first, 0)[..., None] + SPREAD + _TAPS
    length = int(index.max()) + 1
    return np.stack([np.bincount(i.ravel(), p.ravel(), length) for i, p in zip(index, pulses)], 1)


def t30(taps: Array, rate: int) -> float | None:
    """Schroeder's decay time: a least-squares line from -5 to -35 dB, carried on to -60."""
    remaining = np.square(taps, dtype=np.float64)[::-1].cumsum()
    stop, start = len(remaining) - np.searchsorted(
        remaining, remaining[-1] * 10 ** np.array([-3.5, -0.5])
    )
    if stop - start < 2:
        return None
    step = max(1, (stop - start) // 1000)
    levels = 10 * np.log10(remaining[::-1][start:stop:step])
    times = (np.arange(len(levels)) - (len(levels) - 1) / 2) * step / rate
    slope = float((times * levels).sum() / (times * times).sum())
    return -60 / slope if slope < 0 else None


def t30_below_8_khz(taps: Array, rate: int) -> float | None:
    """At a high rate, most of a response lies in octaves that the air cuts short."""
    kept = min(rate, 16000)
    return t30(resample(np.ascontiguousarray(taps), rate, kept), kept)
