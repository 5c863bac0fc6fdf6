"""An item as the text that a model is given, in evaluation and in training."""

from collections.abc import Sequence

from scenescape.common.templates import filled
from scenescape.format.item import LETTERS, Item

PROMPT = "{question}\n{choices}\nAnswer with the letter of the best choice."


def closed_prompt(question: str, choices: Sequence[str], template: str) -> str:
    listed = "\n".join(f"{letter}. {choice}" for letter, choice in zip(LETTERS, choices))
    return filled(template, {"question": question, "choices": listed})


def prompt_of(item: Item, template: str = PROMPT) -> str:
    """The template is for items with choices. An open question says itself how to answer."""
    return closed_prompt(item.question, item.choices, template) if item.choices else item.question


def rotations(item: Item, rotate: bool) -> list[Item]:
    """The item itself comes first. Rotation k has `#k` after its id."""
    choices = item.choices or ()
    return [item] + [
        item.model_copy(update={"id": f"{item.id}#{k}", "choices": choices[k:] + choices[:k]})
        for k in range(1, len(choices) if rotate else 0)
    ]
