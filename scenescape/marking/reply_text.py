"""Reading data out of a model's text. It is parsed, never executed; what cannot be read is None."""

import ast
import re
import warnings
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

import json_repair

MAX_CHARACTERS = 100_000
_MAX_DEPTH = 8
"""Repairing takes time in proportion to length times depth."""
_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_NUMBER = r"[0-9]+(?:\.[0-9]+)?"


def after_thinking(reply: str) -> str:
    """What follows a reasoning block. One that is never closed leaves nothing."""
    text = re.split(r"(?i)</think(?:ing)?>|<\|end_of_thought\|>|\[/think\]|◁/think▷", reply)[-1]
    text = re.split(r"(?i)<think(?:ing)?>|<\|begin_of_thought\|>|\[think\]|◁think▷", text)[0]
    return re.sub(r"<\|\w{1,30}\|>", " ", text).strip()


def unfenced(reply: str) -> str:
    return re.sub(r"^```\w*|```$", "", reply.strip()).strip()


def _is_tame(text: str) -> bool:
    steps = (1 if mark in "[{" else -1 for mark in re.findall(r"[\[\]{}]", text[:MAX_CHARACTERS]))
    depths = accumulate(steps, lambda depth, step: max(depth + step, 0), initial=0)
    return len(text) <= MAX_CHARACTERS and max(depths) <= _MAX_DEPTH


def repaired_json(reply: str) -> Any:
    try:
        return json_repair.loads(unfenced(reply)) if _is_tame(reply) else None
    except Exception:  # It raises many kinds, on text that is nothing like JSON.
        return None


def literal(text: str) -> Any:
    """The value of a Python literal."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.literal_eval(text.strip()) if _is_tame(text) else None
    except Exception:
        return None


def seconds(value: object) -> float | None:
    """A number, or text such as `85.5` or `1:25.5`."""
    text = str(value).strip() if isinstance(value, str | int | float) else ""
    if not re.fullmatch(r"(?:[0-9]{1,9}:){0,2}-?[0-9]{1,9}(?:\.[0-9]*)?(?:e-[0-9]+)?", text):
        return None
    return sum(float(part) * 60**place for place, part in enumerate(reversed(text.split(":"))))


def last_number(reply: str, clock: bool = False) -> float | None:
    """With `clock`, 1:25 is one number. A word counts only if it is the whole reply."""
    if (word := reply.strip().lower()) in _WORDS:
        return _WORDS.index(word)
    pattern = rf"(?:[0-9]{{1,3}}:){{0,2}}{_NUMBER}" if clock else _NUMBER
    found = re.findall(pattern, reply[-MAX_CHARACTERS:])
    return seconds(found[-1]) if found else None


def named(reply: str, names: Sequence[str]) -> list[str]:
    """The names that stand in the text as whole words, by first mention. The longest match wins."""
    ordered = sorted(names, key=len, reverse=True)
    pattern = "|".join(f"({re.escape(name)})" for name in ordered)
    matches = re.finditer(rf"(?<!\w)(?:{pattern})(?!\w)", reply, re.IGNORECASE) if names else ()
    return list(dict.fromkeys(ordered[(match.lastindex or 1) - 1] for match in matches))
