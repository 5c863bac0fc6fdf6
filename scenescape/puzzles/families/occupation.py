"""A speaker owns up to one of several sounds, in words that fit any job. Which job is it?

`heard`: the sounds of work. `lines`: the line that owns one, straight after it. Each option
gives a `sound`, and the job as its `answer`.
"""

from scenescape.common.streams import Rng
from scenescape.format.annotation import Annotation
from scenescape.format.facts import Fact
from scenescape.puzzles import asking as q
from scenescape.questions.fact_families import Family
from scenescape.questions.question import Question, who

WORDINGS = (
    "What is <who>'s job most likely to be?",
    "Which job best fits <who>?",
    "Judging by the recording, what is <who> most likely to be?",
    "Going by the sounds and the talk, what does <who> work as?",
)


def ask(scene: Annotation, fact: Fact, rng: Rng) -> Question | None:
    owned, owning = q.sound_before(scene, fact), q.line(scene, fact.lines[0])
    answer = owned and q.answer_for(scene, fact, owned.label)
    if owned is None or not answer:
        return None
    return Question(
        "role",
        q.wording(scene, fact, WORDINGS, rng, who=who(scene, owning)),
        q.answers(scene, fact),
        answer,
        requires={"speech": 4, "events": len(q.sounds(scene, fact.heard))},
        evidence=[owned.id, owning.id],
    )


FAMILY = Family(ask, "role", heard=2, lines=1, options=4, fields=("sound", "answer"))
