"""A run's library, voices and rooms, and the dry sources that it gets from them."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any
from uuid import uuid4
from weakref import WeakValueDictionary

import cloudpickle

from scenescape.acoustics.head import sofa_file
from scenescape.acoustics.measured import MeasuredRooms, open_rooms
from scenescape.audio.clips import read_bed, read_clip
from scenescape.audio.decoding import FFMPEG, RELEASE_1_DECODER, Decoder, clip_stamp
from scenescape.audio.loudness import normalised
from scenescape.audio.shaping import faded, struck, sustained
from scenescape.common.hashes import file_hash
from scenescape.common.plugins import name_of
from scenescape.common.values import Audio
from scenescape.format.annotation import (
    CUT_MARK,
    Played,
    SpeechSource,
    Spoken,
)
from scenescape.options import Options
from scenescape.render.revisions import RENDERER_REVISION
from scenescape.render.treatment import REMEMBERED_S, Dry, Treatment, filtered, remembered, treated
from scenescape.sounds import synthetic
from scenescape.sounds.library import Library, open_library
from scenescape.sounds.split_clips import divided_library
from scenescape.speech.cache import Voice
from scenescape.speech.engine import Engine, open_engine
from scenescape.speech.split_voices import VoicesOfSplit
from scenescape.speech.text import as_stored, in_sentences
from scenescape.speech.utterance import (
    cut_off,
    replay,
    sentences_of,
    utter,
    words_of_recording,
)


@dataclass(frozen=True)
class Resources:
    """The run's sound library, speech engine and measured rooms, opened when first needed."""

    options: Options
    preferred_files: frozenset[str] = frozenset()
    """The hashes of the voices' files that a dataset was made with."""
    _voices: dict[str, Voice] = field(default_factory=dict)
    revision: int = RENDERER_REVISION
    split: str | None = None
    """Set if it offers only one split's voices or recordings."""
    token: str = field(default_factory=lambda: uuid4().hex)
    """The same in every process that has opened these resources."""

    def __post_init__(self) -> None:
        _OPEN.setdefault(self.token, self)

    def __reduce__(self) -> tuple[Any, ...]:
        """An engine may hold a whole model, so it goes by its import path."""
        tts = self.options.tts.replace(name=name_of(self.options.tts.name))
        light = self.options.replace(recipe=name_of(self.options.recipe), tts=tts)
        return _unpickled, (self.token, cloudpickle.dumps(light), self.preferred_files)

    @property
    def _decoder(self) -> Decoder:
        return RELEASE_1_DECODER if self.revision == 1 else FFMPEG

    @cached_property
    def library(self) -> Library:
        return open_library(self.options.library, self.options.licences)

    @cached_property
    def engine(self) -> Engine:
        return open_engine(self.options.tts, self.preferred_files, self.revision)

    @cached_property
    def rooms(self) -> MeasuredRooms | None:
        return open_rooms(self.options.room.irs, self._decoder) if self.options.room.irs else None

    @property
    def head_hash(self) -> str | None:
        mic = self.options.mic
        return file_hash(sofa_file(mic.sofa)) if mic.name == "binaural" else None

    def under(self, options: Options) -> "Resources":
        """The same library and voices, with other options for the room and the levels."""
        other = Resources(options, self.preferred_files, self._voices)
        vars(other).update(library=self.library, engine=self.engine)
        return other

    @cached_property
    def _by_split(self) -> dict[str, "Resources"]:
        splits, by_split = self.options.splits, {}
        libraries = divided_library(self.library, splits) if "recordings" in splits.disjoint else {}
        for split in splits.shares:
            own = by_split[split] = Resources(
                self.options, self.preferred_files, self._voices, split=split
            )
            library = libraries.get(split, self.library)
            vars(own).update(library=library, engine=self.engine, rooms=self.rooms)
        return by_split

    def of_split(self, split: str) -> "Resources":
        """With only what `splits.disjoint` leaves to a split."""
        return self._by_split[split] if self.options.splits.disjoint else self

    @cached_property
    def may_cast(self) -> Callable[[str], bool]:
        if self.split and "voices" in self.options.splits.disjoint:
            return VoicesOfSplit(self.engine, self.options.splits, self.split).has
        return lambda voice: True

    @cached_property
    def _by_revision(self) -> dict[int, "Resources"]:
        return {}

    def as_of(self, revision: int) -> "Resources":
        """For rendering again what an earlier revision of the renderer made."""
        if revision == self.revision:
            return self
        if revision not in self._by_revision:
            self._by_revision[revision] = replace(
                self, revision=revision, _voices={}, token=uuid4().hex
            )
        return self._by_revision[revision]

    def voice(self, name: str) -> Voice:
        if name not in self._voices:
            self._voices[name] = Voice.of(self.engine, name)
        return self._voices[name]

    def _file(self, source: Played) -> Path:
        return self.library.fetch(self.library.find(source.layer, source.label, source.asset))

    def _bed(self, source: Played, scene_length: int) -> Dry:
        rate, length = self.options.sample_rate, source.length or scene_length
        if source.synthetic:
            samples = synthetic.BEDS[source.label](source.clip_seed, rate, length)
        else:
            samples = read_bed(self._file(source), rate, length, source.clip_seed, self._decoder)
        samples, weighted = normalised(filtered(samples, source, rate), rate)
        if source.fade_in or source.fade_out:
            samples, weighted = (
                faded(x, source.fade_in, source.fade_out) for x in (samples, weighted)
            )
        return Dry(samples, weighted)

    def event_clip(self, source: Played) -> Audio:
        """Cut, filtered and at the reference loudness, but not yet repeated, looped or faded."""
        rate = self.options.sample_rate
        how = Treatment(rate, source.cut, source.max_s, source.filter, source.where, self._decoder)
        if source.synthetic:
            return treated(synthetic.synthesise(source.label, source.clip_seed, rate), how)
        path = self._file(source)
        is_short = source.max_s is not None and source.max_s <= REMEMBERED_S
        return (
            remembered(path, clip_stamp(path), how)
            if is_short
            else treated(read_clip(path, rate, self._decoder), how)
        )

    def shaped(self, clip: Audio, source: Played) -> Dry:
        """It keeps the clip's level, so that neither its count nor its length changes that."""
        if source.stroke_offsets:
            clip = struck(clip, source.stroke_offsets)
        if source.length:
            rate = self.options.sample_rate
            clip = sustained(clip, rate, source.length, source.loops, source.clip_seed)
        if source.fade_in or source.fade_out:
            clip = faded(clip, source.fade_in, source.fade_out)
        return Dry(clip)

    def _line(self, source: Spoken, voice: Voice | None) -> Dry:
        rate = self.options.sample_rate
        # Release 1 read text by other rules, and its annotation says how.
        stored = (
            as_stored(source.spoken)
            if isinstance(source, SpeechSource) and self.revision == 1
            else None
        )
        if source.recording:
            utterance = replay(source, stored or words_of_recording(source), rate, self._decoder)
        else:
            said = in_sentences(stored) if stored else sentences_of(source)
            utterance = utter(source, said, voice or self.voice(source.voice), rate)
        if source.intended:
            utterance = cut_off(utterance, len(source.text) - len(CUT_MARK), rate)
        samples = normalised(filtered(utterance.samples, source, rate), rate)[0]
        return Dry(samples, utterance=utterance)

    def dry(self, source: Spoken | Played, length: int = 0, voice: Voice | None = None) -> Dry:
        """`length` is the scene's, which only a bed needs. `voice` stands in for the line's own."""
        if isinstance(source, Spoken):
            return self._line(source, voice)
        if source.layer == "bed":
            return self._bed(source, length)
        return self.shaped(self.event_clip(source), source)


_OPEN: WeakValueDictionary[str, Resources] = WeakValueDictionary()
_RECENT: deque[Resources] = deque(maxlen=4)
"""Keeps them open between tasks, in a worker that is sent the plan anew with each."""


def reopened(token: str, options: Options, preferred: frozenset[str] = frozenset()) -> Resources:
    """The library and voices open once in a process, however often they are sent to it."""
    if (resources := _OPEN.get(token)) is None:
        _RECENT.append(resources := Resources(options, preferred, token=token))
    return resources


def _unpickled(token: str, options: bytes, preferred: frozenset[str]) -> Resources:
    return _OPEN.get(token) or reopened(token, cloudpickle.loads(options), preferred)
