"""Questions on time: one module each, and one line in this table."""

from collections.abc import Callable, Iterator

from scenescape.common.streams import Rng, stream
from scenescape.format.annotation import Annotation
from scenescape.questions.times import after, count, first, when
from scenescape.questions.times.subjects import Asked, Subjects
from scenescape.questions.times.when import tolerance_s as tolerance_s

REVISION = 1
FAMILIES: dict[str, Callable[[Subjects, Rng], Asked | None]] = {
    "time_when": when.ask,
    "time_count": count.ask,
    "time_first": first.ask,
    "time_after": after.ask,
}
_SECONDS_FOR_ANOTHER = 120


def _subject_of(family: str, asked: Asked) -> object:
    """What no two questions of a family share. Two on one sound would give each other away."""
    return asked.spans[0] if family == "time_after" else frozenset(asked.spans)


def questions_on(scene: Annotation) -> Iterator[tuple[str, str, Asked]]:
    """One question of each family, and another for each two minutes, with its name and family."""
    subjects = Subjects(scene)
    for family, ask in FAMILIES.items():
        seen = set[object]()
        for number in range(1 + int(scene.duration_s // _SECONDS_FOR_ANOTHER)):
            asked = ask(subjects, stream(scene.seed, family, number))
            if asked and (subject := _subject_of(family, asked)) not in seen:
                seen.add(subject)
                yield f"{family}{number + 1 if number else ''}", family, asked
