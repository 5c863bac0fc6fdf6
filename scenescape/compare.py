"""Put several runs of evaluate side by side, each with its paired difference from the first.

python -m scenescape.compare runs=[out/scores/cafe/random,out/scores/cafe/oracle] out=out/compared
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import starmap
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import Field

from scenescape import cli
from scenescape.common.csv_files import write_csv
from scenescape.common.errors import ScenescapeError
from scenescape.common.files import write_whole
from scenescape.common.markup import latex_table, markdown_table
from scenescape.common.own_files import free_folder, record_sources, recording, refuse_to_replace
from scenescape.common.values import Frozen, Text
from scenescape.options import Texts

if TYPE_CHECKING:
    from scenescape.scoring.sweep_scores import Sweep

_FILES = ("comparison.md", "comparison.csv", "comparison.tex", "comparison.png")
_THRESHOLDS = "thresholds.csv"
_CAPTION = (
    "Brackets hold 95% intervals. A difference is paired: it is over the items that both have."
)


class _Options(Frozen):
    runs: Texts = Field(min_length=1, description="folders that evaluate wrote, the baseline first")
    names: Texts = Field((), description="what to call them; by default their folders' names")
    out: Text | None = Field(None, description="by default out/comparison")


def _draw(path: Path, sweeps: Mapping[str, "Sweep"], rows: Sequence[dict[str, Any]]) -> None:
    from scenescape.scoring.chart import draw_curves, draw_points
    from scenescape.scoring.sweep_scores import curves_of

    if curves := curves_of(sweeps):
        return draw_curves(path, curves)
    points: dict[str, dict[str, Any]] = defaultdict(dict)
    for row in rows:
        if not row["corpus"] or row["measure"] == "all":
            points[row["run"]][row["corpus"] or row["measure"]] = row
    draw_points(path, "", points)


def _compare(options: _Options) -> None:
    from scenescape.scoring.comparison import (
        COLUMNS,
        THRESHOLD_COLUMNS,
        as_table,
        compare,
        compare_thresholds,
        thresholds_as_table,
    )
    from scenescape.scoring.runs import read_runs
    from scenescape.scoring.sweep_scores import Sweep

    runs = read_runs(options.runs, options.names)
    sources = [str(run.folder) for run in runs]
    out = (
        Path(options.out).expanduser()
        if options.out
        else free_folder(Path("out/comparison"), sources)
    )
    sweeps = {run.name: Sweep.of(run) for run in runs if "corpora" in run.scores}
    thresholds = compare_thresholds(sweeps)
    written = (*_FILES, *([_THRESHOLDS] if thresholds else []))
    refuse_to_replace(out, written)
    if not (rows := compare(runs)):
        raise ScenescapeError("the runs have no four-choice items to compare")
    tables = [as_table(rows), *([thresholds_as_table(thresholds)] if thresholds else [])]
    markdown, table, latex, chart = (out / name for name in _FILES)
    record_sources(out, sources)
    with recording(out, written):
        write_whole(markdown, "\n\n".join([*starmap(markdown_table, tables), _CAPTION]) + "\n")
        write_csv(table, COLUMNS, rows)
        write_whole(latex, "\n".join([f"% {_CAPTION}", *starmap(latex_table, tables), ""]))
        if thresholds:
            write_csv(out / _THRESHOLDS, THRESHOLD_COLUMNS, thresholds)
        _draw(chart, sweeps, rows)
    for header, lines in tables:
        cli.show_table(header, lines)
    cli.console.print(f"{_CAPTION}\nWrote {', '.join(written)} to {out}")


if __name__ == "__main__":
    cli.run(_Options, _compare, __doc__)
