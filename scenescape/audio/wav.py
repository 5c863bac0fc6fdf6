"""WAV bytes that depend on the samples alone (float WAV would hold a timestamp)."""

import io
import math
import wave
from pathlib import Path

import numpy as np
import soundfile

from scenescape.common.errors import ScenescapeError
from scenescape.common.values import Array, Audio

_CHUNK = 1 << 16
"""Samples at a time, which stay in the cache."""


def quantise(audio: Audio, width: int = 2) -> Array:
    """Round to integer PCM of `width` bytes. Refuses to clip."""
    full = 2 ** (8 * width - 1)
    scale = np.float32(full) if width == 2 else np.full(1, full, np.float64)
    pcm = np.empty(audio.shape, f"<i{width}")
    for at in range(0, len(audio), _CHUNK):
        scaled = audio[at : at + _CHUNK] * scale
        np.rint(scaled, out=scaled)
        if not (-full <= scaled.min() and scaled.max() < full):
            raise ValueError("the audio would clip, or is not finite")
        pcm[at : at + _CHUNK] = scaled
    return pcm


def file_bytes(pcm: Array, rate: int, kind: str = "wav") -> bytes:
    """Integer samples as a WAV or FLAC file."""
    buffer = io.BytesIO()
    if kind != "wav":
        soundfile.write(buffer, pcm, rate, f"PCM_{8 * pcm.itemsize}", format=kind.upper())
        return buffer.getvalue()
    with wave.open(buffer, "wb") as file:  # The same bytes as libsndfile's, and sooner.
        file.setparams((math.prod(pcm.shape[1:]), pcm.itemsize, rate, len(pcm), "NONE", ""))
        file.writeframesraw(np.ascontiguousarray(pcm).data)
    return buffer.getvalue()


def wav_bytes(audio: Audio, rate: int, width: int = 2) -> bytes:
    return file_bytes(quantise(audio, width), rate)


def converted(path: Path, kind: str) -> bytes:
    """One of a dataset's 16-bit files as WAV or FLAC, with the same samples."""
    data = path.read_bytes()
    if path.suffix == f".{kind}":
        return data
    try:
        pcm, rate = soundfile.read(io.BytesIO(data), dtype="int16")
    except soundfile.LibsndfileError as error:
        raise ScenescapeError(f"cannot read the audio {path}: {error.error_string}") from None
    return file_bytes(pcm, rate, kind)
