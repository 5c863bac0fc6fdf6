"""Put several runs of evaluate side by side, each with its paired difference from the first.

python -m scenescape.compare runs=[out/scores/cafe/random,out/scores/cafe/oracle] out=out/compared
"""

from collections import defaultdict
from collections.abc import Sequence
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
    from scenescape.scoring.runs import Run

_FILES = ("comparison.md", "comparison.csv", "comparison.tex", "comparison.png")
_CAPTION = (
    "Brackets hold 95% intervals. A difference is paired: it is over the items that both have."
)


class _Options(Frozen):
    runs: Texts = Field(min_length=1, description="folders that evaluate wrote, the baseline first")
    names: Texts = Field((), description="what to call them; by default their folders' names")
    out: Text | None = Field(None, description="by default out/comparison")


def _number(text: str) -> float | None:
    try:
        return float(text)
    except ValueError:
        return None


def _curves(runs: Sequence["Run"]) -> dict[str, dict[str, list[tuple[float, Any]]]]:
    """By numeric option, a curve for each run and for each value of the other options."""
    by_option: dict[str, dict[str, list[tuple[float, Any]]]] = defaultdict(
        lambda: defaultdict(list)
    )
    for run in runs:
        for corpus, values in run.swept().items():
            scores = run.corpora[corpus].scores
            for option, text in values.items():
                rest = [f"{key}={value}" for key, value in values.items() if key != option]
                if (value := _number(text)) is not None and scores["accuracy"] is not None:
                    by_option[option][", ".join([run.name, *rest])].append((value, scores))
    return by_option


def _draw(path: Path, runs: Sequence["Run"], rows: Sequence[dict[str, Any]]) -> None:
    from scenescape.scoring.chart import draw_curves, draw_points

    if curves := _curves(runs):
        return draw_curves(path, curves)
    points: dict[str, dict[str, Any]] = defaultdict(dict)
    for row in rows:
        if not row["corpus"] or row["measure"] == "all":
            points[row["run"]][row["corpus"] or row["measure"]] = row
    draw_points(path, "", points)


def _compare(options: _Options) -> None:
    from scenescape.scoring.comparison import COLUMNS, as_table, compare
    from scenescape.scoring.runs import read_runs

    runs = read_runs(options.runs, options.names)
    sources = [str(run.folder) for run in runs]
    out = (
        Path(options.out).expanduser()
        if options.out
        else free_folder(Path("out/comparison"), sources)
    )
    refuse_to_replace(out, _FILES)
    if not (rows := compare(runs)):
        raise ScenescapeError("the runs have no four-choice items to compare")
    header, lines = as_table(rows)
    markdown, table, latex, chart = (out / name for name in _FILES)
    record_sources(out, sources)
    with recording(out, _FILES):
        write_whole(markdown, f"{markdown_table(header, lines)}\n\n{_CAPTION}\n")
        write_csv(table, COLUMNS, rows)
        write_whole(latex, f"% {_CAPTION}\n{latex_table(header, lines)}\n")
        _draw(chart, runs, rows)
    cli.show_table(header, lines)
    cli.console.print(f"{_CAPTION}\nWrote {', '.join(_FILES)} to {out}")


if __name__ == "__main__":
    cli.run(_Options, _compare, __doc__)
