"""What was said, and by whom, just before or after a sound?

`heard`: the sound. Each option gives a `line`, which is quoted unless it has an `answer`, or
only an `answer`, for something that is never said.
"""

from scenescape.common.streams import Rng
from scenescape.format.annotation import Annotation
from scenescape.format.facts import Fact, Option
from scenescape.puzzles import asking as q
from scenescape.questions.fact_families import Family
from scenescape.questions.question import Question, who

WORDINGS = (
    "What is said just <side> the sound of <sound>?",
    "Which remark comes directly <side> you hear <sound>?",
    "Listen for <sound>. What is said immediately <side> it?",
)


def ask(scene: Annotation, fact: Fact, rng: Rng) -> Question | None:
    sound, said = q.only_sound(scene, fact), q.stated(fact)
    beside = sound and q.line_beside(scene, sound, said, fact.side)
    if sound is None or beside is None or len(said) < 2:
        return None
    several_speak = len({q.line(scene, name).speaker for name in said}) > 1

    def choice(option: Option) -> str:
        if option.answer:
            return option.answer
        spoken = q.line(scene, option.line or "")
        quote = f'"{spoken.text}"'
        return f"{who(scene, spoken)}: {quote}" if several_speak else quote

    return Question(
        "contextual_qa",
        q.wording(scene, fact, WORDINGS, rng, side=fact.side, sound=sound.description),
        [choice(option) for option in fact.options],
        next(choice(option) for option in fact.options if option.line == beside.id),
        requires={"speech": len(said), "events": 4},
        evidence=[beside.id, sound.id],
    )


FAMILY = Family(ask, "contextual_qa", heard=1, options=4, blanks=("side", "sound"))
