"""How many times does a sound come, or the speaker change?"""

from collections.abc import Sequence
from itertools import combinations, groupby, pairwise

from scenescape.common.streams import Rng, pick, shuffled
from scenescape.format.annotation import Annotation, SoundSource
from scenescape.questions.as_text import times
from scenescape.questions.question import Question
from scenescape.questions.skills.landmarks import (
    GAP_S,
    Landmark,
    are_apart,
    around,
    clear_events,
    is_clear,
    long_words,
    question,
)

_MOST_PHRASES = 100


def _other_count(event: SoundSource, twins: Sequence[Annotation], rng: Rng) -> int | None:
    """A twin's, which is as likely as the scene's own. Without twins, one more or one fewer."""
    own = len(event.strokes)
    if not twins:
        return pick(rng, [own - 1, own + 1]) or 2
    counts = (len(e.strokes) for twin in twins for e in twin.events if e.label == event.label)
    return next((count for count in counts if count not in (0, own)), None)


def _strokes(scene: Annotation, twins: Sequence[Annotation], rng: Rng) -> Question | None:
    """A prior tells more about four counts than about two, so two are crossed with a time."""
    for event in clear_events(scene):
        assert isinstance(event.source, SoundSource)
        count, sides = len(event.source.strokes), around(scene, event)
        if count and all(sides) and (other := _other_count(event.source, twins, rng)):
            side, candidates = pick(rng, [("after", sides[0]), ("before", sides[1])])
            words = pick(rng, candidates)
            text = f"Listen for {event.name}. How many times does it come, and when?"
            choices = {
                (n, when): f"{times(n)}, {when} the word {words.name}"
                for n in (count, other)
                for when in ("before", "after")
            }
            return question(text, choices.values(), choices[count, side], [event, words])
    return None


def _changes_of_speaker(scene: Annotation, rng: Rng) -> Question | None:
    lines = sorted(scene.speech, key=lambda line: line.start)
    slack = GAP_S * scene.sample_rate
    if not all(is_clear(b) and a.end - slack < b.start for a, b in pairwise(lines)):
        return None
    turns = [list(turn) for _, turn in groupby(lines, lambda line: line.speaker)]
    turn_of = {line.id: number for number, turn in enumerate(turns) for line in turn}
    by_changes: dict[int, list[tuple[Landmark, Landmark]]] = {count: [] for count in range(4)}
    marks = sorted(shuffled(rng, long_words(scene))[:_MOST_PHRASES], key=lambda mark: mark.start)
    for first, last in combinations(marks, 2):
        changes = turn_of[last.source.id] - turn_of[first.source.id]
        if changes in by_changes and are_apart(scene, first, last):
            by_changes[changes].append((first, last))
    if not all(by_changes.values()):
        return None
    count = int(rng.integers(4))
    one, other = shuffled(rng, pick(rng, by_changes[count]))
    text = f"Between the words {one.name} and {other.name}, how many times does the speaker change?"
    first_turn = min(turn_of[one.source.id], turn_of[other.source.id])
    between = [line for turn in turns[first_turn : first_turn + count + 1] for line in turn]
    evidence = [Landmark(line.text, line.start, line.end, line) for line in between]
    return question(text, map(times, range(4)), times(count), evidence)


def ask(scene: Annotation, twins: Sequence[Annotation], rng: Rng) -> Question | None:
    return _strokes(scene, twins, rng) or _changes_of_speaker(scene, rng)
