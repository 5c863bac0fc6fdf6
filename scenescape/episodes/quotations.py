"""Choosing the words by which a question points to a conversation."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scenescape.format.annotation import Annotation, SpeechSource
from scenescape.questions.audible import THRESHOLD_DB

_FEWEST_WORDS, _MOST_WORDS = 3, 10
_ENOUGH_LETTERS = 24
"""A quotation as long as this is hardly mistaken for another."""


class Quotation(NamedTuple):
    text: str
    line: str
    """The id of the line that has it."""


def bare(text: str) -> str:
    """A text's words as they are compared: with no case and no marks, and a space round each."""
    words = re.findall(r"[^\W_]+", text.casefold())
    return f" {' '.join(words)} "


def _runs(line: SpeechSource) -> Iterator[tuple[str, bool]]:
    """Each run of a line's words that stays within a sentence, and whether it is all of that."""
    for sentence in re.split(r"(?<=[.!?])\s+", line.text):
        words = sentence.split()
        for length in range(_FEWEST_WORDS, min(len(words), _MOST_WORDS) + 1):
            for at in range(len(words) - length + 1):
                yield " ".join(words[at : at + length]).rstrip(".,;:—"), length == len(words)


def _candidates(scene: Annotation, start: int, end: int) -> dict[Quotation, tuple[int, ...]]:
    """The possible quotations from one version's lines in a span, each with its merits."""
    found: dict[Quotation, tuple[int, ...]] = {}
    sources = scene.sources + scene.muted
    events = [x for x in sources if x.layer == "events" and not x.is_life]
    varied = {x for ids in scene.variation.sources.values() for x in ids} if scene.variation else ()
    for line in sources:
        if isinstance(line, SpeechSource) and start <= line.emitted < end:
            is_near = line.where is None and line.via in (None, "phone")
            is_uncovered = not any(x.start < line.end and line.start < x.end for x in events)
            is_audible = line.audibility_db >= THRESHOLD_DB["speech"]
            merits = (is_audible, is_near, is_uncovered, line.id not in varied)
            for text, is_sentence in _runs(line):
                is_long = len(text) >= _ENOUGH_LETTERS
                found[Quotation(text, line.id)] = (*merits, is_long, is_sentence, len(text))
    return found


def quotations_from(versions: Sequence[Annotation], start: int, end: int) -> list[Quotation]:
    """The runs of words that one line has in every version, within a span, with the best first."""
    first, *others = (_candidates(scene, start, end) for scene in versions)
    shared = [quotation for quotation in first if all(quotation in own for own in others)]
    return sorted(shared, key=lambda x: min(own[x] for own in (first, *others)), reverse=True)
