"""Reading a head's responses from a SOFA file, as such files really are."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy import fft

from scenescape.common.errors import ScenescapeError, first_line
from scenescape.common.values import Array
from scenescape.format.revisions import Revision

MAX_MB = 1000
RINGS_S = 0.02
"""A head's response is over within this long of the direct sound. A room's is not."""
_MOST_LATE_ENERGY = 0.01


class Measurements(NamedTuple):
    directions: Array
    """Unit vectors, of shape (measurements, 3), with x ahead, y to the left and z up."""
    responses: Array
    """Of shape (measurements, 2 ears, taps), the left ear first."""
    rate: int


def _unit(vectors: Array) -> Array:
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def _points(file: Any, name: str, default: tuple[float, ...], typed_by: str = "") -> Array:
    """A variable of places or directions, as rows of x, y and z."""
    if name not in file.variables:
        return np.array([default], float)
    values = np.array(file[name][:], float).reshape(-1, 3)
    kind = getattr(file[name], "Type", "") or getattr(file.variables.get(typed_by), "Type", "")
    if kind.lower() != "spherical":
        return values
    (turn, rise), metres = np.radians(values[:, :2].T), values[:, 2:]
    towards = np.stack([np.cos(turn) * np.cos(rise), np.sin(turn) * np.cos(rise), np.sin(rise)], 1)
    # Some files give a source's direction with no distance.
    return towards * np.where((metres > 0) | (name == "ListenerPosition"), metres, 1)


def _seen_by_the_listener(file: Any, sources: Array) -> Array:
    """The sources' places from the listener's, who may be the one that turns or moves."""
    ahead = _unit(_points(file, "ListenerView", (1, 0, 0)))
    left = _unit(np.cross(_points(file, "ListenerUp", (0, 0, 1), "ListenerView"), ahead))
    towards = sources - _points(file, "ListenerPosition", (0, 0, 0))
    axes = (ahead, left, np.cross(ahead, left))
    return np.stack(np.broadcast_arrays(*((towards * axis).sum(axis=1) for axis in axes)), axis=1)


def _with_delays(responses: Array, delays: Array) -> Array:
    """The responses with the delays that some files keep apart from them."""
    delays = np.broadcast_to(delays, responses.shape[:2])
    if not np.ptp(delays):
        return responses
    size = responses.shape[-1] + int(np.ptp(delays)) + 32
    shifts = np.exp(-2j * np.pi * fft.rfftfreq(size) * (delays - delays.min() + 16)[..., None])
    return fft.irfft(fft.rfft(responses, size) * shifts, size).astype(np.float32)


def onsets(responses: Array) -> Array:
    """The tap at which each response first comes within 12 dB of its peak."""
    sizes = np.abs(responses)
    return (sizes >= sizes.max(axis=-1, keepdims=True) / 4).argmax(axis=-1)


def _left_ear_first(found: Measurements) -> Measurements:
    """Put the ears in order by which is louder, or else earlier, for a source on the left.

    What a file declares is no guide: some well-known ones name the right ear first, and store the
    left.
    """
    leftness = found.directions[:, 1]
    levels = np.log(np.square(found.responses).sum(axis=2) + 1e-20)
    for nearness, least in ((levels, 0.05), (-onsets(found.responses), 0.2)):
        lead = float((leftness * (nearness[:, 0] - nearness[:, 1])).mean())
        if abs(lead) >= least * np.abs(leftness).mean() > 1e-4:
            return found if lead > 0 else found._replace(responses=found.responses[:, ::-1])
    raise ValueError("its two ears do not differ for sources on the left and the right")


def _check_is_anechoic(found: Measurements) -> None:
    energies = np.square(found.responses)
    ends = onsets(found.responses)[..., None] + round(RINGS_S * found.rate)
    late = energies.sum(where=np.arange(energies.shape[-1]) > ends) / energies.sum()
    if late > _MOST_LATE_ENERGY:
        raise ValueError(
            f"{late:.0%} of its energy comes after {1000 * RINGS_S:g} ms, so it holds a room's "
            "responses. Save those as audio files, for room.irs"
        )


def _measurements(file: Any, revision: Revision) -> Measurements:
    responses = np.array(file["Data.IR"][:] if "Data.IR" in file.variables else (), np.float32)
    if responses.ndim != 3 or responses.shape[1] != 2:
        raise ValueError("it does not hold impulse responses for two ears")
    if "Data.Delay" in file.variables:
        responses = _with_delays(responses, np.array(file["Data.Delay"][:], float))
    places = _points(file, "SourcePosition", (0, 0, 0))
    directions = _unit(_seen_by_the_listener(file, places) if revision.orients_heads else places)
    if len(directions) != len(responses) or not np.isfinite(responses.sum() + directions.sum()):
        raise ValueError("it does not give a direction and finite responses for each measurement")
    if not responses.any():
        raise ValueError("it is silent")
    found = Measurements(directions, responses, int(np.ravel(file["Data.SamplingRate"][:])[0]))
    if not revision.orients_heads:
        return found
    _check_is_anechoic(found)
    return _left_ear_first(found)


def read_sofa(path: Path, revision: Revision) -> Measurements:
    """The measurements in a SOFA file of any name or version. One that is no head's is refused."""
    import netCDF4

    if path.stat().st_size > MAX_MB * 2**20:
        raise ScenescapeError(f"mic.sofa={path} is larger than the limit of {MAX_MB} MB")
    try:
        with netCDF4.Dataset(path.absolute()) as file, np.errstate(all="ignore"):
            file.set_auto_mask(False)
            return _measurements(file, revision)
    except (OSError, ValueError, IndexError, RuntimeError) as error:
        reason = getattr(error, "strerror", None) or first_line(error)
        raise ScenescapeError(f"mic.sofa={path} is no head's SOFA file: {reason}") from None
