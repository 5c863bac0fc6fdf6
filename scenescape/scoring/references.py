"""The reference scores that ship with a benchmark.

Its table has a row for each quartet, and for each reference how many of the four items it gets.
"""

import csv
from dataclasses import replace

from scenescape.named.definitions import frozen_file
from scenescape.scoring.results import Result

KEYS = ("suite", "recipe", "scenario")
CEILING = "ceiling"
"""The first word in the name of a reference that is proved, and so has no interval."""


def _results(row: dict[str, str], right: int) -> list[Result]:
    name = f"{row['recipe']}/{row['scenario']}"
    item = Result(
        id=name,
        scene=0,
        task="",
        family="",
        recipe=row["recipe"],
        requires="",
        scenario=row["scenario"],
        pair_id=None,
        quartet_id=name,
        metric="choice",
        content=0,
        choices=None,
        scores=(),
    )
    return [replace(item, scores=(float(at < right),)) for at in range(4)]


def reference_results(benchmark: str) -> dict[str, dict[str, list[Result]]]:
    """By reference and then by suite, results that stand for those of its run."""
    found: dict[str, dict[str, list[Result]]] = {}
    with frozen_file(benchmark, ".csv").open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            for name in (name for name in row if name not in KEYS):
                own = found.setdefault(name, {}).setdefault(row["suite"], [])
                own += _results(row, int(row[name]))
    return found
