"""Whispering: noise through the filter that linear prediction finds in each frame of speech."""

import numpy as np
from scipy.linalg import solve_toeplitz
from scipy.signal import butter, lfilter, sosfilt

from scenescape.audio.clips import resample
from scenescape.common.streams import stream
from scenescape.common.values import Audio

_RATE, _ORDER, _FRAME, _HOP = 16000, 22, 320, 64
_LOWEST_HZ = 420
"""A whisper has next to nothing below this."""
_EMPHASIS, _KEPT_TILT = 0.95, 0.4
_SMOOTHING = np.exp(-0.5 * (2 * np.pi * 60 * np.arange(_ORDER + 1) / _RATE) ** 2)
"""Widens each resonance, so that none is narrow enough to keep a harmonic's pitch."""


def whispered(samples: Audio, rate: int) -> Audio:
    """The same words at the same times, with no pitch."""
    speech = lfilter([1, -_EMPHASIS], 1, resample(samples, rate, _RATE))
    speech, window = np.pad(speech, _FRAME), np.hanning(_FRAME)
    noise, whisper = stream("whisper").standard_normal(len(speech)), np.zeros(len(speech))
    for start in range(0, len(speech) - _FRAME, _HOP):
        span = slice(start, start + _FRAME)
        frame = speech[span] * window
        lags = np.correlate(frame, frame, "full")[_FRAME - 1 : _FRAME + _ORDER] * _SMOOTHING
        if lags[0] > 1e-12:
            lags[0] *= 1 + 1e-6
            predictor = solve_toeplitz(lags[:-1], lags[1:])
            breath = lfilter([1], [1, *-predictor], noise[span]) * window
            whisper[span] += breath * np.sqrt(lags[0] / np.square(breath).sum())
    # Only part of the emphasis is undone, since a whisper is brighter than a voice.
    softer = lfilter([1], [1, -_KEPT_TILT], whisper[_FRAME:-_FRAME])
    thin = sosfilt(butter(4, _LOWEST_HZ, "highpass", fs=_RATE, output="sos"), softer)
    result = resample(thin.astype(np.float32), _RATE, rate)[: len(samples)]
    return np.pad(result, (0, len(samples) - len(result)))
