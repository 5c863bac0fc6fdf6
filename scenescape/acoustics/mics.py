"""Microphones, and what a diffuse field sounds like through them."""

from functools import lru_cache

import numpy as np
from scipy import fft
from scipy.signal import oaconvolve

from scenescape.common.streams import stream
from scenescape.common.values import Array, Audio, Point
from scenescape.format.annotation import Mic
from scenescape.options import MicOptions

SPEED_OF_SOUND = 343.0
_CENTRE = (0.0, 0.0, 0.0)
_OFFSETS: dict[str, tuple[Point, ...]] = {
    "mono": (_CENTRE,),
    "stereo": ((0.0, 0.1, 0.0), (0.0, -0.1, 0.0)),
    "foa": (_CENTRE,) * 4,
}


def make_mic(options: MicOptions, position: Point) -> Mic:
    offsets = options.positions or _OFFSETS[options.name]
    return Mic(name=options.name, position=position, offsets=offsets)


def capsules(mic: Mic) -> Array:
    """Each channel's place in the room, of shape (channels, 3)."""
    return np.add(mic.position, mic.offsets)


def pickup(mic: Mic, directions: Array) -> Array:
    """Gains, of shape (channels, n), for n unit vectors towards sounds. Ambisonics is ACN, SN3D."""
    if mic.name == "foa":
        x, y, z = directions.T
        return np.stack([np.ones_like(x), y, z, x])
    return np.ones((len(mic.offsets), len(directions)))


@lru_cache(maxsize=4)
def _mixing(name: str, offsets: tuple[Point, ...], rate: int) -> Array:
    """By frequency, the square root of a diffuse field's covariance between channels."""
    hertz = np.linspace(0, rate / 2, 1 + rate // 32)
    if name == "foa":
        return np.tile(np.diag(np.sqrt([1, 1 / 3, 1 / 3, 1 / 3])), (len(hertz), 1, 1))
    apart = np.linalg.norm(np.array(offsets)[:, None] - np.array(offsets), axis=-1)
    values, vectors = np.linalg.eigh(np.sinc(2 * hertz[:, None, None] * apart / SPEED_OF_SOUND))
    return np.einsum("fij,fj,fkj->fik", vectors, np.sqrt(np.maximum(values, 0)), vectors)


def diffuse(independent: Array, mic: Mic, rate: int) -> Array:
    """Give independent signals, of shape (samples, channels), a diffuse field's coherence."""
    if len(mic.offsets) == 1:
        return independent
    mixing = _mixing(mic.name, mic.offsets, rate).astype(np.float32)
    size = fft.next_fast_len(len(independent), real=True)
    spectra = fft.rfft(independent, size, axis=0)
    nearest = np.rint(np.linspace(0, len(mixing) - 1, len(spectra))).astype(int)
    mixed = [np.einsum("fj,fj->f", mixing[nearest, i], spectra) for i in range(len(mic.offsets))]
    return fft.irfft(np.stack(mixed, axis=1), size, axis=0)[: len(independent)]


def spread(bed: Audio, mic: Mic, rate: int) -> Audio:
    """A mono bed as a diffuse field: each channel hears it through its own quarter-second of
    all-pass noise. A mono microphone gets the bed as it is."""
    if len(mic.offsets) == 1:
        return bed[:, None]
    size = fft.next_fast_len(rate // 4, real=True)
    phases = stream("spread").random((size // 2 + 1, len(mic.offsets)))
    filters = diffuse(fft.irfft(np.exp(2j * np.pi * phases), size, axis=0), mic, rate)
    led_in = np.pad(bed, (size - 1, 0), mode="reflect")[:, None]
    return oaconvolve(led_in, filters.astype(np.float32), mode="valid", axes=0).astype(np.float32)
