"""A benchmark's headline: each suite's quartet accuracy, their mean, and what qualifies them."""

from collections.abc import Mapping, Sequence
from math import hypot
from statistics import fmean
from typing import Any

from scenescape.asking.item_requests import Overruns
from scenescape.asking.limits import channels_of, limit_s
from scenescape.asking.models import BASELINES
from scenescape.dataset.reader import Dataset
from scenescape.scoring.evaluate_options import EvaluateOptions
from scenescape.scoring.score_rows import linked_row

MEAN, EVERY_SUITE = "mean", "every suite"
QUARTET_CHANCE = 1 / 4**4
_OF_THE_TEST = {"input", "prompt", "rotate", "split", "limit", "answered", "ablate"}
_OF_THE_MODEL = {"system", "temperature"}
Row = dict[str, Any]


def mean_of(rows: Sequence[Mapping[str, Any]], key: str = "accuracy") -> Row:
    """The plain mean of the suites' figures. Its interval adds theirs in squares, on each side."""
    mean = dict.fromkeys([key, "low", "high"]) | {"n": sum(row["n"] for row in rows)}
    if any(row[key] is None for row in rows):
        return mean
    mean[key] = centre = fmean(row[key] for row in rows)
    if all(row["low"] is not None for row in rows):
        below, above = (hypot(*(x[end] - x[key] for x in rows)) for end in ("low", "high"))
        mean |= {"low": centre - below / len(rows), "high": centre + above / len(rows)}
    return mean


def headline_rows(report: Mapping[str, Any]) -> dict[str, Row]:
    """Quartet accuracy for each suite of a benchmark's report, and then for their mean.

    A name has a star after it if a caution applies.
    """
    notes, parts = cautions(report), report["suites"] | {MEAN: report}
    stars = {name: " *" if notes.keys() & {name, EVERY_SUITE} else "" for name in parts}
    return {name + stars[name]: linked_row(scores, "quartet") for name, scores in parts.items()}


def _late_items(dataset: Dataset, seconds: float, is_spoken: bool) -> int:
    overruns = Overruns(seconds)
    for versions, items in dataset._with_items():
        scenes = {scene.scene_id: scene for scene in versions}
        for item in items:
            overruns.add(item, scenes[item.scene_id], is_spoken)
    return len(overruns.late)


def marks_on(suite: Dataset, scores: Mapping[str, Any], options: EvaluateOptions) -> list[str]:
    """What a suite needs that the model lacks, or that nobody has said it has; and any part of it
    that was not scored."""
    model, marks, quartets = options.model, list[str](), suite.info["counts"]["quartets"]
    if (scored := min(scores["quartets"], len(scores["by_scenario"]))) < quartets:
        marks.append(f"only {scored} of its {quartets} quartets were scored")
    if options.input != "audio" or model.kind in BASELINES:
        return marks
    if suite.info["options"]["mic"]["name"] == "binaural" and (channels_of(model) or 0) < 2:
        known = "hears one channel" if channels_of(model) else "may hear only one channel"
        hint = "" if model.channels or model.kind in ("hf", "cascade") else " (see model.channels)"
        marks.append(f"it needs two ears, and the model {known}{hint}")
    seconds = limit_s(model)
    if seconds and (late := _late_items(suite, seconds, options.is_spoken)):
        marks.append(f"the model hears only {seconds:g} s, and {late} items need more")
    elif not seconds and suite.info["options"]["episode"]["minutes"] and model.kind != "cascade":
        minutes = suite.info["options"]["episode"]["minutes"]
        marks.append(f"the model may not hear all {minutes:g} minutes (see model.max_audio_s)")
    return marks


def other_settings(options: EvaluateOptions) -> list[str]:
    """The names of the options that make a run differ from the benchmark's standard one."""
    changed = [*options.model_dump(include=_OF_THE_TEST, exclude_defaults=True)]
    of_model = options.model.model_dump(include=_OF_THE_MODEL, exclude_defaults=True)
    conditions = (key for key in options.in_use if "." not in key)
    return [*changed, *(f"model.{key}" for key in of_model), *conditions]


def cautions(report: Mapping[str, Any]) -> dict[str, list[str]]:
    """What qualifies the score of each suite, of their mean, and of every suite alike."""
    marked, whole = {name: own for name, own in report["marks"].items() if own}, []
    if marked:
        marked[MEAN] = [f"it includes the marked {' and '.join(marked)}"]
    if changed := report["other_settings"]:
        whole.append(f"this is no standard run, since it sets {', '.join(changed)}")
    if report["departures"]:
        whole.append("the build is not the published one")
    if (report.get("hearing") or {}).get("hears") is False:
        whole.append("the model failed the check that it hears")
    if report["missing"]:
        whole.append(f"{report['missing']:.1%} of the replies are missing")
    return marked | ({EVERY_SUITE: whole} if whole else {})
