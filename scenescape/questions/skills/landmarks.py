"""What a skill's question can point to: sounds that are clear, and words that are said once."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from scenescape.common.streams import Rng, shuffled
from scenescape.format.annotation import Annotation, SoundSource, SpeechSource
from scenescape.format.layers import Layer
from scenescape.questions.audible import margin_db
from scenescape.questions.question import Question
from scenescape.sounds.labels import catalogue_of

GAP_S = 0.3
"""Two things are clearly apart if there is this much time between them."""


@dataclass(frozen=True)
class Landmark:
    name: str
    start: int
    end: int
    source: SpeechSource | SoundSource


def is_clear(source: SpeechSource | SoundSource) -> bool:
    return (margin_db([source], must_be_clear=True) or 0) >= 0


def clear_events(scene: Annotation) -> list[Landmark]:
    """Those that nothing else in the scene could be taken for."""
    clash, sounds = catalogue_of(scene).clash, scene.events + scene.beds
    return [
        Landmark(event.description, event.start, event.end, event)
        for event in scene.events
        if is_clear(event) and sum(clash(event.label, other.label) for other in sounds) == 1
    ]


def _quoted(words: Sequence[str]) -> str:
    return f"“{' '.join(words)}”"


def phrases(scene: Annotation, length: int = 3) -> list[Landmark]:
    """Runs of words that are said once. They have no capitals or marks to show their place."""
    found, said = [], list[str]()
    for line in scene.speech:
        has_mark = [not word[-1].isalnum() for word in line.spoken.split()]
        texts = [w.text if w.text.split("'")[0] == "I" else w.text.lower() for w in line.words]
        said += texts
        for at in range(len(texts) - length + 1):
            if not any(has_mark[at : at + length - 1]):
                start, end = line.words[at].start, line.words[at + length - 1].end
                found.append(Landmark(_quoted(texts[at : at + length]), start, end, line))
    # A listener may hear the same words again across a comma, or across two lines.
    times_said = Counter(_quoted(said[at : at + length]) for at in range(len(said) - length + 1))
    return [phrase for phrase in found if times_said[phrase.name] == 1 and is_clear(phrase.source)]


def long_words(scene: Annotation) -> list[Landmark]:
    """Said once. A single one hints far less at its place in the talk than a phrase does."""
    return [mark for mark in phrases(scene, 1) if len(mark.name.strip("“”")) >= 5]


def are_apart(scene: Annotation, one: Landmark, other: Landmark, gap_s: float = GAP_S) -> bool:
    return max(one.start, other.start) - min(one.end, other.end) >= gap_s * scene.sample_rate


def around(scene: Annotation, event: Landmark) -> tuple[list[Landmark], list[Landmark]]:
    """The words that are clearly before an event, and those clearly after it."""
    apart = [phrase for phrase in long_words(scene) if are_apart(scene, phrase, event)]
    return [p for p in apart if p.start < event.start], [p for p in apart if p.start > event.start]


def spread_out(
    scene: Annotation, marks: Sequence[Landmark], count: int, rng: Rng
) -> list[Landmark]:
    """So many that are clearly apart, or fewer if there is no room for them."""
    chosen: list[Landmark] = []
    for order in (shuffled(rng, marks), sorted(marks, key=lambda mark: mark.end)):
        chosen = []
        for mark in order:
            if len(chosen) < count and all(are_apart(scene, mark, other) for other in chosen):
                chosen.append(mark)
        if len(chosen) == count:
            break
    return chosen


def question(text: str, choices: Iterable[str], answer: str, marks: Iterable[Landmark]) -> Question:
    """It makes no claim about what one of its layers would allow alone."""
    sources = [mark.source for mark in marks]
    requires: dict[Layer, int] = {source.layer: 1 for source in sources}
    return Question("skill", text, sorted(choices), answer, requires, [s.id for s in sources])
