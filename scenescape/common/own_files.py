"""Writing a report into a folder without replacing anything that someone else wrote or edited."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path

from scenescape.common.errors import ScenescapeError
from scenescape.common.files import sha256, write_whole

_RECORD, _SOURCES = ".written.json", ".sources.json"


def _recorded(folder: Path) -> dict[str, str | None]:
    """The hash of each file that we wrote. None marks one that a run was writing when it ended."""
    try:
        return dict(json.loads((folder / _RECORD).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def refuse_to_replace(
    folder: Path, names: Iterable[str], is_older_output: Callable[[Path], bool] = lambda path: False
) -> None:
    """`is_older_output` knows the files of releases that kept no record."""
    recorded = _recorded(folder)
    for path in (folder / name for name in names):
        if not path.exists():
            continue
        if path.name not in recorded:
            if not is_older_output(path):
                raise ScenescapeError(f"{path} is not scenescape's: move it, or choose another out")
        elif recorded[path.name] not in (None, sha256(path)):
            raise ScenescapeError(f"{path} has been edited: move it, or choose another out")


@contextmanager
def recording(folder: Path, names: Iterable[str]) -> Iterator[None]:
    """Record that the files which the block writes are ours."""
    ours = dict.fromkeys(names)
    write_whole(folder / _RECORD, json.dumps(_recorded(folder) | ours))
    try:
        yield
    finally:
        hashes = {name: sha256(folder / name) for name in ours if (folder / name).exists()}
        kept = {name: own for name, own in _recorded(folder).items() if name not in ours}
        write_whole(folder / _RECORD, json.dumps(kept | hashes))


def free_folder(default: Path, sources: Sequence[str]) -> Path:
    """A default folder; or a numbered one beside it, if it holds a report on other sources."""
    for folder in chain([default], (default.with_name(f"{default.name}_{n}") for n in count(2))):
        marker = folder / _SOURCES
        if not marker.exists() or marker.read_text("ascii") == json.dumps(sources):
            break
    return folder


def record_sources(folder: Path, sources: Sequence[str]) -> None:
    write_whole(folder / _SOURCES, json.dumps(sources))
