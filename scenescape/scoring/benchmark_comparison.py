"""Runs on a benchmark side by side, with its reference scores.

Differences are paired by scenario, so that a fresh copy can be set against the published one.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import Any

from scenescape.common.errors import ScenescapeError
from scenescape.named.definitions import name_of_copy
from scenescape.scoring.chart import draw_points
from scenescape.scoring.comparison import COLUMNS, difference_cells
from scenescape.scoring.headline import EVERY_SUITE, MEAN, QUARTET_CHANCE, cautions, mean_of
from scenescape.scoring.intervals import paired_difference
from scenescape.scoring.references import CEILING, reference_results
from scenescape.scoring.results import Result
from scenescape.scoring.runs import Run
from scenescape.scoring.summary import as_one, scored, whole_groups
from scenescape.scoring.thresholds import CHANCE

BENCHMARK_COLUMNS = (*COLUMNS, "note", "digest")
_MEASURES = {"quartets": "Quartets, all four right, %", "all": "Items right, %"}
Row = dict[str, Any]
BySuite = Mapping[str, Sequence[Result]]


def _measured(suites: BySuite, measure: str) -> BySuite:
    if measure == "all":
        return suites
    return {name: [*map(as_one, whole_groups(own, "quartet"))] for name, own in suites.items()}


def _by_scenario(results: Sequence[Result]) -> dict[tuple[str, str | None], Result]:
    """One result for each scenario, with the mean score of its own."""
    groups = defaultdict(list)
    for result in results:
        groups[result.recipe, result.scenario].append(result)
    return {
        key: replace(own[0], scores=(fmean(x.score for x in own),), listener=None)
        for key, own in groups.items()
    }


def _change(before: Sequence[Result], after: Sequence[Result]) -> Row:
    one, other = _by_scenario(before), _by_scenario(after)
    return paired_difference([(one[key], other[key]) for key in other if key in one])


def _rows(name: str, suites: BySuite, against: tuple[str, BySuite] | None) -> Iterator[Row]:
    for measure in _MEASURES:
        own = _measured(suites, measure)
        rows = {suite: scored(results) for suite, results in own.items()}
        rows[MEAN] = mean_of(list(rows.values()))
        if against:
            first = _measured(against[1], measure)
            changes = {suite: _change(first[suite], own[suite]) for suite in own}
            changes[MEAN] = mean_of(list(changes.values()), "difference")
            rows = {x: row | difference_cells(against[0], changes[x]) for x, row in rows.items()}
        yield from (row | {"run": name, "corpus": x, "measure": measure} for x, row in rows.items())


def _reference_rows(benchmark: str, first: tuple[str, BySuite]) -> Iterator[Row]:
    for measure, chance in zip(_MEASURES, (QUARTET_CHANCE, CHANCE)):
        for suite in (*first[1], MEAN):
            yield {"run": "chance", "corpus": suite, "measure": measure, "accuracy": chance}
    for name, suites in reference_results(benchmark).items():
        if name.startswith(CEILING):
            yield from (row | {"low": None, "high": None} for row in _rows(name, suites, None))
        else:
            yield from _rows(name, suites, first)


def compare_on_benchmark(runs: Sequence[Run]) -> list[Row]:
    """A row for each run or reference, measure and suite. The mean counts as a suite."""
    benchmarks = {run.scores.get("benchmark") for run in runs}
    if len(benchmarks) > 1:
        names = " and ".join(sorted(name or "another dataset" for name in benchmarks))
        raise ScenescapeError(f"the runs are on {names}: compare those of one benchmark")
    results = {run.name: {x: own.results() for x, own in run.corpora.items()} for run in runs}
    first, rows = (runs[0].name, results[runs[0].name]), []
    for run in runs:
        notes = cautions(run.scores)
        own = _rows(run.name, results[run.name], None if run is runs[0] else first)
        for row in own:
            note = "; ".join(notes.get(row["corpus"], []) + notes.get(EVERY_SUITE, []))
            rows.append(row | {"note": note, "digest": run.scores["digest"]})
    for row in _reference_rows(runs[0].scores["benchmark"], first):
        rows.append(row | {"run": f"reference: {row['run']}"})
    return [{column: row.get(column) for column in BENCHMARK_COLUMNS} for row in rows]


def _cell(row: Row, key: str, prefix: str, sign: str) -> str:
    """A figure with its interval in whole points, and a star if its row has a note."""
    if row[key] is None:
        return ""
    low, high = row[f"{prefix}low"], row[f"{prefix}high"]
    interval = "" if low is None else f" ({100 * low:{sign}.0f} to {100 * high:{sign}.0f})"
    return f"{100 * row[key]:{sign}.1f}{interval}{' *' if row['note'] else ''}"


def benchmark_tables(rows: Sequence[Row]) -> list[tuple[list[str], list[list[str]]]]:
    """For each measure, a table of the runs and one of their differences from the first."""
    suites, tables = list(dict.fromkeys(row["corpus"] for row in rows)), []
    for measure, title in _MEASURES.items():
        less_first = f"The same, minus {rows[0]['run']}"
        for heading, key, prefix, sign in (
            (title, "accuracy", "", ""),
            (less_first, "difference", "difference_", "+"),
        ):
            lines = defaultdict(list)
            for row in (row for row in rows if row["measure"] == measure):
                lines[row["run"]].append(_cell(row, key, prefix, sign))
            if shown := [[name, *cells] for name, cells in lines.items() if any(cells)]:
                tables.append(([heading, *suites], shown))
    return tables


def footnotes(runs: Sequence[Run]) -> Iterator[str]:
    """The lines under the tables: what each run was on, and what its stars mean."""
    yield "Brackets hold 95% intervals. A difference is paired by scenario."
    for run in runs:
        copy = name_of_copy(run.scores["benchmark"], run.scores["seed"])
        yield f"{run.name} is on {copy}, with the digest {run.scores['digest']}."
        for name, own in cautions(run.scores).items():
            yield f"* {run.name}, {name}: {'; '.join(own)}."


def draw(rows: Sequence[Row], path: Path) -> None:
    """Chart the quartet accuracy of the runs, and of the references that were run."""
    points: dict[str, dict[str, Row]] = defaultdict(dict)
    starred = {row["run"] for row in rows if row["note"]}
    for row in (row for row in rows if row["measure"] == "quartets"):
        if row["digest"] or row["against"]:
            points[row["run"] + " *" * (row["run"] in starred)][row["corpus"]] = row
    draw_points(path, _MEASURES["quartets"], points, QUARTET_CHANCE)
