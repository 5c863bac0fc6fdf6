"""Put several runs of evaluate side by side, each with its paired difference from the first.

Runs on a benchmark are set beside its reference scores.

python -m scenescape.compare runs=[out/scores/cafe/random,out/scores/cafe/oracle] out=out/compared
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import starmap
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from pydantic import Field

from scenescape import cli
from scenescape.common.csv_files import write_csv
from scenescape.common.errors import ScenescapeError
from scenescape.common.files import write_whole
from scenescape.common.markup import latex_table, markdown_table, plain_markdown
from scenescape.common.own_files import free_folder, record_sources, recording, refuse_to_replace
from scenescape.common.values import Frozen, Text
from scenescape.options import Texts

if TYPE_CHECKING:
    from scenescape.scoring.runs import Run
    from scenescape.scoring.sweep_scores import Sweep

_MARKDOWN, _TABLE, _LATEX, _CHART = (f"comparison.{x}" for x in ("md", "csv", "tex", "png"))
_THRESHOLDS = "thresholds.csv"
_CAPTION = (
    "Brackets hold 95% intervals. A difference is paired: it is over the items that both have."
)


class _Options(Frozen):
    runs: Texts = Field(min_length=1, description="folders that evaluate wrote, the baseline first")
    names: Texts = Field((), description="what to call them; by default their folders' names")
    out: Text | None = Field(None, description="by default out/comparison")


class _Comparison(NamedTuple):
    tables: Sequence[tuple[list[str], list[list[str]]]]
    notes: Sequence[str]
    """The lines that go under the tables."""
    files: Mapping[str, tuple[Sequence[str], Sequence[dict[str, Any]]]]
    """By name, the columns and the rows of each CSV file."""
    draw: Callable[[Path], None]


def _draw(sweeps: Mapping[str, "Sweep"], rows: Sequence[dict[str, Any]], path: Path) -> None:
    from scenescape.scoring.chart import draw_curves, draw_points
    from scenescape.scoring.sweep_scores import curves_of

    if curves := curves_of(sweeps):
        return draw_curves(path, curves)
    points: dict[str, dict[str, Any]] = defaultdict(dict)
    for row in rows:
        if not row["corpus"] or row["measure"] == "all":
            points[row["run"]][row["corpus"] or row["measure"]] = row
    draw_points(path, "", points)


def _on_datasets(runs: Sequence["Run"]) -> _Comparison:
    from scenescape.scoring import comparison
    from scenescape.scoring.sweep_scores import Sweep

    if not (rows := comparison.compare(runs)):
        raise ScenescapeError("the runs have no four-choice items to compare")
    sweeps = {run.name: Sweep.of(run) for run in runs if "corpora" in run.scores}
    tables = [comparison.as_table(rows)]
    files: dict[str, Any] = {_TABLE: (comparison.COLUMNS, rows)}
    if thresholds := comparison.compare_thresholds(sweeps):
        tables.append(comparison.thresholds_as_table(thresholds))
        files[_THRESHOLDS] = comparison.THRESHOLD_COLUMNS, thresholds
    return _Comparison(tables, [_CAPTION], files, partial(_draw, sweeps, rows))


def _on_a_benchmark(runs: Sequence["Run"]) -> _Comparison:
    from scenescape.scoring import benchmark_comparison as comparison

    rows = comparison.compare_on_benchmark(runs)
    return _Comparison(
        comparison.benchmark_tables(rows),
        list(comparison.footnotes(runs)),
        {_TABLE: (comparison.BENCHMARK_COLUMNS, rows)},
        partial(comparison.draw, rows),
    )


def _compare(options: _Options) -> None:
    from scenescape.scoring.runs import read_runs

    runs = read_runs(options.runs, options.names)
    sources = [str(run.folder) for run in runs]
    out = (
        Path(options.out).expanduser()
        if options.out
        else free_folder(Path("out/comparison"), sources)
    )
    is_of_a_benchmark = any("suites" in run.scores for run in runs)
    tables, notes, files, draw = (_on_a_benchmark if is_of_a_benchmark else _on_datasets)(runs)
    written = (_MARKDOWN, _LATEX, _CHART, *files)
    refuse_to_replace(out, written)
    record_sources(out, sources)
    with recording(out, written):
        markdown = [*starmap(markdown_table, tables), *map(plain_markdown, notes)]
        write_whole(out / _MARKDOWN, "\n\n".join(markdown) + "\n")
        comments = (f"% {' '.join(note.split())}" for note in notes)
        write_whole(out / _LATEX, "\n".join([*comments, *starmap(latex_table, tables), ""]))
        for name, (columns, rows) in files.items():
            write_csv(out / name, columns, rows)
        draw(out / _CHART)
    for header, lines in tables:
        cli.show_table(header, lines)
    cli.console.print("\n".join([*notes, f"Wrote {', '.join(written)} to {out}"]))


if __name__ == "__main__":
    cli.run(_Options, _compare, __doc__)
