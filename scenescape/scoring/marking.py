"""How an item is put to a model, and how its reply is marked."""

import json
from collections.abc import Sequence
from itertools import combinations, permutations

from scenescape.common.errors import unknown
from scenescape.format.item import LETTERS, OPEN_METRICS, Item
from scenescape.scoring.bass import answers, structure
from scenescape.scoring.choices import parse_choice
from scenescape.scoring.metrics import set_f1
from scenescape.scoring.replies import after_thinking, repaired_json
from scenescape.scoring.request import Request


def rotations(item: Item, rotate: bool) -> list[Item]:
    """The item itself comes first. Rotation k has `#k` after its id."""
    choices = item.choices or ()
    return [item] + [
        item.model_copy(update={"id": f"{item.id}#{k}", "choices": choices[k:] + choices[:k]})
        for k in range(1, len(choices) if rotate else 0)
    ]


def prompt_of(item: Item) -> str:
    if not item.choices:
        return item.question
    listed = "\n".join(f"{letter}. {choice}" for letter, choice in zip(LETTERS, item.choices))
    return f"{item.question}\n{listed}\nAnswer with the letter of the best choice."


def _guesses(item: Item) -> Sequence[str]:
    some = {
        "one_of": item.among,
        "pair": map(json.dumps, combinations(item.among, 2)),
        "ranking": map(json.dumps, permutations(item.among[:4])),
        "count": "1234",
        "seconds": map(str, range(30)),
    }
    return list(some.get(item.metric, ())) or ["[]"]


def request_of(item: Item) -> Request:
    if item.choices:
        return Request(item.id, prompt_of(item), LETTERS[item.choices.index(item.answer)], LETTERS)
    return Request(item.id, prompt_of(item), item.answer, _guesses(item))


def _open(item: Item, reply: str, tolerance_s: float) -> float | None:
    truth, metric = json.loads(item.answer), item.metric
    if metric == "set_f1":
        given = repaired_json(reply)
        if isinstance(given, dict) and all(isinstance(part, list) for part in given.values()):
            given = [entry for part in given.values() for entry in part]
        if not isinstance(given, list):
            return None
        return set_f1(list(map(str, given)), {part: item.aliases.get(part, ()) for part in truth})
    if metric in ("segments", "transcript") and structure.entries(repaired_json(reply)) is None:
        return None
    if metric == "segments":
        return structure.segmentation(reply, truth, full=True, strict=True)
    if metric == "transcript":
        return 1 / (1 + (structure.lyrics_wer(reply, truth, full=True, strict=True) or 0))
    if metric == "one_of":
        return answers.class_name(reply, truth, item.among, strict=True)
    if metric == "pair":
        return answers.pair(reply, truth, item.among)
    if metric == "ranking":
        return answers.ranking(reply, truth)
    if metric == "count":
        return answers.count(reply, truth)
    if metric == "seconds":
        return answers.time(reply, truth, tolerance_s, strict=True)
    raise unknown(f"metric of {item.id}", metric, OPEN_METRICS)


def mark(item: Item, reply: str | None, tolerance_s: float) -> tuple[str, str | None, float]:
    """The reply's status, the choice that it gives, and its score from 0 to 1."""
    if reply is None:
        return "missing", None, 0.0
    if item.choices:
        index = parse_choice(reply, item.choices)
        chosen = None if index is None else item.choices[index]
        return "unparsed" if chosen is None else "read", chosen, float(chosen == item.answer)
    score = _open(item, after_thinking(reply), tolerance_s)
    return "unparsed" if score is None else "read", None, float(score or 0)
