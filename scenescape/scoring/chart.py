"""Scores as charts of points and intervals."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from scenescape.common.files import whole_file
from scenescape.scoring.thresholds import CHANCE, Threshold

Score = Mapping[str, Any]
"""It has an `accuracy`, and may have its `low` and `high`."""
_LABEL = "Accuracy (%) with 95% interval"


class Curve(NamedTuple):
    points: Sequence[tuple[float, Score]]
    """A score may also have the share of items that are `masked`."""
    threshold: Threshold | None


def _legend(axes: Axes, handles: Sequence[Any], names: Sequence[str]) -> None:
    legend = axes.legend(handles, names, loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)
    for text in legend.get_texts():
        text.set_parse_math(False)


def _save(figure: Figure, path: Path) -> None:
    for axes in figure.axes:
        axes.spines[["top", "right"]].set_visible(False)
    with whole_file(path) as partial:
        figure.savefig(partial, format="png", dpi=130)


def draw_points(
    path: Path, title: str, runs: Mapping[str, Mapping[str, Score]], chance: float = CHANCE
) -> None:
    """A line for each name of a score, with a point on it for each run."""
    names = [
        name for run in runs.values() for name, own in run.items() if own["accuracy"] is not None
    ]
    names = list(dict.fromkeys(names))
    height = 1.4 + len(names) * (0.14 + 0.12 * len(runs))
    figure = Figure(figsize=(9.5 if len(runs) > 1 else 7.5, height), layout="constrained")
    axes, handles = figure.subplots(), []
    for number, run in enumerate(runs.values()):
        colour, shift = f"C{number}", 0.7 * ((number + 0.5) / len(runs) - 0.5)
        handles += axes.plot([], [], "o", color=colour)
        for place, own in enumerate(map(run.get, names)):
            if own is None or own["accuracy"] is None:
                continue
            if own["low"] is not None:
                edges = [100 * own["low"], 100 * own["high"]]
                axes.plot(edges, [place + shift] * 2, color=colour, alpha=0.35, lw=3)
            axes.plot(100 * own["accuracy"], place + shift, "o", color=colour, clip_on=False)
    axes.axvline(100 * chance, color="grey", ls=":", lw=1)
    axes.set_yticks(range(len(names)), names, parse_math=False)
    axes.set(xlim=(0, 100), ylim=(len(names) - 0.3, -0.7))
    axes.set_xlabel(f"{_LABEL}; dotted is chance{' for one item' if chance == CHANCE else ''}")
    axes.set_title(title, loc="left", parse_math=False)
    if len(runs) > 1:
        _legend(axes, handles, list(runs))
    _save(figure, path)


def _draw_curve(axes: Axes, curve: Curve) -> Any:
    """Points with their intervals, and the fitted curve with its threshold if there is one."""
    values, scores = [value for value, _ in curve.points], [score for _, score in curve.points]
    mean, low, high = (
        [100 * (own["accuracy"] if own[key] is None else own[key]) for own in scores]
        for key in ("accuracy", "low", "high")
    )
    (line,) = axes.plot(values, mean, "o" if curve.threshold else "o-", clip_on=False)
    colour = line.get_color()
    axes.vlines(values, low, high, color=colour, alpha=0.35, lw=3)
    if any(masked := [100 * own.get("masked", 0) for own in scores]):
        axes.plot(values, masked, "x--", color=colour, alpha=0.5, lw=1, clip_on=False)
    if found := curve.threshold:
        axes.plot(found.curve[0], 100 * found.curve[1], color=colour)
        axes.axvline(found.value, color=colour, lw=1)
        axes.axvspan(found.low, found.high, color=colour, alpha=0.12, lw=0)
    return line


def draw_curves(
    path: Path, by_option: Mapping[str, Mapping[str, Curve]], chance: float = CHANCE
) -> None:
    """A panel for each swept option."""
    figure = Figure(figsize=(9, 4 * len(by_option)), layout="constrained")
    panels = figure.subplots(len(by_option), squeeze=False)[:, 0]
    for axes, (option, curves) in zip(panels, by_option.items()):
        handles, names = [_draw_curve(axes, own) for own in curves.values()], list(curves)
        if any(score.get("masked") for own in curves.values() for _, score in own.points):
            handles += axes.plot([], [], "x--", color="grey", lw=1)
            names.append("items masked, %")
        if any(own.threshold for own in curves.values()):
            handles.append(Patch(color="grey", alpha=0.25))
            names.append("threshold, 95% interval")
        axes.axhline(100 * chance, color="grey", ls=":", lw=1)
        axes.set(xlabel=option, ylabel=_LABEL, ylim=(0, 100))
        _legend(axes, handles, names)
    _save(figure, path)
