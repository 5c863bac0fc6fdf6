"""WAV bytes that depend on the samples alone (float WAV would hold a timestamp)."""

import io
import wave

import numpy as np

from scenescape.common.model import Array, Audio


def quantise(audio: Audio, width: int = 2) -> Array:
    """Round to integer PCM of `width` bytes. Refuses to clip."""
    full = 2 ** (8 * width - 1)
    scaled = np.rint(audio * np.float32(full) if width == 2 else audio.astype(np.float64) * full)
    if scaled.size and not (-full <= scaled.min() and scaled.max() < full):
        raise ValueError("the audio would clip, or is not finite")
    return scaled.astype(f"<i{width}")


def wav_bytes(audio: Audio, rate: int, width: int = 2) -> bytes:
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setnchannels(audio.shape[1])
        file.setsampwidth(width)
        file.setframerate(rate)
        file.writeframes(quantise(audio, width).tobytes())
    return buffer.getvalue()
