"""Distributions, which may stand wherever a recipe has a number."""

import math
from typing import Any

from scenescape.common.errors import ScenescapeError
from scenescape.common.streams import Rng, pick, stream

_FORMS = {
    "uniform": ((2,), "[low, high]"),
    "normal": ((2, 4), "[mean, deviation] or [mean, deviation, low, high]"),
}


def _sample(kind: str, given: Any, rng: Rng) -> float:
    sizes, form = _FORMS[kind]
    try:
        values = [float(value) for value in given] if isinstance(given, list) else []
    except (TypeError, ValueError):
        values = []
    bounds = values if kind == "uniform" else values[2:]
    is_valid = len(values) in sizes and all(map(math.isfinite, values)) and bounds == sorted(bounds)
    if not is_valid or (kind == "normal" and values[1] < 0):
        raise ScenescapeError(f"{kind} takes {form}, not {given!r}")
    if kind == "uniform":
        return round(rng.uniform(values[0], values[1]), 3)
    value = rng.normal(values[0], values[1])
    return round(min(max(value, bounds[0]), bounds[1]) if bounds else value, 3)


def draw_numbers(node: Any, rng: Rng) -> Any:
    """A copy of part of a recipe, with a value drawn for every distribution in it."""
    if isinstance(node, list):
        return [draw_numbers(value, rng) for value in node]
    if not isinstance(node, dict):
        return node
    if list(node) == ["choice"]:
        if not (isinstance(node["choice"], list) and node["choice"]):
            raise ScenescapeError(f"choice takes a list of values, not {node['choice']!r}")
        return draw_numbers(pick(rng, node["choice"]), rng)
    if len(node) == 1 and (kind := next(iter(node))) in _FORMS:
        return _sample(kind, node[kind], rng)
    return {key: draw_numbers(value, rng) for key, value in node.items()}


def _has_distribution(node: Any) -> bool:
    if isinstance(node, dict):
        return bool(node.keys() & {"choice", *_FORMS}) or _has_distribution([*node.values()])
    return isinstance(node, list) and any(map(_has_distribution, node))


def drawn_from_own_stream(node: Any, *key: object) -> Any:
    """A part of a recipe with its distributions drawn from the random stream that `key` names."""
    return draw_numbers(node, stream(*key)) if _has_distribution(node) else node
