"""What cues mean. A script declares facts, and its annotation stores them."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from scenescape.common.values import Frozen


class Option(Frozen):
    """One way that a fact could turn out. Each family's module says which fields it reads."""

    answer: str | None = None
    sound: str | None = None
    """A label, or `nothing`."""
    line: str | None = None
    about: str | None = None
    role: str | None = None


class Fact(Frozen):
    """What some cues mean. It never holds the answer, which is read off the rendered scene."""

    family: str
    heard: tuple[str, ...] = ()
    """Ids of the sounds or beds that decide it."""
    lines: tuple[str, ...] = ()
    """Ids of the lines that it rests on."""
    options: tuple[Option, ...] = ()
    side: Literal["before", "after"] = "before"
    """Where the line asked about lies, relative to the sound."""
    ask: tuple[str, ...] = ()
    """Wordings of the question, in place of the family's own."""


def _known_keys(stored: Any) -> Any:
    """A misspelt key in a script is an error, but an unknown key in a dataset is passed over."""
    if not isinstance(stored, dict):
        return stored
    fact = {key: value for key, value in stored.items() if key in Fact.model_fields}
    if isinstance(fact.get("options"), list):
        fact["options"] = [_known_option_keys(option) for option in fact["options"]]
    return fact


def _known_option_keys(stored: Any) -> Any:
    if not isinstance(stored, dict):
        return stored
    return {key: value for key, value in stored.items() if key in Option.model_fields}


StoredFact = Annotated[Fact, BeforeValidator(_known_keys)]
