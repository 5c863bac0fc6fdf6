"""A sweep's folder: one corpus for each job, and a table that indexes them."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from scenescape.common.csv_files import as_written, table_rows, write_csv
from scenescape.common.errors import ScenescapeError
from scenescape.common.streams import digest
from scenescape.dataset import folder as files
from scenescape.format.annotation import number_of

_COUNTS = ("scenes", "twins", "items", "pairs", "items_dropped_inaudible", "audio_s")


def corpus_name(overrides: Sequence[str]) -> str:
    """The swept overrides. A name that loses characters to stay portable ends in a hash."""
    whole = ",".join(overrides)
    name = re.sub(r"[^\w=,.+\[\]-]+", "_", whole)[:150].rstrip(".")
    return name if name == whole else f"{name}_{digest(whole)[:6]}"


def indexes_in(root: Path) -> dict[str, dict[str, Any]]:
    """The `dataset.json` of each corpus in a sweep's folder, by the corpus's name."""
    places = sorted(root.iterdir()) if root.is_dir() else ()
    return {p.name: index for p in places if p.is_dir() and (index := files.read_index(p))}


def corpora_in(root: Path) -> dict[str, dict[str, Any]]:
    """Each corpus, with the options in which they differ, in the order in which their values were
    typed. Empty if the folder is not a sweep's."""
    return _swept(indexes_in(root), _job_numbers(root))


def _job_numbers(root: Path) -> dict[str, int]:
    """Each corpus's place in the command that made it. Release 1 did not record this."""
    table = root / files.SWEEP_TABLE
    rows = table_rows(table, ("corpus",)) if files.is_of_a_sweep(table) else ()
    return {as_written(r["corpus"]): int(r["job"]) for _, r in rows if r.get("job", "").isdigit()}


def _swept(indexes: dict[str, dict[str, Any]], jobs: dict[str, int]) -> dict[str, dict[str, Any]]:
    options = {name: files.flat_options(index) for name, index in indexes.items()}
    keys = dict.fromkeys(key for own in options.values() for key in own)
    swept = [key for key in keys if len({str(own.get(key)) for own in options.values()}) > 1]

    def order(name: str) -> list[tuple[Any, str]]:
        values = map(options[name].get, swept)
        return [
            (v, "") if type(v) in (int, float) else (0, str(v is not True) + str(v)) for v in values
        ]

    names = sorted(options, key=lambda name: (jobs.get(name, math.inf), order(name)))
    return {name: {key: options[name].get(key) for key in swept} for name in names}


@dataclass(frozen=True)
class Change:
    """What one value of a swept option did to a corpus, against the first value, all else equal."""

    corpus: str
    baseline: str
    """The corpus that has the option's first value."""
    option: str
    value: str
    against: str
    scenes: int
    """How many scenes both corpora have, not counting twins."""
    unchanged: int
    """How many of those have the very same audio in both, in all their versions."""

    @property
    def in_words(self) -> str:
        return (
            f"Against {self.option}={self.against}, {self.option}={self.value} changed "
            f"{self.scenes - self.unchanged} of {self.scenes} scenes, and left {self.unchanged} "
            "unchanged."
        )


def _hashes_by_scene(corpus: Path) -> dict[int, set[str]]:
    """By a scene's number, the hashes of its versions' mixes."""
    hashes: dict[int, set[str]] = defaultdict(set)
    for path in (corpus / "annotations").glob("[!.]*.json"):
        scene = files.read_annotation(corpus, path.stem)
        hashes[number_of(scene.scene_id)].add(scene.sha256.get(scene.audio, ""))
    return hashes


def changes_in(root: Path, only: str | None = None) -> Iterator[Change]:
    """What each swept value changed, in every finished corpus of a sweep or in `only` one."""
    indexes = indexes_in(root)
    swept = {name: own for name, own in corpora_in(root).items() if indexes[name]["counts"]}
    hashes = cache(lambda name: _hashes_by_scene(root / name))
    for name in (name for name in swept if only in (None, name)):
        for option, value in swept[name].items():
            alike = (x for x, own in swept.items() if own | {option: value} == swept[name])
            if (baseline := next(alike)) != name:
                ours, theirs = hashes(name), hashes(baseline)
                shared = ours.keys() & theirs.keys()
                same = sum(ours[number] == theirs[number] for number in shared)
                against = str(swept[baseline][option])
                yield Change(name, baseline, option, str(value), against, len(shared), same)


def check_table(root: Path) -> None:
    table = root / files.SWEEP_TABLE
    if table.exists() and not files.is_of_a_sweep(table):
        raise ScenescapeError(
            f"a sweep would replace {table}, which is not ours: choose another out"
        )


def write_table(root: Path, corpus: str, job: int) -> Path | None:
    if not indexes_in(root):
        return None
    with files.locked(root):
        indexes = indexes_in(root)  # Again, since other jobs may have ended meanwhile.
        counts = {name: index["counts"] or {} for name, index in indexes.items()}
        jobs = _job_numbers(root) | {corpus: job}
        rows = [
            {"corpus": name, **swept, **{key: counts[name].get(key) for key in _COUNTS}}
            | {"job": jobs.get(name), "items_masked": counts[name].get("items_masked")}
            for name, swept in _swept(indexes, jobs).items()
        ]
        write_csv(root / files.SWEEP_TABLE, list(rows[0]), rows)
    return root / files.SWEEP_TABLE
