"""Audio files as samples. FFmpeg, through PyAV, reads whatever people record and download."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import soundfile
import soxr

from scenescape.common.errors import ScenescapeError
from scenescape.common.hashes import Stamp, stamp_of
from scenescape.common.units import to_samples
from scenescape.common.values import Audio

_CONTAINERS = {
    "wav": "wav wave bwf rf64", "w64": "w64", "aiff": "aif aiff aifc", "caf": "caf", "au": "au snd",
    "flac": "flac", "ogg": "ogg oga opus", "mp3": "mp3 mp2", "aac": "aac", "amr": "amr",
    "mov": "m4a m4b mp4 mov 3gp", "matroska": "webm mka mkv", "asf": "wma", "wv": "wv",
}  # fmt: skip
"""With their usual endings. Playlists, which would make FFmpeg open other files, are left out."""
AUDIO_SUFFIXES = {f".{ending}" for endings in _CONTAINERS.values() for ending in endings.split()}


class Decoder(Hashable, Protocol):
    def duration_s(self, path: Path) -> float: ...

    def read(
        self, path: Path, start_s: float = 0.0, length_s: float | None = None
    ) -> tuple[Audio, int]:
        """Samples of shape (samples, channels), and their rate."""


def clip_stamp(path: Path) -> Stamp:
    try:
        return stamp_of(path)
    except OSError as error:
        raise ScenescapeError(f"cannot read the clip {path}: {error.strerror}") from None


def _unreadable(path: Path, reason: str) -> ScenescapeError:
    state = "is empty" if not path.stat().st_size else "is corrupt or not audio"
    return ScenescapeError(f"the clip {path} {state}: {reason}")


@contextmanager
def _container(path: Path) -> Iterator[Any]:
    import av

    clip_stamp(path)
    options = {"format_whitelist": ",".join(_CONTAINERS), "protocol_whitelist": "file"}
    # Tags are often not UTF-8. PyAV 19 allows that, and no longer takes the argument.
    is_strict = int(av.__version__.partition(".")[0]) < 19
    leniency: dict[str, Any] = {"metadata_errors": "ignore"} if is_strict else {}
    try:
        with av.open(f"file:{path}", container_options=options, **leniency) as container:
            if not container.streams.audio or container.streams.audio[0].codec_context is None:
                raise _unreadable(path, "it has no audio that can be decoded")
            yield container
    except PermissionError as error:
        raise ScenescapeError(f"cannot read the clip {path}: {error.strerror}") from None
    except av.FFmpegError as error:
        raise _unreadable(path, str(error.strerror)) from None


def _packet_s(packet: Any) -> float:
    """Ogg packets may have negative durations, which arrive as unsigned 32-bit numbers."""
    ticks = packet.duration or 0
    return float((ticks - 2**32 if ticks >= 2**31 else ticks) * packet.time_base) if ticks else 0.0


@lru_cache(maxsize=4096)
def _duration_s(path: Path, stamp: Stamp) -> tuple[float, bool]:
    """And whether its header is right, as a piped or chained file's is not. Packets give only
    about the length, but they are all there."""
    with _container(path) as container:
        stream = container.streams.audio[0]
        claimed = float((stream.duration or 0) * stream.time_base)
        total = sum(map(_packet_s, container.demux(stream)))
    if total <= 0:
        with _container(path) as container:
            total = sum(frame.samples / frame.sample_rate for frame in container.decode(audio=0))
    if not total:
        raise ScenescapeError(f"the clip {path} is empty")
    is_right = abs(total - claimed) <= 0.15 * total
    return (claimed if is_right else total), is_right


def _samples(frame: Any) -> Audio:
    values = frame.to_ndarray()
    values = values.T if frame.format.is_planar else values.reshape(frame.samples, -1)
    if values.dtype.kind == "f":
        return values.astype(np.float32, copy=False)
    half = 2.0 ** (8 * values.itemsize - 1)
    return (values / half - (values.dtype.kind == "u")).astype(np.float32)


def _joined(frames: list[tuple[int, Audio]]) -> tuple[Audio, int]:
    """The links of a chained file may differ in rate and channels. The first decides."""
    rate, channels, links = frames[0][0], frames[0][1].shape[1], []
    for (own_rate, own_channels), run in groupby(frames, lambda f: (f[0], f[1].shape[1])):
        link = np.concatenate([samples for _, samples in run])
        if own_channels != channels:
            link = np.repeat(link.mean(axis=1, keepdims=True), channels, axis=1)
        links.append(link if own_rate == rate else soxr.resample(link, own_rate, rate))
    return np.concatenate(links), rate


class _Ffmpeg:
    def duration_s(self, path: Path) -> float:
        return _duration_s(path, clip_stamp(path))[0]

    def _packets_from(self, container: Any, path: Path, start_s: float) -> Iterator[Any]:
        """Seeking trusts the header, so a file whose header is wrong is walked through."""
        stream = container.streams.audio[0]
        if start_s and _duration_s(path, clip_stamp(path))[1]:
            container.seek(int(start_s / stream.time_base), stream=stream)
            start_s = 0
        passed_s = 0.0
        for packet in container.demux(stream):
            if passed_s >= start_s:
                yield packet
                continue
            if packet.has_sidedata("new_extradata"):  # A new link's settings.
                packet.decode()
            passed_s += _packet_s(packet)

    def read(
        self, path: Path, start_s: float = 0.0, length_s: float | None = None
    ) -> tuple[Audio, int]:
        frames, read_s = [], 0.0
        with _container(path) as container:
            for packet in self._packets_from(container, path, start_s):
                for frame in packet.decode():
                    frames.append((frame.sample_rate, _samples(frame)))
                    read_s += frame.samples / frame.sample_rate
                if length_s is not None and read_s >= length_s:
                    break
        if not frames:
            raise ScenescapeError(f"the clip {path} is corrupt: it holds less audio than it claims")
        return _joined(frames)


class _Libsndfile:
    """Release 1's decoder, only for rendering its datasets again. It ends some Ogg files a few
    samples earlier than FFmpeg does, which would move everything after them."""

    @contextmanager
    def _opened(self, path: Path) -> Iterator[soundfile.SoundFile]:
        clip_stamp(path)
        try:
            with path.open("rb") as raw, soundfile.SoundFile(raw.fileno(), closefd=False) as file:
                yield file
        except soundfile.LibsndfileError as error:
            raise _unreadable(path, error.error_string) from None

    def duration_s(self, path: Path) -> float:
        with self._opened(path) as file:
            return float(file.frames / file.samplerate)

    def read(
        self, path: Path, start_s: float = 0.0, length_s: float | None = None
    ) -> tuple[Audio, int]:
        with self._opened(path) as file:
            if start_s:
                file.seek(to_samples(start_s, file.samplerate))
            count = -1 if length_s is None else to_samples(length_s, file.samplerate)
            return file.read(count, dtype="float32", always_2d=True), file.samplerate


FFMPEG: Decoder = _Ffmpeg()
DECODERS: dict[str, Decoder] = {"ffmpeg": FFMPEG, "libsndfile": _Libsndfile()}
