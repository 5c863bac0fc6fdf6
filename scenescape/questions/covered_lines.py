"""What can be made out of a line that other sounds partly cover."""

from itertools import groupby

from scenescape.format.annotation import Annotation, SpeechSource, Word
from scenescape.questions.audible import margin_db

_NOTICED_DB = 6.0
"""A line that is no more than this under whatever covers it is still heard to be spoken."""


def _loudest_other_lufs(scene: Annotation, line: SpeechSource, span: SpeechSource | Word) -> float:
    """The level of the loudest other source that sounds during a line or one of its words."""
    others = (
        s for s in scene.sources if s.id != line.id and s.start < span.end and s.end > span.start
    )
    return max((other.level_lufs for other in others), default=-70.0)


def _masked_words(scene: Annotation, line: SpeechSource) -> set[int]:
    """As measured; or for an annotation from before that was, by the other sources' levels."""
    if line.masked_words is not None:
        return set(line.masked_words)
    levels = (_loudest_other_lufs(scene, line, word) for word in line.words)
    return {at for at, other in enumerate(levels) if other > line.level_lufs - _NOTICED_DB}


def heard_words(scene: Annotation, line: SpeechSource) -> str | None:
    """A line's text, with `…` for each stretch that is covered; or None if no words are heard.

    A single word between covered ones counts as covered too.
    """
    if (margin_db([line], must_be_clear=False) or 0) >= 0:
        return line.text
    masked, words = _masked_words(scene, line), line.spoken.split()
    runs = groupby(range(len(words)), key=masked.__contains__)
    parts = [[] if is_masked else [words[at] for at in run] for is_masked, run in runs]
    shown = [" ".join(part) if len(part) > 1 else "…" for part in parts]
    text = " ".join(part for part, _ in groupby(shown))
    return None if text == "…" else text


def is_noticed(scene: Annotation, line: SpeechSource) -> bool:
    """Whether a listener hears that the line is spoken, whatever they make of its words."""
    is_loud_enough = line.level_lufs >= _loudest_other_lufs(scene, line, line) - _NOTICED_DB
    return heard_words(scene, line) is not None or is_loud_enough
