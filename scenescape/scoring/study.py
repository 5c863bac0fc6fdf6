"""What several listeners' answers show together. Each answer is one result."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import krippendorff
import numpy as np

from scenescape.asking.predictions import Predictions
from scenescape.format.item import LETTERS
from scenescape.scoring.results import Result
from scenescape.scoring.summary import grouped, scored


def agreement(by_item: Mapping[str, Sequence[Result]]) -> float | None:
    """Krippendorff's alpha for the chosen letters, over the items that several listeners answered.

    It is None if there are none, or if all have one and the same letter.
    """
    chosen = ([x.chosen[0] for x in own if x.chosen[0] is not None] for own in by_item.values())
    counts = np.array([np.bincount(own, minlength=len(LETTERS)) for own in chosen if len(own) > 1])
    if not len(counts) or np.count_nonzero(counts.sum(axis=0)) < 2:
        return None
    return float(krippendorff.alpha(value_counts=counts, level_of_measurement="nominal"))


def _mostly_wrong(by_item: Mapping[str, Sequence[Result]], flags: Counter[str]) -> list[Any]:
    """The items that over half of their listeners got wrong, with most wrong answers first."""
    rows = [
        {
            "id": name,
            "answers": len(own),
            "wrong": sum(result.score < 1 for result in own),
            "key": LETTERS[own[0].answer or 0],
            "chosen": "".join(
                sorted("?" if x.chosen[0] is None else LETTERS[x.chosen[0]] for x in own)
            ),
            "flags": flags[name],
        }
        for name, own in by_item.items()
        if 2 * sum(result.score for result in own) < len(own)
    ]
    return sorted(rows, key=lambda row: -row["wrong"])


def study_scores(results: Sequence[Result], read: Predictions) -> dict[str, Any]:
    """The keys that a study adds to the pooled scores."""
    closed = [result for result in results if result.is_headline]
    by_item, flags = grouped(closed, "id"), Counter(name for name, _ in read.flagged)
    return {
        "listeners": len({result.listener for result in results}),
        "by_listener": {name: scored(own) for name, own in grouped(closed, "listener").items()},
        "agreement": agreement(by_item),
        "mostly_wrong": _mostly_wrong(by_item, flags),
        "flagged": sorted(flags),
        "heard_under": read.conditions,
    }
