"""Putting a dataset's items to a model: with their audio, less of it, or text in its place."""

import json
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, groupby, permutations

from scenescape.asking.presenting import Presenter
from scenescape.asking.request import Request
from scenescape.audio.wav import wav_bytes
from scenescape.conditions.written_questions import as_written
from scenescape.format.annotation import Annotation, number_of
from scenescape.format.item import LETTERS, Item
from scenescape.format.prompt import PROMPT, prompt_of, rotations
from scenescape.format.subtitles import subtitles
from scenescape.questions.as_text import timeline, transcript

WINDOW_S = 30
"""Many audio language models hear no more than this, and some do not say so."""
_QUESTION_S = 5
"""About how long a spoken question lasts, without its choices."""


@dataclass(frozen=True)
class Presentation:
    """What a model is given of each item."""

    input: str
    prompt: str
    rotate: bool
    presenter: Presenter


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


def _as_text(scene: Annotation, kind: str) -> str:
    if kind == "subtitles":
        return f"Subtitles of a recording, with its sounds in brackets:\n{subtitles(scene)}"
    if kind == "timeline":
        return f"Everything that is heard in a recording, with its times:\n{timeline(scene)}"
    return f"Transcript of a recording:\n{transcript(scene) or '(Nobody speaks.)'}"


def _with_audio(item: Item, scene: Annotation, shown: Presentation) -> Request:
    presenter = shown.presenter

    def make_audio() -> bytes:
        return wav_bytes(presenter.item_audio(item), scene.sample_rate)

    return replace(
        request_of(as_written(item, presenter.conditions.ask), shown.prompt),
        files=(presenter.dataset._file(item.audio),),
        make_audio=make_audio if presenter.changes_audio else None,
        heard=presenter.fingerprint(item, scene),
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

    def add(self, item: Item, scene: Annotation, is_spoken: bool) -> None:
        """A bed that began earlier has been heard by then. A spoken question comes last of all."""
        self.longest_s = max(self.longest_s, scene.duration_s)
        last = (self.limit_s or WINDOW_S) * scene.sample_rate
        evidence = (source for source in scene.sources if source.id in item.evidence)
        ends = [source.start if source.layer == "bed" else source.end for source in evidence]
        if is_spoken:
            ends.append(scene.num_samples + _QUESTION_S * scene.sample_rate)
        if any(end > last for end in ends):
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
    items: Iterable[Item], shown: Presentation, overruns: Overruns
) -> Iterator[Request]:
    """Notes in `overruns` the items that the model may not hear enough of."""
    for scene_id, own in groupby(_by_recording(items), lambda item: item.scene_id):
        scene = shown.presenter.dataset.annotation(scene_id)
        text = None if shown.input == "audio" else _as_text(scene, shown.input)
        for item in own:
            if text is None:
                overruns.add(item, scene, shown.presenter.conditions.is_spoken)
            for version in rotations(item, shown.rotate):
                if text is None:
                    yield _with_audio(version, scene, shown)
                else:
                    request = request_of(version, shown.prompt)
                    yield replace(request, prompt=f"{text}\n\n{request.prompt}")
