"""From marked replies to a dataset's scores."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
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
            "quartet_id": self.item.quartet_id,
        }


def result_of(
    item: Item, replies: Mapping[str, str | None], rotate: bool, tolerance_s: float
) -> Result:
    versions = rotations(item, rotate)
    texts = [replies.get(version.id) for version in versions]
    statuses, chosen, scores = zip(*(mark(v, t, tolerance_s) for v, t in zip(versions, texts)))
    return Result(item, texts, statuses, chosen, scores)


def _units(results: Sequence[Result]) -> list[str]:
    """What an interval resamples. Draws of one quartet scenario are the same question in other
    words, so whole scenarios are taken if there are several; otherwise scenes, with their twins."""
    scenes = [str(number_of(result.item.scene_id)) for result in results]
    scenarios = [
        f"{r.item.recipe}/{r.item.scenario}" if r.item.scenario else scene
        for r, scene in zip(results, scenes)
    ]
    return scenarios if len(set(scenarios)) > 1 else scenes


def _share(scores: Sequence[float], scenes: Sequence[str]) -> dict[str, float | None]:
    """Resampling scores that are all 0 or all 1 would claim certainty, so those get Wilson's."""
    found, doubt = mean_interval(scores, scenes), 1.96**2 / (len(set(scenes)) + 1.96**2)
    if found["low"] is None or found["mean"] not in (0, 1):
        return found
    return found | ({"low": 1 - doubt} if found["mean"] else {"high": doubt})


def _scored(results: Sequence[Result], name: str) -> dict[str, Any]:
    found = _share([r.score for r in results], _units(results))
    statuses = [status for result in results for status in result.statuses]
    shares = {s: statuses.count(s) / max(len(statuses), 1) for s in ("unparsed", "missing")}
    return {"n": len(results), name: found.pop("mean"), **found, **shares}


def _by(results: Sequence[Result], group: Callable[[Item], str], name: str) -> dict[str, Any]:
    groups: dict[str, list[Result]] = defaultdict(list)
    for result in results:
        groups[group(result.item)].append(result)
    return {key: _scored(groups[key], name) for key in sorted(groups)}


def _whole_groups(
    results: Sequence[Result], link: Callable[[Item], str | None], size: int
) -> list[list[Result]]:
    groups: dict[str | None, list[Result]] = defaultdict(list)
    for result in results:
        groups[link(result.item)].append(result)
    return [group for name, group in groups.items() if name and len(group) == size]


def _all_right(groups: Sequence[Sequence[Result]], name: str) -> dict[str, Any]:
    """The share of pairs or quartets with every item right, in one rotation of the choices."""
    right = [fmean(map(min, zip(*(result.scores for result in group)))) for group in groups]
    found = _share(right, _units([group[0] for group in groups]))
    return {f"{name}s": len(groups), f"{name}_accuracy": found["mean"]} | {
        f"{name}_{edge}": found[edge] for edge in ("low", "high")
    }


def _by_factor(quartets: Sequence[Sequence[Result]]) -> dict[str, Any]:
    """By varied layer, how often the chosen answer has that factor's value right. Chance is 1/2."""
    marked: dict[str, list[Result]] = defaultdict(list)
    for quartet in quartets:
        meaning = {result.item.answer: result.item.varied for result in quartet}
        for result in quartet:
            for layer, value in result.item.varied.items():
                given = [meaning.get(chosen or "", {}).get(layer) for chosen in result.chosen]
                marked[layer].append(replace(result, scores=[float(x == value) for x in given]))
    return {layer: _scored(marked[layer], "accuracy") for layer in sorted(marked)}


def summarise(results: Sequence[Result]) -> dict[str, Any]:
    closed = [result for result in results if result.item.choices]
    pairs = _whole_groups(closed, lambda item: item.pair_id, 2)
    quartets = _whole_groups(closed, lambda item: item.quartet_id, 4)
    scores = (
        _scored(closed, "accuracy") | _all_right(pairs, "pair") | _all_right(quartets, "quartet")
    )
    scores["by_factor"] = _by_factor(quartets)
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
            changes, changed = [], []
            for rest in sorted(at[first].keys() & at[value].keys()):
                before, after = scores_of(at[first][rest]), scores_of(at[value][rest])
                for key in sorted(before.keys() & after.keys()):
                    changes.append(after[key].score - before[key].score)
                    changed.append(after[key])
            interval = mean_interval(changes, _units(changed))
            row = {"option": option, "value": value, "against": first, "n": len(changes)}
            found.append(row | {"difference": interval.pop("mean"), **interval})
    return found
