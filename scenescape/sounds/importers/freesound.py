"""What the datasets cut from Freesound share."""

import re
from pathlib import Path
from urllib.parse import unquote

from scenescape.common.files import read_text
from scenescape.sounds.manifest import Clip, Kind

_KINDS: dict[str, Kind] = dict.fromkeys(
    [
        "birdsong",
        "crickets",
        "fireplace",
        "rain",
        "room_tone",
        "stream",
        "street",
        "train",
        "waves",
        "wind",
    ],
    "bed",
)


def clip(root: Path, path: str, label: str, licence: str, author: str, sound_id: str) -> Clip:
    kind = "music" if label == "street_music" else _KINDS.get(label, "event")
    return Clip(
        path, label, kind, root / path, licence, author, f"https://freesound.org/s/{sound_id}/"
    )


def authors(credits: Path, pattern: str) -> dict[str, str]:
    """By sound, from a credits file in which `pattern` finds an `id` and an `author`."""
    text = read_text(credits, limit_mb=20) if credits.is_file() else ""
    return {match["id"]: unquote(match["author"].strip()) for match in re.finditer(pattern, text)}
