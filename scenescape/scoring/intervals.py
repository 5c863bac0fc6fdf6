"""Shares and paired differences of results, with 95% intervals."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike
from scipy.stats import t as student

from scenescape.common.streams import stream
from scenescape.scoring.results import Result

RESAMPLES = 2000
_Z = 1.96
Estimate = dict[str, float | None]
"""A `mean`, its `low` and its `high`."""


def units_of(results: Sequence[Result]) -> list[str]:
    """What an interval resamples. Draws of one quartet scenario are the same question in other
    words, so whole scenarios are taken if there are several; otherwise scenes, with their twins."""
    scenes = [str(result.scene) for result in results]
    scenarios = [
        f"{result.recipe}/{result.scenario}" if result.scenario else scene
        for result, scene in zip(results, scenes)
    ]
    return scenarios if len(set(scenarios)) > 1 else scenes


def over_listeners_too(
    found: Estimate, values: Sequence[float], listeners: Sequence[str | None]
) -> Estimate:
    """A study's listeners are a sample too, so the interval covers that from resampling them."""
    if len(set(listeners)) < 2:
        return found
    other = mean_interval(values, [name or "" for name in listeners])
    ends = [end for own in (found, other) for end in (own["low"], own["high"]) if end is not None]
    return found | {"low": min(ends), "high": max(ends)}


def widened_interval(estimate: float, resampled: ArrayLike, units: int) -> tuple[float, float]:
    """The middle 95% of an estimate's resamples.

    Resampling few units understates the spread, by as much as Student's t makes up.
    """
    widening = student.ppf(0.975, units - 1) / _Z * np.sqrt(units / (units - 1))
    low, high = estimate + widening * (np.percentile(np.asarray(resampled), [2.5, 97.5]) - estimate)
    return float(low), float(high)


def mean_interval(values: Sequence[float], units: Sequence[str]) -> Estimate:
    """The interval comes from resampling whole units. One unit gives none."""
    groups = np.unique(np.array(units, object), return_inverse=True)[1].astype(int)
    totals, sizes = np.bincount(groups, values), np.bincount(groups)
    low = high = None
    if len(sizes) > 1:
        rng = stream("bootstrap")
        draws = (rng.integers(len(sizes), size=len(sizes)) for _ in range(RESAMPLES))
        means = [totals[drawn].sum() / sizes[drawn].sum() for drawn in draws]
        low, high = np.clip(
            widened_interval(float(np.mean(values)), means, len(sizes)), -1, 1
        ).tolist()
    return {"mean": float(np.mean(values)) if len(values) else None, "low": low, "high": high}


def _wilson(share: float, n: int) -> tuple[float, float]:
    centre = (share * n + _Z**2 / 2) / (n + _Z**2)
    half = _Z * (share * (1 - share) * n + _Z**2 / 4) ** 0.5 / (n + _Z**2)
    return centre - half, centre + half


def share_interval(scores: Sequence[float], units: Sequence[str]) -> Estimate:
    """Units that happen to score alike would claim certainty, so it is never narrower than
    Wilson's. If all are right or all wrong, each unit counts as one trial."""
    found = mean_interval(scores, units)
    share, low, high = found["mean"], found["low"], found["high"]
    if share is None or low is None or high is None:
        return found
    least, most = _wilson(share, len(set(units)) if share in (0, 1) else len(scores))
    return found | {"low": max(min(low, least), 0.0), "high": min(max(high, most), 1.0)}


def on_the_same_items(
    before: Iterable[Result], after: Iterable[Result]
) -> list[tuple[Result, Result]]:
    """Only those with the same id, question, answer and choices."""
    earlier = defaultdict(list)  # Several listeners may have answered one item.
    for result in before:
        earlier[result.id, result.content].append(result)
    pairs = [(early, late) for late in after for early in earlier.get((late.id, late.content), ())]
    return [pair for pair in pairs if len({result.choices for result in pair} - {None}) < 2]


def paired_difference(pairs: Sequence[tuple[Result, Result]]) -> dict[str, float | None]:
    """Of the second's score over the first's.

    Units that all change alike would claim certainty. The interval then allows for the share of
    units that could differ and yet not have been drawn, by Wilson's bound.
    """
    units = units_of([after for _, after in pairs])
    changes = [after.score - before.score for before, after in pairs]
    found = mean_interval(changes, units)
    for side in zip(*pairs):
        found = over_listeners_too(found, changes, [result.listener for result in side])
    change, low, high = found["mean"], found["low"], found["high"]
    if change is not None and low is not None and high is not None and np.isclose(low, high):
        unseen = _wilson(0, len(set(units)))[1]
        low, high = change - unseen * (1 + change), change + unseen * (1 - change)
    return {"n": len(pairs), "difference": change, "low": low, "high": high}
