"""A run's sound library, voices and measured rooms, each opened when it is first needed."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from threading import Lock
from typing import Any
from uuid import uuid4

import cloudpickle
from cachetools import LRUCache

from scenescape.acoustics.head import sofa_file
from scenescape.acoustics.measured import MeasuredRooms, open_rooms
from scenescape.audio.decoding import DECODERS, Decoder
from scenescape.common.hashes import file_hash
from scenescape.common.plugins import name_of
from scenescape.format.revisions import CURRENT, Revision
from scenescape.options import Options
from scenescape.sounds.library import Library, open_library
from scenescape.sounds.split_clips import divided_library
from scenescape.speech.cache import Voice
from scenescape.speech.engine import Engine, open_engine
from scenescape.speech.split_voices import VoicesOfSplit

_REMEMBERED_SAMPLES = 10_000_000


@dataclass(frozen=True, eq=False)
class Stock:
    """The sound library, the speech engine and its voices.

    They are slow to open, and are the same whatever the options for the room and the levels.
    """

    options: Options
    preferred_files: frozenset[str] = frozenset()
    """The hashes of the voices' files that a dataset was made with."""
    run_id: str = field(default_factory=lambda: uuid4().hex)
    """Tells this stock from one with the same options, whose files may have changed since."""
    engines: dict[Revision, Engine] = field(default_factory=dict)
    voices: dict[tuple[Revision, str], Voice] = field(default_factory=dict)
    rooms: dict[Revision, MeasuredRooms] = field(default_factory=dict)
    voices_by_split: dict[str, VoicesOfSplit] = field(default_factory=dict)
    lines: LRUCache[object, Any] = field(
        default_factory=lambda: LRUCache(_REMEMBERED_SAMPLES, lambda dry: len(dry.samples))
    )
    """The dry lines that were used last."""
    lines_lock: Lock = field(default_factory=Lock)

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle only the options, so that another process opens its own library and voices."""
        return _received, (cloudpickle.dumps(self.options), self.preferred_files, self.run_id)

    @cached_property
    def library(self) -> Library:
        return open_library(self.options.library, self.options.licences)

    @cached_property
    def libraries_by_split(self) -> dict[str, Library]:
        """The library, divided so that no recording is in two splits."""
        return divided_library(self.library, self.options.splits)


@lru_cache(maxsize=4)
def _received(options: bytes, preferred_files: frozenset[str], run_id: str) -> Stock:
    """Open the sound library and voices in a worker process, once for all the work that one run
    sends to it."""
    return Stock(cloudpickle.loads(options), preferred_files, run_id)


@dataclass(frozen=True, eq=False)
class Resources:
    """All that the renderer draws on: the options, and the sounds, voices and rooms that they
    allow."""

    options: Options
    stock: Stock
    revision: Revision = CURRENT
    split: str | None = None
    """With `splits.disjoint`, the one split whose voices or recordings are offered."""

    @classmethod
    def of(cls, options: Options, preferred_files: frozenset[str] = frozenset()) -> "Resources":
        """The resources that a run's options name. Nothing is opened yet."""
        return cls(options, Stock(options, preferred_files))

    def under(self, options: Options) -> "Resources":
        """The same library and voices, with other options for the room and the levels."""
        return replace(self, options=options)

    def of_split(self, split: str) -> "Resources":
        """These resources, narrowed to what `splits.disjoint` leaves to one split."""
        return replace(self, split=split) if self.options.splits.disjoint else self

    def as_of(self, revision: Revision) -> "Resources":
        """These resources, for rendering again what that revision of the renderer made."""
        return replace(self, revision=revision)

    def for_pickling(self) -> "Resources":
        """A copy that names its engine and recipe by import path, since they may hold a model."""
        tts = self.options.tts.replace(name=name_of(self.options.tts.name))
        light = self.options.replace(recipe=name_of(self.options.recipe), tts=tts)
        return Resources(light, Stock(light, self.stock.preferred_files, self.stock.run_id))

    @property
    def decoder(self) -> Decoder:
        return DECODERS[self.revision.decoder]

    @property
    def library(self) -> Library:
        if self.split and "recordings" in self.options.splits.disjoint:
            return self.stock.libraries_by_split[self.split]
        return self.stock.library

    @property
    def engine(self) -> Engine:
        engines, preferred = self.stock.engines, self.stock.preferred_files
        if self.revision not in engines:
            engines[self.revision] = open_engine(self.stock.options.tts, preferred, self.revision)
        return engines[self.revision]

    @property
    def rooms(self) -> MeasuredRooms | None:
        """The measured responses in `room.irs`, or None if rooms are simulated."""
        if not self.options.room.irs:
            return None
        if self.revision not in self.stock.rooms:
            self.stock.rooms[self.revision] = open_rooms(self.options.room.irs, self.decoder)
        return self.stock.rooms[self.revision]

    @property
    def head_hash(self) -> str | None:
        """The hash of a binaural microphone's SOFA file, or None for any other microphone."""
        mic = self.options.mic
        return file_hash(sofa_file(mic.sofa)) if mic.name == "binaural" else None

    @property
    def may_cast(self) -> Callable[[str], bool]:
        """A function that tells whether a voice, by its name, may speak in this split."""
        splits, known = self.options.splits, self.stock.voices_by_split
        if not (self.split and "voices" in splits.disjoint):
            return lambda voice: True
        if self.split not in known:
            known[self.split] = VoicesOfSplit(self.engine, splits, self.split)
        return known[self.split].has

    def voice(self, name: str) -> Voice:
        """One of the engine's voices, whose files are fetched and hashed on first use."""
        if (key := (self.revision, name)) not in self.stock.voices:
            self.stock.voices[key] = Voice.of(self.engine, name)
        return self.stock.voices[key]
