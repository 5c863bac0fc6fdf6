"""The words say "here" or "out there". Which place or weather is meant?

`heard`: the bed. `lines`: the line that points to it. Each option gives a bed's label as its
`sound`. If lines also tie each bed to its `answer`, the words are needed as well as the bed.
"""

from scenescape.common.streams import Rng
from scenescape.format.annotation import Annotation
from scenescape.format.facts import Fact
from scenescape.puzzles import asking as q
from scenescape.questions.fact_families import Family
from scenescape.questions.question import Question, who

WORDINGS = (
    "What does <who> have in mind when remarking on the surroundings?",
    "What in the surroundings is <who> talking about?",
    "<who> remarks on the surroundings. What is meant?",
)


def ask(scene: Annotation, fact: Fact, rng: Rng) -> Question | None:
    bed, rules = q.only_sound(scene, fact), q.stated(fact)
    answer = bed and q.answer_for(scene, fact, bed.label)
    if bed is None or not answer:
        return None
    speaker = who(scene, q.line(scene, fact.lines[0]))
    return Question(
        "contextual_qa",
        q.wording(scene, fact, WORDINGS, rng, who=speaker),
        q.answers(scene, fact),
        answer,
        requires={"speech": len(rules), "bed": 4} if rules else {"bed": 1},
        evidence=[*rules, *fact.lines, bed.id],
    )


FAMILY = Family(ask, "contextual_qa", heard=1, lines=1, options=4, layer="bed")
