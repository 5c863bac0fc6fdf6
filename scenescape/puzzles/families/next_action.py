"""The words say what follows from each of several sounds. Which one came?

`heard`: the signals. Each option gives an `answer`; those that a `line` states also give their
`sound`, which may be `nothing`.
"""

from scenescape.common.streams import Rng
from scenescape.format.annotation import Annotation
from scenescape.format.facts import Fact
from scenescape.puzzles import asking as q
from scenescape.questions.fact_families import Family
from scenescape.questions.question import Question, who
from scenescape.script.catalogue import NOTHING

NEXT = (
    "What will <who> do next?",
    "Going by the plan, what does <who> do now?",
    "Given how things turn out, what is <who> going to do?",
    "If <who> sticks to the plan, what will they do next?",
)
FIRST = (
    "Taking the signals in the order they come, what will <who> do first?",
    "What should <who> do in response to the first signal that is heard?",
    "If each signal is acted on as it comes, what does <who> do first?",
)


def ask(scene: Annotation, fact: Fact, rng: Rng) -> Question | None:
    came, rules = q.sounds(scene, fact.heard), q.stated(fact)
    answer = q.answer_for(scene, fact, came[0].label if came else NOTHING)
    if answer is None or len(rules) < 2:
        return None
    speaker = who(scene, q.line(scene, rules[0]))
    return Question(
        "contextual_qa",
        q.wording(scene, fact, FIRST if len(fact.heard) > 1 else NEXT, rng, who=speaker),
        q.answers(scene, fact),
        answer,
        requires={"speech": len(rules), "events": 4},
        evidence=[*rules, *(sound.id for sound in came)],
    )


FAMILY = Family(ask, "contextual_qa", heard=1, options=4, fields=("answer",))
