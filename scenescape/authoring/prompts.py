"""What the writer is told: the standard, the schema, the library's sounds and some examples."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from scenescape.authoring.copies import built_in_scenarios
from scenescape.authoring.draft import TASKS, Draft
from scenescape.authoring.draft_schema import draft_schema
from scenescape.authoring.json_schema import Schema
from scenescape.authoring.judging import FAULTS
from scenescape.common.errors import ScenescapeError
from scenescape.common.streams import shuffled, stream
from scenescape.common.values import with_leaves
from scenescape.recipe.distributions import draw_numbers
from scenescape.recipe.schema import Scenario
from scenescape.sounds.library import Library

_EXAMPLES = 3
_ONLY_JSON = "Reply with one JSON object that follows the schema, and nothing else."


def _as_number(value: Any) -> Any:
    """A recipe is read as text, but the schema asks for numbers."""
    if not isinstance(value, str):
        return round(value, 1)
    return json.loads(value) if re.fullmatch(r"-?(0|[1-9]\d*)(\.\d+)?", value) else value


def _as_a_reply(name: str, scenario: Scenario) -> dict[str, Any]:
    kept = {"mechanic", "room", "life", "cast", "slots", "vary", "cues", "questions"}
    fields = scenario.model_dump(include=kept, exclude_defaults=True)
    reply = Draft.parse(
        {"name": name} | with_leaves(draw_numbers(fields, stream(name)), _as_number)
    )
    return {"name": name, **reply.scenario}


@cache
def examples() -> list[dict[str, Any]]:
    """The built-in scenarios that keep to what a model may write."""
    found = []
    for name, scenario in built_in_scenarios().items():
        with suppress(ScenescapeError):
            found.append(_as_a_reply(name.partition("/")[2], scenario))
    return found


def _examples_for(task: str, key: tuple[object, ...]) -> list[dict[str, Any]]:
    """Each shows another mechanic."""
    of_task = [example for example in examples() if example["questions"][0]["task"] == task]
    by_mechanic = {example["mechanic"]: example for example in shuffled(stream(*key), of_task)}
    return list(by_mechanic.values())[:_EXAMPLES]


def _label_line(library: Library, layer: str, label: str) -> str:
    catalogue, clips = library.catalogue, library.clips[layer, label]
    notes = []
    if not any(clip.decides for clip in clips):
        notes.append("may not be varied")
    if any(clip.countable for clip in clips):
        notes.append("may be counted")
    others = sorted(library.labels - {label})
    if alikes := [other for other in others if catalogue.are_alike(label, other)]:
        notes.append(f"sounds like {', '.join(alikes)}")
    if contents := [other for other in others if catalogue.may_contain(label, other)]:
        notes.append(f"may contain {', '.join(contents)}")
    return f"- {label}: {'; '.join([catalogue.describe(label), *notes])}"


@dataclass(frozen=True)
class Prompts:
    topic: str
    library: Library
    seed: int

    def _labels(self, layer: str) -> list[str]:
        return sorted(label for own, label in self.library.clips if own == layer)

    @cached_property
    def schema(self) -> Schema:
        return draft_schema(self._labels("events"), self._labels("bed"))

    @cached_property
    def _opening(self) -> str:
        """The same for every scenario, so that a server can cache it."""
        events, beds = (
            "\n".join(_label_line(self.library, layer, label) for label in self._labels(layer))
            for layer in ("events", "bed")
        )
        return f"""\
{Path(__file__).with_name("standard.md").read_text("utf-8")}
# What is not believed

{FAULTS}
# The schema

{json.dumps(self.schema, separators=(",", ":"))}

# The sounds

Use only these labels. A listener hears each as what stands beside it, and as nothing else. Two that
sound alike cannot be set against each other, and a bed cannot go with a varied sound that it may
contain. If the topic calls for other sounds, do without them, and list them in wanted_sounds.

Events:
{events}

Beds:
{beds}
"""

    def first(self, number: int, written: Sequence[str]) -> str:
        """`written` sums up the scenarios so far, so that this one can differ from them."""
        task = TASKS[number % len(TASKS)]
        shown = _examples_for(task, (self.seed, "examples", number))
        earlier = "".join(f"\n- {summary}" for summary in written)
        return f"""\
{self._opening}
# Examples, on other topics

{chr(10).join(json.dumps(example, ensure_ascii=False) for example in shown)}

# Your scenario

The topic: {self.topic}

Write one new scenario on it, with one question, of the task {task}. Take neither situation nor
wording from the examples.{earlier and f" Also differ in situation and sounds from these:{earlier}"}

{_ONLY_JSON}"""


def repair_prompt(first: str, reply: str, problem: str) -> str:
    return f"""\
{first}

# Your last reply

{reply}

# Why it was rejected

{problem}

Mend it, or write another scenario if it cannot be mended. {_ONLY_JSON}"""
