"""Which of four things is heard first, second, third or last?"""

from collections.abc import Sequence

from scenescape.common.streams import Rng, shuffled
from scenescape.format.annotation import Annotation
from scenescape.questions.question import Question
from scenescape.questions.skills.landmarks import (
    Landmark,
    around,
    clear_events,
    question,
    spread_out,
)

_PLACES = ("first", "second", "third", "last")


def _event_among_words(scene: Annotation, rng: Rng) -> list[Landmark]:
    """The event is as likely to have each of the four places."""
    for event in shuffled(rng, clear_events(scene)):
        before, after = (spread_out(scene, side, 3, rng) for side in around(scene, event))
        if len(before) == len(after) == 3:
            place = int(rng.integers(4))
            return [*shuffled(rng, before)[:place], event, *shuffled(rng, after)[: 3 - place]]
    return []


def named(mark: Landmark) -> str:
    return f"the word {mark.name}" if mark.source.layer == "speech" else mark.name


def ask(scene: Annotation, twins: Sequence[Annotation], rng: Rng) -> Question | None:
    marks = spread_out(scene, clear_events(scene), 4, rng)
    if len(marks) < 4:
        marks = _event_among_words(scene, rng)
    if len(marks) < 4:
        return None
    names, place = [*map(named, sorted(marks, key=lambda m: m.start))], int(rng.integers(4))
    return question(f"Of these four, which is heard {_PLACES[place]}?", names, names[place], marks)
