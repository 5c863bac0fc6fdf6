"""Who speaks over whom?"""

from collections.abc import Sequence

from scenescape.common.streams import Rng, shuffled
from scenescape.format.annotation import Annotation, SpeechSource
from scenescape.questions.question import Question, who
from scenescape.questions.skills.landmarks import (
    GAP_S,
    Landmark,
    phrases,
    question,
)


def _speaks_over(scene: Annotation, other: SpeechSource, line: SpeechSource) -> bool:
    shared = min(line.end, other.end) - other.start
    is_plain = shared >= GAP_S * scene.sample_rate or (bool(line.intended) and shared > 0)
    return other.speaker != line.speaker and line.start < other.start and is_plain


def _is_alone(scene: Annotation, line: SpeechSource) -> bool:
    return not any(line.start < other.start < line.end for other in scene.speech)


def _next_speaker(scene: Annotation, line: SpeechSource) -> SpeechSource:
    others = [other for other in scene.speech if other.speaker != line.speaker]
    return min(others, key=lambda other: (other.start < line.start, abs(other.start - line.start)))


def ask(scene: Annotation, twins: Sequence[Annotation], rng: Rng) -> Question | None:
    quoted = {mark.source.id: mark for mark in shuffled(rng, phrases(scene))}
    lines = [line for line in shuffled(rng, scene.speech) if line.id in quoted]
    alone = [line for line in lines if _is_alone(scene, line)][:3]

    def choice(line: SpeechSource) -> str:
        over, under = who(scene, _next_speaker(scene, line)), who(scene, line)
        return f"{over} cuts in on {under}, in the line with the words {quoted[line.id].name}"

    if len(alone) < 3 or len({line.speaker for line in scene.speech}) < 2:
        return None
    for line in lines:
        if _speaks_over(scene, other := _next_speaker(scene, line), line):
            marks = [quoted[line.id], Landmark("", other.start, other.end, other)]
            return question(
                "Who speaks over whom?", map(choice, [line, *alone]), choice(line), marks
            )
    return None
