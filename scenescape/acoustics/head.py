"""A head's measured responses, from a SOFA file."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
from scipy import fft
from scipy.spatial import KDTree

from scenescape.acoustics.sofa import RINGS_S, onsets, read_sofa
from scenescape.audio.clips import resample
from scenescape.common.errors import ScenescapeError
from scenescape.common.hashes import file_hash
from scenescape.common.units import to_samples
from scenescape.common.values import Array, Audio
from scenescape.format.revisions import Revision

KEMAR = Path(__file__).with_name("heads") / "MIT_KEMAR_normal_pinna.sofa"
KEMAR_CREDIT = "the KEMAR measurements of Bill Gardner and Keith Martin (MIT Media Lab, 1994)"
_BEFORE_S, _AFTER_S = 0.002, RINGS_S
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


@lru_cache(maxsize=2)
def _head(path: Path, sha256: str, rate: int, revision: Revision) -> Head:
    directions, responses, native = read_sofa(path, revision)
    before = to_samples(_BEFORE_S, native)
    # From ahead or above, sound reaches both ears when it would have reached the centre.
    centre = int(np.median(onsets(responses)[np.argsort(np.abs(directions[:, 1]))[:20]]))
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


def open_head(name: str | None, rate: int, revision: Revision) -> Head:
    """The head in a SOFA file, or with None the one that ships, at a sample rate."""
    path = sofa_file(name)
    return _head(path, file_hash(path), rate, revision)
