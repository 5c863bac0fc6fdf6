"""Shares and paired differences of results, with 95% intervals."""

from collections.abc import Iterable, Sequence

import numpy as np

from scenescape.common.streams import stream
from scenescape.scoring.results import Result

RESAMPLES = 2000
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


def mean_interval(values: Sequence[float], units: Sequence[str]) -> Estimate:
    """The interval comes from resampling whole units. One unit gives none."""
    groups = np.unique(np.array(units, object), return_inverse=True)[1].astype(int)
    totals, sizes = np.bincount(groups, values), np.bincount(groups)
    low = high = None
    if len(sizes) > 1:
        rng = stream("bootstrap")
        draws = (rng.integers(len(sizes), size=len(sizes)) for _ in range(RESAMPLES))
        means = [totals[drawn].sum() / sizes[drawn].sum() for drawn in draws]
        low, high = np.percentile(means, [2.5, 97.5]).tolist()
    return {"mean": float(np.mean(values)) if len(values) else None, "low": low, "high": high}


def share_interval(scores: Sequence[float], units: Sequence[str]) -> Estimate:
    """Resampling scores that are all 0 or all 1 would claim certainty, so those get Wilson's."""
    found, doubt = mean_interval(scores, units), 1.96**2 / (len(set(units)) + 1.96**2)
    if found["low"] is None or found["mean"] not in (0, 1):
        return found
    return found | ({"low": 1 - doubt} if found["mean"] else {"high": doubt})


def on_the_same_items(
    before: Iterable[Result], after: Iterable[Result]
) -> list[tuple[Result, Result]]:
    """Only those with the same id, choices and answer."""
    earlier = {(result.id, result.content): result for result in before}
    return [(earlier[key], late) for late in after if (key := (late.id, late.content)) in earlier]


def paired_difference(pairs: Sequence[tuple[Result, Result]]) -> dict[str, float | None]:
    """Of the second's score over the first's."""
    changes = [after.score - before.score for before, after in pairs]
    found = mean_interval(changes, units_of([after for _, after in pairs]))
    return {"n": len(pairs), "difference": found.pop("mean"), **found}
