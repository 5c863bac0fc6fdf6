"""How an item is put to a model, and how its reply is marked."""

import json
from collections.abc import Sequence
from itertools import combinations, permutations

from scenescape.format.item import LETTERS, Item
from scenescape.format.prompt import PROMPT, prompt_of
from scenescape.scoring.choices import parse_choice
from scenescape.scoring.open_answers import open_score
from scenescape.scoring.replies import after_thinking
from scenescape.scoring.request import NoAnswer, Reply, Request


def rotations(item: Item, rotate: bool) -> list[Item]:
    """The item itself comes first. Rotation k has `#k` after its id."""
    choices = item.choices or ()
    return [item] + [
        item.model_copy(update={"id": f"{item.id}#{k}", "choices": choices[k:] + choices[:k]})
        for k in range(1, len(choices) if rotate else 0)
    ]


def _guesses(item: Item) -> Sequence[str]:
    some = {
        "one_of": item.among,
        "pair": map(json.dumps, combinations(item.among, 2)),
        "ranking": map(json.dumps, permutations(item.among[:4])),
        "count": "1234",
        "seconds": map(str, range(30)),
    }
    return list(some.get(item.metric, ())) or ["[]"]


def request_of(item: Item, template: str = PROMPT) -> Request:
    if item.choices:
        return Request(item.id, prompt_of(item, template), item.letter, LETTERS)
    return Request(item.id, prompt_of(item), item.answer, _guesses(item))


def mark(item: Item, reply: Reply, tolerance_s: float) -> tuple[str, str | None, float]:
    """The reply's status, the choice that it gives, and its score from 0 to 1."""
    if reply is None:
        return "missing", None, 0.0
    if isinstance(reply, NoAnswer):
        return "unparsed", None, 0.0
    if item.choices:
        index = parse_choice(reply, item.choices)
        chosen = None if index is None else item.choices[index]
        return "unparsed" if chosen is None else "read", chosen, float(chosen == item.answer)
    score = open_score(item, after_thinking(reply), tolerance_s)
    return "unparsed" if score is None else "read", None, float(score or 0)
