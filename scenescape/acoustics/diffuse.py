"""What a diffuse field, such as a room's tail or a bed, sounds like through a microphone."""

from functools import lru_cache

import numpy as np
from scipy import fft
from scipy.signal import oaconvolve

from scenescape.acoustics.head import Head, open_head
from scenescape.acoustics.mics import SPEED_OF_SOUND
from scenescape.common.streams import stream
from scenescape.common.values import Array, Audio, Point
from scenescape.format.annotation import Mic
from scenescape.format.revisions import Revision


@lru_cache(maxsize=4)
def _mixing(name: str, offsets: tuple[Point, ...], rate: int) -> Array:
    """By frequency, the square root of a diffuse field's covariance between channels."""
    hertz = np.linspace(0, rate / 2, 1 + rate // 32)
    if name == "foa":
        return np.tile(np.diag(np.sqrt([1, 1 / 3, 1 / 3, 1 / 3])), (len(hertz), 1, 1))
    apart = np.linalg.norm(np.array(offsets)[:, None] - np.array(offsets), axis=-1)
    return _square_root(np.sinc(2 * hertz[:, None, None] * apart / SPEED_OF_SOUND))


@lru_cache(maxsize=2)
def _mixing_of_ears(head: Head) -> Array:
    """It also gives a diffuse field the colour that the ears do."""
    return _square_root(head.diffuse_covariance)


def _square_root(covariance: Array) -> Array:
    values, vectors = np.linalg.eigh(covariance)
    return np.einsum("fij,fj,fkj->fik", vectors, np.sqrt(np.maximum(values, 0)), vectors)


def diffuse(independent: Array, mic: Mic, rate: int, revision: Revision) -> Array:
    """Give independent signals, of shape (samples, channels), a diffuse field's coherence."""
    if len(mic.offsets) == 1:
        return independent
    if mic.name == "binaural":
        mixing = _mixing_of_ears(open_head(mic.sofa, rate, revision)).astype(np.float32)
    else:
        mixing = _mixing(mic.name, mic.offsets, rate).astype(np.float32)
    size = fft.next_fast_len(len(independent), real=True)
    spectra = fft.rfft(independent, size, axis=0)
    nearest = np.rint(np.linspace(0, len(mixing) - 1, len(spectra))).astype(int)
    mixed = [np.einsum("fj,fj->f", mixing[nearest, i], spectra) for i in range(len(mic.offsets))]
    return fft.irfft(np.stack(mixed, axis=1), size, axis=0)[: len(independent)]


def spread(bed: Audio, mic: Mic, rate: int, revision: Revision) -> Audio:
    """A mono bed as a diffuse field: each channel hears it through its own quarter-second of
    all-pass noise."""
    size = fft.next_fast_len(rate // 4, real=True)
    phases = stream("spread").random((size // 2 + 1, len(mic.offsets)))
    filters = diffuse(fft.irfft(np.exp(2j * np.pi * phases), size, axis=0), mic, rate, revision)
    led_in = np.pad(bed, (size - 1, 0), mode="reflect")[:, None]
    return oaconvolve(led_in, filters.astype(np.float32), mode="valid", axes=0).astype(np.float32)
