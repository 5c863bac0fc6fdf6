"""When does a sound or a phrase come?"""

import json

from scenescape.common.streams import Rng
from scenescape.format.annotation import Annotation
from scenescape.questions.times.subjects import Asked, Occurrence, Subjects, asked

_HOW = "Give the time from the start of the recording, in seconds or as minutes:seconds."
_NEAR = 0.05
"""The share of the recording within which a sound counts as being at a drawn moment."""


def tolerance_s(scene: Annotation) -> float:
    """How far off a right reply may be."""
    return 2.0 if scene.conversations else 1.0


def ask(subjects: Subjects, rng: Rng) -> Asked | None:
    """The moment is drawn first, so that answers are spread over the recording. A sound is taken
    if one comes near it, and otherwise the nearest phrase."""
    scene = subjects.scene
    moment, sounds = rng.uniform(0, scene.num_samples), subjects.occurrences_of_sounds
    near = [own for own in sounds if abs(own.mark.start - moment) <= _NEAR * scene.num_samples]
    possible = near or [Occurrence(mark, "") for mark in subjects.phrases] or sounds
    if not possible:
        return None
    mark, which_time = min(possible, key=lambda own: abs(own.mark.start - moment))
    text = f"When does the sound of {mark.name} begin{which_time}?"
    if mark.source.layer == "speech":
        text = f"When does someone begin to say {mark.name}?"
    answer = json.dumps(round(mark.start / scene.sample_rate, 1))
    return asked(f"{text} {_HOW}", None, answer, [mark])
