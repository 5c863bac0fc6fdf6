"""A folder of label folders, perhaps sorted by kind as Scaper's are."""

import os
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from scenescape.audio.decoding import AUDIO_SUFFIXES
from scenescape.common.errors import listing
from scenescape.common.files import is_hidden
from scenescape.common.notices import notify
from scenescape.sounds.manifest import KINDS, Clip, Kind

_KINDS: dict[str, Kind] = KINDS | {
    "foreground": "event",
    "events": "event",
    "background": "bed",
    "beds": "bed",
}
_EITHER: tuple[Kind, ...] = ("event", "bed")


def _files(root: Path) -> Iterator[Path]:
    for place, folders, names in os.walk(root, followlinks=True):
        here = Path(place)
        folders[:] = [
            name
            for name in folders
            if not is_hidden(here / name)
            and not here.resolve().is_relative_to((here / name).resolve())
        ]
        for file in (here / name for name in names):
            if not is_hidden(file):
                yield file


def clips(root: Path) -> Iterator[Clip]:
    """Where no folder says what kind a clip is, a recipe may use it as either."""
    files = sorted(_files(root))
    others = [f for f in files if f.suffix.lower() not in AUDIO_SUFFIXES and f.parent != root]
    if others:
        names = listing([file.relative_to(root).as_posix() for file in others], limit=20)
        notify(f"these files in {root} are not used, since their endings are not audio's:{names}")
    for file in (file for file in files if file.suffix.lower() in AUDIO_SUFFIXES):
        path = unicodedata.normalize("NFC", file.relative_to(root).as_posix())
        *folders, _ = path.split("/")
        kind = _KINDS.get(folders[0].lower()) if folders else None
        label = folders[1] if kind and len(folders) > 1 else "".join(folders[:1])
        for each in (kind,) if kind else _EITHER if label else _EITHER[:1]:
            yield Clip(path, label, each, file)
