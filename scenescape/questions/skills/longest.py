"""Which of four things lasts longest?"""

import re
from collections.abc import Sequence
from itertools import combinations

from scenescape.common.streams import Rng, shuffled
from scenescape.format.annotation import Annotation, SoundSource
from scenescape.questions.bass_style import MARGIN, MARGIN_S
from scenescape.questions.question import Question
from scenescape.questions.skills.landmarks import (
    Landmark,
    clear_events,
    long_words,
    question,
)

_MOST_PHRASES = 100


def _outlasts(scene: Annotation, one: Landmark, other: Landmark) -> bool:
    """A sound that dies away under the talk is sure to be heard only while it is in the clear."""
    long_s, short_s = ((mark.end - mark.start) / scene.sample_rate for mark in (one, other))
    if isinstance(one.source, SoundSource) and one.source.clear_s is not None:
        long_s = min(long_s, one.source.clear_s)
    return long_s >= max(MARGIN * short_s, short_s + MARGIN_S)


def _stretches(scene: Annotation, rng: Rng) -> list[Landmark]:
    """Of a line, from one word to another. Their names do not show how much lies between."""
    words = sorted(shuffled(rng, long_words(scene))[:_MOST_PHRASES], key=lambda mark: mark.start)
    return [
        Landmark(f"the talk from {one.name} to {other.name}", one.start, other.end, one.source)
        for one, other in combinations(words, 2)
        if one.source is other.source
    ]


def _quoted(mark: Landmark) -> set[str]:
    return set(re.findall("“.*?”", mark.name)) or {mark.name}


def _against(scene: Annotation, marks: list[Landmark], others: list[Landmark]) -> list[Landmark]:
    """Filled up to four with others that the first outlasts, and that share no word with any."""
    for other in others:
        is_new = all(_quoted(mark).isdisjoint(_quoted(other)) for mark in marks)
        if len(marks) < 4 and is_new and _outlasts(scene, marks[0], other):
            marks = [*marks, other]
    return marks if len(marks) == 4 else []


def _event_among_words(scene: Annotation, event: Landmark, rng: Rng) -> list[Landmark]:
    stretches = shuffled(rng, _stretches(scene, rng))
    longer = [stretch for stretch in stretches if _outlasts(scene, stretch, event)]
    event_wins = _against(scene, [event], stretches)
    words_win = longer and _against(scene, [longer[0], event], stretches)
    if not (event_wins and words_win):
        return []
    return event_wins if rng.random() < 1 / 4 else words_win


def ask(scene: Annotation, twins: Sequence[Annotation], rng: Rng) -> Question | None:
    events = shuffled(rng, clear_events(scene))
    only_sounds = (_against(scene, [event], events) for event in events)
    with_words = (_event_among_words(scene, event, rng) for event in events)
    if not (marks := next(filter(None, only_sounds), None) or next(filter(None, with_words), None)):
        return None
    return question("Which of these lasts longest?", (m.name for m in marks), marks[0].name, marks)
