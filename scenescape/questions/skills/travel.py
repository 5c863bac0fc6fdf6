"""Which way does a source move?"""

from collections.abc import Sequence

from scenescape.acoustics.mics import tells_sides
from scenescape.common.streams import Rng, pick, shuffled
from scenescape.format.annotation import Annotation
from scenescape.questions.as_text import movement
from scenescape.questions.question import Question
from scenescape.questions.sides import sides_of
from scenescape.questions.skills.landmarks import (
    Landmark,
    around,
    clear_events,
    long_words,
    question,
)

_OPPOSITES = (("from left to right", "from right to left"), ("coming closer", "moving away"))


def _way_of(scene: Annotation, mark: Landmark) -> str | None:
    sides = sides_of(scene, mark.source)
    return f"from {sides[0]} to {sides[1]}" if len(sides) == 2 else movement(scene, mark.source)


def ask(scene: Annotation, twins: Sequence[Annotation], rng: Rng) -> Question | None:
    """A recipe may have only crossings, so a way is set against its opposite alone, and the two
    are crossed with a time."""
    if not tells_sides(scene.mic):
        return None
    for mark in shuffled(rng, [*clear_events(scene), *long_words(scene)]):
        way, source = _way_of(scene, mark), mark.source
        ways = next((pair for pair in _OPPOSITES if way in pair), None)
        earlier, later = around(scene, Landmark(mark.name, source.start, source.end, source))
        if not (way and ways and earlier and later):
            continue
        order, words = pick(rng, [("after", pick(rng, earlier)), ("before", pick(rng, later))])
        subject = mark.name if source.layer == "events" else f"the line with the word {mark.name}"
        choices = {
            (either, when): f"{either}, {when} the word {words.name}"
            for either in ways
            for when in ("before", "after")
        }
        text = f"Listen for {subject}. Which way is the movement, and when?"
        return question(text, choices.values(), choices[way, order], [mark, words])
    return None
