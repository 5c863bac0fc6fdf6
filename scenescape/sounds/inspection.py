"""Opening every clip of a library, to count it and to find all that is wrong at once."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from scenescape.audio.clips import read_bed, read_clip
from scenescape.audio.decoding import FFMPEG
from scenescape.common.errors import ScenescapeError
from scenescape.sounds.library import Library, gather
from scenescape.sounds.manifest import Clip

_RATE = 8000


@dataclass
class Inspection:
    library: Library
    problems: list[str]
    seconds: dict[Clip, float] = field(default_factory=dict)
    remote: list[Clip] = field(default_factory=list)
    """Clips that are not downloaded yet."""


def inspect(names: Sequence[str], licences: Sequence[str] | None, download: bool) -> Inspection:
    found = Inspection(*gather(names, licences))
    clips = [clip for group in found.library.clips.values() for clip in group]
    beds = {clip.file for clip in clips if clip.kind != "event"}
    for clip in clips:
        if clip.file is None:
            continue
        if clip.url and not download and not clip.file.exists():
            found.remote.append(clip)
            continue
        try:
            file = found.library.fetch(clip)
            read_bed(file, _RATE, 30 * _RATE, 0) if file in beds else read_clip(file, _RATE)
            found.seconds[clip] = FFMPEG.duration_s(file)
        except ScenescapeError as error:
            found.problems.append(str(error))
    found.problems = list(dict.fromkeys(found.problems))
    return found
