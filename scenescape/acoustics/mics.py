"""Microphones: where their capsules are, and which way they face."""

import numpy as np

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


def distances(mic: Mic, places: Array) -> Array:
    """Metres from each capsule to each of (n, 3) places, of shape (channels, n)."""
    return np.sqrt(np.square(places - capsules(mic)[:, None]).sum(axis=2))


def pickup(mic: Mic, directions: Array) -> Array:
    """Gains, of shape (channels, n), for n of `directions_to`. Ambisonics is ACN, SN3D."""
    if mic.name == "foa":
        x, y, z = directions.T
        return np.stack([np.ones_like(x), y, z, x])
    return np.ones((len(mic.offsets), len(directions)))
