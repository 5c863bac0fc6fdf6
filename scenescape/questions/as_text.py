"""A scene as text: what is heard, in order, with its times.

It says only what a listener could tell: no roles, no ids, and nothing of what decides an answer.
"""

from collections.abc import Collection
from itertools import pairwise

import numpy as np

from scenescape.format.annotation import Annotation, SoundSource, SpeechSource
from scenescape.questions.question import who
from scenescape.questions.sides import sides_of
from scenescape.script.voice_factor import LEAST_SILENCE_S

_NEW_PLACE = "the recording fades into another place"
_WHERE = {"next_room": "through a wall, from another room or outside", "far": "far off"}
_FILTERS = {
    "phone": "over a phone",
    "loudspeaker": "over a loudspeaker",
    "tv": "from a television",
    "radio": "from a radio",
    "muffled": "muffled",
}
_DELIVERIES = {
    "whisper": "whispered",
    "rising": "with the pitch rising at the end",
    "falling": "with the pitch falling at the end",
    "slow": "slowly",
    "fast": "quickly",
}
_MOVED = 1.4
"""A source has come or gone if its distance has changed by this factor."""


def times(count: int) -> str:
    return {0: "never", 1: "once", 2: "twice"}.get(count, f"{count} times")


def _distances(scene: Annotation, source: SpeechSource | SoundSource) -> list[float]:
    """A moving source's distances in turn. A measured room has no path, but the level follows the
    route all the same."""
    if source.path or not source.route:
        return [point.distance_m for point in source.path or ()]
    places = np.concatenate([np.linspace(*leg, 21) for leg in pairwise(source.route)])
    return np.linalg.norm(places - scene.mic.position, axis=1).tolist()


def movement(scene: Annotation, source: SpeechSource | SoundSource) -> str | None:
    """Whether a source comes closer, moves away or passes by, in words; None if it does none."""
    if not (distances := _distances(scene, source)):
        return None
    comes, goes = (distances[at] > _MOVED * min(distances) for at in (0, -1))
    if comes and goes:
        return "passing by"
    return "coming closer" if comes else "moving away" if goes else None


def _way_of_speaking(line: SpeechSource) -> list[str | None]:
    silence = None
    if line.silence_s is not None:
        silence = "after a silence" if line.silence_s >= LEAST_SILENCE_S else "at once"
    stress = line.stress and f"stressing “{line.stress}”"
    return [silence, _DELIVERIES.get(line.delivery or ""), stress, line.intended and "cut off"]


def manner(scene: Annotation, source: SpeechSource | SoundSource) -> list[str]:
    """How a source is heard, where that is not plainly, once and nearby."""
    notes = [
        _FILTERS.get(source.filter or ""),
        _WHERE.get(source.where or ""),
        movement(scene, source),
    ]
    if len(sides := sides_of(scene, source)) == 1:
        notes.append(f"on the {sides[0]}")
    elif len(sides) == 2:
        notes.append(f"from {sides[0]} to {sides[1]}")
    if isinstance(source, SoundSource) and (count := len(source.strokes)):
        notes.insert(0, times(count))
    if isinstance(source, SpeechSource):
        notes += _way_of_speaking(source)
    return [note for note in notes if note]


def plain_manner(scene: Annotation, source: SpeechSource | SoundSource) -> list[str]:
    """What `manner` leaves unsaid, since it is the usual way to be heard."""
    usual = {
        "close by": not source.where and not source.route,
        "staying in one place": not source.route,
        "not muffled, and through no device": not source.filter,
        "not cut off": isinstance(source, SpeechSource) and not source.intended,
        "in an ordinary voice": isinstance(source, SpeechSource) and not source.delivery,
        "stressing no word": isinstance(source, SpeechSource) and not source.stress,
    }
    return [note for note, holds in usual.items() if holds]


def _row(scene: Annotation, source: SpeechSource | SoundSource) -> str:
    start, end = (sample / scene.sample_rate for sample in (source.start, source.end))
    notes = f" ({', '.join(how)})" if (how := manner(scene, source)) else ""
    if isinstance(source, SpeechSource):
        what = f'{who(scene, source).removeprefix("the ")}{notes}: "{source.text}"'
    else:
        what = f"{'background' if source.layer == 'bed' else 'sound'}: {source.description}{notes}"
    return f"{start:.1f}-{end:.1f} s  {what}"


def _changes_of_place(scene: Annotation) -> list[int]:
    """The samples at which an episode begins to fade into another place."""
    return [x.start for own in scene.conversations for x in own.stretches if x.start]


def timeline(scene: Annotation, without: Collection[str] = ()) -> str:
    """Every source with its times, but for those whose ids are in `without`."""
    shown = [source for source in scene.sources if source.id not in without]
    rows = [(source.start, _row(scene, source)) for source in shown]
    changes = [
        (at, f"{at / scene.sample_rate:.1f} s  {_NEW_PLACE}") for at in _changes_of_place(scene)
    ]
    in_order = [row for _, row in sorted(changes + rows, key=lambda row: row[0])]
    return "\n".join([*in_order, f"{scene.duration_s:.1f} s  the recording ends"])


def transcript(scene: Annotation) -> str:
    """The lines with their speakers. In an episode, an empty line marks each change of place."""
    rows = [(x.start, f'{who(scene, x).removeprefix("the ")}: "{x.text}"') for x in scene.speech]
    rows += [(at, "") for at in _changes_of_place(scene)]
    return "\n".join(row for _, row in sorted(rows, key=lambda row: row[0]))
