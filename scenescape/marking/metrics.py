"""Measures of an answer against the truth."""

from collections.abc import Mapping, Sequence

import numpy as np
from scipy.optimize import linear_sum_assignment

from scenescape.common.values import Array
from scenescape.speech.asr import plain_words

Span = tuple[str, float, float]
"""A name, a start and an end."""


def _best_total(scores: Array) -> float:
    """Of one-to-one matches between rows and columns."""
    return float(scores[linear_sum_assignment(scores, maximize=True)].sum())


def span_iou(predicted: Sequence[Span], true: Sequence[Span]) -> float:
    """The greatest total IoU between spans of the same name, over the longer list's length."""
    scores = np.zeros((len(predicted), len(true)))
    for i, (name, start, end) in enumerate(predicted):
        for j, (other, begin, finish) in enumerate(true):
            shared = min(end, finish) - max(start, begin)
            if name == other and shared > 0:
                scores[i, j] = shared / (max(end, finish) - min(start, begin))
    return _best_total(scores) / max(len(predicted), len(true), 1)


def _bare(text: str) -> str:
    words = [word.removesuffix("s") for word in plain_words(text) if word not in ("a", "an", "the")]
    return f" {' '.join(words)} "


def set_f1(predicted: Sequence[str], true: Mapping[str, Sequence[str]]) -> float:
    """`true` gives each part's other names. An entry matches one part whose name it contains."""
    given = list(dict.fromkeys(map(_bare, predicted)))
    known = [{_bare(name) for name in (part, *names)} - {"  "} for part, names in true.items()]
    hits = [[any(name in entry for name in names) for names in known] for entry in given]
    matched = _best_total(np.array(hits, float).reshape(len(given), len(known)))
    return 2 * matched / max(len(given) + len(known), 1)
