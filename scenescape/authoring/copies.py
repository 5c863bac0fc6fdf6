"""Telling whether a scenario is a near copy of another, by the words that they share."""

import re
from collections.abc import Mapping
from functools import cache
from itertools import pairwise

from scenescape.recipe.entries import leaves
from scenescape.recipe.recipes import YamlRecipe, open_recipes
from scenescape.recipe.schema import Scenario
from scenescape.recipe.slots import REFERENCE, strings

NEAR_COPY = 0.5
"""The share of the shorter one's pairs of words. No two built-in scenarios come near it."""
Wording = frozenset[tuple[str, str]]


@cache
def built_in_scenarios() -> dict[str, Scenario]:
    return {
        f"{recipe.name}/{name}": scenario
        for recipe in open_recipes("all")
        if isinstance(recipe, YamlRecipe)
        for name, scenario in recipe.scenarios.items()
    }


def wording_of(scenario: Scenario) -> Wording:
    """The pairs of neighbouring words in its lines and answers. Every slot counts as one word."""
    speech = {*(scenario.cast or {}), "text"}
    lines = [entry[key] for entry in leaves(scenario.cues) for key in entry.keys() & speech]
    answers = [question.get("answers") for question in scenario.questions]
    texts = (
        REFERENCE.sub("_", text).casefold() for text in strings([lines, answers, scenario.vary])
    )
    return frozenset(pair for text in texts for pair in pairwise(re.findall(r"[\w']+", text)))


def wording_overlap(one: Wording, other: Wording) -> float:
    return len(one & other) / max(min(len(one), len(other)), 1)


def find_original(wording: Wording, others: Mapping[str, Wording]) -> str | None:
    copied = (
        name for name, other in others.items() if wording_overlap(wording, other) >= NEAR_COPY
    )
    return next(copied, None)
