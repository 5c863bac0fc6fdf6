"""An item as the text that a model is given, in evaluation and in training."""

from scenescape.common.templates import filled
from scenescape.format.item import LETTERS, Item

PROMPT = "{question}\n{choices}\nAnswer with the letter of the best choice."


def prompt_of(item: Item, template: str = PROMPT) -> str:
    """The template is for items with choices. An open question says itself how to answer."""
    if not item.choices:
        return item.question
    listed = "\n".join(f"{letter}. {choice}" for letter, choice in zip(LETTERS, item.choices))
    return filled(template, {"question": item.question, "choices": listed})
