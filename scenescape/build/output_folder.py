"""Making a folder a run's own, or refusing it and leaving it as it is."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from scenescape.build.continuing import check_can_continue
from scenescape.common.errors import ScenescapeError
from scenescape.common.files import is_hidden, sha256, write_whole
from scenescape.dataset.folder import (
    DESCRIPTIONS,
    INDEX,
    SCENE_FOLDERS,
    TOP_FILES,
    dump,
    is_of_a_sweep,
    locked,
    read_index,
    sweep_partials,
)
from scenescape.format.annotation import EPISODE, number_of


def _remove_ours(folder: Path, index: dict[str, Any]) -> None:
    """Delete the dataset in a folder, but no file under a name that scenescape does not write.

    Subfolders go too if that empties them.
    """
    recipes = "|".join(map(re.escape, index.get("recipes", ())))
    ours = re.compile(rf"({recipes}|{EPISODE})_\d{{5,}}(_twin\d*)?")
    audio = f".{index['options'].get('audio_format', 'wav')}"
    for name, suffix in (("annotations", ".json"), ("audio", audio), ("view", ".js")):
        for path in (folder / name).glob(f"*{suffix}"):
            if ours.fullmatch(path.stem):
                path.unlink()
    for name, suffix in (("stems", audio), ("rirs", ".wav")):
        for scene in (p for p in (folder / name).glob("*") if ours.fullmatch(p.name)):
            for path in scene.glob(f"*{suffix}"):
                path.unlink()
            with suppress(OSError):
                scene.rmdir()
    sweep_partials(folder)
    for name in SCENE_FOLDERS:
        with suppress(OSError):
            (folder / name).rmdir()
    for name in TOP_FILES[:-1]:
        (folder / name).unlink(missing_ok=True)


@contextmanager
def _writable(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        reason = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise ScenescapeError(f"cannot write to out={folder}: {reason}") from None


def refuse_if_taken(folder: Path, index: dict[str, Any], overwrite: bool) -> dict[str, Any] | None:
    """Refuse a folder that holds other people's files, or a dataset that this run cannot add to.

    Returns the index of the dataset that is there, if there is one.
    """
    with _writable(folder):
        names = sorted(p.name for p in folder.iterdir() if not (is_hidden(p) or is_of_a_sweep(p)))
    old = read_index(folder)
    if old is None and names:
        clashing = [name for name in names if name in TOP_FILES + SCENE_FOLDERS]
        if not overwrite or clashing:
            shown = ", ".join((clashing or names)[:3])
            remedy = "" if clashing else ", or add overwrite=true to write beside them"
            raise ScenescapeError(
                f"out={folder} holds files that scenescape did not write ({shown}). "
                f"Choose another folder{remedy}."
            )
    if old and not overwrite:
        check_can_continue(folder, old, index)
    return old


def _refuse_if_edited(folder: Path, old: dict[str, Any]) -> None:
    for name in DESCRIPTIONS:
        written = old.get("sha256", {}).get(name)
        if written and (folder / name).exists() and sha256(folder / name) != written:
            raise ScenescapeError(
                f"{folder / name} has been edited, and this run would write it again. "
                "Move it out of the folder first."
            )


def _continued(folder: Path, old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """The index for a run that adds to a dataset.

    The dataset keeps the scenes that it has, and a record of every version that wrote to it.
    """
    has = max((number_of(path.stem) + 1 for path in folder.glob("annotations/*.json")), default=0)
    n = max(new["options"]["n"], min(has, old["options"]["n"]))
    later = old.get("later_versions", [])
    if new["versions"] not in (old["versions"], *later):
        later = [*later, new["versions"]]
    index = new | {"versions": old["versions"], "options": new["options"] | {"n": n}}
    return index | ({"later_versions": later} if later else {})


def claim(folder: Path, index: dict[str, Any], overwrite: bool) -> dict[str, Any]:
    """Make a folder ready for a run: refuse it, clear it if `overwrite`, or continue its dataset.

    Returns the index that the run is to finish.
    """
    refuse_if_taken(folder, index, overwrite)  # Before the lock's file is made.
    with _writable(folder), locked(folder):
        old = refuse_if_taken(folder, index, overwrite)
        if old and overwrite:
            _remove_ours(folder, old)
        elif old:
            _refuse_if_edited(folder, old)
            index = _continued(folder, old, index)
            if old["options"]["n"] == index["options"]["n"]:
                return index  # A finished dataset stays readable meanwhile.
        write_whole(folder / INDEX, dump(index))
    return index
