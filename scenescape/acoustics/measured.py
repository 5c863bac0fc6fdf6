"""Measured impulse responses. A subfolder is one room; a file outside any is a room of its own."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from scenescape.acoustics.response import Response, t30
from scenescape.audio.clips import resample
from scenescape.audio.decoding import AUDIO_SUFFIXES, FFMPEG, Decoder
from scenescape.common.errors import ScenescapeError, listing
from scenescape.common.files import is_hidden
from scenescape.common.hashes import file_hash
from scenescape.common.streams import digest
from scenescape.common.units import to_samples
from scenescape.common.values import Array
from scenescape.format.annotation import SPREAD

MAX_S = 30


@dataclass(frozen=True)
class MeasuredRooms:
    folder: Path
    rooms: tuple[tuple[str, ...], ...]
    """Each room's files, relative to the folder."""
    decoder: Decoder = FFMPEG

    def read(self, name: str, channels: int, rate: int) -> Response:
        """What a recording has before its direct sound says nothing of distance, so it goes."""
        if not any(name in room for room in self.rooms):
            raise ScenescapeError(f"room.irs={self.folder} has no impulse response {name}")
        path = self.folder / name
        if self.decoder.duration_s(path) > MAX_S:
            raise ScenescapeError(f"the impulse response {path} is over {MAX_S} s long")
        taps, native = self.decoder.read(path)
        if channels not in (1, taps.shape[1]):
            raise ScenescapeError(
                f"the impulse response {path} has {taps.shape[1]} channel(s), "
                f"and the microphone {channels}"
            )
        taps = taps[:, :channels]
        if not (np.isfinite(taps).all() and taps.any()):
            raise ScenescapeError(f"the impulse response {path} is silent, or not finite")
        # The margin keeps what resampling spreads beyond either end of the file.
        margin = to_samples(2 * SPREAD / rate, native)
        taps = taps[: np.flatnonzero(taps.any(axis=1))[-1] + 1]
        taps = resample(np.pad(taps, ((margin, margin), (0, 0))), native, rate)
        size = np.abs(taps)
        # The direct sound is the first peak within 12 dB of the highest, which may be an echo.
        onsets = [int(np.argmax(column >= size.max() / 4)) for column in size.T]
        width = to_samples(0.0005, rate)
        peaks = [at + int(c[at : at + width].argmax()) for at, c in zip(onsets, size.T) if at]
        kept = taps[min(peaks) - SPREAD :] / np.float32(2 * size.max())
        return Response(kept, SPREAD, SPREAD + min(max(peaks) - min(peaks), rate // 100), name)

    def check(self, channels: int, rate: int) -> None:
        problems = []
        for name in (name for room in self.rooms for name in room):
            try:
                self.read(name, channels, rate)
            except ScenescapeError as error:
                problems.append(str(error))
        if problems:
            raise ScenescapeError(f"room.irs has files that cannot be used:{listing(problems)}")

    @property
    def fingerprint(self) -> str:
        return digest(*((name, file_hash(self.folder / name)) for r in self.rooms for name in r))


def open_rooms(place: str, decoder: Decoder = FFMPEG) -> MeasuredRooms:
    folder = Path(place).expanduser().absolute()
    if not folder.is_dir():
        raise ScenescapeError(f"room.irs={place} is not a folder")
    rooms: dict[Path, list[str]] = {}
    for file in sorted(path.relative_to(folder) for path in folder.rglob("*")):
        if file.suffix.lower() in AUDIO_SUFFIXES and not any(map(is_hidden, (file, *file.parents))):
            rooms.setdefault(file.parent if file.parent.name else file, []).append(file.as_posix())
    if not rooms:
        raise ScenescapeError(f"room.irs={place} holds no audio files")
    return MeasuredRooms(folder, tuple(map(tuple, rooms.values())), decoder)


def measured_decay(taps: Array, rate: int) -> float | None:
    """T30, unless a recording's noise floor would lengthen that. Then it is the slope of the decay
    above the floor, or None if that falls less than 15 dB."""
    size, schroeder = to_samples(0.01, rate), t30(taps, rate)
    tail = taps[int(np.abs(taps).argmax()) + size // 2 :]
    blocks = tail[: len(tail) // size * size].reshape(-1, size)
    if len(blocks) < 6:
        return schroeder
    levels = 10 * np.log10(np.square(blocks, dtype=np.float64).mean(axis=1) + 1e-30)
    lowest = max(float(np.median(levels[len(levels) // 2 :])) + 6, levels.max() - 40)
    above = levels[levels.argmax() :]
    above = above[: int(np.argmax(above < lowest))]
    if len(above) < 3 or levels.max() - lowest < 15:
        return None if levels.max() - lowest < 15 else schroeder
    slope = float(np.polyfit(np.arange(len(above)) * size / rate, above, 1)[0])
    if slope >= 0:
        return None
    return schroeder if schroeder and schroeder < 1.25 * -60 / slope else -60 / slope
