"""Which way does a source move?"""

from collections.abc import Sequence

from scenescape.common.streams import Rng, shuffled
from scenescape.format.annotation import Annotation
from scenescape.questions.question import Question
from scenescape.questions.sides import sides_of
from scenescape.questions.skills.landmarks import Landmark, clear_events, long_words, question
from scenescape.questions.timeline import movement

_WAYS = ("from left to right", "from right to left", "coming closer", "moving away")


def _way_of(scene: Annotation, mark: Landmark) -> str | None:
    """None unless just one of the choices is true of it."""
    sides, ways = sides_of(scene, mark.source), {movement(mark.source)}
    if len(sides) == 2:
        ways.add(f"from {sides[0]} to {sides[1]}")
    true = [way for way in _WAYS if way in ways]
    return true[0] if len(true) == 1 and len(sides) <= 2 else None


def ask(scene: Annotation, twins: Sequence[Annotation], rng: Rng) -> Question | None:
    if len(scene.mic.offsets) == 1:
        return None
    for mark in shuffled(rng, [*clear_events(scene), *long_words(scene)]):
        if way := _way_of(scene, mark):
            if mark.source.layer == "events":
                text = f"Listen for {mark.name}. How is it moving?"
            else:
                text = f"Listen for the line with the word {mark.name}. How is its speaker moving?"
            return question(text, _WAYS, way, [mark])
    return None
