"""A small spectrogram, quick enough to make for every scene."""

from itertools import pairwise

import numpy as np
from scipy import fft

from scenescape.audio.wav import quantise
from scenescape.common.values import Array, Audio

BANDS = 96
_HOP_S, _WINDOW_S, _MAX_COLUMNS = 0.03, 0.032, 6000
_TOP_DB, _RANGE_DB = -18, 68


def band_edges_hz(rate: int) -> Array:
    """On the mel scale, but with no band narrower than one bin of the FFT."""
    mel = 700 * np.expm1(np.linspace(0, np.log1p(rate / 1400), BANDS + 1))
    return np.maximum(mel, np.arange(BANDS + 1) / _WINDOW_S)


def spectrogram(samples: Audio, rate: int) -> Array:
    """Bytes of shape (bands, columns), highest band first, on one scale for every scene."""
    size = 1 << (int(_WINDOW_S * rate) - 1).bit_length()
    columns = min(max(round(len(samples) / rate / _HOP_S), 1), _MAX_COLUMNS)
    centres = ((np.arange(columns) + 0.5) * (len(samples) / columns)).astype(int)
    # Rounded as the file is, so that the picture is the same whichever it is made from.
    pcm = np.pad(quantise(samples), size // 2)
    window = (np.hanning(size) * 4 / size / 32768).astype(np.float32)
    frames = np.lib.stride_tricks.sliding_window_view(pcm, size)[centres] * window
    heights = np.abs(fft.rfft(frames, overwrite_x=True)).T.copy()
    bins = np.rint(band_edges_hz(rate) * size / rate).astype(int)
    bands = np.stack([heights[a : max(b, a + 1)].max(axis=0) for a, b in pairwise(bins)])
    level = (20 * np.log10(bands[::-1] + 1e-9) - _TOP_DB) / _RANGE_DB + 1
    return (255 * np.clip(level, 0, 1)).astype(np.uint8)
