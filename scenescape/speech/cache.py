"""Spoken sentences on disk, shared safely between processes."""

import json
import os
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from filelock import FileLock

from scenescape.common.errors import ScenescapeError
from scenescape.common.files import cache_dir, write_whole
from scenescape.common.plugins import name_of
from scenescape.common.streams import digest, seed_of
from scenescape.common.values import Array
from scenescape.format.annotation import VoiceRecord
from scenescape.speech.engine import Engine, Speech, describe_voice

_REVISION = 1
"""It seeds every sentence, so stored datasets need it to stay as it is."""
_LIMIT, _DEFAULT_LIMIT_MB = "SCENESCAPE_SPEECH_CACHE_MB", 10_000
_FOLDERS = 256
_LAYOUT = 2
"""Of an entry's bytes. Entries of another layout have other names."""


def _encode(speech: Speech, samples: Array) -> bytes:
    spans = [[int(start), int(end)] for start, end in speech.spans]
    header = json.dumps([int(speech.sample_rate), spans, speech.timing, samples.dtype.str])
    return header.encode() + b"\n" + samples.tobytes()


def _decode(contents: bytes) -> Speech:
    header_end = contents.index(b"\n")
    rate, spans, timing, kind = json.loads(contents[:header_end])
    samples = np.frombuffer(memoryview(contents)[header_end + 1 :], kind)
    if kind == "<i2":
        samples = samples.astype(np.float32) / np.float32(32768)
    return Speech(samples, rate, [(start, end) for start, end in spans], timing)


def _checksum(contents: bytes) -> bytes:
    return zlib.crc32(contents).to_bytes(4, "little")


def _read(path: Path) -> bytes | None:
    """An entry's contents. A damaged entry counts as missing, and is made again."""
    try:
        with path.open("rb", buffering=0) as file:
            checksum, contents = file.read(4), file.readall()
    except FileNotFoundError:
        return None
    with suppress(OSError):  # A cache may be read-only.
        os.utime(path)
    return contents if contents and _checksum(contents) == checksum else None


def _limit_bytes() -> float:
    given = os.environ.get(_LIMIT) or _DEFAULT_LIMIT_MB
    with suppress(ValueError):
        if (megabytes := float(given)) >= 0:
            return megabytes * 1e6
    raise ScenescapeError(f"{_LIMIT}={given} is not a number of megabytes")


def _prune(folder: Path) -> None:
    """Remove what was used longest ago. Entries spread evenly over the folders, so each keeps to
    its own share of the limit, and no process has to list them all."""
    entries = []
    for entry in os.scandir(folder):
        with suppress(FileNotFoundError):  # Another process may have pruned it.
            if "." not in entry.name:
                entries.append((entry.stat().st_mtime_ns, entry.stat().st_size, entry.name))
    excess = sum(size for _, size, _ in entries) - _limit_bytes() / _FOLDERS
    for _, size, name in sorted(entries):
        if excess <= 0:
            break
        (folder / name).unlink(missing_ok=True)
        excess -= size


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


def _sentence(voice: Voice, words: Sequence[str], speed: float) -> str:
    return digest(_REVISION, voice.seeded_as, voice.name.rpartition("/")[2], speed, *words)


def _path(key: str) -> Path:
    return cache_dir() / f"speech/{key[:2]}/{key}"


def _entry(voice: Voice, name: str) -> Path:
    return _path(digest(_LAYOUT, name, voice.record.fingerprint, *voice.record.files.values()))


def _through_cache(path: Path, make: Callable[[], bytes]) -> bytes:
    """An entry's contents, which are made and stored if the cache lacks them.

    What is made always passes through the stored form, so a cold cache and a warm one give the
    same samples.
    """
    try:
        if contents := _read(path):
            return contents
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.parent / f"{path.name[2]}.lock"):
            if contents := _read(path):
                return contents
            contents = make()
            write_whole(path, _checksum(contents) + contents)
        _prune(path.parent)
    except OSError as error:
        raise ScenescapeError(
            f"cannot use the speech cache in {cache_dir()}: {error}. SCENESCAPE_CACHE moves it."
        ) from error
    return contents


def speak_cached(voice: Voice, words: Sequence[str], speed: float) -> Speech:
    """A sentence from the cache, or else spoken now. Its words and voice fix its seed."""
    sentence = _sentence(voice, words, speed)

    def speak() -> bytes:
        fresh = voice.engine.speak(words, voice.name, speed, seed_of(sentence))
        samples = _checked(fresh, words, voice.engine).samples
        return _encode(fresh, np.rint(samples * (32767 / np.abs(samples).max())).astype("<i2"))

    return _decode(_through_cache(_entry(voice, sentence), speak))


def fitted_cached(
    voice: Voice, words: Sequence[str], speed: float, how: str, fit: Callable[[Speech], Speech]
) -> Speech:
    """A sentence after `fit`, which `how` names. Resampling costs a tenth of a scene's time."""
    path = _entry(voice, digest(_sentence(voice, words, speed), how))
    with suppress(OSError):
        if contents := _read(path):
            return _decode(contents)
    fitted = fit(speak_cached(voice, words, speed))
    return _decode(_through_cache(path, lambda: _encode(fitted, fitted.samples.astype("<f4"))))


def speech_cached(key: str, make: Callable[[], Speech]) -> Speech:
    """Speech that is made from other speech, kept under a digest of that and of the method."""

    def encoded() -> bytes:
        speech = make()
        return _encode(speech, speech.samples.astype("<f4"))

    return _decode(_through_cache(_path(key), encoded))


def number_cached(key: str, measure: Callable[[], float]) -> float:
    """A measurement of some speech, kept under a digest. It needs no cache that can be written."""
    try:
        return float(_through_cache(_path(key), lambda: repr(measure()).encode()))
    except ScenescapeError:
        return measure()
