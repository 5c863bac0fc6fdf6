"""A small spectrogram, quick enough to make for every scene."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np
from scipy import fft

from scenescape.common.values import Array

BANDS = 96
_HOP_S, _WINDOW_S, _MAX_COLUMNS = 0.03, 0.032, 6000
_TOP_DB, _RANGE_DB = -18, 68


def band_edges_hz(rate: int) -> Array:
    """On the mel scale, but with no band narrower than one bin of the FFT."""
    mel = 700 * np.expm1(np.linspace(0, np.log1p(rate / 1400), BANDS + 1))
    return np.maximum(mel, np.arange(BANDS + 1) / _WINDOW_S)


@cache
def _analysis(size: int, rate: int) -> tuple[Array, list[Array]]:
    """The window, and the bins of the bands: each band's first, then the second of those that have
    one, and so on. The wider bands are the last ones."""
    bins = np.rint(band_edges_hz(rate) * size / rate).astype(int)
    widths, steps = np.maximum(np.diff(bins), 1), []
    for step in range(int(widths.max())):
        wide = int(np.argmax(widths > step))
        steps.append(bins[wide:-1] + np.minimum(step, widths[wide:] - 1))
    return (np.hanning(size) * 4 / size / 32768).astype(np.float32), steps


def _frames(pcm: Array, starts: Array, size: int) -> Array:
    """`size` samples from each of the starts, which are in order. Beyond its ends it is silent."""
    frames = np.zeros((len(starts), size), np.int16)
    first, end = np.searchsorted(starts, (0, len(pcm) - size + 1))
    if first < end:
        frames[first:end] = np.lib.stride_tricks.sliding_window_view(pcm, size)[starts[first:end]]
    for at in (*range(first), *range(max(first, end), len(starts))):
        inside = pcm[max(starts[at], 0) : starts[at] + size]
        frames[at, max(-starts[at], 0) :][: len(inside)] = inside
    return frames


def _columns(pcm: Array, centres: Array, size: int, rate: int) -> Array:
    window, (first_bins, *further_bins) = _analysis(size, rate)
    frames = _frames(pcm, centres - size // 2, size) * window
    heights = np.abs(fft.rfft(frames.T, axis=0, overwrite_x=True))
    bands = heights[first_bins]
    for bins in further_bins:  # Each band takes the highest of its bins.
        np.maximum(bands[-len(bins) :], heights[bins], out=bands[-len(bins) :])
    level = np.log(bands[::-1] + np.float32(1e-9))
    level *= 255 * 20 / math.log(10) / _RANGE_DB
    level += 255 * (1 - _TOP_DB / _RANGE_DB)
    return np.clip(level, 0, 255, out=level).astype(np.uint8)


def spectrograms(versions: Sequence[Array], rate: int) -> list[Array]:
    """For each version of a scene, bytes of shape (bands, columns), highest band first.

    It takes 16-bit samples, so that a picture is the same from the file as from the mix. Columns
    in which a version is like an earlier one are copied. Every scene has the same scale.
    """
    versions = [np.ascontiguousarray(pcm) for pcm in versions]
    length, size = len(versions[0]), 1 << (int(_WINDOW_S * rate) - 1).bit_length()
    count = min(max(round(length / rate / _HOP_S), 1), _MAX_COLUMNS)
    centres = ((np.arange(count) + 0.5) * (length / count)).astype(int)
    pictures: list[Array] = []
    for pcm in versions:
        picture, is_new = np.empty((BANDS, count), np.uint8), np.ones(count, bool)
        for earlier, its_picture in zip(versions, pictures):
            is_same = is_new & ~_differs_near(pcm, earlier, centres, size)
            np.copyto(picture, its_picture, where=is_same)
            is_new &= ~is_same
        if is_new.any():
            picture[:, is_new] = _columns(pcm, centres[is_new], size, rate)
        pictures.append(picture)
    return pictures


def _differs_near(one: Array, other: Array, centres: Array, size: int) -> Array:
    """For each centre, whether two signals differ in its block of `size`, or in one beside that."""
    whole = len(one) // size
    changed = np.zeros(whole + 3, bool)
    # Four samples are compared at a time, as one 64-bit number.
    blocks = (x[: whole * size].view(np.int64).reshape(whole, size // 4) for x in (one, other))
    changed[1 : whole + 1] = np.not_equal(*blocks).any(axis=1)
    changed[whole + 1] = (one[whole * size :] != other[whole * size :]).any()
    own = centres // size + 1
    return changed[own - 1] | changed[own] | changed[own + 1]
