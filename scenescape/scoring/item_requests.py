"""Putting a dataset's items to a model: with their audio, less of it, or text in its place."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby

from scenescape.audio.wav import wav_bytes
from scenescape.dataset.reader import Dataset
from scenescape.format.annotation import Annotation
from scenescape.format.item import Item
from scenescape.questions.as_text import timeline, transcript
from scenescape.scoring.ablation import ablated
from scenescape.scoring.evaluate_options import EvaluateOptions
from scenescape.scoring.marking import request_of, rotations
from scenescape.scoring.request import Request

WINDOW_S = 30
"""Many audio language models hear no more than this, and some do not say so."""


def ablated_wav(dataset: Dataset, scene_id: str, options: EvaluateOptions) -> bytes:
    audio = ablated(dataset, scene_id, options.layers, options.fill)
    return wav_bytes(audio, dataset.info["options"]["sample_rate"])


def _as_text(scene: Annotation, kind: str) -> str:
    if kind == "timeline":
        return f"Everything that is heard in a recording, with its times:\n{timeline(scene)}"
    return f"Transcript of a recording:\n{transcript(scene) or '(Nobody speaks.)'}"


def _with_input(
    request: Request, item: Item, scene: Annotation, dataset: Dataset, options: EvaluateOptions
) -> Request:
    if options.input != "audio":
        return replace(request, prompt=f"{_as_text(scene, options.input)}\n\n{request.prompt}")
    layers = options.layers
    return replace(
        request,
        files=(dataset._file(item.audio),),
        make_audio=partial(ablated_wav, dataset, item.scene_id, options) if layers else None,
        heard=scene.sha256.get(item.audio, "") + (f" {layers} {options.fill}" if layers else ""),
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
    dataset: Dataset, items: Iterable[Item], options: EvaluateOptions, late: set[str]
) -> Iterator[Request]:
    """Adds to `late` the ids of the items whose evidence runs past `WINDOW_S`."""
    for scene_id, own in groupby(items, lambda item: item.scene_id):
        scene = dataset.annotation(scene_id)
        for item in own:
            if options.input == "audio" and _has_late_evidence(item, scene):
                late.add(item.id)
            for version in rotations(item, options.rotate):
                request = request_of(version, options.prompt)
                yield _with_input(request, item, scene, dataset, options)
