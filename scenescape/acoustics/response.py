"""An impulse response whose timing is known to the sample."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import fft

from scenescape.acoustics.head import open_head
from scenescape.acoustics.mics import SPEED_OF_SOUND, capsules, directions_to, pickup
from scenescape.audio.clips import resample
from scenescape.audio.loudness import metered
from scenescape.common.units import to_samples
from scenescape.common.values import Array, Audio
from scenescape.format.annotation import SPREAD, Mic

_LANES = 4
"""SciPy transforms this many signals at once, in about the time that it takes for one alone."""
_TAPS = np.arange(-SPREAD, SPREAD + 1)
_ALTERNATING_WINDOW = np.hanning(len(_TAPS) + 2)[1:-1] * (-1.0) ** _TAPS


def _in_lanes(count: int) -> int:
    """The next multiple of `_LANES`."""
    return -(-count // _LANES) * _LANES


def _spectra(signals: Audio, block: int, count: int) -> Array:
    """The spectra of `count` blocks along the last axis, each padded to twice its length."""
    whole, rest = divmod(signals.shape[-1], block)
    frames = np.zeros((*signals.shape[:-1], count, 2 * block), np.float32)
    frames[..., :whole, :block] = signals[..., : whole * block].reshape(
        *signals.shape[:-1], whole, block
    )
    frames[..., whole : whole + 1, :rest] = signals[..., None, whole * block :]
    return fft.rfft(frames, overwrite_x=True)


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

    @cached_property
    def _parts(self) -> Array:
        """The spectra of the response cut in up to four, of shape (parts, channels, 1, bins)."""
        block = max(256, 32 * fft.next_fast_len(-(-len(self.taps) // (32 * _LANES)), real=True))
        return _spectra(self.taps.T, block, -(-len(self.taps) // block)).swapaxes(0, 1)[:, :, None]

    def apply(self, clip: Audio) -> Audio:
        """Convolve a mono clip with the response, which gives (samples, channels).

        The convolution is partitioned: many short FFTs, which run in lanes, beat one long one.
        """
        parts, channels, _, bins = self._parts.shape
        block, count = bins - 1, -(-len(clip) // (bins - 1))
        frames = _spectra(clip, block, _in_lanes(count))[:count]
        summed = np.zeros((channels, _in_lanes(count + parts - 1), bins), np.complex64)
        np.multiply(frames, self._parts[0], out=summed[:, :count])
        for delay in range(1, parts):
            summed[:, delay : delay + count] += frames * self._parts[delay]
        halves = fft.irfft(summed, overwrite_x=True)
        wet = np.empty((channels, halves.shape[1] + 1, block), np.float32)
        wet[:, 0], wet[:, -1] = halves[:, 0, :block], halves[:, -1, block:]
        np.add(halves[:, 1:, :block], halves[:, :-1, block:], out=wet[:, 1:-1])
        return wet.reshape(channels, -1).T[: len(clip) + len(self.taps) - 1]


def direct_delays(source: Array, mic: Mic, rate: int) -> tuple[int, int]:
    metres = np.linalg.norm(capsules(mic) - source, axis=1)
    return (
        to_samples(metres.min() / SPEED_OF_SOUND, rate),
        to_samples(metres.max() / SPEED_OF_SOUND, rate),
    )


def _at_the_ears(places: Array, gains: Array, mic: Mic, rate: int, first: int) -> Array:
    """Each reaches the head's centre at a whole sample. The responses hold the ears' own delays."""
    head, metres = open_head(mic.sofa, rate), np.linalg.norm(places - mic.position, axis=1)
    pulses = (
        head.towards(directions_to(mic, places)) * (gains / (4 * np.pi * metres))[:, None, None]
    )
    centres = np.floor(metres / SPEED_OF_SOUND * rate + 0.5).astype(int)
    index = (np.maximum(centres - first, 0)[:, None] + SPREAD + np.arange(pulses.shape[-1])).ravel()
    ears = [np.bincount(index, pulses[:, ear].ravel())[head.centre :] for ear in (0, 1)]
    return np.stack(ears, axis=1)


def arrivals(places: Array, gains: Array, mic: Mic, rate: int, first: int) -> Array:
    """Point sources at `places`, of shape (n, 3), as fractional delays that fall off as 1/4πd.

    The result begins `SPREAD` samples before `first`, so the filter adds no delay of its own.
    """
    if mic.name == "binaural":
        return _at_the_ears(places, gains, mic, rate, first)
    weights = gains * pickup(mic, directions_to(mic, places))
    metres = np.linalg.norm(places - capsules(mic)[:, None], axis=2)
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
    remaining = np.cumsum(np.square(taps[::-1], dtype=np.float64))
    stop, start = len(remaining) - np.searchsorted(
        remaining, remaining[-1] * 10 ** np.array([-3.5, -0.5])
    )
    if stop - start < 2:
        return None
    step = max(1, (stop - start) // 1000)
    levels = 10 * np.log10(remaining[::-1][start:stop:step])
    times = (np.arange(len(levels)) - (len(levels) - 1) / 2) * step / rate
    slope = float(np.sum(times * levels) / np.sum(times * times))
    return -60 / slope if slope < 0 else None


def t30_below_8_khz(taps: Array, rate: int) -> float | None:
    """At a high rate, most of a response lies in octaves that the air cuts short."""
    kept = min(rate, 16000)
    return t30(resample(np.ascontiguousarray(taps), rate, kept), kept)
