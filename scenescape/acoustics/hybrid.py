"""The default room: pyroomacoustics' early reflections, and a calibrated diffuse tail.

Image sources alone miss a requested RT60 by up to 280%, since a shoebox has no scattering.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import chain

import numpy as np
import pyroomacoustics as pra
from scipy import fft

from scenescape.acoustics.air import air_of
from scenescape.acoustics.diffuse import diffuse
from scenescape.acoustics.head import spread_over_sphere
from scenescape.acoustics.mics import SPEED_OF_SOUND
from scenescape.acoustics.response import Response, arrivals, direct_delays, t30, t30_below_8_khz
from scenescape.acoustics.walls import BANDS_HZ, walls_of
from scenescape.common.streams import stream
from scenescape.common.units import to_samples
from scenescape.common.values import Array, Point
from scenescape.format.annotation import SPREAD, Mic, RoomRecord
from scenescape.format.revisions import Revision

ORDER = 3
_SHARES = np.linspace(0, 1, 256)
"""Of all directions, the share that lies within each of `_reaches`."""
_SIXTY_DB = 3 * np.log(10)
"""In nepers of amplitude."""


@cache
def _lattice() -> tuple[Array, Array, Array]:
    """pyroomacoustics' image sources in a unit cube, as `shift + sign * source`, and how often
    each has bounced off each wall. Every shoebox has the same ones, scaled, so we ask once."""
    source = np.array([0.25, 0.25, 0.25])
    box = pra.ShoeBox([1, 1, 1], max_order=ORDER)
    box.add_source(source).add_microphone([0.6, 0.6, 0.6]).image_source_model()
    cells = np.floor(box.sources[0].images.T).astype(int)
    cells = cells[np.abs(cells).sum(axis=1) > 0]
    odd = cells % 2
    low_wall = np.abs(cells) // 2 + odd * (cells < 0)
    bounces = np.stack([low_wall, np.abs(cells) - low_wall], axis=2).reshape(-1, 6)
    return cells + odd, 1 - 2 * odd, bounces


@lru_cache(maxsize=8)
def _reaches(dimensions: Point) -> Array:
    """How far the image sources reach, in metres, in directions spread over the sphere."""
    return np.sort(
        (ORDER + 0.5) / (np.abs(spread_over_sphere(len(_SHARES))) / dimensions).sum(axis=1)
    )


def _join_bands(bands: list[Array], rate: int) -> Array:
    """Take each octave from its own signal. The filters sum to one."""
    if len(bands) == 1:
        return bands[0]
    size = fft.next_fast_len(len(bands[0]) + rate // 10, real=True)
    octaves = np.log2(np.maximum(fft.rfftfreq(size, 1 / rate), 1))
    spectrum = sum(
        fft.rfft(band, size, axis=0) * np.interp(octaves, np.log2(BANDS_HZ), weights)[:, None]
        for band, weights in zip(bands, np.eye(len(bands)))
    )
    return fft.irfft(spectrum, size, axis=0)[: len(bands[0])]


def _calibrated(
    direct: Array,
    reverb: Array,
    rt60: float,
    rate: int,
    measure: Callable[[Array, int], float | None],
) -> tuple[float, Array]:
    """Tilt the reverberation's decay until the whole response measures `rt60`.

    Returns the decay that was reached, as a share of `rt60`, and the response.
    """
    nepers = np.maximum(np.arange(len(reverb), dtype=np.float32) - SPREAD, 0)[:, None]
    nepers *= np.float32(_SIXTY_DB / rate / rt60)

    def attempt(tilt: float, gain: float = 1.0) -> tuple[float, Array]:
        taps = reverb * (gain * np.exp(np.float32(-tilt) * nepers)) if tilt else reverb * gain
        taps[: len(direct)] += direct
        return (measure(taps[:, 0], rate) or 1e-3) / rt60, taps

    tilt = 0.0
    for _ in range(6):
        best = attempt(tilt)
        if abs(best[0] - 1) < 0.02:
            return best
        tilt = float(np.clip(tilt + 1 - 1 / best[0], -0.7, 2))
    # Close to the microphone in a very dead room, a few echoes make the decay a staircase, on
    # which iteration wanders. So search, and if need be change the reverberation's level too.
    for gain in (1.0, 0.9, 1.1, 0.75, 1.3, 1.6, 2.0, 3.0):
        tried = (attempt(float(tilt), gain) for tilt in np.linspace(-0.7, 1.5, 89))
        best = min(chain([best], tried), key=lambda result: abs(result[0] - 1))
        if abs(best[0] - 1) < 0.04:
            break
    return best


def hybrid(
    room: RoomRecord, position: Point, mic: Mic, rate: int, seed: int, revision: Revision
) -> Response:
    assert room.dimensions is not None
    source, walls = np.array(position), walls_of(room, air_of(revision))
    first, last = direct_delays(source, mic, rate)
    direct = arrivals(source[None], np.ones(1), mic, rate, first, revision).astype(np.float32)
    shift, sign, bounces = _lattice()
    images = shift * room.dimensions + sign * source
    length = to_samples(float(walls.rt60.max()), rate) + len(direct)

    # A diffuse field delivers 4πc/V of a 1/d source's energy each second. The tail supplies the
    # share of it that comes from directions in which the image sources have run out.
    seconds = (np.arange(length, dtype=np.float32) + (first - SPREAD)) / np.float32(rate)
    reaches = _reaches(room.dimensions)
    missing = np.ones(length, np.float32)
    building = np.searchsorted(seconds, reaches[-1] / SPEED_OF_SOUND) + 1
    missing[:building] = np.interp(seconds[:building] * SPEED_OF_SOUND, reaches, _SHARES)
    missing[: len(direct)] = 0
    density = SPEED_OF_SOUND / (4 * np.pi * np.prod(room.dimensions) * rate)
    noise = stream(seed, "tail").standard_normal((length, len(mic.offsets)), dtype=np.float32)
    tail = diffuse(noise, mic, rate, revision) * np.sqrt(np.float32(density) * missing)[:, None]

    bands = []
    for loss, rt60 in zip(walls.loss.T, walls.rt60):
        band = tail * np.exp(np.float32(-_SIXTY_DB / rt60) * seconds)[:, None]
        early = arrivals(
            images, np.exp(-0.5 * (bounces * loss).sum(axis=1)), mic, rate, first, revision
        )
        band[: len(early)] += early[:length]
        bands.append(band)
    reverb = _join_bands(bands, rate).astype(np.float32, copy=False)
    if not room.materials:
        # Up to 4 kHz the decay is as asked. Above, the walls stay the same and the air takes more.
        reverb = air_of(revision).dull(reverb, seconds * SPEED_OF_SOUND, rate, lowest_hz=8000)
    known_direct = direct if mic.name == "binaural" else None
    if room.rt60 is None:
        reverb[: len(direct)] += direct
        return Response(reverb, first, last, direct=known_direct)
    measure = t30_below_8_khz if revision.air else t30
    share, taps = _calibrated(direct, reverb, room.rt60, rate, measure)
    return Response(taps, first, last, direct=known_direct, calibrated_s=share * room.rt60)
