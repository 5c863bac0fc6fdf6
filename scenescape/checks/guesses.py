"""What an open item's best blind guess scores. There is no ceiling to hold it to."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import comb, factorial
from statistics import fmean

from scenescape.checks.solvers import FOLDS
from scenescape.common.streams import seed_of
from scenescape.format.item import Item

MAX_GUESSED = 500
"""Of each family."""
_CANDIDATES, _TRIALS = 6, 30
Marker = Callable[[Item, str], float]


@dataclass(frozen=True)
class BlindGuess:
    family: str
    n: int
    score: float
    chance: float | None
    """Where the question lists what its answer picks from, or asks for a moment."""


def _chance(item: Item) -> float:
    if item.tolerance_s and item.recording_s:  # Of a moment that is drawn from the whole recording.
        return 2 * item.tolerance_s / item.recording_s
    size = len(item.among)
    return 1 / {"pair": comb(size, 2), "ranking": factorial(size)}.get(item.metric, size)


def _by_name(known: Sequence[Item]) -> Callable[[Item], str]:
    """Picks the names that were most often in the answer, or earliest in it, when offered."""
    offered, worth = Counter[str](), dict[str, float]()
    for item in known:
        answer = json.loads(item.answer)
        offered.update(item.among)
        for place, name in enumerate([answer] if isinstance(answer, str) else answer):
            worth[name] = worth.get(name, 0) + 1 / (1 + place * (item.metric == "ranking"))

    def guess(item: Item) -> str:
        ranked = sorted(item.among, key=lambda name: -worth.get(name, 0) / (offered[name] + 1))
        return json.dumps({"one_of": ranked[0], "pair": ranked[:2]}.get(item.metric, ranked))

    return guess


def _constant(known: Sequence[Item], mark: Marker) -> Callable[[Item], str]:
    common = [answer for answer, _ in Counter(i.answer for i in known).most_common(_CANDIDATES)]
    best = max(common, key=lambda text: sum(mark(i, text) for i in known[:_TRIALS]), default="")
    return lambda item: best


def _likeliest_moment(known: Sequence[Item]) -> Callable[[Item], str]:
    """Picks the time that is within the tolerance of most answers."""
    answers = [(float(item.answer), item.tolerance_s or 0) for item in known]
    hits = {at: sum(abs(at - own) <= allowed for own, allowed in answers) for at, _ in answers}
    return lambda item: str(max(hits, key=hits.__getitem__, default=0))


def blind_guess(items: Sequence[tuple[Item, str]], mark: Marker) -> BlindGuess:
    """`items` are of one family, each with its scenario. A guess is learnt from other scenarios."""
    folds, scores = [(item, seed_of(scenario) % FOLDS) for item, scenario in items], []
    first = items[0][0]
    for held_out in range(FOLDS):
        known = [item for item, fold in folds if fold != held_out]
        if first.tolerance_s:
            guess = _likeliest_moment(known)
        else:
            guess = _by_name(known) if first.among else _constant(known, mark)
        scores += [mark(item, guess(item)) for item, fold in folds if fold == held_out]
    chance = fmean(_chance(item) for item, _ in items) if first.among or first.tolerance_s else None
    return BlindGuess(first.family, len(items), fmean(scores), chance)
