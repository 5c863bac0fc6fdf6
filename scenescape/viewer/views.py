"""The scripts in `view/`, which bring the page each version's labels and spectrogram.

A page opened from disk may not fetch files or read audio's samples, but it may load scripts.
"""

import base64
import io
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from PIL import Image

from scenescape.common.files import write_whole
from scenescape.common.values import Array
from scenescape.format.annotation import Annotation, Source, SpeechSource
from scenescape.format.lanes import lanes_of
from scenescape.questions.as_text import manner
from scenescape.viewer.documents import script_safe
from scenescape.viewer.spectrogram import spectrograms

_SCENE = {"scene_id", "sample_rate", "num_samples", "edit", "room", "mic", "levels"}
_CONVERSATION = {"id", "scenario", "stretches", "room", "mic"}
_SOURCE = {
    "id", "layer", "label", "start", "end", "position", "speaker", "text", "words", "description",
    "synthetic", "level_lufs", "audibility_db", "path", "conversation",
}  # fmt: skip
_MEASURES = (
    ("start", 0.15, "from {:.1f} s"),
    ("end", 0.3, "until {:.1f} s"),
    ("distance_m", 0.2, "{:.1f} m away"),
    ("level_lufs", 1.0, "at {:.0f} LUFS"),
)
"""What may tell two sources apart that words do not: the least difference that counts, and how it
is put."""


def speakers_names(versions: Sequence[Annotation]) -> dict[str, str]:
    """By speaker, their role; or if they have none, their id. Those who share one are numbered
    in the order in which they first speak."""
    sharing: dict[tuple[str | None, str], dict[str, None]] = defaultdict(dict)
    lines = (line for scene in versions for line in scene.speech)
    for line in sorted(lines, key=lambda line: (line.emitted, line.speaker)):
        own_id = line.speaker.removeprefix(f"{line.conversation}_")
        name = own_id if line.role == "speaker" else line.role.replace("_", " ")
        sharing[line.conversation, name][line.speaker] = None
    return {
        speaker: f"{name} {number}" if len(speakers) > 1 else name
        for (_, name), speakers in sharing.items()
        for number, speaker in enumerate(speakers, 1)
    }


def _shown(source: Source, scene: Annotation, names: Mapping[str, str]) -> dict[str, Any]:
    fields: dict[str, Any] = source.model_dump(include=_SOURCE)
    fields |= {"notes": manner(scene, source)}
    if not isinstance(source, SpeechSource):
        return fields | {"name": source.label.replace("_", " ")}
    for word, punctuated in zip(fields["words"], source.spoken.split()):
        word["shown"] = punctuated
    return fields | {"name": names[source.speaker]}


def _in_words(source: Mapping[str, Any] | None, more: Sequence[str] = ()) -> str:
    if source is None:
        return "nothing"
    what = f"{source['name']}: “{source['text']}”" if "text" in source else source["description"]
    return f"{what} ({', '.join(notes)})" if (notes := [*source["notes"], *more]) else what


def _measures(source: Source, other: Source, rate: int) -> Iterator[str]:
    """What is measurably different about a source, in words."""
    for field, least, words in _MEASURES:
        unit = rate if field in ("start", "end") else 1
        own, theirs = ((getattr(x, field) or 0) / unit for x in (source, other))
        if abs(own - theirs) >= least:
            yield words.format(own)


def _differences(
    original: Annotation, twin: Annotation, shown: Mapping[int, Mapping[str, Any]]
) -> Iterator[dict[str, Any]]:
    """Each source that a twin changes, in words as the original has it and as the twin does."""
    by_id = [{source.id: source for source in scene.sources} for scene in (original, twin)]
    parts = twin.conversations or (twin,)
    for difference in (own for part in parts for own in part.differences):
        one, other = (sources.get(difference.source) for sources in by_id)
        before, after = (_in_words(shown.get(id(own))) for own in (one, other))
        if one and other and before == after:
            before = _in_words(shown[id(one)], [*_measures(one, other, twin.sample_rate)])
            after = _in_words(shown[id(other)], [*_measures(other, one, twin.sample_rate)])
        if source := one or other:
            yield {"before": before, "after": after, "conversation": source.conversation}


def _data_url(picture: Array) -> str:
    Image.fromarray(picture).save(jpeg := io.BytesIO(), "JPEG", quality=70)
    return "data:image/jpeg;base64," + base64.b64encode(jpeg.getvalue()).decode()


def write_views(folder: Path, versions: Sequence[Annotation], mixes: Sequence[Array]) -> None:
    """`mixes` are the versions' 16-bit samples."""
    pictures = spectrograms([pcm[:, 0] for pcm in mixes], versions[0].sample_rate)
    original, names = next(own for own in versions if not own.twin_of), speakers_names(versions)
    distinct = {id(source): (source, scene) for scene in versions for source in scene.sources}
    shown = {key: _shown(*own, names) for key, own in distinct.items()}
    for scene, picture in zip(versions, pictures):
        data = scene.model_dump(include=_SCENE) | {
            "conversations": [own.model_dump(include=_CONVERSATION) for own in scene.conversations],
            "differences": list(_differences(original, scene, shown)),
            "lanes": [
                {"name": name, "sources": [shown[id(source)] for source in row]}
                for name, row in lanes_of(scene)
            ],
            "spectrogram": _data_url(picture),
        }
        write_whole(folder / "view" / f"{scene.scene_id}.js", f"receive({script_safe(data)});\n")
