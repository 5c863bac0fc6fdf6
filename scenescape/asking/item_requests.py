"""Putting a dataset's items to a model: with their audio, less of it, or text in its place."""

import json
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import combinations, groupby, permutations

from scenescape.asking.ablation import ablated
from scenescape.asking.request import Request
from scenescape.audio.wav import wav_bytes
from scenescape.dataset.reader import Dataset
from scenescape.format.annotation import Annotation, number_of
from scenescape.format.item import LETTERS, Item
from scenescape.format.prompt import PROMPT, prompt_of, rotations
from scenescape.format.subtitles import subtitles
from scenescape.questions.as_text import timeline, transcript

WINDOW_S = 30
"""Many audio language models hear no more than this, and some do not say so."""


@dataclass(frozen=True)
class Presentation:
    """What a model is given of each item. The fields are `evaluate`'s options."""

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
        "seconds": map(str, range(math.ceil(item.recording_s or 30))),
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


def _with_audio(item: Item, scene: Annotation, dataset: Dataset, shown: Presentation) -> Request:
    layers = shown.ablated_layers
    return replace(
        request_of(item, shown.prompt),
        files=(dataset._file(item.audio),),
        make_audio=partial(ablated_wav, dataset, item.scene_id, shown) if layers else None,
        heard=scene.sha256.get(item.audio, "") + (f" {layers} {shown.fill}" if layers else ""),
        is_ambisonic=scene.mic.name == "foa",
    )


@dataclass
class Overruns:
    """The ids of the items that a model may not hear enough of."""

    limit_s: float | None
    """The most that the model is known to hear."""
    late: set[str] = field(default_factory=set)
    """Their evidence runs past that limit, or if none is known, past `WINDOW_S`."""
    longest_s: float = 0.0

    def add(self, item: Item, scene: Annotation) -> None:
        """A bed that began earlier has been heard by then."""
        self.longest_s = max(self.longest_s, scene.duration_s)
        last = (self.limit_s or WINDOW_S) * scene.sample_rate
        evidence = (source for source in scene.sources if source.id in item.evidence)
        if any((x.start if x.layer == "bed" else x.end) > last for x in evidence):
            self.late.add(item.id)

    @property
    def warning(self) -> str | None:
        example = f", such as {min(self.late)}," if self.late else ""
        late = f"{len(self.late)} item(s){example} have evidence past"
        if self.limit_s and self.longest_s > self.limit_s:
            return (
                f"the model hears at most {self.limit_s:g} s, and the recordings last up to "
                f"{self.longest_s:.0f} s. {late} that."
            )
        if self.late:
            return (
                f"{late} {WINDOW_S} s. Many models stop listening there, and some do so silently."
            )
        return None


def _by_recording(items: Iterable[Item]) -> Iterator[Item]:
    """The items in their order, but with each version of an episode's together."""
    for _, own in groupby(items, lambda item: number_of(item.scene_id)):
        asked = list(own)
        is_episode = any(item.conversation for item in asked)
        yield from sorted(asked, key=lambda item: item.scene_id) if is_episode else asked


def requests_of(
    dataset: Dataset, items: Iterable[Item], shown: Presentation, overruns: Overruns
) -> Iterator[Request]:
    """Notes in `overruns` the items that the model may not hear enough of."""
    for scene_id, own in groupby(_by_recording(items), lambda item: item.scene_id):
        scene = dataset.annotation(scene_id)
        text = None if shown.input == "audio" else _as_text(scene, shown.input)
        for item in own:
            if text is None:
                overruns.add(item, scene)
            for version in rotations(item, shown.rotate):
                if text is None:
                    yield _with_audio(version, scene, dataset, shown)
                else:
                    request = request_of(version, shown.prompt)
                    yield replace(request, prompt=f"{text}\n\n{request.prompt}")
