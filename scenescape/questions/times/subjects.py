"""What a question on time asks about: sounds and words whose every occurrence is beyond doubt."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from num2words import num2words

from scenescape.format.annotation import Annotation, SoundSource
from scenescape.format.layers import Layer
from scenescape.questions.question import Question
from scenescape.questions.skills.landmarks import Landmark, is_clear, phrases
from scenescape.sounds.labels import catalogue_of

_APART_S = 3.0
"""Two occurrences of a sound that are nearer than this might be counted as one."""
_LONGEST_S = 4.5
"""A longer sound may have gaps, and so be counted as several."""
_FEWEST_LETTERS, _STEM = 5, 4
_MOST_OCCURRENCES = 8


class Asked(NamedTuple):
    question: Question
    spans: list[tuple[int, int]]
    """Of its evidence, in samples."""


class Occurrence(NamedTuple):
    mark: Landmark
    which_time: str
    """Such as " for the second time". It is empty if the subject comes only once."""


def asked(
    text: str, choices: Iterable[str] | None, answer: str, marks: Sequence[Landmark]
) -> Asked:
    """A question with no choices asks for seconds."""
    requires: dict[Layer, int] = {mark.source.layer: 1 for mark in marks}
    listed, metric = (None, "seconds") if choices is None else (sorted(choices), "choice")
    question = Question(
        "time", text, listed, answer, requires, [x.source.id for x in marks], metric
    )
    return Asked(question, [(mark.start, mark.end) for mark in marks])


@dataclass(frozen=True)
class Subjects:
    """Each subject is the list of its occurrences, in order."""

    scene: Annotation

    def samples(self, seconds: float) -> float:
        return seconds * self.scene.sample_rate

    def _can_be_counted(self, events: Sequence[SoundSource]) -> bool:
        are_apart = all(b.start - a.end >= self.samples(_APART_S) for a, b in pairwise(events))
        return are_apart and all(
            is_clear(own) and not own.strokes and own.end - own.start <= self.samples(_LONGEST_S)
            for own in events
        )

    @cached_property
    def sounds(self) -> list[list[Landmark]]:
        """The events that no other sound could be taken for, and that no bed may contain."""
        by_label = defaultdict(list)
        for event in sorted(self.scene.events, key=lambda event: event.start):
            by_label[event.label].append(event)
        clash, beds = catalogue_of(self.scene).clash, {bed.label for bed in self.scene.beds}
        return [
            [Landmark(own.description, own.start, own.end, own) for own in events]
            for label, events in sorted(by_label.items())
            if len(events) <= _MOST_OCCURRENCES and self._can_be_counted(events)
            if not any(clash(label, other) for other in beds | (by_label.keys() - {label}))
        ]

    @cached_property
    def words(self) -> list[list[Landmark]]:
        """The long words that begin like no other word that is said, and are always clear."""
        by_stem = defaultdict(list)
        for line in sorted(self.scene.speech, key=lambda line: line.start):
            for word in line.words:
                mark = Landmark(f"“{word.text.lower()}”", word.start, word.end, line)
                by_stem[word.text.lower()[:_STEM]].append(mark)
        return [
            marks
            for _, marks in sorted(by_stem.items())
            if len({mark.name for mark in marks}) == 1 and len(marks) <= _MOST_OCCURRENCES
            if len(text := marks[0].name.strip("“”")) >= _FEWEST_LETTERS and text.isalpha()
            if all(is_clear(mark.source) for mark in marks)
        ]

    @cached_property
    def phrases(self) -> list[Landmark]:
        """The runs of three words that are said once, in order."""
        return sorted(phrases(self.scene), key=lambda mark: mark.start)

    @cached_property
    def occurrences_of_sounds(self) -> list[Occurrence]:
        return [
            Occurrence(mark, f" for the {num2words(at, to='ordinal')} time" if marks[1:] else "")
            for marks in self.sounds
            for at, mark in enumerate(marks, 1)
        ]
