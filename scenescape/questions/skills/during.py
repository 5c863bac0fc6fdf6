"""Which words are being said as a sound begins?"""

from collections.abc import Sequence

from scenescape.common.streams import Rng, shuffled
from scenescape.format.annotation import Annotation, SpeechSource
from scenescape.questions.question import Question
from scenescape.questions.skills.landmarks import (
    Landmark,
    are_apart,
    clear_events,
    phrases,
    question,
    spread_out,
)

_INSIDE_S, _AWAY_S = 0.1, 1.0


def _ends_its_line(phrase: Landmark) -> bool:
    assert isinstance(phrase.source, SpeechSource)
    return phrase.end == phrase.source.words[-1].end


def ask(scene: Annotation, twins: Sequence[Annotation], rng: Rng) -> Question | None:
    marks, inside = phrases(scene, 2), _INSIDE_S * scene.sample_rate
    for event in shuffled(rng, clear_events(scene)):
        under = [mark for mark in marks if mark.start + inside <= event.start <= mark.end - inside]
        if not under:
            continue
        words = min(under, key=lambda mark: abs(mark.start + mark.end - 2 * event.start))
        onset = Landmark(event.name, event.start, event.start, event.source)
        # Sounds tend to come at the end of a line, which a phrase's grammar would give away.
        alike = [mark for mark in marks if _ends_its_line(mark) == _ends_its_line(words)]
        away = [mark for mark in alike if are_apart(scene, mark, onset, _AWAY_S)]
        if len(others := spread_out(scene, away, 3, rng)) == 3:
            text = f"Listen for {event.name}. Which words are being said as it begins?"
            return question(text, (m.name for m in (words, *others)), words.name, [event, words])
    return None
