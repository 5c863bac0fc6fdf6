"""Finding the files that a recipe names, when it is run from another folder."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel

from scenescape.script.cues import Line
from scenescape.script.script import Script

_NAMES_OF_FILES = ("audio", "voice")


def _beside(name: str, folder: Path) -> str:
    """A path that leads somewhere from the working folder stays as it is. Any other is looked for
    in `folder`. A voice's `#speaker` is kept."""
    path, mark, speaker = name.partition("#")
    for own, rest in ((name, ""), (path, mark + speaker)):
        if Path(own).expanduser().exists():
            return name
        if (found := folder / own.replace("\\", "/")).is_file():
            return f"{found.absolute()}{rest}"
    return name


def _with_paths(node: Any, folder: Path) -> Any:
    """A copy of part of a script, in which each recording and voice is looked for."""
    if isinstance(node, tuple):
        return tuple(_with_paths(child, folder) for child in node)
    if isinstance(node, dict):
        return {key: _with_paths(child, folder) for key, child in node.items()}
    if not isinstance(node, BaseModel):
        return node
    fields = {
        key: _beside(own, folder) if own and key in _NAMES_OF_FILES else _with_paths(own, folder)
        for key, own in node
    }
    return node.model_copy(update=fields)


def with_files_beside(script: Script, recipe: Path) -> Script:
    """The script with the whole path of each recording or voice that lies beside its recipe."""
    has_audio = any(isinstance(cue, Line) and cue.audio for cue in script._every_cue)
    if has_audio or any(speaker.voice for speaker in script.speakers):
        return _with_paths(script, recipe.parent)
    return script
