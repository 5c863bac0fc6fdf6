"""The impulse response from a place to the microphone, by whichever method the room names."""

from collections.abc import Callable

import numpy as np

from scenescape.acoustics.air import through_air
from scenescape.acoustics.hybrid import hybrid
from scenescape.acoustics.mics import SPEED_OF_SOUND
from scenescape.acoustics.response import Response, arrivals, direct_delays
from scenescape.acoustics.simulated import image, raytrace
from scenescape.common.values import Point
from scenescape.format.annotation import Mic, RoomRecord

GROUND_REFLECTION = 0.5
"""Of pressure: between grass and paving."""

METHODS: dict[str, Callable[[RoomRecord, Point, Mic, int, int, bool], Response]] = {
    "hybrid": hybrid,
    "image": image,
    "raytrace": raytrace,
}


def _outdoors(position: Point, mic: Mic, rate: int, has_air: bool) -> Response:
    source = np.array(position)
    first, last = direct_delays(source, mic, rate)
    places = np.stack([source, source * (1, 1, -1)])
    taps = arrivals(places, np.array([1, GROUND_REFLECTION]), mic, rate, first).astype(np.float32)
    metres = first / rate * SPEED_OF_SOUND
    return Response(through_air(taps, metres, rate) if has_air else taps, first, last)


def respond(
    room: RoomRecord | None, position: Point | None, mic: Mic, rate: int, seed: int, has_air: bool
) -> Response:
    assert position is not None
    if room is None:
        return _outdoors(position, mic, rate, has_air)
    return METHODS[room.method](room, position, mic, rate, seed, has_air)
