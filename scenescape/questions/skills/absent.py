"""Which sound is not heard?"""

from collections.abc import Sequence

from scenescape.common.streams import Rng, pick, shuffled
from scenescape.format.annotation import Annotation, SpeechSource
from scenescape.format.layers import Layer
from scenescape.questions.decoy_sounds import absent_sounds
from scenescape.questions.quartets import other_version
from scenescape.questions.question import Question
from scenescape.questions.skills.landmarks import (
    Landmark,
    clear_events,
    is_clear,
    long_words,
    question,
)
from scenescape.sounds.labels import catalogue_of


def _only_in(scene: Annotation, other: Annotation, layer: Layer) -> list[Landmark]:
    if layer == "speech":
        said = " ".join(word.text.lower() for line in other.speech for word in line.words)
        # A word must not share its stem with one that is said, as "closed" does with "closes".
        return [mark for mark in long_words(scene) if mark.name.strip("“”")[:4] not in said]
    clash, theirs = catalogue_of(scene).clash, other.events + other.beds
    return [
        Landmark(sound.description, sound.start, sound.end, sound)
        for sound in scene.events + scene.beds
        if sound.layer == layer and is_clear(sound)
        if not any(clash(sound.label, rival.label) for rival in theirs)
    ]


def _lacks(mark: Landmark) -> str:
    if isinstance(mark.source, SpeechSource):
        return f"nobody says the word {mark.name}"
    return f"there is no sound of {mark.name}"


def _of_a_quartet(scene: Annotation, twins: Sequence[Annotation], rng: Rng) -> Question | None:
    """What is absent is what another version has, which is as likely to have been the original."""
    assert scene.quartet is not None
    pairs = []
    for layer in sorted(scene.quartet.layers.values()):
        if layer in ("voice", "broadcast"):  # Each shares its stem with the words.
            return None
        other = other_version(scene, twins, layer)
        heard, unheard = _only_in(scene, other, layer), _only_in(other, scene, layer)
        if not (heard and unheard):
            return None
        pairs.append((pick(rng, heard), pick(rng, unheard)))
    choices = [f"{_lacks(one)}, and {_lacks(other)}" for one in pairs[0] for other in pairs[1]]
    text = "Which of these is true of the recording?"
    return question(text, choices, choices[-1], (heard for heard, _ in pairs))


def ask(scene: Annotation, twins: Sequence[Annotation], rng: Rng) -> Question | None:
    if scene.quartet and len(twins) == 3:
        return _of_a_quartet(scene, twins, rng)
    heard = shuffled(rng, clear_events(scene))[:3]
    in_twins = [mark.name for twin in twins for mark in _only_in(twin, scene, "events")]
    # A sound from the general list would stand out from those that an author chose for a place.
    if len(heard) < 3 or scene.quartet or (twins and not in_twins):
        return None
    absent = (in_twins or absent_sounds([scene], "events", rng))[0]
    names = [absent, *(mark.name for mark in heard)]
    return question("Which of these is not heard?", names, absent, heard)
