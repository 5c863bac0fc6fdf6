"""What is said just after a sound?"""

from scenescape.common.streams import Rng, shuffled
from scenescape.questions.skills.landmarks import Landmark, spread_out
from scenescape.questions.times.subjects import Asked, Subjects, asked

_SOON_S, _LATER_S, _AROUND_S = 2.5, 2.0, 30.0


def _choices(sound: Landmark, subjects: Subjects, rng: Rng) -> list[Landmark]:
    """A phrase that begins soon after the sound ends, and then three that are clearly before the
    sound or well after that phrase. All four are from the talk around it."""
    delays = ((own, own.start - sound.end) for own in subjects.phrases)
    soon = [own for own, delay in delays if 0 <= delay <= subjects.samples(_SOON_S)]
    if not soon:
        return []
    # The very first words are often a reaction, which could be told without hearing the sound.
    answer = shuffled(rng, soon)[0]
    too_near = sound.end + subjects.samples(_SOON_S + _LATER_S)
    others = [
        own
        for own in subjects.phrases
        if own.end < sound.start or own.start > too_near
        if abs(own.start - sound.start) <= subjects.samples(_AROUND_S)
    ]
    return [answer, *spread_out(subjects.scene, others, 3, rng)]


def ask(subjects: Subjects, rng: Rng) -> Asked | None:
    for sound, which_time in shuffled(rng, subjects.occurrences_of_sounds):
        if len(marks := _choices(sound, subjects, rng)) == 4:
            text = f"Which of these is said just after you hear {sound.name}{which_time}?"
            return asked(text, (own.name for own in marks), marks[0].name, [sound, marks[0]])
    return None
