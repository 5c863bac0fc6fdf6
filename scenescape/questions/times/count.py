"""How often in all does a sound or a word come?

Small counts are far commoner than large ones, so four counts of one subject could be guessed. Two
subjects are asked about instead, and each one's count is drawn from two that the scene could give.
The two are neighbours, since a word's commonness would tell a large count from a small one.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise, product

from scenescape.common.streams import Rng, pick
from scenescape.questions.as_text import times
from scenescape.questions.skills.landmarks import Landmark
from scenescape.questions.times.subjects import Asked, Subjects, asked

_Drawn = tuple[list[Landmark], tuple[int, int]]
"""A subject's occurrences, and two counts of which one is its own."""


def _draw(subjects: Sequence[list[Landmark]], rng: Rng) -> _Drawn | None:
    by_count = defaultdict(list)
    for marks in subjects:
        by_count[len(marks)].append(marks)
    if not (neighbours := list(pairwise(sorted(by_count)))):
        return None
    # What comes only once is often told by its rarity, so that count is offered last of all.
    counts = pick(rng, [own for own in neighbours if own[0] > 1] or neighbours)
    return pick(rng, by_count[pick(rng, counts)]), counts


def _name(marks: Sequence[Landmark]) -> str:
    return f"the {'word' if marks[0].source.layer == 'speech' else 'sound of'} {marks[0].name}"


def ask(subjects: Subjects, rng: Rng) -> Asked | None:
    one = _draw(subjects.sounds, rng) or _draw(subjects.words, rng)
    if not (one and (other := _draw([x for x in subjects.words if x is not one[0]], rng))):
        return None
    names = [_name(marks) for marks, _ in (one, other)]
    choices = {
        counts: ", and ".join(f"{name} {times(count)}" for name, count in zip(names, counts))
        for counts in product(one[1], other[1])
    }
    text = f"On how many separate occasions do you hear {names[0]}, and on how many {names[1]}?"
    return asked(text, choices.values(), choices[len(one[0]), len(other[0])], one[0] + other[0])
