"""Marking the reply to one item."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from scenescape.asking.request import NoAnswer, Reply
from scenescape.common.errors import ScenescapeError, explain
from scenescape.format.item import Item
from scenescape.marking.choices import parse_choice, parse_choice_strictly
from scenescape.marking.open_answers import open_score
from scenescape.marking.wrapping import unwrapped

TOLERANCE_S = 0.5
"""How far a time may be from the true one, by default."""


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
    score = open_score(item, unwrapped(reply, item.question), tolerance_s)
    return "unparsed" if score is None else "read", None, float(score or 0)


def strict_score(item: Item, reply: Reply) -> float:
    """1 if the reply is just the right letter or the right choice, and otherwise 0."""
    if not (item.choices and isinstance(reply, str)):
        return 0.0
    return float(parse_choice_strictly(reply, item.choices) == item.choices.index(item.answer))


def score_reply(item: Item | Mapping[str, Any], reply: str | None) -> float:
    """Mark a model's reply as `evaluate` does. A trainer can use the result as its reward.

    Args:
        item: The question: an `Item`, or a row of `items.jsonl`.
        reply: The model's text. Its reasoning and its chat template's marks may be left in.

    Returns:
        A score from 0 to 1. An item with choices gives one or the other.

    Example:
        ```python
        assert score_reply(item, f"The answer is {item.letter}.") == 1
        ```
    """
    if not isinstance(reply, str | None):
        raise ScenescapeError(f"score_reply takes the reply's text, not {type(reply).__name__}")
    try:
        question = Item.model_validate(item)
    except ValidationError as error:
        raise ScenescapeError(f"score_reply takes an item first: {explain(error)}") from None
    return mark(question, reply, TOLERANCE_S)[2]
