"""Putting an export in a folder without losing anything that is there."""

import json
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from scenescape.common.errors import ScenescapeError, listing, unknown
from scenescape.common.files import PARTIAL, sha256, write_whole
from scenescape.dataset.folder import INDEX
from scenescape.exporters.selection import Selection
from scenescape.exporters.table import EXPORTERS, Exporter

_RECORD = ".exported.json"


def _hashes(folder: Path) -> dict[str, str]:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): sha256(path) for path in files}


def _written_before(out: Path) -> dict[str, dict[str, str]]:
    """By format, the files of earlier exports, with their hashes."""
    try:
        return {
            name: dict(files) for name, files in json.loads((out / _RECORD).read_bytes()).items()
        }
    except (OSError, ValueError, TypeError, AttributeError):
        return {}


@contextmanager
def _staging(out: Path) -> Iterator[Path]:
    """A hidden folder to export into. Those that killed exports left behind are removed first."""
    for old in out.glob(f".*{PARTIAL}/"):
        with suppress(Timeout), FileLock(old / "in use", timeout=0):
            shutil.rmtree(old, ignore_errors=True)
    with (
        tempfile.TemporaryDirectory(prefix=".", suffix=PARTIAL, dir=out) as place,
        FileLock(Path(place, "in use")),
    ):
        (files := Path(place, "files")).mkdir()
        yield files


def _write(dataset: Selection, exporter: Exporter, place: Path) -> None:
    """Under conditions, audio that the format only points to becomes a part of the export."""
    if dataset.conditions.in_use:
        from scenescape.exporters.conditioned import record_conditions, with_conditions

        dataset = with_conditions(
            dataset, place if exporter.audio == "pointed to" else place.parent
        )
        record_conditions(dataset, place)
    exporter.load()(dataset, place)


def export(dataset: Selection, name: str, overwrite: bool) -> list[str]:
    """An earlier export in this format is replaced, unless someone has edited its files."""
    out = dataset.destination
    if name not in EXPORTERS:
        raise unknown("format", name, EXPORTERS)
    if (out / INDEX).exists():
        raise ScenescapeError(f"out={out} is a dataset: export to a folder of its own")
    dataset.check()
    if dataset.conditions.in_use:
        from scenescape.exporters.conditioned import check_conditions

        check_conditions(dataset, name)
    out.mkdir(parents=True, exist_ok=True)
    record = _written_before(out)
    old = record.pop(name, {})
    with _staging(out) as place:
        try:
            _write(dataset, EXPORTERS[name], place)
        except OSError as error:
            # The user knows the file by the name that it would have had in `out`.
            error.filename = str(error.filename2 or error.filename or out).replace(
                str(place), str(out)
            )
            raise
        new = _hashes(place)
        there = {path.relative_to(out).as_posix() for path in out.rglob("*") if path.is_file()}
        now = {file: sha256(out / file) for file in there & (old.keys() | new.keys())}
        theirs = sorted(f for f in now.keys() & new.keys() if now[f] not in (old.get(f), new[f]))
        if theirs and not overwrite:
            raise ScenescapeError(
                f"out={out} has files that the export would replace, and did not write as they "
                f"are. Choose another folder, or add overwrite=true:{listing(theirs, 5)}"
            )
        for file in new:
            (out / file).parent.mkdir(parents=True, exist_ok=True)
            Path(place, file).replace(out / file)
    for file in now.keys() - new.keys() - {file for files in record.values() for file in files}:
        if now[file] == old[file]:
            (out / file).unlink()
    write_whole(out / _RECORD, json.dumps(record | {name: new}))
    return list(new)
