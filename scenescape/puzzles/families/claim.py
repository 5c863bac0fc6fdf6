"""The words make two claims about the surroundings. Which of them are true?

Each of two options is a claim: the `line` that makes it, the `sound` that it claims, and the
event or bed that it is `about`. Two claims, each true half the time, leave all four choices open.
"""

from scenescape.common.streams import Rng
from scenescape.format.annotation import Annotation
from scenescape.format.facts import Fact
from scenescape.format.layers import Layer
from scenescape.puzzles import asking as q
from scenescape.questions.fact_families import Family
from scenescape.questions.question import Question, who

WORDINGS = (
    "Two claims are made about what can be heard. Which, if either, is true?",
    "The talk includes two claims that can be checked by ear. Which, if either, holds?",
    "Check the two claims against what you hear. Which, if either, is right?",
)
VERDICTS = {
    (True, False): "Only the first claim",
    (False, True): "Only the second claim",
    (True, True): "Both of the claims",
    (False, False): "Neither of the claims",
}


def ask(scene: Annotation, fact: Fact, rng: Rng) -> Question | None:
    claims = sorted(fact.options, key=lambda claim: q.line(scene, claim.line or "").start)
    subjects = [s for claim in claims for s in q.sounds(scene, [claim.about or ""])]
    if len(subjects) != 2:
        return None
    first, second = (claim.sound == subject.label for claim, subject in zip(claims, subjects))
    requires: dict[Layer, int] = {"speech": 4}
    requires.update({subject.layer: 4 for subject in subjects})
    return Question(
        "contextual_qa",
        q.wording(scene, fact, WORDINGS, rng, who=who(scene, q.line(scene, claims[0].line or ""))),
        list(VERDICTS.values()),
        VERDICTS[first, second],
        requires,
        evidence=[*q.stated(fact), *(subject.id for subject in subjects)],
    )


FAMILY = Family(ask, "contextual_qa", options=2, fields=("line", "sound", "about"))
