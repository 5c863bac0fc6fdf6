"""The words name several things. Which one does a sound pick out?

`heard`: the sound. `lines`: the lines that each name one entity. Each option's `answer` is the
text of an entity.
"""

from scenescape.common.streams import Rng
from scenescape.format.annotation import Annotation
from scenescape.format.facts import Fact
from scenescape.puzzles import asking as q
from scenescape.questions.fact_families import Family
from scenescape.questions.question import Question

WORDINGS = (
    "Which <kind> is mentioned just <side> the sound of <sound>?",
    "Listen for <sound>. Which <kind> is mentioned immediately <side> it?",
    "Which <kind> is named directly <side> you hear <sound>?",
)


def ask(scene: Annotation, fact: Fact, rng: Rng) -> Question | None:
    sound = q.only_sound(scene, fact)
    beside = q.line_beside(scene, sound, fact.lines, fact.side) if sound else None
    named = q.named_in(scene, fact, [beside] if beside else [])
    if sound is None or beside is None or len(named) != 1:
        return None
    kind = next(e.kind for e in beside.entities if e.text.casefold() == named[0].casefold())
    candidates = q.named_in(scene, fact, (q.line(scene, name) for name in fact.lines))
    return Question(
        "entity",
        q.wording(scene, fact, WORDINGS, rng, kind=kind, side=fact.side, sound=sound.description),
        q.answers(scene, fact),
        named[0],
        requires={"speech": len(candidates), "events": 4},
        evidence=[beside.id, sound.id],
    )


FAMILY = Family(
    ask, "entity", heard=1, lines=2, options=4, fields=("answer",), blanks=("kind", "side", "sound")
)
