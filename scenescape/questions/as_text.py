"""A scene as text: what is heard, in order, with its times.

It says only what a listener could tell: no roles, no ids, and nothing of what decides an answer.
"""

from scenescape.format.annotation import Annotation, SoundSource, SpeechSource
from scenescape.format.layers import Layer
from scenescape.questions.question import who
from scenescape.questions.sides import sides_of

_WHERE = {"next_room": "through a wall, from another room or outside", "far": "far off"}
_FILTERS = {"phone": "over a phone", "loudspeaker": "over a loudspeaker", "muffled": "muffled"}
_MOVED = 1.4
"""A source has come or gone if its distance has changed by this factor."""


def times(count: int) -> str:
    return {0: "never", 1: "once", 2: "twice"}.get(count, f"{count} times")


def movement(source: SpeechSource | SoundSource) -> str | None:
    if not source.path:
        return None
    distances = [point.distance_m for point in source.path]
    comes, goes = (distances[at] > _MOVED * min(distances) for at in (0, -1))
    if comes and goes:
        return "passing by"
    return "coming closer" if comes else "moving away" if goes else None


def manner(scene: Annotation, source: SpeechSource | SoundSource) -> list[str]:
    """How a source is heard, where that is not plainly, once and nearby."""
    notes = [_FILTERS.get(source.filter or ""), _WHERE.get(source.where or ""), movement(source)]
    if len(sides := sides_of(scene, source)) == 1:
        notes.append(f"on the {sides[0]}")
    elif len(sides) == 2:
        notes.append(f"from {sides[0]} to {sides[1]}")
    if isinstance(source, SoundSource) and (count := len(source.strokes)):
        notes.insert(0, times(count))
    if isinstance(source, SpeechSource) and source.intended:
        notes.append("cut off")
    return [note for note in notes if note]


def _row(scene: Annotation, source: SpeechSource | SoundSource) -> str:
    start, end = (sample / scene.sample_rate for sample in (source.start, source.end))
    notes = f" ({', '.join(how)})" if (how := manner(scene, source)) else ""
    if isinstance(source, SpeechSource):
        what = f'{who(scene, source).removeprefix("the ")}{notes}: "{source.text}"'
    else:
        what = f"{'background' if source.layer == 'bed' else 'sound'}: {source.description}{notes}"
    return f"{start:.1f}-{end:.1f} s  {what}"


def timeline(scene: Annotation, without: Layer | None = None) -> str:
    shown = [source for source in scene.sources if source.layer != without]
    rows = [_row(scene, source) for source in sorted(shown, key=lambda source: source.start)]
    return "\n".join([*rows, f"{scene.duration_s:.1f} s  the recording ends"])


def transcript(scene: Annotation) -> str:
    lines = sorted(scene.speech, key=lambda line: line.start)
    return "\n".join(f'{who(scene, line).removeprefix("the ")}: "{line.text}"' for line in lines)
