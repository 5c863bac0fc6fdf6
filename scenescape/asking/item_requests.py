"""Putting a dataset's items to a model: with their audio, less of it, or text in its place."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations, groupby, permutations

from scenescape.asking.ablation import ablated
from scenescape.asking.request import Request
from scenescape.audio.wav import wav_bytes
from scenescape.dataset.reader import Dataset
from scenescape.format.annotation import Annotation
from scenescape.format.item import LETTERS, Item
from scenescape.format.prompt import PROMPT, prompt_of, rotations
from scenescape.format.subtitles import subtitles
from scenescape.questions.as_text import timeline, transcript

WINDOW_S = 30
"""Many audio language models hear no more than this, and some do not say so."""


@dataclass(frozen=True)
class Presentation:
    """What a model is given of each item. The fields are `evaluate`'s shown."""

    input: str
    prompt: str
    rotate: bool
    ablated_layers: list[str]
    fill: str


def _guesses(item: Item) -> Sequence[str]:
    some = {
        "one_of": item.among,
        "pair": map(json.dumps, combinations(item.among, 2)),
        "ranking": map(json.dumps, permutations(item.among[:4])),
        "count": "1234",
        "seconds": map(str, range(30)),
    }
    return list(some.get(item.metric, ())) or ["[]"]


def request_of(item: Item, template: str = PROMPT) -> Request:
    if item.choices:
        return Request(item.id, prompt_of(item, template), item.letter, LETTERS)
    return Request(item.id, prompt_of(item), item.answer, _guesses(item))


def ablated_wav(dataset: Dataset, scene_id: str, shown: Presentation) -> bytes:
    audio = ablated(dataset, scene_id, shown.ablated_layers, shown.fill)
    return wav_bytes(audio, dataset.info["options"]["sample_rate"])


def _as_text(scene: Annotation, kind: str) -> str:
    if kind == "subtitles":
        return f"Subtitles of a recording, with its sounds in brackets:\n{subtitles(scene)}"
    if kind == "timeline":
        return f"Everything that is heard in a recording, with its times:\n{timeline(scene)}"
    return f"Transcript of a recording:\n{transcript(scene) or '(Nobody speaks.)'}"


def _with_input(
    request: Request, item: Item, scene: Annotation, dataset: Dataset, shown: Presentation
) -> Request:
    if shown.input != "audio":
        return replace(request, prompt=f"{_as_text(scene, shown.input)}\n\n{request.prompt}")
    layers = shown.ablated_layers
    return replace(
        request,
        files=(dataset._file(item.audio),),
        make_audio=partial(ablated_wav, dataset, item.scene_id, shown) if layers else None,
        heard=scene.sha256.get(item.audio, "") + (f" {layers} {shown.fill}" if layers else ""),
        is_ambisonic=scene.mic.name == "foa",
    )


def _has_late_evidence(item: Item, scene: Annotation) -> bool:
    """A bed that began earlier has been heard by then."""
    return any(
        (source.start if source.layer == "bed" else source.end) > WINDOW_S * scene.sample_rate
        for source in scene.sources
        if source.id in item.evidence
    )


def requests_of(
    dataset: Dataset, items: Iterable[Item], shown: Presentation, late: set[str]
) -> Iterator[Request]:
    """Adds to `late` the ids of the items whose evidence runs past `WINDOW_S`."""
    for scene_id, own in groupby(items, lambda item: item.scene_id):
        scene = dataset.annotation(scene_id)
        for item in own:
            if shown.input == "audio" and _has_late_evidence(item, scene):
                late.add(item.id)
            for version in rotations(item, shown.rotate):
                request = request_of(version, shown.prompt)
                yield _with_input(request, item, scene, dataset, shown)
