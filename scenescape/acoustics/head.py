"""A head's measured responses, from a SOFA file."""

import warnings
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from scipy import fft
from scipy.spatial import KDTree

from scenescape.audio.clips import resample
from scenescape.common.errors import ScenescapeError, first_line
from scenescape.common.hashes import file_hash
from scenescape.common.units import to_samples
from scenescape.common.values import Array, Audio

KEMAR = Path(__file__).with_name("heads") / "MIT_KEMAR_normal_pinna.sofa"
KEMAR_CREDIT = "the KEMAR measurements of Bill Gardner and Keith Martin (MIT Media Lab, 1994)"
MAX_MB = 1000
_BEFORE_S, _AFTER_S = 0.002, 0.02
"""How much of a response is kept, around the moment at which sound reaches the head's centre."""
_HOP_S = 0.016
"""A moving source fades from one direction's response to the next in this time."""


def spread_over_sphere(count: int) -> Array:
    """Unit vectors, of shape (count, 3)."""
    k = np.arange(count) + 0.5
    z, turn = 1 - 2 * k / count, k * np.pi * (3 - np.sqrt(5))
    return np.stack([np.sqrt(1 - z * z) * np.cos(turn), np.sqrt(1 - z * z) * np.sin(turn), z]).T


@dataclass(frozen=True, eq=False)
class Head:
    directions: KDTree
    responses: Audio
    """Of shape (directions, 2 ears, taps)."""
    centre: int
    """The tap at which sound reaches the centre of the head."""
    rate: int

    def towards(self, directions: Array) -> Audio:
        """The nearest measured responses. Directions have x ahead, y to the left and z up."""
        return self.responses[self.directions.query(directions)[1]]

    @cached_property
    def diffuse_covariance(self) -> Array:
        """Between the ears, of shape (frequencies up to half the rate, 2, 2)."""
        spectra = fft.rfft(self.towards(spread_over_sphere(1000)), 2 * (self.rate // 32))
        return np.einsum("dif,djf->fij", spectra, spectra.conj()).real.astype(float) / len(spectra)

    def follow(self, signal: Audio, moments: Array, directions: Array) -> Audio:
        """A signal at the head's centre as the ears get it, from directions that change."""
        hop, taps = to_samples(_HOP_S, self.rate), self.responses.shape[-1]
        padded = np.pad(signal, (hop, 2 * hop))
        frames = np.lib.stride_tricks.sliding_window_view(padded, 2 * hop)[::hop]
        window = np.hanning(2 * hop + 1)[:-1].astype(np.float32)
        middles = hop * np.arange(len(frames))
        own = np.stack([np.interp(middles, moments, axis) for axis in directions.T], axis=1)
        hops = 2 + -(-taps // hop)
        size = fft.next_fast_len(hops * hop, real=True)
        spectra = fft.rfft(frames * window, size)[:, None] * fft.rfft(self.towards(own), size)
        heard = fft.irfft(spectra, size)[..., : hops * hop].reshape(len(frames), 2, hops, hop)
        summed = np.zeros((len(frames) + hops, 2, hop), np.float32)
        for late in range(hops):
            summed[late : late + len(frames)] += heard[:, :, late]
        return summed.swapaxes(1, 2).reshape(-1, 2)[hop + self.centre :][: len(signal)]


def _directions(sofa: Any) -> Array:
    places = np.atleast_2d(np.array(sofa.SourcePosition, float))
    if sofa.SourcePosition_Type.lower() == "cartesian":
        return places / np.linalg.norm(places, axis=1, keepdims=True)
    turn, rise = np.radians(places[:, :2].T)
    return np.stack([np.cos(turn) * np.cos(rise), np.sin(turn) * np.cos(rise), np.sin(rise)], 1)


def _with_delays(sofa: Any) -> Array:
    """Some files keep each response's delay apart from it."""
    responses = np.array(sofa.Data_IR, np.float32)
    delays = np.broadcast_to(np.array(sofa.Data_Delay, float), responses.shape[:2])
    if not np.ptp(delays):
        return responses
    size = responses.shape[-1] + int(np.ptp(delays)) + 32
    shifts = np.exp(-2j * np.pi * fft.rfftfreq(size) * (delays - delays.min() + 16)[..., None])
    return fft.irfft(fft.rfft(responses, size) * shifts, size).astype(np.float32)


def _read(path: Path) -> tuple[Array, Array, int]:
    import sofar

    if path.stat().st_size > MAX_MB * 2**20:
        raise ScenescapeError(f"mic.sofa={path} is larger than the limit of {MAX_MB} MB")
    try:
        with warnings.catch_warnings(action="ignore"):
            sofa = sofar.read_sofa(str(path), verify=False, verbose=False)
        if np.ndim(getattr(sofa, "Data_IR", ())) != 3 or sofa.Data_IR.shape[1] != 2:
            raise ValueError("it does not hold impulse responses for two ears")
        directions, responses = _directions(sofa), _with_delays(sofa)
        if len(directions) != len(responses) or not np.isfinite(responses.sum() + directions.sum()):
            raise ValueError(
                "it does not give a direction and finite responses for each measurement"
            )
        if not responses.any():
            raise ValueError("it is silent")
        return directions, responses, int(np.ravel(sofa.Data_SamplingRate)[0])
    except Exception as error:  # sofar and netCDF raise many kinds.
        raise ScenescapeError(
            f"mic.sofa={path} is no head's SOFA file: {first_line(error)}"
        ) from None


@lru_cache(maxsize=2)
def _head(path: Path, sha256: str, rate: int) -> Head:
    directions, responses, native = _read(path)
    before, sizes = to_samples(_BEFORE_S, native), np.abs(responses)
    onsets = (sizes >= sizes.max(axis=2, keepdims=True) / 4).argmax(axis=2)
    # From ahead or above, sound reaches both ears when it would have reached the centre.
    centre = int(np.median(onsets[np.argsort(np.abs(directions[:, 1]))[:20]]))
    padded = np.pad(responses, ((0, 0), (0, 0), (before, before)))
    kept = padded[..., centre : centre + before + to_samples(_AFTER_S, native)]
    ears = [resample(np.ascontiguousarray(pair.T), native, rate).T for pair in kept]
    at_rate = np.stack(ears).astype(np.float32)
    at_rate /= np.sqrt(np.square(at_rate).sum(axis=2).mean())
    return Head(KDTree(directions), at_rate, round(before * rate / native), rate)


def sofa_file(name: str | None) -> Path:
    path = Path(name).expanduser() if name else KEMAR
    if not path.is_file():
        raise ScenescapeError(f"there is no SOFA file {path}")
    return path


def open_head(name: str | None, rate: int) -> Head:
    path = sofa_file(name)
    return _head(path, file_hash(path), rate)
