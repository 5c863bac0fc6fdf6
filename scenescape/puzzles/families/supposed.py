"""The question supposes the one signal that did not come, without naming it.

The fact has the shape of a plan's.
"""

from scenescape.common.streams import Rng
from scenescape.format.annotation import Annotation
from scenescape.format.facts import Fact
from scenescape.puzzles import asking as q
from scenescape.questions.fact_families import Family
from scenescape.questions.question import Question, who
from scenescape.script.catalogue import NOTHING

OF_TWO = (
    "Had the other signal come instead, what would <who> have done?",
    "Only one of the two sounds is heard. What would <who> have done if the other had come?",
    "If the other of the two sounds had come instead, what would <who> have done?",
)
OF_MORE = (
    "One of the signals mentioned never comes. What would <who> have done if it had?",
    "Suppose the missing signal had come as well. What else would <who> have done?",
    "One expected sound is never heard. Had it come, what would <who> have done about it?",
)


def ask(scene: Annotation, fact: Fact, rng: Rng) -> Question | None:
    came, rules = q.sounds(scene, fact.heard), q.stated(fact)
    labels = {sound.label for sound in came}
    missing = [option for option in fact.options if option.line and option.sound not in labels]
    if len(rules) < 2 or len(missing) != 1 or missing[0].sound == NOTHING:
        return None
    speaker = who(scene, q.line(scene, rules[0]))
    return Question(
        "counterfactual",
        q.wording(scene, fact, OF_TWO if len(rules) == 2 else OF_MORE, rng, who=speaker),
        q.answers(scene, fact),
        missing[0].answer or "",
        requires={"speech": len(rules), "events": 4},
        evidence=[*rules, *(sound.id for sound in came)],
    )


FAMILY = Family(ask, "counterfactual", heard=1, options=4, fields=("answer",))
