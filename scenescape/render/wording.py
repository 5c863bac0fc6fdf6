"""A line's text as it is annotated, with its entities and any spoken form that its author gave."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from scenescape.common.errors import ScenescapeError, excerpt
from scenescape.format.annotation import CUT_MARK, Reading
from scenescape.script.cues import Line, Mark, phrase_pattern
from scenescape.speech.text import Token


@dataclass(frozen=True)
class Mention:
    """An entity in a line, as a range of its words."""

    kind: str
    text: str
    first: int
    last: int


def tidied(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def _span(mark: Mark, text: str) -> tuple[int, int]:
    """Where a slot's value starts and ends in a line's text, once its spaces have been tidied."""
    return len(tidied(text[: mark.start] + "x")) - 1, len(tidied(text[: mark.end]))


def cut_text(text: str, word: str, tokens: Sequence[Token]) -> str:
    """A line's text up to the word after which it is cut off. `tokens` are the whole line's.

    If the word stands only within a longer one, the text keeps all of that, as the audio does.
    """
    if not re.search(phrase_pattern(word), text):
        raise ScenescapeError(f"cut_after: {word!r} is not in the line {excerpt(text)}")
    last = tokens[words_of(word, text, tokens)[0][1]]
    return text[: last.end].rstrip(". ") + CUT_MARK


def _places_of(phrase: str, text: str) -> list[tuple[int, int]]:
    """Where a phrase stands in a text.

    A place where it is part of something longer, as 4 is of 4:30, counts only if there is no other.
    """
    places = [found.span() for found in re.finditer(phrase_pattern(phrase), text)]
    whole = [
        (start, end)
        for start, end in places
        if not re.search(r"(?:\w['’]|\d[.,:/])$", text[:start])
        and not re.match(r"['’](?!s\b)\w|[.,:/]\d", text[end:])
    ]
    return whole or places


def _where_it_differs(text: str, spoken: str) -> list[Reading]:
    """One reading for each stretch of a line's text that its author's spoken form says otherwise.

    Words that both forms share keep their own places, so that entities and `on` can find them.
    """
    written, said = list(re.finditer(r"\S+", text)), spoken.split()
    matcher = SequenceMatcher(None, [word[0] for word in written], said, autojunk=False)
    changes = [change[1:] for change in matcher.get_opcodes() if change[0] != "equal"]
    if not written or any(first == last for first, last, _, _ in changes):
        # Words were added, which have no characters of their own.
        return _as_one(written, said, text)
    return [
        Reading(
            start=written[first].start(),
            end=written[last - 1].end(),
            spoken=" ".join(said[begin:end]),
        )
        for first, last, begin, end in changes
    ]


def _as_one(written: Sequence[re.Match[str]], said: Sequence[str], text: str) -> list[Reading]:
    """A single reading that covers a line from the first word that is spoken otherwise to the
    last."""
    shared = min(len(written), len(said)) - 1
    head = next((i for i in range(shared) if written[i][0] != said[i]), shared)
    tail = next(
        (i for i in range(shared - head) if written[-1 - i][0] != said[-1 - i]), shared - head
    )
    if shared < 0:
        return [Reading(start=0, end=len(text), spoken=" ".join(said))]
    spoken = " ".join(said[head : len(said) - tail])
    return [Reading(start=written[head].start(), end=written[-1 - tail].end(), spoken=spoken)]


def readings_of(cue: Line) -> tuple[Reading, ...]:
    """The stretches of a line's text for which its author gave a spoken form, in order.

    Where they overlap, the line's own spoken form wins over that of a slot.
    """
    text = tidied(cue.text)
    if isinstance(cue.spoken, str):
        return tuple(_where_it_differs(text, tidied(cue.spoken)))
    given = [
        (place, spoken)
        for phrase, spoken in (cue.spoken or {}).items()
        for place in _places_of(phrase, text)
    ]
    given += [(_span(mark, cue.text), mark.spoken) for mark in cue.marks if mark.spoken]
    readings: list[Reading] = []
    for (start, end), spoken in given:
        if re.match(r"['’]s\b", text[end:]):
            end, spoken = end + 2, f"{spoken}'s"
        elif re.match(r"\. [a-z]", text[end:]) or (text[end : end + 2] == ". " and end - start < 4):
            end += 1  # An abbreviation's own full stop.
        if not any(start < other.end and end > other.start for other in readings):
            readings.append(Reading(start=start, end=end, spoken=tidied(spoken)))
    return tuple(sorted(readings, key=lambda reading: reading.start))


def _words_at(start: int, end: int, tokens: Sequence[Token]) -> list[int]:
    return [i for i, token in enumerate(tokens) if token.start < end and token.end > start]


def words_of(phrase: str, text: str, tokens: Sequence[Token]) -> list[tuple[int, int]]:
    """The first and last spoken word of each place where a phrase stands in a line.

    A place where it is part of something longer, as 4 is of 4:30, counts only if there is no other.
    """
    whole: list[tuple[int, int]] = []
    partial: list[tuple[int, int]] = []
    for match in re.finditer(phrase_pattern(phrase), text):
        if inside := _words_at(*match.span(), tokens):
            around = (
                text[tokens[inside[0]].start : match.start()]
                + text[match.end() : tokens[inside[-1]].end]
            )
            is_whole = around.strip(".,!?;:") in ("", "'s", "’s")
            (whole if is_whole else partial).append((inside[0], inside[-1]))
    if not (whole or partial):
        raise ScenescapeError(f"{phrase!r} is not in the line {excerpt(text)}")
    return whole or partial


def mentions_of(cue: Line, tokens: Sequence[Token], spoken: int) -> tuple[Mention, ...]:
    """The entities in a line, each as a range of its spoken words.

    `tokens` are the whole line's, of which the first `spoken` are said before any cut. An entity
    that is not said in full is left out.
    """
    mentions = [
        Mention(kind, phrase, first, last)
        for phrase, kind in cue.entities.items()
        for first, last in words_of(phrase, tidied(cue.text), tokens)
    ]
    for mark in cue.marks:
        start, end = _span(mark, cue.text)
        inside = _words_at(start, end, tokens)
        if mark.entity and inside and mark.text not in cue.entities:
            mentions.append(Mention(mark.entity, mark.text, inside[0], inside[-1]))
    said = (mention for mention in mentions if mention.last < spoken)
    return tuple(sorted(said, key=lambda mention: mention.first))
