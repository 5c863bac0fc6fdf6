"""Spoken sentences on disk, shared safely between processes."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from filelock import FileLock

from scenescape.common.errors import ScenescapeError
from scenescape.common.files import cache_dir, write_whole
from scenescape.common.plugins import name_of
from scenescape.common.streams import digest, seed_of
from scenescape.format.annotation import VoiceRecord
from scenescape.speech.engine import Engine, Speech, describe_voice

_REVISION = 1
"""It seeds every sentence, so stored datasets need it to stay as it is."""


def _encode(speech: Speech) -> bytes:
    pcm = np.rint(speech.samples * (32767 / np.abs(speech.samples).max())).astype("<i2")
    spans = [[int(start), int(end)] for start, end in speech.spans]
    header = json.dumps([int(speech.sample_rate), spans, speech.timing])
    body = header.encode() + b"\n" + pcm.tobytes()
    return zlib.crc32(body).to_bytes(4, "little") + body


def _decode(data: bytes) -> Speech | None:
    body = data[4:]
    if not body or zlib.crc32(body).to_bytes(4, "little") != data[:4]:
        return None
    header, _, pcm = body.partition(b"\n")
    rate, spans, timing = json.loads(header)
    samples = np.frombuffer(pcm, "<i2").astype(np.float32) / np.float32(32768)
    return Speech(samples, rate, [(start, end) for start, end in spans], timing)


def _read(path: Path) -> Speech | None:
    """A damaged entry counts as missing, and is spoken again."""
    try:
        return _decode(path.read_bytes())
    except FileNotFoundError:
        return None


def _checked(speech: Speech, words: Sequence[str], engine: Engine) -> Speech:
    samples = np.asarray(speech.samples)
    edges = [edge for span in speech.spans for edge in span]
    if samples.ndim != 1 or not np.isfinite(samples).all() or not samples.any():
        problem = "audio that is silent, not finite or not of shape (samples,)"
    elif len(speech.spans) != len(words):
        problem = f"{len(speech.spans)} word spans for {len(words)} words"
    elif edges != sorted(edges) or edges[0] < 0 or edges[-1] > len(samples):
        problem = "word spans that are out of order or outside the audio"
    else:
        return speech
    raise ScenescapeError(f"{name_of(engine)} gave {problem}, for {' '.join(words)!r}")


@dataclass(frozen=True)
class Voice:
    """One of an engine's voices, ready to speak."""

    engine: Engine
    name: str
    record: VoiceRecord
    seeded_as: str
    """The fingerprint that seeds its sentences: its own, or the one that a dataset recorded."""

    @classmethod
    def of(cls, engine: Engine, name: str) -> "Voice":
        record = describe_voice(engine, name)
        return cls(engine, name, record, record.fingerprint)


def speak_cached(voice: Voice, words: Sequence[str], speed: float) -> Speech:
    """The sentence fixes its own seed, and always passes through the stored form, so a cold
    cache and a warm one give the same samples."""
    sentence = digest(_REVISION, voice.seeded_as, voice.name.rpartition("/")[2], speed, *words)
    key = digest(sentence, voice.record.fingerprint, *voice.record.files.values())
    path = cache_dir() / "speech" / key[:2] / key
    try:
        if speech := _read(path):
            return speech
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.parent / f"{key[2]}.lock"):
            if speech := _read(path):
                return speech
            fresh = voice.engine.speak(words, voice.name, speed, seed_of(sentence))
            data = _encode(_checked(fresh, words, voice.engine))
            write_whole(path, data)
    except OSError as error:
        raise ScenescapeError(
            f"cannot use the speech cache in {cache_dir()}: {error}. SCENESCAPE_CACHE moves it."
        ) from error
    speech = _decode(data)
    assert speech is not None
    return speech
