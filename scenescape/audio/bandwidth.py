"""Whether a recording's sound survives a lower sample rate.

Resampling removes what lies above half the rate. If that was the sound, only rumble and hiss are
left, and bringing the clip to its level would turn those up under the sound's label.
"""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import numpy as np
from scipy import fft
from scipy.signal import sosfreqz

from scenescape.audio.decoding import FFMPEG
from scenescape.audio.loudness import k_weighting
from scenescape.common.files import cache_dir, write_whole
from scenescape.common.streams import digest

_PASSBAND = 0.46
"""The share of the rate up to which resampling keeps a sound."""
_SCREENED_RATE = 16000
"""Most taggers and models listen at this rate, and the built-in clips were screened at it."""
_ENOUGH, _LEAST = 0.05, 0.001
"""Shares of a clip's power. Between the two, what is left must come and go with the whole."""
_FOLLOWS = 0.5
_JUDGED_S, _FRAME_S = 30, 0.04


def _measure(path: Path, rate: int) -> bool:
    FFMPEG.duration_s(path)  # This names the fault of a file that is empty or unreadable.
    channels, native = FFMPEG.read(path, 0, _JUDGED_S)
    if native <= rate or not np.isfinite(channels).all() or not channels.any():
        return True  # Reading the clip refuses one that is broken.
    size = round(_FRAME_S * native)
    samples = np.pad(channels[:, channels.var(axis=0).argmax()], (0, -len(channels) % size))
    spectra = fft.rfft((samples - samples.mean()).reshape(-1, size) * np.hanning(size))
    hertz = fft.rfftfreq(size, 1 / native)
    power = np.abs(spectra * sosfreqz(k_weighting(native), hertz, fs=native)[1]) ** 2
    whole, left, screened = (
        power[:, hertz < _PASSBAND * top].sum(axis=1) for top in (np.inf, rate, _SCREENED_RATE)
    )
    if left.sum() >= _ENOUGH * whole.sum():
        return True
    if left.sum() < max(_LEAST * whole.sum(), _ENOUGH * screened.sum()) or len(whole) < 3:
        return False
    return bool(np.corrcoef(np.sqrt(left), np.sqrt(whole))[0, 1] >= _FOLLOWS)


@lru_cache(maxsize=4096)
def keeps_its_sound(path: Path, sha256: str, rate: int) -> bool:
    """Whether the clip in a file, which has that hash, is still its own sound at a sample rate."""
    key = digest(sha256, rate, _PASSBAND, _ENOUGH, _LEAST, _FOLLOWS)
    entry = cache_dir() / "bandwidth" / key[:2] / key
    with suppress(OSError, KeyError):
        return {b"kept": True, b"lost": False}[entry.read_bytes()]
    is_kept = _measure(path, rate)
    with suppress(OSError):  # A cache that cannot be written only costs time.
        write_whole(entry, "kept" if is_kept else "lost")
    return is_kept
