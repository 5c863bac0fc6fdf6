"""A dataset's folder: claiming it, and writing and finding its scenes.

A scene's annotation is written after all its other files and its twins', so a scene is finished
exactly when its annotation exists. Content is fixed by the options, so two runs that write the
same scene write the same bytes, and need no lock.
"""

import hashlib
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock
from pydantic import ValidationError

from scenescape.common.errors import ScenescapeError, explain
from scenescape.common.files import PARTIAL, is_hidden, read_text, write_whole
from scenescape.dataset.annotation import FORMAT_VERSION, Annotation

INDEX = "dataset.json"
LOCK = ".lock"
SWEEP_TABLE = "index.csv"
TOP_FILES = ("items.jsonl", "README.md", "ATTRIBUTION.csv", "index.html", INDEX)
SCENE_FOLDERS = ("annotations", "audio", "stems", "rirs", "view")


def dump(data: Any) -> str:
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"


def read_index(folder: Path) -> dict[str, Any] | None:
    """None unless the folder has a `dataset.json` of ours."""
    try:
        index = json.loads(read_text(folder / INDEX, limit_mb=100))
    except (ScenescapeError, ValueError):
        return None
    if not (isinstance(index, dict) and "scenescape" in (index.get("versions") or ())):
        return None
    if not isinstance(index.get("format_version"), int) or index["format_version"] > FORMAT_VERSION:
        raise ScenescapeError(
            f"{folder} has format version {index.get('format_version')}, and this scenescape "
            f"reads up to {FORMAT_VERSION}: upgrade scenescape"
        )
    return index


def is_of_a_sweep(path: Path) -> bool:
    """A corpus or their table. By default a recipe's sweeps share a folder with its dataset."""
    if path.name == SWEEP_TABLE and path.is_file():
        return read_text(path, limit_mb=100).startswith("corpus")
    return path.is_dir() and (path.parent / SWEEP_TABLE).exists() and read_index(path) is not None


def annotation_path(folder: Path, scene_id: str) -> Path:
    return folder / "annotations" / f"{scene_id}.json"


def read_annotation(folder: Path, scene_id: str) -> Annotation:
    path = annotation_path(folder, scene_id)
    try:
        return Annotation.model_validate_json(read_text(path, limit_mb=200))
    except ValidationError as error:
        raise ScenescapeError(f"{path} is not a valid annotation: {explain(error)}") from None


def write_scene(folder: Path, annotation: Annotation, files: Iterator[tuple[str, bytes]]) -> None:
    hashes = {}
    for name, data in files:
        write_whole(folder / name, data)
        hashes[name] = hashlib.sha256(data).hexdigest()
    text = annotation.model_copy(update={"sha256": hashes}).model_dump_json(indent=1)
    write_whole(annotation_path(folder, annotation.scene_id), text + "\n")


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Held while the files that describe the whole dataset are read or written."""
    with FileLock(folder / LOCK):
        yield


def sweep_partials(folder: Path) -> None:
    """Remove what killed runs left half written."""
    for place in (folder / name for name in SCENE_FOLDERS):
        for path in place.rglob(f".*{PARTIAL}"):
            path.unlink(missing_ok=True)
    for path in folder.glob(f".*{PARTIAL}"):
        path.unlink(missing_ok=True)


def _flat(data: Any, prefix: str = "") -> dict[str, Any]:
    if not isinstance(data, dict):
        return {prefix.removesuffix(".name"): data}
    return {
        key: value
        for name, child in data.items()
        for key, value in _flat(child, f"{prefix}.{name}" if prefix else name).items()
    }


def flat_options(index: dict[str, Any]) -> dict[str, Any]:
    return _flat(index.get("options", {}))


def _differences(old: dict[str, Any], new: dict[str, Any]) -> list[str]:
    was, now = flat_options(old), flat_options(new)
    # A recipe or library may have moved; their hashes say whether they changed.
    keys = sorted((was.keys() | now.keys()) - {"n", *new["hashes"]})
    found = [f"{k}={was.get(k)} there, {now.get(k)} here" for k in keys if was.get(k) != now.get(k)]
    for name, digest in new["hashes"].items():
        if old.get("hashes", {}).get(name) != digest:
            found.append(f"the {name} differs" + f" ({was[name]} there)" * (name in was))
    return found


def _remove_ours(folder: Path, index: dict[str, Any]) -> None:
    """Only files under the names that we write. Folders go if that empties them."""
    recipes = "|".join(map(re.escape, index.get("recipes", ())))
    ours = re.compile(rf"({recipes})_\d{{5,}}(_twin\d*)?")
    for name, suffix in (("annotations", ".json"), ("audio", ".wav"), ("view", ".js")):
        for path in (folder / name).glob(f"*{suffix}"):
            if ours.fullmatch(path.stem):
                path.unlink()
    for name in ("stems", "rirs"):
        for scene in (p for p in (folder / name).glob("*") if ours.fullmatch(p.name)):
            for path in scene.glob("*.wav"):
                path.unlink()
            with suppress(OSError):
                scene.rmdir()
    sweep_partials(folder)
    for name in SCENE_FOLDERS:
        with suppress(OSError):
            (folder / name).rmdir()
    for name in TOP_FILES[:-1]:
        (folder / name).unlink(missing_ok=True)


def _refuse_if_taken(folder: Path, index: dict[str, Any], overwrite: bool) -> dict[str, Any] | None:
    names = sorted(
        path.name for path in folder.iterdir() if not is_hidden(path) and not is_of_a_sweep(path)
    )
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
    if old and not overwrite and (differences := _differences(old, index)):
        raise ScenescapeError(
            f"out={folder} holds a dataset made with other options: {'; '.join(differences)}. "
            "Choose another folder, or add overwrite=true to replace it."
        )
    return old


def claim(folder: Path, index: dict[str, Any], overwrite: bool) -> int:
    """Make the folder this run's, or refuse and leave it be. Returns the number of scenes that
    it is to hold: a dataset grows, and never shrinks."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _refuse_if_taken(folder, index, overwrite)
        with locked(folder):
            old = _refuse_if_taken(folder, index, overwrite)
            if old and overwrite:
                _remove_ours(folder, old)
            elif old and old["options"]["n"] >= index["options"]["n"]:
                return int(old["options"]["n"])
            write_whole(folder / INDEX, dump(index))
    except OSError as error:
        reason = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise ScenescapeError(f"cannot write to out={folder}: {reason}") from None
    return int(index["options"]["n"])
