"""The impulse response from a place to the microphone, by whichever method the room names."""

from collections.abc import Callable

import numpy as np

from scenescape.acoustics.air import air_of
from scenescape.acoustics.hybrid import hybrid
from scenescape.acoustics.mics import SPEED_OF_SOUND
from scenescape.acoustics.response import Response, arrivals, direct_delays
from scenescape.acoustics.simulated import image, raytrace
from scenescape.common.values import Point
from scenescape.format.annotation import Mic, RoomRecord
from scenescape.format.revisions import Revision

GROUND_REFLECTION = 0.5
"""Of pressure: between grass and paving."""

METHODS: dict[str, Callable[[RoomRecord, Point, Mic, int, int, Revision], Response]] = {
    "hybrid": hybrid,
    "image": image,
    "raytrace": raytrace,
}


def _outdoors(position: Point, mic: Mic, rate: int, revision: Revision) -> Response:
    source = np.array(position)
    first, last = direct_delays(source, mic, rate)
    places = np.stack([source, source * (1, 1, -1)])
    taps = arrivals(places, np.array([1, GROUND_REFLECTION]), mic, rate, first, revision).astype(
        np.float32
    )
    metres = first / rate * SPEED_OF_SOUND
    return Response(air_of(revision).dull(taps, metres, rate), first, last)


def respond(
    room: RoomRecord | None,
    position: Point | None,
    mic: Mic,
    rate: int,
    seed: int,
    revision: Revision,
) -> Response:
    assert position is not None
    if room is None:
        return _outdoors(position, mic, rate, revision)
    return METHODS[room.method](room, position, mic, rate, seed, revision)
