"""A dataset's folder: writing and finding its files.

A scene's annotation is written after all its other files and its twins', so a scene is finished
when its annotation exists and lists files that are there. Content is fixed by the options, so two
runs that write the same scene write the same bytes, and need no lock.
"""

import hashlib
import json
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any

from filelock import FileLock
from pydantic import ValidationError

from scenescape.common.errors import ScenescapeError, explain
from scenescape.common.files import PARTIAL, read_utf8, write_whole
from scenescape.format.annotation import FORMAT_VERSION, Annotation, number_of
from scenescape.format.index import Index
from scenescape.format.item import Item

INDEX = "dataset.json"
ITEMS = "items.jsonl"
LOCK = ".lock"
BENCHMARK = "benchmark.json"
SWEEP_TABLE = "index.csv"
DESCRIPTIONS = (ITEMS, "README.md", "ATTRIBUTION.csv")
"""Files that people edit. Every run writes them again, so `dataset.json` keeps their hashes."""
TOP_FILES = (*DESCRIPTIONS, "index.html", INDEX)
SCENE_FOLDERS = ("annotations", "audio", "stems", "rirs", "view")


def dump(data: Any) -> str:
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"


def read_index(folder: Path) -> dict[str, Any] | None:
    """None unless the folder has a `dataset.json` of ours."""
    try:
        index = json.loads(read_utf8(folder / INDEX, limit_mb=100))
    except (ScenescapeError, ValueError):
        return None
    if not (isinstance(index, dict) and "scenescape" in (index.get("versions") or ())):
        return None
    if not isinstance(index.get("format_version"), int) or index["format_version"] > FORMAT_VERSION:
        raise ScenescapeError(
            f"{folder} has format version {index.get('format_version')}, and this scenescape "
            f"reads up to {FORMAT_VERSION}: upgrade scenescape"
        )
    try:
        Index.model_validate(index)
    except ValidationError as error:
        raise ScenescapeError(f"{folder / INDEX} is damaged: {explain(error)}") from None
    return index


def is_of_a_sweep(path: Path) -> bool:
    """A corpus or their table. By default a recipe's sweeps share a folder with its dataset."""
    if path.name == SWEEP_TABLE and path.is_file():
        return read_utf8(path, limit_mb=100).startswith("corpus")
    return path.is_dir() and (path.parent / SWEEP_TABLE).exists() and read_index(path) is not None


def annotation_path(folder: Path, scene_id: str) -> Path:
    return folder / "annotations" / f"{scene_id}.json"


def read_annotation(folder: Path, scene_id: str) -> Annotation:
    path = annotation_path(folder, scene_id)
    try:
        return Annotation.model_validate_json(read_utf8(path, limit_mb=200))
    except ValidationError as error:
        raise ScenescapeError(f"{path} is not a valid annotation: {explain(error)}") from None


def write_scene(folder: Path, annotation: Annotation, files: Iterator[tuple[str, bytes]]) -> None:
    hashes, sizes = {}, {}
    for name, data in files:
        write_whole(folder / name, data)
        hashes[name] = hashlib.sha256(data).hexdigest()
        sizes[name] = len(data)
    text = annotation.model_copy(update={"sha256": hashes, "sizes": sizes}).model_dump_json(
        indent=1
    )
    write_whole(annotation_path(folder, annotation.scene_id), text + "\n")


def is_whole(folder: Path, scene_id: str) -> bool:
    """Whether a scene and its twins have all their files, at the sizes that were written."""
    try:
        scene = read_annotation(folder, scene_id)
        versions = [scene, *(read_annotation(folder, twin) for twin in scene.twins)]
        return all(
            (folder / name).stat().st_size == size
            for version in versions
            for name, size in version.sizes.items()
        )
    except (ScenescapeError, OSError):
        return False


def read_items(folder: Path) -> Iterator[Item]:
    """One at a time, so that memory does not grow with their number."""
    path = folder / ITEMS
    try:
        with path.open("rb") as lines:
            for number, line in enumerate(lines, 1):
                if not line.strip():
                    continue
                try:
                    yield Item.model_validate_json(line.removeprefix(BOM_UTF8))
                except ValidationError as error:
                    raise ScenescapeError(f"{path}, line {number}: {explain(error)}") from None
    except OSError as error:
        raise ScenescapeError(f"cannot read {path}: {error.strerror}") from None


class ItemsByScene:
    """The stored items of each scene and its twins, without holding all of them.

    The file is in the scenes' order as it was written. One that someone has sorted otherwise is
    read whole.
    """

    def __init__(self, folder: Path) -> None:
        def number(item: Item) -> int:
            return number_of(item.scene_id)

        items: Iterable[Item] = ()
        if (folder / ITEMS).exists():
            is_in_order = all(a <= b for a, b in pairwise(map(number, read_items(folder))))
            items = read_items(folder) if is_in_order else sorted(read_items(folder), key=number)
        self._by_scene = ((own, list(group)) for own, group in groupby(items, number))
        self._next = next(self._by_scene, None)

    def of(self, scene_id: str) -> list[Item]:
        """Scenes must be asked for in order."""
        while self._next and self._next[0] < number_of(scene_id):
            self._next = next(self._by_scene, None)
        return self._next[1] if self._next and self._next[0] == number_of(scene_id) else []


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
