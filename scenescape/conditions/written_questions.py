"""What is left in writing of an item whose question is spoken."""

import re

from scenescape.conditions.options import AskOptions
from scenescape.format.item import LETTERS, Item

_IN_WRITING = "Answer the question that is spoken at the end of the recording."


def parts_of(item: Item) -> tuple[str, str]:
    """What is spoken of a question, and what stays in writing: the form of an answer in JSON."""
    form = None if item.choices else re.search(r"(?<=[.?] )[^.?]*\bJSON\b.*", item.question, re.S)
    return (item.question[: form.start()], form[0]) if form else (item.question, "")


def as_written(item: Item, ask: AskOptions) -> Item:
    """The item with nothing in writing that is spoken. Its right choice keeps its letter."""
    if ask.name != "spoken":
        return item
    changes: dict[str, object] = {"question": f"{_IN_WRITING} {parts_of(item)[1]}".strip()}
    if ask.choices and item.choices:
        choices = tuple(f"Option {letter}" for letter in LETTERS)
        changes |= {"choices": choices, "answer": f"Option {item.letter}"}
    return item.model_copy(update=changes)
