"""Several calls are made. Whom does the official one, on the loudspeaker after a chime, concern?

`heard`: the chime. `lines`: the calls. Each option's `answer` is the text of an entity. The
speech alone shows which calls come from a loudspeaker, so the chime is needed only if several do.
"""

from scenescape.common.streams import Rng
from scenescape.format.annotation import Annotation
from scenescape.format.facts import Fact
from scenescape.puzzles import asking as q
from scenescape.questions.fact_families import Family
from scenescape.questions.question import Question

WORDINGS = (
    "Who is the announcer calling just after the chime?",
    "One loudspeaker announcement is introduced by a chime. Who needs to act on it?",
    "A chime sounds, and then the announcer speaks. Who is that message for?",
)


def ask(scene: Annotation, fact: Fact, rng: Rng) -> Question | None:
    chime = q.only_sound(scene, fact)
    calls = [q.line(scene, name) for name in fact.lines]
    public = [call for call in calls if call.filter == "loudspeaker"]
    official = chime and q.line_beside(scene, chime, [call.id for call in public], "after")
    named = q.named_in(scene, fact, [official] if official else [])
    if chime is None or official is None or len(named) != 1:
        return None
    return Question(
        "role",
        q.wording(scene, fact, WORDINGS, rng),
        q.answers(scene, fact),
        named[0],
        requires={"speech": len(public), "events": 4} if len(public) > 1 else {"speech": 1},
        evidence=[chime.id, official.id],
    )


FAMILY = Family(ask, "role", heard=1, lines=2, options=4, fields=("answer",), blanks=())
