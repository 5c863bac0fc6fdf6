"""Segmentation and lyrics. Each function gives a row's value, or None to leave it out."""

import re
from collections import Counter
from itertools import zip_longest
from statistics import fmean
from typing import Any

from scenescape.marking.metrics import Span, span_iou
from scenescape.marking.reply_text import MAX_CHARACTERS, repaired_json, seconds, unfenced
from scenescape.speech.asr import plain_words, word_errors

Sections = list[dict[str, Any]]


def entries(data: Any) -> Sections | None:
    """A dict counts as a list of one."""
    data = [data] if isinstance(data, dict) else data
    return [entry for entry in data if isinstance(entry, dict)] if isinstance(data, list) else None


def spans(sections: Sections, full: bool, named: bool) -> list[Span] | None:
    """None if a time cannot be read."""
    found = []
    for entry in sections:
        if entry.keys() >= ({"start", "end", "section"} if full else {"start", "end"}):
            start, end = seconds(entry["start"]), seconds(entry["end"])
            if start is None or end is None:
                return None
            name = re.sub(r"[\d\s]", "", str(entry["section"]).lower()) if named else ""
            found.append((name, start, end))
    return found


def segmentation(reply: str | None, truth: Sections, full: bool, strict: bool) -> float | None:
    given = [] if reply is None else entries(repaired_json(reply))
    if given is None:
        return 0.0 if strict else None
    named = full and strict
    return span_iou(spans(given, full, named) or [], spans(truth, full, named) or [])


def _sung(sections: Sections, strict: bool) -> list[tuple[str, list[str]]]:
    def words(text: Any) -> list[str]:
        text = " ".join(map(str, text)) if isinstance(text, list) else str(text or "")
        return plain_words(text) if strict else text.lower().split()

    return [(str(entry.get("section") or ""), words(entry.get("lyrics"))) for entry in sections]


def _numbered(names: list[str]) -> list[str]:
    """A name that comes more than once gets its running number."""
    bare = [re.sub(r"[^a-z-]", "", re.sub(r"^(1st|2nd|3rd) ", "", n.lower())) for n in names]
    counts, seen, result = Counter(bare), Counter[str](), []
    for name, plain in zip(names, bare):
        seen[plain] += 1
        result.append(f"{plain}{seen[plain]}" if counts[plain] > 1 else name)
    return result


def _by_name(names: list[str], texts: list[list[str]]) -> dict[str, list[str]]:
    return {re.sub(r"[^a-z0-9 -]", "", name.lower()): text for name, text in zip(names, texts)}


def lyrics_wer(reply: str | None, truth: Sections, full: bool, strict: bool) -> float | None:
    if reply is None and not strict:
        return None
    text = (reply or "")[:MAX_CHARACTERS]
    given = _sung(entries(repaired_json(text)) or [{"lyrics": unfenced(text)}], strict)
    true = _sung(truth, strict)
    heard, sung = [words for _, words in given], [words for _, words in true]
    if full:
        ours = _by_name(_numbered([name for name, _ in given]), heard)
        theirs = _by_name([name for name, _ in true], sung)
        pairs = [(theirs.get(name, []), ours.get(name, [])) for name in theirs | ours]
    elif strict:
        pairs = list(zip_longest(sung, heard[: len(sung)], fillvalue=[]))
    else:
        pairs = list(zip(sung, heard))
    errors = [word_errors(*pair) for pair in pairs]
    if strict:
        return sum(errors) / max(sum(len(words) for words, _ in pairs), 1)
    return fmean(wrong / max(len(words), 1) for wrong, (words, _) in zip(errors, pairs))
