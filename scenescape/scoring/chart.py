"""Scores as a chart of points and intervals."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from scenescape.common.files import whole_file


def draw(path: Path, title: str, rows: Mapping[str, Mapping[str, Any]]) -> None:
    """Each row has an `accuracy`, and may have its `low` and `high`."""
    rows = {name: row for name, row in rows.items() if row["accuracy"] is not None}
    figure = Figure(figsize=(7.5, 1.4 + 0.26 * len(rows)), layout="constrained")
    axes = figure.subplots()
    for place, row in enumerate(rows.values()):
        if row["low"] is not None:
            axes.plot([100 * row["low"], 100 * row["high"]], [place] * 2, color="#9db8dd", lw=3)
        axes.plot(100 * row["accuracy"], place, "o", color="#1f4e96", clip_on=False)
    axes.axvline(25, color="grey", ls=":", lw=1)
    axes.set_yticks(range(len(rows)), list(rows), parse_math=False)
    axes.set(xlim=(0, 100), ylim=(len(rows) - 0.3, -0.7))
    axes.set_xlabel("Accuracy (%) with 95% interval; dotted is chance for one item")
    axes.set_title(title, loc="left", parse_math=False)
    axes.spines[["top", "right"]].set_visible(False)
    with whole_file(path) as partial:
        figure.savefig(partial, format="png", dpi=130)
