"""Writing down what a track is, and what was measured on it."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from scenescape.audio.loudness import gated
from scenescape.common.units import to_samples
from scenescape.common.values import as_point
from scenescape.format.annotation import (
    Entity,
    Mic,
    PathPoint,
    Played,
    SoundSource,
    SpeechSource,
    Stroke,
    Word,
)
from scenescape.render.audibility import FLOOR_DBFS, Audibility
from scenescape.render.clearness import Clearness
from scenescape.render.stage import bearing
from scenescape.render.tracks import Mix, Space, Track

_PATH_STEP_S = 0.075
"""As it is emitted. Even a source that flees at the top speed is then annotated every 100 ms."""


def words_heard(track: Track) -> list[Word]:
    assert track.take.dry.utterance is not None
    tokens = track.take.dry.utterance.tokens
    spans = track.word_spans.tolist()
    return [Word(text=t.word, start=start, end=end) for t, (start, end) in zip(tokens, spans)]


def strokes_heard(track: Track) -> tuple[Stroke, ...]:
    source = track.take.source
    if not (isinstance(source, Played) and source.stroke_offsets):
        return ()
    starts = np.array(source.stroke_offsets)
    spans = np.stack([starts, starts + len(track.take.dry.samples) - starts[-1]], axis=1)
    return tuple(Stroke(start=start, end=end) for start, end in track.arrival(spans).tolist())


def path_heard(track: Track, mic: Mic, rate: int) -> tuple[PathPoint, ...] | None:
    """None too in a measured room, where only the level of a moving source changes."""
    if track.motion is None or (track.response and track.response.file):
        return None
    length = track.motion.length
    moments = np.append(np.arange(0, length, to_samples(_PATH_STEP_S, rate)), length)
    places = map(as_point, track.motion.places(moments))
    return tuple(
        PathPoint(sample=sample, position=place, **bearing(place, mic))
        for sample, place in zip(track.arrival(moments).tolist(), places)
    )


def _speech_fields(track: Track) -> dict[str, Any]:
    utterance, words = track.take.dry.utterance, words_heard(track)
    assert utterance is not None
    entities = [
        Entity(
            kind=mention.kind,
            text=mention.text,
            spoken=" ".join(word.text for word in words[mention.first : mention.last + 1]),
            start=words[mention.first].start,
            end=words[mention.last].end,
        )
        for mention in track.take.mentions
    ]
    spoken = " ".join(token.word + token.mark for token in utterance.tokens)
    return {"spoken": spoken, "words": words, "word_timing": utterance.timing, "entities": entities}


@dataclass
class Annotator:
    """Annotates a scene's tracks, measuring each again only where its surroundings differ."""

    space: Space
    gain_db: float
    _audibility: list[Audibility] = field(init=False)
    _clearness: list[Clearness] = field(init=False)
    _first: dict[Track, SpeechSource | SoundSource] = field(default_factory=dict)
    _among: dict[tuple[Track, ...], SpeechSource | SoundSource] = field(default_factory=dict)

    def __post_init__(self) -> None:
        floor = 10 ** ((FLOOR_DBFS - self.gain_db) / 10)
        channels = (0, 1) if self.space.mic.name == "binaural" else (0,)
        self._audibility = [Audibility(self.space, floor, channel) for channel in channels]
        self._clearness = [Clearness(self.space, floor, channel) for channel in channels]

    def _against_the_rest(self, track: Track, mix: Mix) -> dict[str, Any]:
        """At the better ear, or else on the first channel."""
        measured = {"audibility_db": max(ear.measure(track, mix) for ear in self._audibility)}
        if track.layer != "speech":
            by_ear = (ear.measure(track, mix, strokes_heard(track)) for ear in self._clearness)
            measured |= max(by_ear, key=lambda own: own["clear_margin_db"])
        return measured

    def _whole(self, track: Track, mix: Mix) -> SpeechSource | SoundSource:
        source, space = track.take.source, self.space
        direct = space.weighted(track)[track.start - track.offset : track.end - track.offset]
        fields = dict(source) | self._against_the_rest(track, mix)
        fields |= {
            "start": track.start,
            "end": track.end,
            "tail_end": track.tail_end,
            "gain_db": track.gain_db,
            "level_lufs": round(gated(direct, space.rate) + self.gain_db, 2),
            "path": path_heard(track, space.mic, space.rate),
        }
        if track.response and track.response.file:
            # A measured response does not say where its source stood.
            fields |= {"position": None, "ir": track.response.file}
        elif source.position:
            fields |= bearing(source.position, space.mic)
        if source.layer == "speech":
            return SpeechSource(**fields, **_speech_fields(track))
        return SoundSource(**fields, strokes=strokes_heard(track))

    def source(self, track: Track, mix: Mix) -> SpeechSource | SoundSource:
        around = (t for t in mix.tracks if t.offset < track.tail_end and t.tail_end > track.offset)
        key = (track, *around)
        if key in self._among:
            return self._among[key]
        if track in self._first:
            source = self._first[track].model_copy(update=self._against_the_rest(track, mix))
        else:
            source = self._first[track] = self._whole(track, mix)
        self._among[key] = source
        return source
