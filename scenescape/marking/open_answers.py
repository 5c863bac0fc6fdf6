"""Marking the reply to an open item. Each reader gives a score, or None if it finds no answer."""

import json
import re
from typing import Any

from scenescape.common.errors import unknown
from scenescape.format.item import OPEN_METRICS, Item
from scenescape.marking import bass_answers, bass_structure
from scenescape.marking.descriptions import mark_description
from scenescape.marking.metrics import set_f1
from scenescape.marking.quantities import stated_count, stated_moment, stated_seconds
from scenescape.marking.reply_text import MAX_CHARACTERS, named, repaired_json, unfenced

_ARTICLES = re.compile(r"(?i)\b(?:an?|the) +")


def _unwrapped(reply: str) -> Any:
    """JSON, without an object around it that only names its lists: `{"segments": […]}`."""
    given = repaired_json(reply)
    if isinstance(given, dict) and given and all(isinstance(x, list) for x in given.values()):
        return [entry for part in given.values() for entry in part]
    return given


def _listed(reply: str) -> list[str] | None:
    """From JSON, or from entries typed with semicolons or on lines of their own."""
    if isinstance(given := _unwrapped(reply), list):
        return [part for entry in given for part in str(entry).split(";")]
    parts = [part.strip(" -*•") for part in re.split(r"[;\n]", unfenced(reply[:MAX_CHARACTERS]))]
    return entries if len(entries := list(filter(None, parts))) > 1 else None


def _names_in(reply: str, item: Item) -> list[str]:
    """Those of `among` that the reply gives, in its order, with their articles or without."""
    names = {_ARTICLES.sub("", name): name for name in item.among}
    return [names[name] for name in named(_ARTICLES.sub("", reply), list(names))]


def _sections(item: Item, reply: str, truth: Any) -> float | None:
    if (sections := bass_structure.entries(_unwrapped(reply))) is None:
        return None
    if item.metric == "segments":
        return bass_structure.segmentation(json.dumps(sections), truth, full=True, strict=True)
    errors = bass_structure.lyrics_wer(json.dumps(sections), truth, full=True, strict=True)
    return 1 / (1 + (errors or 0))


def open_score(item: Item, reply: str, tolerance_s: float) -> float | None:
    truth, metric = json.loads(item.answer), item.metric
    if metric == "set_f1":
        known = {part: item.aliases.get(part, ()) for part in truth}
        return None if (given := _listed(reply)) is None else set_f1(given, known)
    if metric in ("segments", "transcript"):
        return _sections(item, reply, truth)
    if metric == "one_of":
        bare, answer, *among = (_ARTICLES.sub("", text) for text in (reply, truth, *item.among))
        return bass_answers.class_name(bare, answer, among, strict=True)
    if metric in ("pair", "ranking"):
        names = _names_in(reply, item.model_copy(update={"among": item.among or truth}))
        is_right = names == truth if metric == "ranking" else set(names) == set(truth)
        return is_right if names else None
    if metric == "description":
        return mark_description(item, reply).score
    if metric == "count":
        return None if (count := stated_count(reply)) is None else count == int(truth)
    if metric == "seconds":
        seconds = (stated_moment if item.task == "time" else stated_seconds)(reply)
        allowed_s = max(tolerance_s, item.tolerance_s or 0) + 1e-9
        return None if seconds is None else abs(seconds - truth) <= allowed_s
    raise unknown(f"metric of {item.id}", metric, OPEN_METRICS)
