"""Microphones, and what a diffuse field sounds like through them."""

from functools import lru_cache

import numpy as np
from scipy import fft
from scipy.signal import oaconvolve

from scenescape.acoustics.head import Head, open_head
from scenescape.common.streams import stream
from scenescape.common.values import Array, Audio, Point
from scenescape.format.annotation import Mic
from scenescape.options import MicOptions

SPEED_OF_SOUND = 343.0
_LEAST_WIDTH_M = 0.02
_CENTRE = (0.0, 0.0, 0.0)
_OFFSETS: dict[str, tuple[Point, ...]] = {
    "mono": (_CENTRE,),
    "stereo": ((0.0, 0.1, 0.0), (0.0, -0.1, 0.0)),
    "binaural": ((0.0, 0.09, 0.0), (0.0, -0.09, 0.0)),
    "foa": (_CENTRE,) * 4,
}


def turned(vectors: Array, degrees: float) -> Array:
    """Anticlockwise about the vertical. The last axis has x, y and z."""
    if not degrees:
        return vectors
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    x, y, z = np.moveaxis(vectors, -1, 0)
    return np.stack([cos * x - sin * y, sin * x + cos * y, z], axis=-1)


def make_mic(options: MicOptions, position: Point, facing_deg: float = 0.0) -> Mic:
    facing = facing_deg if options.facing_deg is None else options.facing_deg
    offsets = options.positions or _OFFSETS[options.name]
    if facing:
        offsets = tuple(map(tuple, turned(np.array(offsets), facing).round(6).tolist()))
    return Mic(
        name=options.name, position=position, offsets=offsets, facing_deg=facing, sofa=options.sofa
    )


def seen_from(mic: Mic, places: Array) -> Array:
    """Places in the room as the microphone has them: x ahead, y to its left and z up."""
    return turned(places - mic.position, -mic.facing_deg)


def directions_to(mic: Mic, places: Array) -> Array:
    towards = seen_from(mic, places)
    return towards / np.linalg.norm(towards, axis=1, keepdims=True)


def in_room(mic: Mic, seen: Array) -> Array:
    """The inverse of `seen_from`."""
    return turned(seen, mic.facing_deg) + mic.position


def tells_sides(mic: Mic) -> bool:
    """Whether left differs from right in its channels. An array may lie along its line of sight."""
    across = turned(np.array(mic.offsets), -mic.facing_deg)[:, 1]
    return mic.name == "foa" or bool(np.ptp(across) >= _LEAST_WIDTH_M)


def is_symmetric(mic: Mic) -> bool:
    """Whether its channels can be mirrored. An array may have any shape."""
    return mic.name != "array"


def mirrored(samples: Audio, mic: Mic) -> Audio:
    """The channels with left and right exchanged."""
    if mic.name == "foa":
        return samples * np.array([1, -1, 1, 1], np.float32)
    return np.ascontiguousarray(samples[:, ::-1])


def capsules(mic: Mic) -> Array:
    """Each channel's place in the room, of shape (channels, 3)."""
    return np.add(mic.position, mic.offsets)


def pickup(mic: Mic, directions: Array) -> Array:
    """Gains, of shape (channels, n), for n of `directions_to`. Ambisonics is ACN, SN3D."""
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
    return _square_root(np.sinc(2 * hertz[:, None, None] * apart / SPEED_OF_SOUND))


@lru_cache(maxsize=2)
def _mixing_of_ears(head: Head) -> Array:
    """It also gives a diffuse field the colour that the ears do."""
    return _square_root(head.diffuse_covariance)


def _square_root(covariance: Array) -> Array:
    values, vectors = np.linalg.eigh(covariance)
    return np.einsum("fij,fj,fkj->fik", vectors, np.sqrt(np.maximum(values, 0)), vectors)


def diffuse(independent: Array, mic: Mic, rate: int) -> Array:
    """Give independent signals, of shape (samples, channels), a diffuse field's coherence."""
    if len(mic.offsets) == 1:
        return independent
    if mic.name == "binaural":
        mixing = _mixing_of_ears(open_head(mic.sofa, rate)).astype(np.float32)
    else:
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
