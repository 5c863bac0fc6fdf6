"""pyroomacoustics' own two methods, seeded and on our clock. Their decay is not calibrated."""

import math
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import combinations

import numpy as np
import pyroomacoustics as pra
from pyroomacoustics.directivities import DirectionVector, FigureEight
from scipy.signal import butter, sosfilt

from scenescape.acoustics.air import air_of
from scenescape.acoustics.diffuse import diffuse
from scenescape.acoustics.mics import SPEED_OF_SOUND, capsules
from scenescape.acoustics.response import Response, direct_delays
from scenescape.acoustics.walls import BANDS_HZ, walls_of
from scenescape.common.errors import ScenescapeError
from scenescape.common.values import Array, Point
from scenescape.format.annotation import SPREAD, Mic, RoomRecord
from scenescape.format.revisions import Revision
from scenescape.script.setting import WALLS

MAX_ORDER = 200
"""About eleven million image sources."""
_RAY_ORDER, _SCATTERING = 3, 0.1
_SETTINGS = {"c": SPEED_OF_SOUND, "num_threads": 1, "rir_hpf_enable": False}
_IN_USE = threading.Lock()


@contextmanager
def _set_up(seed: int) -> Iterator[None]:
    """pyroomacoustics' settings and random state are global."""
    with _IN_USE, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The number of rays")
        before = {name: pra.constants.get(name) for name in _SETTINGS}
        for name, value in _SETTINGS.items():
            pra.constants.set(name, value)
        pra.random.seed(seed)
        try:
            yield
        finally:
            for name, value in before.items():
                pra.constants.set(name, value)


def image_order(room: RoomRecord) -> int:
    """Enough to cover the decay in every direction, as in `pra.inverse_sabine`."""
    assert room.dimensions is not None
    reach = min(a * b / math.hypot(a, b) for a, b in combinations(room.dimensions, 2))
    order = math.ceil(SPEED_OF_SOUND * float(walls_of(room).rt60.max()) / reach - 1)
    if order > MAX_ORDER:
        raise ScenescapeError(
            f"room.method=image would need reflections up to order {order} in this room, and the "
            f"limit is {MAX_ORDER}: shorten the decay, or use hybrid or raytrace"
        )
    return order


def _materials(room: RoomRecord, scattering: float) -> dict[str, pra.Material]:
    assert room.dimensions is not None
    if room.materials is None:
        x, y, z = room.dimensions
        sabine = 12 * math.log(10) / SPEED_OF_SOUND * x * y * z / (x * y + y * z + x * z)
        assert room.rt60 is not None
        return dict.fromkeys(WALLS, pra.Material(min(sabine / room.rt60, 0.99), scattering))
    return {
        wall: pra.Material({"coeffs": absorbed, "center_freqs": BANDS_HZ}, scattering)
        for wall, absorbed in zip(WALLS, 1 - np.exp(-walls_of(room).loss))
    }


def _simulate(
    room: RoomRecord, position: Point, mic: Mic, rate: int, order: int, rays: bool
) -> Array:
    scattering = _SCATTERING if room.method == "raytrace" else 0.0
    box = pra.ShoeBox(
        room.dimensions, rate, materials=_materials(room, scattering), max_order=order
    )
    patterns = None
    if mic.name == "foa":
        axes = (
            DirectionVector(mic.facing_deg + 90, 90),
            DirectionVector(0, 0),
            DirectionVector(mic.facing_deg, 90),
        )
        patterns = [None, *map(FigureEight, axes)]
    if rays:
        box.set_ray_tracing()
    box.add_source(position)
    for channel, capsule in enumerate(capsules(mic)):
        box.add_microphone(capsule, directivity=patterns and patterns[channel])
    box.compute_rir()
    length = max(len(heard[0]) for heard in box.rir)
    return np.stack([np.pad(heard[0], (0, length - len(heard[0]))) for heard in box.rir], axis=1)


def _response(taps: Array, position: Point, mic: Mic, rate: int, revision: Revision) -> Response:
    """pyroomacoustics is 40 samples late, which is just the lead that a response has. Its own
    high-pass, against the offset that reflections pile up, would sound before the source."""
    first, last = direct_delays(np.array(position), mic, rate)
    high_pass = butter(2, 10, "highpass", fs=rate, output="sos")
    taps = sosfilt(high_pass, taps[first:], axis=0) / (4 * np.pi)
    taps = taps.astype(np.float32)
    metres = np.maximum(np.arange(len(taps)) + first - SPREAD, 0) / rate * SPEED_OF_SOUND
    return Response(air_of(revision).dull(taps, metres, rate), first, last)


def image(
    room: RoomRecord, position: Point, mic: Mic, rate: int, seed: int, revision: Revision
) -> Response:
    with _set_up(seed):
        taps = _simulate(room, position, mic, rate, image_order(room), rays=False)
    return _response(taps, position, mic, rate, revision)


def raytrace(
    room: RoomRecord, position: Point, mic: Mic, rate: int, seed: int, revision: Revision
) -> Response:
    """Each capsule gets an independent tail from the rays, so we give them their coherence."""
    omni = mic.model_copy(update={"name": "array"})
    with _set_up(seed):
        taps = _simulate(room, position, omni, rate, _RAY_ORDER, rays=True)
        if len(mic.offsets) > 1:
            plain, early = (
                _simulate(room, position, heard_by, rate, _RAY_ORDER, rays=False)
                for heard_by in (omni, mic)
            )
            taps[: len(plain)] -= plain
            taps = diffuse(taps, mic, rate, revision)
            taps[: len(early)] += early
    return _response(taps, position, mic, rate, revision)
