"""The words say who serves and who asks; the bed says what that makes them.

`heard`: the bed. `lines`: one by whoever serves, then one by whoever asks. The options are both
`role`s, `serves` and `asks`, in each of two beds.
"""

from scenescape.common.streams import Rng
from scenescape.format.annotation import Annotation
from scenescape.format.facts import Fact
from scenescape.puzzles import asking as q
from scenescape.questions.fact_families import Family
from scenescape.questions.question import Question, who

WORDINGS = (
    "Who is <who> most likely to be?",
    "Which description best fits <who>?",
    "Going by the words and the surroundings, who is <who>?",
    "Judging by the talk and the background, who is <who>?",
)


def ask(scene: Annotation, fact: Fact, rng: Rng) -> Question | None:
    bed, side = q.only_sound(scene, fact), int(rng.integers(2))
    role = ("serves", "asks")[side]
    fitting = [o for o in fact.options if bed and (o.sound, o.role) == (bed.label, role)]
    if bed is None or len(fitting) != 1:
        return None
    return Question(
        "role",
        q.wording(scene, fact, WORDINGS, rng, who=who(scene, q.line(scene, fact.lines[side]))),
        q.answers(scene, fact),
        fitting[0].answer or "",
        requires={"speech": 2, "bed": 2},
        evidence=[*fact.lines, bed.id],
    )


FAMILY = Family(
    ask, "role", heard=1, lines=2, options=4, fields=("sound", "role", "answer"), layer="bed"
)
