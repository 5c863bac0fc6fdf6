"""Writing down what a track is, and what was measured on it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from scenescape.audio.loops import FRAME_S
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
from scenescape.render.audibility import FLOOR_DBFS, LIMIT_DB, Audibility
from scenescape.render.clearness import MASKS_FRAMES, Clearness
from scenescape.render.meter import Meter
from scenescape.render.mixing import Mix
from scenescape.render.stage import bearing
from scenescape.render.sums import overlapping
from scenescape.render.tracks import Track

_PATH_STEP_S = 0.075
"""Between the points of a path as it is emitted. They then arrive at most 100 ms apart."""


def words_heard(track: Track) -> list[Word]:
    """The words of a line, with the times at which they reach the microphone."""
    assert track.take.dry.utterance is not None
    tokens = track.take.dry.utterance.tokens
    spans = track.word_spans.tolist()
    return [Word(text=t.word, start=start, end=end) for t, (start, end) in zip(tokens, spans)]


def strokes_heard(track: Track) -> tuple[Stroke, ...]:
    """When each stroke of a counted sound reaches the microphone. Other tracks have none."""
    source = track.take.source
    if not (isinstance(source, Played) and source.stroke_offsets):
        return ()
    starts = np.array(source.stroke_offsets)
    spans = np.stack([starts, starts + len(track.take.dry.samples) - starts[-1]], axis=1)
    return tuple(Stroke(start=start, end=end) for start, end in track.arrival(spans).tolist())


def path_heard(track: Track, mic: Mic, rate: int) -> tuple[PathPoint, ...] | None:
    """Where a moving source is as its sound arrives.

    A still source has None. So has any in a measured room, where only the level changes.
    """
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
    """The fields of a line's annotation that hold its words and entities."""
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

    meter: Meter
    gain_db: float
    """The gain on the whole scene."""
    _audibility: list[Audibility] = field(init=False)
    _clearness: list[Clearness] = field(init=False)
    _first: dict[Track, SpeechSource | SoundSource] = field(default_factory=dict)
    _among: dict[tuple[Track, ...], SpeechSource | SoundSource] = field(default_factory=dict)

    def __post_init__(self) -> None:
        floor = 10 ** ((FLOOR_DBFS - self.gain_db) / 10)
        channels = (0, 1) if self.meter.space.mic.name == "binaural" else (0,)
        self._audibility = [Audibility(self.meter, floor, channel) for channel in channels]
        self._clearness = [Clearness(self.meter, floor, channel) for channel in channels]

    def _against(self, track: Track, others: Sequence[Track] | None) -> dict[str, Any]:
        """The fields that say how well a track is heard among others. None stands for a muted one.

        They are measured at the better ear, or else on the first channel.
        """
        if track.layer == "speech":
            by_ear = [ear.of_line(track, others) for ear in self._audibility if others is not None]
            every_word = tuple(range(0 if by_ear else len(track.word_spans)))
            ratio_db, masked = max(by_ear, default=(-LIMIT_DB, every_word))
            return {"audibility_db": ratio_db, "masked_words": masked}
        if others is None:
            return {"audibility_db": -LIMIT_DB, "clear_s": 0.0, "clear_margin_db": -LIMIT_DB}
        clearness = (ear.measure(track, others, strokes_heard(track)) for ear in self._clearness)
        return {
            "audibility_db": max(ear.of_sound(track, others) for ear in self._audibility),
            **max(clearness, key=lambda own: own["clear_margin_db"]),
        }

    def _whole(self, track: Track, measured: dict[str, Any]) -> SpeechSource | SoundSource:
        """A track's entry in the annotation, given how well it is heard."""
        source, space = track.take.source, self.meter.space
        fields = vars(source) | measured
        fields |= {
            "start": track.start,
            "end": track.end,
            "tail_end": track.tail_end,
            "gain_db": track.gain_db,
            "level_lufs": round(self.meter.direct_loudness(track) + self.gain_db, 2),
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

    def _source(self, track: Track, others: Sequence[Track] | None) -> SpeechSource | SoundSource:
        if (key := (track, *(others or ()))) not in self._among:
            measured = self._against(track, others)
            if track in self._first:
                self._among[key] = self._first[track].model_copy(update=measured)
            else:
                self._among[key] = self._first[track] = self._whole(track, measured)
        return self._among[key]

    def sources(self, mix: Mix) -> list[SpeechSource | SoundSource]:
        """The annotation's entry for each of a version's tracks, muted ones included."""
        heard = mix.heard()
        reach = (MASKS_FRAMES + 1) * to_samples(FRAME_S, self.meter.space.rate)
        near = overlapping([(track.offset, track.tail_end + reach) for track in heard])
        others = {track: [heard[at] for at in own] for track, own in zip(heard, near)}
        return [self._source(track, others.get(track)) for track in mix.tracks]
