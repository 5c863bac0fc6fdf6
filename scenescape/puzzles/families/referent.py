"""The words say "that". Which of several sounds is meant?

`heard`: the candidates. `lines`: the remark, straight after one of them. Each option gives a
`sound`.
"""

from scenescape.common.streams import Rng
from scenescape.format.annotation import Annotation
from scenescape.format.facts import Fact
from scenescape.puzzles import asking as q
from scenescape.questions.fact_families import Family
from scenescape.questions.question import Question, who

WORDINGS = (
    "<who> reacts to just one of the sounds. Which?",
    "Which sound does <who> remark on?",
    "One remark by <who> is about a sound. What is it about?",
)


def ask(scene: Annotation, fact: Fact, rng: Rng) -> Question | None:
    meant, remark = q.sound_before(scene, fact), q.line(scene, fact.lines[0])
    answer = meant and q.answer_for(scene, fact, meant.label)
    if meant is None or not answer:
        return None
    return Question(
        "entity",
        q.wording(scene, fact, WORDINGS, rng, who=who(scene, remark)),
        q.answers(scene, fact),
        answer,
        requires={"speech": 4, "events": len(q.sounds(scene, fact.heard))},
        evidence=[meant.id, remark.id],
    )


FAMILY = Family(ask, "entity", heard=2, lines=1, options=4, fields=("sound",))
