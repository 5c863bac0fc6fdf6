"""The table of built-in families that ask about a scene's facts."""

from dataclasses import dataclass
from typing import NamedTuple

from scenescape.common.plugins import load_object
from scenescape.format.item import Task
from scenescape.format.layers import Layer
from scenescape.questions.question import Ask


@dataclass(frozen=True)
class Family:
    """A way to ask, and the shape of the facts that it reads."""

    ask: Ask
    task: Task
    heard: int = 0
    lines: int = 0
    options: int = 0
    fields: tuple[str, ...] = ()
    """What every option must give."""
    layer: Layer = "events"
    """The layer of the cues in `heard`."""
    blanks: tuple[str, ...] = ("who",)
    """The names in angle brackets that the family fills in a recipe's own wording."""


class _Entry(NamedTuple):
    module: str
    """The module in `puzzles/families/` whose `FAMILY` it is."""
    revision: int = 1
    """Raise it when a scene would get other items or keys. New wording alone needs none."""


FAMILIES = {
    "plan": _Entry("next_action"),
    "claim": _Entry("claim"),
    "setting": _Entry("setting"),
    "moment": _Entry("moment"),
    "referent": _Entry("referent"),
    "anchored": _Entry("anchored"),
    "inventory": _Entry("inventory"),
    "occupation": _Entry("occupation"),
    "relation": _Entry("relation"),
    "announcer": _Entry("announcer"),
    "supposed": _Entry("supposed"),
}


def family_named(name: str) -> Family:
    """Import the built-in family of this name."""
    return load_object(f"scenescape.puzzles.families.{FAMILIES[name].module}:FAMILY")
