"""Genes and artists. Each function says whether a reply is right, or None if it cannot be read."""

import re
from collections.abc import Sequence

from scenescape.marking.reply_text import last_number, literal, named


def single(reply: str, answer: str, choices: Sequence[str], strict: bool) -> bool | None:
    if strict:
        found = named(reply, [*choices, answer])
        return found[0].lower() == answer.lower() if len(found) == 1 else None
    value = literal(reply)
    if isinstance(value, int) and 1 <= value <= len(choices):
        reply = choices[value - 1]
    return answer.lower() in reply.lower()


def _picked(reply: str, choices: Sequence[str]) -> list[str]:
    """A list's entries, or the choices that a text contains, by first mention."""
    text = reply.lower()
    if isinstance(value := literal(text), list | tuple):
        return [entry.strip() if isinstance(entry, str) else "" for entry in value]
    return sorted({choice.lower() for choice in choices if choice.lower() in text}, key=text.find)


def pair(reply: str, answer: Sequence[str], choices: Sequence[str]) -> bool | None:
    picked = _picked(reply, [*choices, *answer])
    return sorted(picked) == sorted(name.lower() for name in answer) if picked else None


def ranking(reply: str, answer: Sequence[str]) -> bool | None:
    picked = _picked(reply, answer)
    return picked == [name.lower() for name in answer] if picked else None


def count(reply: str, answer: float) -> bool | None:
    number = last_number(reply)
    return None if number is None else int(number) == int(answer)


def time(reply: str, answer: float, tolerance_s: float, strict: bool) -> bool | None:
    number = last_number(reply, clock=strict)
    return None if number is None else abs(number - answer) <= tolerance_s + 1e-9


def class_name(reply: str, answer: str, classes: Sequence[str], strict: bool) -> bool | None:
    def plain(text: str) -> str:
        return re.sub(r"[^a-z ]", "", text.lower()).strip()

    if not strict or plain(reply) == plain(answer):
        return plain(reply) == plain(answer)
    found = named(reply, [*classes, answer])
    if len(found) != 1 or re.search(
        rf"(?i)(?:\bnot|n't) (?:an? |the )?{re.escape(found[0])}", reply
    ):
        return None
    return found[0].lower() == answer.lower()
