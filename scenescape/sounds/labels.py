"""What labels are called, and which of them a listener could confuse."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

NOTHING = "nothing"
"""Stands for no sound where a recipe expects a label."""


@cache
def _data() -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_name("labels.yaml").read_text(encoding="utf-8"))


def names(label: str) -> list[str]:
    return _data()["names"].get(label) or [label.replace("_", " ")]


def is_known(label: str) -> bool:
    return label in _data()["names"]


def describe(label: str) -> str:
    return names(label)[0]


def is_weather(label: str) -> bool:
    return label in _data()["weather"]


@cache
def alike(label: str) -> frozenset[str]:
    """The label and those that sound like it."""
    return frozenset({label}.union(*(group for group in _data()["alike"] if label in group)))


def may_contain(bed: str, label: str) -> bool:
    return label in _data()["may_contain"].get(bed, ())


def clash(one: str, other: str) -> bool:
    """Whether having both in play would leave a listener unsure."""
    return other in alike(one) or may_contain(one, other) or may_contain(other, one)
