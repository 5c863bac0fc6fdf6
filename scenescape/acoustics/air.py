"""What the air absorbs, at 20 °C and 50% humidity."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from pyroomacoustics.parameters import Physics
from scipy.signal import firwin

from scenescape.common.values import Array, Audio
from scenescape.format.revisions import Revision


@cache
def _high_pass(hertz: float, rate: int) -> Array:
    """The taps of a high-pass filter. They are symmetric, so that the filter delays nothing."""
    return firwin(2 * round(rate / 2000) + 1, hertz, pass_zero=False, fs=rate).astype(np.float32)


def _above(hertz: float, samples: Audio, rate: int) -> Audio:
    """What (samples, channels) hold above a frequency."""
    taps = _high_pass(hertz, rate)
    padded = np.zeros((len(samples) + len(taps) - 1, samples.shape[1]), np.float32)
    padded[len(taps) // 2 :][: len(samples)] = samples
    shifted = np.ndarray(
        (len(taps), samples.size), np.float32, padded.data, 0, (padded.strides[0], 4)
    )
    return np.einsum("ij,i->j", shifted, taps).reshape(samples.shape)


@dataclass(frozen=True)
class Air:
    loss: tuple[float, ...]
    """Nepers of energy in each metre, by octave from 125 Hz up. Higher ones count as the last."""
    negligible_m: float
    """Over this distance no octave that people hear loses 0.2 dB."""

    def dull(
        self, samples: Audio, metres: Array | float, rate: int, lowest_hz: int = 4000
    ) -> Audio:
        """Dull (samples, channels) from the octave at `lowest_hz` up, by a distance that may
        change at each sample. What all octaves lose alike is left out, since levels are set at
        the microphone."""
        if np.max(metres) < self.negligible_m:
            return samples
        distances = np.asarray(metres, np.float32).reshape(-1, 1)
        for octave, further_loss in enumerate(np.diff(self.loss), 1):
            centre_hz = 125 * 2**octave
            if centre_hz >= lowest_hz and (edge_hz := centre_hz / 2**0.5) < 0.45 * rate:
                high = _above(edge_hz, samples, rate)
                samples = samples + high * np.expm1(np.float32(-further_loss / 2) * distances)
        return samples


def _iso_9613_loss(hertz: float, kelvin: float = 293.15, humidity: float = 50) -> float:
    """Nepers of energy in each metre, at sea level, by the formula of ISO 9613-1."""
    warmth = kelvin / 293.15
    vapour = humidity * 10 ** (4.6151 - 6.8346 * (273.16 / kelvin) ** 1.261)
    oxygen_hz = 24 + 4.04e4 * vapour * (0.02 + vapour) / (0.391 + vapour)
    nitrogen_hz = (9 + 280 * vapour * np.exp(-4.17 * (warmth ** (-1 / 3) - 1))) / warmth**0.5
    oxygen = 0.01275 * np.exp(-2239.1 / kelvin) / (oxygen_hz + hertz**2 / oxygen_hz)
    nitrogen = 0.1068 * np.exp(-3352 / kelvin) / (nitrogen_hz + hertz**2 / nitrogen_hz)
    return float(2 * hertz**2 * (1.84e-11 * warmth**0.5 + (oxygen + nitrogen) / warmth**2.5))


_TABLES = {
    None: Air((0.0,), negligible_m=np.inf),
    "pyroomacoustics": Air(
        tuple(Physics(temperature=20, humidity=50).get_air_absorption()["coeffs"]), negligible_m=3
    ),
    "ISO 9613-1": Air(tuple(_iso_9613_loss(125 * 2**k) for k in range(9)), negligible_m=0.5),
}


def air_of(revision: Revision) -> Air:
    """The air as that revision of the renderer has it."""
    return _TABLES[revision.air]
