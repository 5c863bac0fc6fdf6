"""The audit: can the questions be answered without the layers that they claim to need?"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np
from scipy.stats import beta, chisquare, norm

from scenescape.checks.guesses import MAX_GUESSED, BlindGuess, Marker, blind_guess
from scenescape.checks.proofs import proved_bounds
from scenescape.checks.solvers import SOLVERS, solve
from scenescape.checks.views import VIEWS
from scenescape.common.errors import ScenescapeError
from scenescape.common.values import Array
from scenescape.format.annotation import Annotation
from scenescape.format.conversations import conversations_of
from scenescape.format.item import Item

FALSE_ALARM = 0.05
"""The chance that a dataset with no leak is reported to have one, over all comparisons."""
DETECTABLE = 0.10
"""A group in which a leak of this size could hide is too small to tell."""
MULTI_LAYER = "two or more layers"
SUBTITLES = "subtitles"
"""A view that only proved items are given. No solver tries it on the others."""
_APART = ("skill", "time")
"""The tasks that make no claim to need two layers, and so stand apart from the others."""
MAX_TESTED = 6000
"""The solvers see at most this many items, the first, since their memory grows with them."""


@dataclass(frozen=True)
class Finding:
    """The best result on one group of items, given one view. Proved items count at their bound."""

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
    proved: int
    """How many of the `n` are proved. The others are only tested, by solvers."""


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
    untested: int
    """Items that are not proved, and lie past `MAX_TESTED`."""
    guesses: list[BlindGuess]


def _interval(right: Array, clusters: Array, tail: float) -> tuple[float, float]:
    """Clopper and Pearson's, which holds for a handful of items too.

    Items of one scene are not independent, so they count for less if they vary together. Each
    cluster is set against the others alone, or one that held most items would seem typical.
    """
    p, n = float(right.mean()), float(len(right))
    others = np.maximum(n - np.bincount(clusters), 1)
    variance = float(np.square(np.bincount(clusters, right - p) / others).sum())
    n = min(n, p * (1 - p) / variance) if variance > 1e-12 else float(len(set(clusters)))
    low = beta.ppf(tail, p * n, n - p * n + 1) if p > 0 else 0.0
    high = beta.ppf(1 - tail, p * n + 1, n - p * n) if p < 1 else 1.0
    return float(low), float(high)


def _is_guessed_at(item: Item) -> bool:
    return item.task == "bass" or (item.task == "time" and not item.choices)


def _groups_of(item: Item) -> list[str]:
    if item.task in _APART:
        return [f"task {item.task}", f"family {item.family}"]
    by_kind = [f"{key} {getattr(item, key)}" for key in ("task", "family", "recipe")]
    return ["all", *([MULTI_LAYER] if len(item.requires) > 1 else []), *by_kind]


def _scenario_of(scene: Annotation) -> str:
    """A solver that had seen a scenario's other draws would know its lines' order by heart."""
    if scene.scenario == "default" or scene.conversations:
        return scene.scene_id
    return f"{scene.recipe}/{scene.scenario}"


def _asked_about(item: Item, scene: Annotation) -> Annotation:
    """The conversation that an item points to, or else its whole scene."""
    if item.conversation is None:
        return scene
    return conversations_of(scene)[[own.id for own in scene.conversations].index(item.conversation)]


def _group_order(group: str) -> tuple[int, str]:
    return ["all", "two", "task", "family", "recipe"].index(group.split()[0]), group


def _ceiling(item: Item, view: str) -> float:
    """An item that states no ceiling for subtitles claims none."""
    unstated = 1.0 if view == SUBTITLES else 0.25
    return next((ceiling for layer, ceiling in item.ceilings.items() if layer == view), unstated)


def _length_ranks(item: Item) -> Array:
    """Choices as long as the answer share its rank."""
    tied = np.sort([len(choice) for choice in item.choices or ()]) == len(item.answer)
    return tied / tied.sum()


@dataclass
class _Proved:
    """A group's proved items, summed by view."""

    n: int = 0
    bounds: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    ceilings: dict[str, float] = field(default_factory=lambda: defaultdict(float))


@dataclass
class _Survey:
    """What the audit keeps of a dataset as it reads it."""

    proved: dict[str, _Proved] = field(default_factory=lambda: defaultdict(_Proved))
    tested: list[tuple[Item, Annotation]] = field(default_factory=list)
    untested: int = 0
    layer_counts: Counter[bool] = field(default_factory=Counter)
    """By whether they need two or more layers."""
    open: dict[str, list[tuple[Item, str]]] = field(default_factory=lambda: defaultdict(list))
    positions: Array = field(default_factory=lambda: np.zeros(4))
    lengths: Array = field(default_factory=lambda: np.zeros(4))
    talks: Counter[int] = field(default_factory=Counter)
    lines: Counter[int] = field(default_factory=Counter)

    def add(self, versions: Sequence[Annotation], items: Sequence[Item]) -> None:
        if said := tuple(line.text for line in versions[0].speech):
            self.talks[hash(said)] += 1
            self.lines.update(map(hash, said))
        scenes, bounds = (
            {scene.scene_id: scene for scene in versions},
            proved_bounds(versions, items),
        )
        has_room = len(self.tested) < MAX_TESTED
        for item in items:
            if _is_guessed_at(item) and len(self.open[item.family]) < MAX_GUESSED:
                self.open[item.family].append((item, _scenario_of(versions[0])))
            if not item.choices or item.task in ("bass", "probe"):
                continue
            if len(item.choices) != 4 or item.answer not in item.choices:
                raise ScenescapeError(
                    f"the item {item.id} does not have its answer among four choices"
                )
            if item.scene_id not in scenes:
                raise ScenescapeError(f"the item {item.id} has no annotation {item.scene_id}")
            self.positions[item.choices.index(item.answer)] += 1
            self.lengths += _length_ranks(item)
            if item.task not in _APART:
                self.layer_counts[len(item.requires) > 1] += 1
            if item.id in bounds:
                self._add_proved(item, bounds[item.id])
            elif has_room:
                self.tested.append((item, _asked_about(item, scenes[item.scene_id])))
            else:
                self.untested += 1

    def _add_proved(self, item: Item, bounds: dict[str, float]) -> None:
        for proved in (self.proved[group] for group in _groups_of(item)):
            proved.n += 1
            for view in (*VIEWS, SUBTITLES):
                proved.bounds[view] += bounds[view]
                proved.ceilings[view] += _ceiling(item, view)


def _finding(
    group: str,
    view: str,
    proved: _Proved,
    results: dict[str, Array],
    ceilings: Array,
    clusters: Array,
    tail: float,
) -> Finding:
    """`results`, `ceilings` and `clusters` are of the group's tested items, of which there may be
    none. `tail` is the chance of a false alarm that one comparison may have."""
    tested, n = len(ceilings), len(ceilings) + proved.n
    best, shares = "proof", (0.0, 0.0, 0.0)
    is_leak, is_too_small = proved.bounds[view] > proved.ceilings[view], False
    if tested:
        best, ceiling = max(results, key=lambda solver: results[solver].mean()), ceilings.mean()
        shares = (float(results[best].mean()), *_interval(results[best], clusters, 0.025))
        is_leak |= any(_interval(right, clusters, tail)[0] > ceiling for right in results.values())
        doubt = norm.isf(tail) * np.sqrt(ceiling * (1 - ceiling) / tested)
        is_too_small = bool(doubt * tested / n > DETECTABLE)
    accuracy, low, high = ((proved.bounds[view] + share * tested) / n for share in shares)
    ceiling = float(proved.ceilings[view] + ceilings.sum()) / n
    return Finding(
        group, view, best, n, accuracy, low, high, ceiling, is_leak, is_too_small, proved.n
    )


def _findings(survey: _Survey) -> tuple[list[Finding], int]:
    """With the number of comparisons that the solvers made."""
    items = [item for item, _ in survey.tested]
    originals = [
        _scenario_of(scene) if item.task in _APART else scene.twin_of or scene.scene_id
        for item, scene in survey.tested
    ]
    clusters = np.unique(originals, return_inverse=True)[1]
    members: dict[str, list[int]] = defaultdict(list)
    for at, item in enumerate(items):
        for group in _groups_of(item):
            members[group].append(at)
    comparisons = len(members) * len(VIEWS) * len(SOLVERS)
    tail, findings = FALSE_ALARM / max(comparisons, 1), []
    for view, describe in VIEWS.items():
        rows = [describe(item, scene) for item, scene in survey.tested]
        results = {solver: solve(solver, items, rows, clusters) for solver in SOLVERS if items}
        ceilings = np.array([_ceiling(item, view) for item in items])
        for group in sorted({*members, *survey.proved}, key=_group_order):
            own = members[group]
            own_results = {solver: right[own] for solver, right in results.items()}
            proved = survey.proved[group]
            findings.append(
                _finding(group, view, proved, own_results, ceilings[own], clusters[own], tail)
            )
    none = np.zeros(0)
    for group in sorted(survey.proved, key=_group_order):
        if survey.proved[group].n:
            findings.append(_finding(group, SUBTITLES, survey.proved[group], {}, none, none, tail))
    return findings, comparisons


def find_leaks(
    scenes: Iterable[tuple[Sequence[Annotation], Sequence[Item]]], mark: Marker | None = None
) -> Audit:
    """`scenes` gives each original with its twins, and the items on them. With `mark`, the
    BASS-style items and the open ones on time are guessed at too."""
    survey = _Survey()
    for versions, items in scenes:
        survey.add(versions, items)
    total = survey.positions.sum()
    if not (total or survey.open):
        raise ScenescapeError("the dataset has no four-choice items to audit")
    findings, comparisons = _findings(survey)
    if not total:  # Open items have no positions or lengths to be uneven.
        survey.positions, survey.lengths, total = np.ones(4), np.ones(4), 4
    repeats = sum(count for count in survey.talks.values() if count > 1)
    return Audit(
        findings,
        comparisons,
        multi_layer_share=survey.layer_counts[True] / max(survey.layer_counts.total(), 1),
        positions=(survey.positions / total).tolist(),
        positions_p=float(chisquare(survey.positions).pvalue),
        lengths=(survey.lengths / total).tolist(),
        lengths_p=float(chisquare(survey.lengths).pvalue),
        repeated_transcripts=repeats / max(survey.talks.total(), 1),
        distinct_lines=len(survey.lines) / max(survey.lines.total(), 1),
        untested=survey.untested,
        guesses=[blind_guess(own, mark) for _, own in sorted(survey.open.items()) if mark],
    )
