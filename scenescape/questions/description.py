"""An open item that asks for a description of the scene, as CASU does."""

import json

from scenescape.common.streams import Rng
from scenescape.format.annotation import Annotation
from scenescape.format.facts import Fact
from scenescape.questions.captions import audible_part, caption
from scenescape.questions.covered_lines import heard_words
from scenescape.questions.question import Question
from scenescape.sounds.labels import catalogue_of

FAMILY, REVISION = "description", 2
_TEXT = (
    "Describe the recording. Name each sound that you hear, the background included, and give "
    "what is said word for word, in double quotes."
)


def ask(scene: Annotation, fact: Fact, rng: Rng) -> Question | None:
    """`aliases` has the sounds to name, and `among` those that it is no fault to name. If a line
    is partly masked, `among` also has every line, since it is no fault to make that one out."""
    heard, catalogue = audible_part(scene), catalogue_of(scene)
    if not heard.sources:
        return None
    present = {sound.label for sound in scene.events + scene.beds}
    fair = [x for x in catalogue.spoken_names if any(catalogue.clash(x, own) for own in present)]
    allowed = sorted({catalogue.describe(label) for label in (*fair, *present)})
    if any(heard_words(scene, line) != line.text for line in scene.speech):
        allowed += [f"“{line.text}”" for line in sorted(scene.speech, key=lambda line: line.start)]
    return Question(
        "description",
        _TEXT,
        None,
        json.dumps(caption(scene, "dense"), ensure_ascii=False),
        requires={source.layer: 1 for source in heard.sources},
        evidence=[source.id for source in heard.sources if source.audibility_db >= 0],
        metric="description",
        aliases={s.description: catalogue.names(s.label) for s in heard.events + heard.beds},
        among=allowed,
    )
