"""An open question: everything named, and everything heard. It is scored by set F1.

The fact has no fields. Declaring it promises that the lines name things of each kind only
through entities.
"""

import json

from scenescape.common.streams import Rng
from scenescape.format.annotation import Annotation
from scenescape.format.facts import Fact
from scenescape.puzzles import asking as q
from scenescape.questions.fact_families import Family
from scenescape.questions.question import Question
from scenescape.sounds.labels import catalogue_of

WORDINGS = (
    "List every <kinds> that the speakers name, and every sound event that you actually hear, "
    "leaving out speech and the continuous background. Answer with one JSON list of strings.",
    "Give one JSON list of strings that holds each <kinds> named in the talk, and each sound "
    "event that is really heard. Do not count speech or the continuous background.",
    "Take stock of the recording in one JSON list of strings: every <kinds> named, and every "
    "sound event heard other than speech and the continuous background.",
)


def ask(scene: Annotation, fact: Fact, rng: Rng) -> Question | None:
    lines = [line for line in scene.speech if line.entities]
    if not lines or not scene.events:
        return None
    entities = [entity for line in lines for entity in line.entities]
    aliases = {entity.text: [entity.spoken] for entity in entities}
    names = catalogue_of(scene).names
    aliases |= {event.description: names(event.label)[1:] for event in scene.events}
    *others, last = sorted({entity.kind for entity in entities})
    kinds = f"{', '.join(others)} and {last}" if others else last
    return Question(
        "entity",
        q.wording(scene, fact, WORDINGS, rng, kinds=kinds),
        None,
        json.dumps(sorted(aliases), ensure_ascii=False),
        requires={"speech": 1, "events": 1},
        evidence=[line.id for line in lines] + [event.id for event in scene.events],
        metric="set_f1",
        aliases={name: [a for a in known if a != name] for name, known in aliases.items()},
    )


FAMILY = Family(ask, "entity", blanks=("kinds",))
