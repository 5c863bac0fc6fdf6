"""Marking the reply to one item."""

from scenescape.asking.request import NoAnswer, Reply
from scenescape.format.item import Item
from scenescape.marking.choices import parse_choice
from scenescape.marking.open_answers import open_score
from scenescape.marking.reply_text import after_thinking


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
