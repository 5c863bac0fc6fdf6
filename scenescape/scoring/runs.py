"""A folder that `evaluate` wrote, read back."""

import csv
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from os.path import commonpath
from pathlib import Path
from sys import intern
from typing import Any

from scenescape.common.csv_files import as_written, table_rows
from scenescape.common.errors import ScenescapeError
from scenescape.common.streams import seed_of
from scenescape.dataset.folder import read_items
from scenescape.dataset.reader import Dataset
from scenescape.format.annotation import number_of
from scenescape.scoring.results import COLUMNS, RESULTS, Result

SCORES, CHART, CORPORA = "scores.json", "scores.png", "corpora.csv"
_LONGEST_SHOWN = 2000
_FIRST_COLUMNS = COLUMNS[: COLUMNS.index("quartet_id")]
"""Those that release 1 wrote."""


def scores_in(folder: Path) -> dict[str, Any] | None:
    """The scores in a folder, or None unless `evaluate` or `bass` wrote them."""
    try:
        scores = json.loads((folder / SCORES).read_bytes())
    except (OSError, ValueError):
        return None
    shapes = ({"by_task", "settings"}, {"corpora", "differences"}, {"reference", "strict"})
    is_ours = isinstance(scores, dict) and any(keys <= scores.keys() for keys in shapes)
    return scores if is_ours else None


def is_from_release_1(path: Path) -> bool:
    """It kept no record of its files, so they are known by their shape and the scores beside."""
    headers = {RESULTS: ",".join(_FIRST_COLUMNS), CORPORA: "corpus,"}
    with path.open("rb") as file:
        has_our_header = file.readline(1000).startswith(headers.get(path.name, "").encode())
    return has_our_header and scores_in(path.parent) is not None


def result_rows(folder: Path) -> Iterator[dict[str, str]]:
    path = folder / RESULTS
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            rows = csv.DictReader(file, restval="")
            if missing := [name for name in _FIRST_COLUMNS if name not in (rows.fieldnames or ())]:
                raise ScenescapeError(f"{path} has no column {missing[0]}: run evaluate again")
            yield from ({name: as_written(row.get(name, "")) for name in COLUMNS} for row in rows)
    except (UnicodeError, csv.Error) as error:
        raise ScenescapeError(f"{path} is damaged ({error}): run evaluate again") from None


@dataclass(frozen=True)
class Run:
    name: str
    folder: Path
    scores: dict[str, Any]

    @property
    def corpora(self) -> dict[str, "Run"]:
        """Of a sweep or a benchmark, by name. A run on one dataset has itself, under no name."""
        own = self.scores.get("corpora") or self.scores.get("suites") or {"": self.scores}
        return {name: Run(self.name, self.folder / name, scores) for name, scores in own.items()}

    def swept(self) -> dict[str, dict[str, str]]:
        """By corpus, the value of each option that was swept."""
        if "corpora" not in self.scores:
            return {}
        rows = (row for _, row in table_rows(self.folder / CORPORA, ("corpus", "n")))
        return {
            as_written(row["corpus"]): {k: row[k] for k in list(row)[1 : list(row).index("n")]}
            for row in rows
        }

    def results(self) -> list[Result]:
        """Those of the headline accuracy. A benchmark has those of all its suites."""
        if "suites" in self.scores:
            return [result for suite in self.corpora.values() for result in suite.results()]
        try:
            return [
                _result(row)
                for row in result_rows(self.folder)
                if row["task"] != "probe" and (row["choices"] or not self._is_open(row))
            ]
        except ValueError as error:
            raise ScenescapeError(f"{self.folder / RESULTS} is damaged: {error}") from None

    def _is_open(self, row: dict[str, str]) -> bool:
        """Release 1 did not write the choices."""
        return row["family"] in self.scores["open"]


def _result(row: dict[str, str]) -> Result:
    return Result(
        id=row["id"],
        scene=number_of(row["scene_id"]),
        task=intern(row["task"]),
        family=intern(row["family"]),
        recipe=intern(row["recipe"]),
        requires=intern(row["requires"]),
        scenario=row["scenario"] or None,
        pair_id=row["pair_id"] or None,
        quartet_id=row["quartet_id"] or None,
        metric="choice",
        content=seed_of(row["question"], row["answer"]),
        choices=seed_of(row["choices"]) if row["choices"] else None,
        scores=tuple(map(float, row["rotation_scores"].split() or [row["score"]])),
        is_far=row["is_far"].lower() == "true",
        is_masked=row["masked"].lower() == "true",
        listener=row["listener"] or None,
    )


def _names(folders: Sequence[Path]) -> list[str]:
    """Each folder's own name, or as much of its path as tells it from the others."""
    if len({folder.name for folder in folders}) == len(folders):
        return [folder.name for folder in folders]
    return [folder.relative_to(commonpath(folders)).as_posix() for folder in folders]


def read_runs(places: Sequence[str], names: Sequence[str] = ()) -> list[Run]:
    folders = [Path(place).expanduser().resolve() for place in places]
    if len(set(folders)) < len(folders):
        raise ScenescapeError("runs names a folder twice")
    if names and not len(set(names)) == len(names) == len(folders):
        raise ScenescapeError(f"names needs {len(folders)} different entries, one for each run")
    runs = []
    for name, folder in zip(names or _names(folders), folders):
        scores = scores_in(folder)
        if scores is None or "strict" in scores:
            raise ScenescapeError(f"{folder} has no {SCORES} from evaluate")
        runs.append(Run(name, folder, scores))
    return runs


def replies_on(
    dataset: Dataset, runs: Sequence[Run], scenes: int
) -> dict[str, list[dict[str, Any]]]:
    """By item of the dataset's first scenes, each run's reply. A sweep gives its own corpus's."""
    items = (item for item in read_items(dataset.path) if number_of(item.scene_id) < scenes)
    asked = {item.id: (item.question, item.answer) for item in items}
    replies: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for run in runs:
        own = run.corpora.get("") or run.corpora.get(dataset.path.resolve().name)
        if not own and any(x.scores["settings"].get("conditions") for x in run.corpora.values()):
            raise ScenescapeError(f"{run.folder} is a sweep of conditions: name folders inside it")
        rows = [row for row in (result_rows(own.folder) if own else ()) if row["id"] in asked]
        if not rows or any(asked[r["id"]] != (r["question"], r["answer"]) for r in rows):
            raise ScenescapeError(f"the run {run.folder} is not on the dataset {dataset.path}")
        for row in rows:
            shown = {key: row[key] for key in ("chosen", "status", "cause", "score")}
            text = row["prediction"][-_LONGEST_SHOWN:]
            replies[row["id"]].append(
                shown | {"run": run.name, "listener": row["listener"], "text": text}
            )
    return replies
