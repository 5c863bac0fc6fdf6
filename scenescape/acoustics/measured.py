"""Measured impulse responses. A subfolder is one room; a file outside any is a room of its own."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from scenescape.acoustics.response import Response
from scenescape.audio.clips import AUDIO_SUFFIXES, opened, resample
from scenescape.common.errors import ScenescapeError, listing
from scenescape.common.files import is_hidden
from scenescape.common.hashes import file_hash
from scenescape.common.streams import digest
from scenescape.common.units import to_samples
from scenescape.format.annotation import SPREAD

MAX_S = 30


@dataclass(frozen=True)
class MeasuredRooms:
    folder: Path
    rooms: tuple[tuple[str, ...], ...]
    """Each room's files, relative to the folder."""

    def read(self, name: str, channels: int, rate: int) -> Response:
        """What a recording has before its direct sound says nothing of distance, so it goes."""
        if not any(name in room for room in self.rooms):
            raise ScenescapeError(f"room.irs={self.folder} has no impulse response {name}")
        path = self.folder / name
        with opened(path) as file:
            if file.frames > MAX_S * file.samplerate:
                raise ScenescapeError(f"the impulse response {path} is over {MAX_S} s long")
            if channels not in (1, file.channels):
                raise ScenescapeError(
                    f"the impulse response {path} has {file.channels} channel(s), "
                    f"and the microphone {channels}"
                )
            taps, native = file.read(dtype="float32", always_2d=True)[:, :channels], file.samplerate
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


def open_rooms(place: str) -> MeasuredRooms:
    folder = Path(place).expanduser().absolute()
    if not folder.is_dir():
        raise ScenescapeError(f"room.irs={place} is not a folder")
    rooms: dict[Path, list[str]] = {}
    for file in sorted(path.relative_to(folder) for path in folder.rglob("*")):
        if file.suffix.lower() in AUDIO_SUFFIXES and not any(map(is_hidden, (file, *file.parents))):
            rooms.setdefault(file.parent if file.parent.name else file, []).append(file.as_posix())
    if not rooms:
        raise ScenescapeError(f"room.irs={place} holds no audio files")
    return MeasuredRooms(folder, tuple(map(tuple, rooms.values())))
