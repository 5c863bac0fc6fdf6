"""What the air absorbs, at 20 °C and 50% humidity, by pyroomacoustics' table."""

from functools import cache

import numpy as np
from pyroomacoustics.parameters import Physics
from scipy.ndimage import convolve1d
from scipy.signal import firwin

from scenescape.common.values import Array, Audio

LOSS = np.array(Physics(temperature=20, humidity=50).get_air_absorption()["coeffs"])
"""Nepers of energy in each metre, by octave from 125 Hz to 8 kHz. Higher ones count as the last."""
_SHELVES = ((4000 / 2**0.5, LOSS[5] - LOSS[4]), (8000 / 2**0.5, LOSS[6] - LOSS[5]))
"""Where each of the top two octaves begins, and how much more it loses than the one below."""
_NEGLIGIBLE_M = 3.0
"""Over this distance no octave loses 0.2 dB."""


@cache
def _high_pass(hertz: float, rate: int) -> Array:
    """Symmetric, so that it delays nothing."""
    return firwin(2 * round(rate / 2000) + 1, hertz, pass_zero=False, fs=rate)


def through_air(samples: Audio, metres: Array | float, rate: int, octaves: int = 2) -> Audio:
    """Dull the top octaves of (samples, channels), by a distance that may change at each sample.

    What all octaves lose alike is left out, since levels are set at the microphone.
    """
    if np.max(metres) < _NEGLIGIBLE_M:
        return samples
    distances = np.asarray(metres, np.float32).reshape(-1, 1)
    for hertz, loss in _SHELVES[-octaves:]:
        if hertz < 0.45 * rate:
            high = convolve1d(samples, _high_pass(hertz, rate), axis=0, mode="constant")
            samples = samples + high * np.expm1(np.float32(-loss / 2) * distances)
    return samples
