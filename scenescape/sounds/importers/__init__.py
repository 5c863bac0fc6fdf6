"""Folders of sounds: one module for each layout, and one line in this table."""

from collections.abc import Callable, Iterable
from pathlib import Path

from scenescape.sounds.importers import esc50, folders, fsd50k, urbansound
from scenescape.sounds.manifest import Clip

IMPORTERS: dict[str, Callable[[Path], Iterable[Clip]]] = {
    esc50.TABLE: esc50.clips,
    urbansound.TABLE: urbansound.clips,
    fsd50k.TRUTH: fsd50k.clips,
}
"""By the path that marks the layout."""


def read_folder(root: Path) -> tuple[list[Clip], list[str]]:
    """The clips, and what is wrong with those that cannot be used."""
    importer = next((read for mark, read in IMPORTERS.items() if (root / mark).exists()), None)
    good, problems = [], []
    for clip in (importer or folders.clips)(root):
        if not (clip.file and clip.file.is_file()):
            problems.append(f"there is no file {clip.file}")
        elif not clip.label:
            problems.append(f"{clip.file} has no label: put it in a folder named for its label")
        else:
            good.append(clip)
    return good, problems
