"""On which side is each of two sources?"""

from collections.abc import Sequence
from itertools import permutations, product

from scenescape.common.streams import Rng, shuffled
from scenescape.format.annotation import Annotation
from scenescape.questions.question import Question
from scenescape.questions.sides import sides_of
from scenescape.questions.skills.landmarks import Landmark, clear_events, long_words, question


def _is_unrelated(one: Landmark, other: Landmark) -> bool:
    """Two sources that a script has placed are too often on opposite sides."""
    first, second = one.source, other.source
    if first.layer == "speech" and second.layer == "speech" and first.speaker == second.speaker:
        return False
    return first is not second and not (first.side and second.side)


def ask(scene: Annotation, twins: Sequence[Annotation], rng: Rng) -> Question | None:
    words = {mark.source.id: mark for mark in shuffled(rng, long_words(scene))}
    marks = [*shuffled(rng, clear_events(scene)), *words.values()]
    aside = [mark for mark in marks if len(sides_of(scene, mark.source)) == 1]
    pair = next((pair for pair in permutations(aside, 2) if _is_unrelated(*pair)), None)
    if pair is None:
        return None
    one, other = (m.name if m.source.layer == "events" else f"the word {m.name}" for m in pair)
    choices = {
        (first, second): f"{one} on the {first}, and {other} on the {second}"
        for first, second in product(("left", "right"), repeat=2)
    }
    first, second = (sides_of(scene, mark.source)[0] for mark in pair)
    return question(
        "On which side do you hear each?", choices.values(), choices[first, second], pair
    )
