"""From marked replies to a dataset's scores."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any, get_args

from scenescape.format.quartet import QuartetTask
from scenescape.marking.descriptions import Marks
from scenescape.scoring.diagnosis import diagnose
from scenescape.scoring.intervals import (
    over_listeners_too,
    share_interval,
    units_of,
)
from scenescape.scoring.results import Result

GROUPS = ("task", "family", "recipe", "requires")
FOUR_TASKS: tuple[str, ...] = get_args(QuartetTask)
_SPAN_ENDS_S = (10, 30, 60, 120, 300, 600, 1200, 2400)
_SPANS = (
    "0-10 s", "10-30 s", "30-60 s", "1-2 min", "2-5 min", "5-10 min", "10-20 min", "20-40 min",
    "40-60 min",
)  # fmt: skip


def scored(results: Sequence[Result], name: str = "accuracy") -> dict[str, Any]:
    scores, listeners = [x.score for x in results], [x.listener for x in results]
    found = over_listeners_too(share_interval(scores, units_of(results)), scores, listeners)
    found["low"] = found["low"] and max(found["low"], 0.0)
    statuses = Counter(status for result in results for status in result.statuses)
    shares = {s: statuses[s] / max(statuses.total(), 1) for s in ("unparsed", "missing")}
    return {"n": len(results), name: found.pop("mean"), **found, **shares}


def grouped(results: Iterable[Result], field: str) -> dict[str, list[Result]]:
    groups: dict[str, list[Result]] = defaultdict(list)
    for result in results:
        if (key := getattr(result, field)) is not None:
            groups[key].append(result)
    return dict(sorted(groups.items()))


def _by(results: Sequence[Result], field: str, name: str = "accuracy") -> dict[str, Any]:
    return {key: scored(own, name) for key, own in grouped(results, field).items()}


def whole_groups(results: Iterable[Result], kind: str) -> list[list[Result]]:
    """The groups of a `kind`, pair or quartet, that have all their items among the results."""
    size = {"pair": 2, "quartet": 4}[kind]
    return [group for group in grouped(results, f"{kind}_id").values() if len(group) == size]


def as_one(group: Sequence[Result]) -> Result:
    """Right only if every item is, in one rotation of the choices."""
    scores = tuple(map(min, zip(*(result.scores for result in group))))
    return replace(min(group, key=lambda result: result.id), scores=scores)


def _all_right(groups: Sequence[Sequence[Result]], kind: str) -> dict[str, Any]:
    found = scored([as_one(group) for group in groups])
    return {f"{kind}s": len(groups)} | {
        f"{kind}_{k}": found[k] for k in ("accuracy", "low", "high")
    }


def _by_factor(quartets: Sequence[Sequence[Result]]) -> dict[str, Any]:
    """By varied layer, how often the chosen answer has that factor's value right. Chance is 1/2."""
    marked: dict[str, list[Result]] = defaultdict(list)
    for quartet in quartets:
        meaning = {result.answer: result.varied for result in quartet}
        for result in quartet:
            for factor in result.varied:
                scores = tuple(float(factor in meaning.get(place, ())) for place in result.chosen)
                marked[factor[0]].append(replace(result, scores=scores))
    return {layer: scored(marked[layer]) for layer in sorted(marked)}


def _by_scenario(closed: Sequence[Result]) -> dict[str, Any]:
    """By `recipe/scenario`, of the four tasks' items. Intervals here would rest on a few scenes."""
    groups: dict[str, list[float]] = defaultdict(list)
    for result in (own for own in closed if own.scenario and own.task in FOUR_TASKS):
        groups[f"{result.recipe}/{result.scenario}"].append(result.score)
    return {name: {"n": len(own), "accuracy": fmean(own)} for name, own in sorted(groups.items())}


def _by_time(results: Sequence[Result], which: int) -> dict[str, Any]:
    """By the span in which one of the times in the results' `whereabouts` lies, earliest first."""
    spans: dict[int, list[Result]] = defaultdict(list)
    for result in results:
        spans[bisect_left(_SPAN_ENDS_S, result.whereabouts[which])].append(result)
    return {_SPANS[at]: scored(spans[at]) for at in sorted(spans)}


def _read_strictly(closed: Sequence[Result]) -> dict[str, Any]:
    strict = [replace(result, scores=result.strict_scores) for result in closed]
    found = scored(strict) | _all_right(whole_groups(strict, "quartet"), "quartet")
    return {f"strict_{key}": found[key] for key in ("accuracy", "low", "high", "quartet_accuracy")}


def summarise(results: Sequence[Result]) -> dict[str, Any]:
    closed = [result for result in results if result.is_headline]
    pairs, quartets = whole_groups(closed, "pair"), whole_groups(closed, "quartet")
    scores = scored(closed) | _all_right(pairs, "pair") | _all_right(quartets, "quartet")
    scores |= _read_strictly(closed)
    scores["by_factor"] = _by_factor(quartets)
    if any(len(result.scores) > 1 for result in closed):
        scores["right_in_every_rotation"] = fmean(min(result.scores) for result in closed)
    scores |= {f"by_{name}": _by(closed, name) for name in GROUPS}
    scores["four_tasks"] = scored([result for result in closed if result.task in FOUR_TASKS])
    scores["by_scenario"] = _by_scenario(closed)
    scores["masked"] = fmean(result.is_masked for result in closed) if closed else None
    if placed := [result for result in closed if result.whereabouts]:
        for which, name in enumerate(("by_place", "by_recency", "by_distance")):
            scores[name] = _by_time(placed, which)
    if probes := [result for result in results if result.task == "probe"]:
        scores |= {"probes": _by(probes, "requires"), "diagnosis": diagnose(quartets, probes)}
    if marks := [result.description for result in results if result.description]:
        parts = ([part for part in own if part is not None] for own in zip(*marks))
        scores["description"] = {k: fmean(own) for k, own in zip(Marks._fields, parts) if own}
    opened = [result for result in results if result.metric != "choice"]
    sets = [result.score for result in opened if result.metric == "set_f1"]
    causes = Counter(cause for result in results for cause in result.causes)
    return scores | {
        "set_f1": fmean(sets) if sets else None,
        "open": _by(opened, "family", "score"),
        "no_answer": dict(sorted(causes.items())),
    }
