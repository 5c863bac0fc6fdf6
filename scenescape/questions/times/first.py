"""Which of four sounds, or of four words, comes first?"""

from scenescape.common.streams import Rng
from scenescape.questions.skills.landmarks import spread_out
from scenescape.questions.skills.order import named
from scenescape.questions.times.subjects import Asked, Subjects, asked


def ask(subjects: Subjects, rng: Rng) -> Asked | None:
    """The four are of one kind, and each comes once: what comes often is likelier to come early."""
    for kind in (subjects.sounds, subjects.words)[int(rng.integers(2)) :]:
        marks = spread_out(subjects.scene, [own[0] for own in kind if len(own) == 1], 4, rng)
        if len(marks) == 4:
            answer = named(min(marks, key=lambda mark: mark.start))
            return asked("Which of these is heard first?", map(named, marks), answer, marks)
    return None
