"""Several runs side by side, each set against the first on the items that they share."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from scenescape.common.notices import notify
from scenescape.scoring.intervals import on_the_same_items, paired_difference
from scenescape.scoring.results import Result
from scenescape.scoring.runs import Run
from scenescape.scoring.summary import as_one, grouped, scored, whole_groups
from scenescape.scoring.sweep_scores import Sweep
from scenescape.scoring.thresholds import Threshold, difference

COLUMNS = (
    "corpus", "run", "measure", "n", "accuracy", "low", "high", "against", "shared", "difference",
    "difference_low", "difference_high",
)  # fmt: skip
THRESHOLD_COLUMNS = (
    "option", "held", "run", "value", "low", "high", "against", "difference", "difference_low",
    "difference_high", "differs", "note",
)  # fmt: skip
Row = dict[str, Any]


def difference_cells(against: str, change: Mapping[str, Any]) -> Row:
    """The cells of a row that say how it differs from the run that is named."""
    cells = {"against": against, "shared": change.get("n"), "difference": change["difference"]}
    return cells | {f"difference_{edge}": change[edge] for edge in ("low", "high")}


def _measures(results: Sequence[Result]) -> dict[str, Sequence[Result]]:
    linked = {
        f"{kind}s": [*map(as_one, whole_groups(results, kind))] for kind in ("quartet", "pair")
    }
    return {"all": results, **linked, **grouped(results, "task")}


def _rows_of_corpus(runs: Sequence[Run]) -> Iterator[Row]:
    baseline = _measures(runs[0].results())
    for run in runs:
        for measure, results in (baseline if run is runs[0] else _measures(run.results())).items():
            if not results:
                continue
            row = {"run": run.name, "measure": measure} | scored(results)
            pairs = on_the_same_items(baseline.get(measure, ()), results)
            if run is not runs[0] and measure == "all" and len(pairs) < len(results):
                notify(
                    f"{run.name} shares {len(pairs)} of its {len(results)} items with "
                    f"{runs[0].name}, and their difference is over those alone."
                )
            if run is not runs[0] and pairs:
                row |= difference_cells(runs[0].name, paired_difference(pairs))
            yield {column: row.get(column) for column in COLUMNS}


def compare(runs: Sequence[Run]) -> list[Row]:
    """A row for each corpus, run and measure."""
    rows = []
    for corpus in dict.fromkeys(name for run in runs for name in run.corpora):
        own = [run.corpora[corpus] for run in runs if corpus in run.corpora]
        rows += [row | {"corpus": corpus} for row in _rows_of_corpus(own)]
    return rows


def _cell(row: Row | None, key: str, prefix: str, shown: Callable[[float], str]) -> str:
    if row is None or row[key] is None:
        return ""
    low, high = row[f"{prefix}low"], row[f"{prefix}high"]
    return shown(row[key]) + ("" if low is None else f" ({shown(low)} to {shown(high)})")


def as_table(rows: Sequence[Row]) -> tuple[list[str], list[list[str]]]:
    """A header, and a line for each corpus and measure. Each run has a column, and each but the
    first has another for its difference."""
    first, *others = dict.fromkeys(row["run"] for row in rows)
    header = ["Accuracy, %", first]
    for name in others:
        header += [name, f"{name} minus {first}"]
    found = {(row["corpus"], row["measure"], row["run"]): row for row in rows}
    lines = []
    for corpus, measure in dict.fromkeys((row["corpus"], row["measure"]) for row in rows):
        name = {"quartets": "quartets, all four", "pairs": "pairs, both"}.get(measure, str(measure))
        line = [f"{corpus}: {name}" if corpus else name]
        for run in (first, *others):
            row = found.get((corpus, measure, run))
            line.append(_cell(row, "accuracy", "", lambda share: f"{100 * share:.1f}"))
            if run != first:
                paired = row if row and row["against"] == first else None
                line.append(_cell(paired, "difference", "difference_", lambda d: f"{100 * d:+.1f}"))
        lines.append(line)
    return header, lines


def compare_thresholds(sweeps: Mapping[str, Sweep]) -> list[Row]:
    """A row for each run and numeric series, set against the first run that has that threshold."""
    rows, firsts = [], dict[tuple[str, tuple[str, ...]], tuple[str, Threshold]]()
    for name, series in ((name, own) for name, sweep in sweeps.items() for own in sweep.series):
        row: Row = {"run": name, "held": ", ".join(series.held), "note": series.why_none}
        if found := series.threshold:
            row |= found.as_stored(series.option)
            against, first = firsts.setdefault((series.option, series.held), (name, found))
            if against != name:
                change = difference(first, found)
                row |= difference_cells(against, change)
                row["differs"] = not change["low"] <= 0 <= change["high"]
        rows.append({key: row.get(key) for key in THRESHOLD_COLUMNS} | {"option": series.option})
    return rows


def thresholds_as_table(rows: Sequence[Row]) -> tuple[list[str], list[list[str]]]:
    """A header, and a line for each threshold."""
    verdicts = {
        True: "differs from {against}",
        False: "not shown to differ from {against}",
        None: "",
    }
    lines = [
        [
            ", ".join(filter(None, [row["option"], row["held"]])),
            row["run"],
            _cell(row, "value", "", "{:.3g}".format) or "none",
            _cell(row, "difference", "difference_", "{:+.3g}".format),
            row["note"] or verdicts[row["differs"]].format(**row),
        ]
        for row in rows
    ]
    return ["Threshold of", "Run", "Value", "Difference", "Finding"], lines
