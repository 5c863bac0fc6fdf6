"""The audit: can the questions be answered without the layers that they claim to need?"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np
from scipy.stats import chisquare

from scenescape.checks.solvers import SOLVERS, solve
from scenescape.checks.views import VIEWS
from scenescape.common.errors import ScenescapeError
from scenescape.common.values import Array
from scenescape.format.annotation import Annotation
from scenescape.format.item import Item

FALSE_ALARM = 0.05
"""The chance that a dataset with no leak is reported to have one, over all comparisons."""
DETECTABLE = 0.10
"""A group in which a leak of this size could hide is too small to tell."""
MULTI_LAYER = "two or more layers"


@dataclass(frozen=True)
class Finding:
    """The best solver's result on one group of items, given one view."""

    group: str
    view: str
    solver: str
    n: int
    accuracy: float
    low: float
    high: float
    """The 95% interval."""
    ceiling: float
    is_leak: bool
    """The interval, widened for the number of comparisons, lies wholly above the ceiling."""
    is_too_small: bool


@dataclass(frozen=True)
class Audit:
    findings: list[Finding]
    comparisons: int
    multi_layer_share: float
    positions: list[float]
    positions_p: float
    lengths: list[float]
    """How often the answer is the shortest choice, the next, and so on."""
    lengths_p: float
    repeated_transcripts: float
    distinct_lines: float


def _wilson(right: Array, clusters: Array, z: float) -> tuple[float, float]:
    """Items of one scene are not independent, so they count for less if they vary together."""
    p, n = float(right.mean()), float(len(right))
    variance = float(np.square(np.bincount(clusters, right - p)).sum()) / n**2
    n = min(n, p * (1 - p) / variance) if variance > 1e-12 else float(len(set(clusters)))
    middle, half = p + z * z / (2 * n), z * np.sqrt(p * (1 - p) / n + z * z / (4 * n * n))
    return float(middle - half) / (1 + z * z / n), float(middle + half) / (1 + z * z / n)


def _groups(items: Sequence[Item]) -> dict[str, list[int]]:
    groups: dict[str, list[int]] = defaultdict(list)
    groups["all"] = list(range(len(items)))
    if several := [i for i, item in enumerate(items) if len(item.requires) > 1]:
        groups[MULTI_LAYER] = several
    for key in ("task", "family", "recipe"):
        for i in sorted(range(len(items)), key=lambda i: getattr(items[i], key)):
            groups[f"{key} {getattr(items[i], key)}"].append(i)
    return groups


def _ceiling(item: Item, view: str) -> float:
    return next((ceiling for layer, ceiling in item.ceilings.items() if layer == view), 0.25)


def _length_ranks(item: Item) -> Array:
    """Choices as long as the answer share its rank."""
    tied = np.sort([len(choice) for choice in item.choices or ()]) == len(item.answer)
    return tied / tied.sum()


def find_leaks(every_item: Sequence[Item], scenes: Mapping[str, Annotation]) -> Audit:
    items = [item for item in every_item if item.choices and item.task != "bass"]
    if not items:
        raise ScenescapeError("the dataset has no four-choice items to audit")
    for item in items:
        if len(item.choices or ()) != 4 or item.answer not in (item.choices or ()):
            raise ScenescapeError(f"the item {item.id} does not have its answer among four choices")
        if item.scene_id not in scenes:
            raise ScenescapeError(f"the item {item.id} has no annotation {item.scene_id}")
    originals = [scenes[item.scene_id].twin_of or item.scene_id for item in items]
    clusters = np.unique(originals, return_inverse=True)[1]
    groups = _groups(items)
    comparisons = len(groups) * len(VIEWS) * len(SOLVERS)
    strict = NormalDist().inv_cdf(1 - FALSE_ALARM / comparisons)
    findings = []
    for view, describe in VIEWS.items():
        rows = [describe(item, scenes[item.scene_id]) for item in items]
        results = {solver: solve(solver, items, rows, clusters) for solver in SOLVERS}
        ceilings = np.array([_ceiling(item, view) for item in items])
        for group, members in groups.items():
            ceiling = float(ceilings[members].mean())
            best = max(results, key=lambda solver: results[solver][members].mean())
            floor = max(_wilson(r[members], clusters[members], strict)[0] for r in results.values())
            right = results[best][members]
            findings.append(
                Finding(
                    group,
                    view,
                    best,
                    len(members),
                    float(right.mean()),
                    *_wilson(right, clusters[members], 1.96),
                    ceiling,
                    is_leak=floor > ceiling,
                    is_too_small=strict * (ceiling * (1 - ceiling) / len(members)) ** 0.5
                    > DETECTABLE,
                )
            )
    positions = np.bincount(
        [(item.choices or ()).index(item.answer) for item in items], minlength=4
    )
    lengths = np.sum([_length_ranks(item) for item in items], axis=0)
    talks = [tuple(x.text for x in s.speech) for s in scenes.values() if s.speech and not s.twin_of]
    lines = [line for talk in talks for line in talk]
    return Audit(
        findings,
        comparisons,
        multi_layer_share=len(groups.get(MULTI_LAYER, ())) / len(items),
        positions=(positions / len(items)).tolist(),
        positions_p=float(chisquare(positions).pvalue),
        lengths=(lengths / len(items)).tolist(),
        lengths_p=float(chisquare(lengths).pvalue),
        repeated_transcripts=sum(n for n in Counter(talks).values() if n > 1) / max(len(talks), 1),
        distinct_lines=len(set(lines)) / max(len(lines), 1),
    )
