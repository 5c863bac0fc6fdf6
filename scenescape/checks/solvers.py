"""Blind solvers, cross-validated with a scene and its twins in one fold."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from sklearn.ensemble import ExtraTreesClassifier
from sklearn.feature_extraction import DictVectorizer
from sklearn.svm import LinearSVC

from scenescape.checks.views import Features
from scenescape.common.streams import stream
from scenescape.common.values import Array
from scenescape.format.item import Item

FOLDS = 5
_Row = Callable[[Features, str], dict[str, float]]


def _by_kind(row: Features, kind: str) -> dict[str, float]:
    """A cue may leak in one kind of question only, so each kind gets weights of its own too."""
    return row.shape | {f"{kind}/{name}": value for name, value in row.shape.items()}


SOLVERS: dict[str, tuple[_Row, Callable[[], Any]]] = {
    "linear": (_by_kind, lambda: LinearSVC(C=0.04, dual=False)),
    "lexical": (
        lambda row, kind: _by_kind(row, kind) | row.topic,
        lambda: LinearSVC(C=0.12, dual=False),
    ),
    "trees": (
        lambda row, kind: row.shape | {kind: 1},
        lambda: ExtraTreesClassifier(60, min_samples_leaf=8, random_state=0),
    ),
}


def solve(
    solver: str, items: Sequence[Item], rows: Sequence[Sequence[Features]], clusters: Array
) -> Array:
    """Whether the solver gets each item right, trained on the other folds."""
    describe, make = SOLVERS[solver]
    table = DictVectorizer(dtype=np.float32).fit_transform(
        describe(row, f"family {item.base_family or item.family}")
        for item, own in zip(items, rows)
        for row in own
    )
    table.indices, table.indptr = table.indices.astype(np.int32), table.indptr.astype(np.int32)
    table = table.toarray() if solver == "trees" else table
    truth = np.array([[choice == item.answer for choice in item.choices or ()] for item in items])
    folds = np.repeat(stream("folds").permutation(clusters.max() + 1)[clusters] % FOLDS, 4)
    scores = stream("ties").random(truth.size) * 1e-9
    for fold in np.unique(folds):
        train, test = np.flatnonzero(folds != fold), np.flatnonzero(folds == fold)
        if len(train):
            model = make().fit(table[train], truth.ravel()[train])
            scores[test] += (
                model.predict_proba(table[test])[:, 1]
                if solver == "trees"
                else model.decision_function(table[test])
            )
    return truth[np.arange(len(truth)), scores.reshape(-1, 4).argmax(axis=1)]
