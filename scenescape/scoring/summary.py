"""From marked replies to a dataset's scores."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from scenescape.format.annotation import number_of
from scenescape.format.item import Item
from scenescape.scoring.marking import mark, rotations
from scenescape.scoring.metrics import mean_interval

GROUPS: dict[str, Callable[[Item], str]] = {
    "task": lambda item: item.task,
    "family": lambda item: item.family,
    "recipe": lambda item: item.recipe,
    "requires": lambda item: "+".join(item.requires),
}


@dataclass(frozen=True)
class Result:
    """An item's replies and marks, one for each rotation of its choices."""

    item: Item
    replies: Sequence[str | None]
    statuses: Sequence[str]
    chosen: Sequence[str | None]
    scores: Sequence[float]

    @property
    def score(self) -> float:
        return fmean(self.scores)

    @property
    def scene(self) -> str:
        """A scene and its twins are resampled together."""
        return str(number_of(self.item.scene_id))

    def row(self) -> dict[str, object]:
        fields = self.item.model_dump(include={"id", "scene_id", "split", "pair_id"})
        return dict(sorted(fields.items())) | {
            **{name: group(self.item) for name, group in GROUPS.items()},
            "question": self.item.question,
            "answer": self.item.answer,
            "prediction": (self.replies[0] or "")[:30_000].encode(errors="replace").decode(),
            "chosen": self.chosen[0],
            "status": self.statuses[0],
            "score": self.score,
        }


def result_of(
    item: Item, replies: Mapping[str, str | None], rotate: bool, tolerance_s: float
) -> Result:
    versions = rotations(item, rotate)
    texts = [replies.get(version.id) for version in versions]
    statuses, chosen, scores = zip(*(mark(v, t, tolerance_s) for v, t in zip(versions, texts)))
    return Result(item, texts, statuses, chosen, scores)


def _share(scores: Sequence[float], scenes: Sequence[str]) -> dict[str, float | None]:
    """Resampling scores that are all 0 or all 1 would claim certainty, so those get Wilson's."""
    found, doubt = mean_interval(scores, scenes), 1.96**2 / (len(set(scenes)) + 1.96**2)
    if found["low"] is None or found["mean"] not in (0, 1):
        return found
    return found | ({"low": 1 - doubt} if found["mean"] else {"high": doubt})


def _scored(results: Sequence[Result], name: str) -> dict[str, Any]:
    found = _share([r.score for r in results], [r.scene for r in results])
    statuses = [status for result in results for status in result.statuses]
    shares = {s: statuses.count(s) / max(len(statuses), 1) for s in ("unparsed", "missing")}
    return {"n": len(results), name: found.pop("mean"), **found, **shares}


def _by(results: Sequence[Result], group: Callable[[Item], str], name: str) -> dict[str, Any]:
    groups: dict[str, list[Result]] = defaultdict(list)
    for result in results:
        groups[group(result.item)].append(result)
    return {key: _scored(groups[key], name) for key in sorted(groups)}


def summarise(results: Sequence[Result]) -> dict[str, Any]:
    closed = [result for result in results if result.item.choices]
    by_pair: dict[str, list[Result]] = defaultdict(list)
    for result in closed:
        by_pair[result.item.pair_id or result.item.id].append(result)
    pairs = [pair for pair in by_pair.values() if len(pair) == 2]
    both = [fmean(a * b for a, b in zip(one.scores, other.scores)) for one, other in pairs]
    paired = _share(both, [pair[0].scene for pair in pairs])
    scores = _scored(closed, "accuracy") | {
        "pairs": len(pairs),
        "pair_accuracy": paired["mean"],
        "pair_low": paired["low"],
        "pair_high": paired["high"],
    }
    if any(len(result.scores) > 1 for result in closed):
        scores["right_in_every_rotation"] = fmean(min(result.scores) for result in closed)
    scores |= {f"by_{name}": _by(closed, group, "accuracy") for name, group in GROUPS.items()}
    opened = [result for result in results if not result.item.choices]
    sets = [result.score for result in opened if result.item.metric == "set_f1"]
    return scores | {
        "set_f1": fmean(sets) if sets else None,
        "open": _by(opened, GROUPS["family"], "score"),
    }


def paired_differences(
    corpora: Mapping[str, Sequence[Result]], swept: Mapping[str, Mapping[str, Any]]
) -> list[dict[str, Any]]:
    """Each value of each swept option against its first, on the same items, all else equal."""

    def scores_of(corpus: str) -> dict[tuple[str, ...], Result]:
        closed = (result for result in corpora[corpus] if result.item.choices)
        return {(r.item.id, r.item.answer, *(r.item.choices or ())): r for r in closed}

    found = []
    for option in next(iter(swept.values())):
        first, *others = dict.fromkeys(str(values[option]) for values in swept.values())
        at: dict[str, dict[str, str]] = defaultdict(dict)
        for corpus, values in swept.items():
            at[str(values[option])][str({**values, option: None})] = corpus
        for value in others:
            changes, scenes = [], []
            for rest in sorted(at[first].keys() & at[value].keys()):
                before, after = scores_of(at[first][rest]), scores_of(at[value][rest])
                for key in sorted(before.keys() & after.keys()):
                    changes.append(after[key].score - before[key].score)
                    scenes.append(after[key].scene)
            interval = mean_interval(changes, scenes)
            row = {"option": option, "value": value, "against": first, "n": len(changes)}
            found.append(row | {"difference": interval.pop("mean"), **interval})
    return found
