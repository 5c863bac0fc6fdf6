"""A source as it leaves its place: fetched or spoken, filtered, at the reference loudness."""

from dataclasses import dataclass, field
from functools import cache, cached_property

import numpy as np
from scipy.signal import butter

from scenescape.acoustics.measured import MeasuredRooms, open_rooms
from scenescape.audio.clips import read_bed, read_clip
from scenescape.audio.cutting import loudest_stretch
from scenescape.audio.filters import apply_filter
from scenescape.audio.loudness import normalised
from scenescape.common.values import Array, Audio
from scenescape.format.annotation import Filter, Played, Spoken
from scenescape.options import Options
from scenescape.sounds import synthetic
from scenescape.sounds.library import Library, open_library
from scenescape.speech.cache import Voice
from scenescape.speech.engine import Engine, open_engine
from scenescape.speech.utterance import Utterance, replay, utter


@dataclass(frozen=True)
class Dry:
    samples: Audio
    weighted: Audio
    """As the loudness meter heard it."""
    utterance: Utterance | None = None


@cache
def _filter(name: Filter, rate: int) -> Array:
    if name == "muffled":
        return butter(2, 1200, fs=rate, output="sos")
    order, low, high = (4, 300, 3400) if name == "phone" else (2, 350, 4500)
    band = [low, min(high, 0.45 * rate)]
    return butter(order, band, "bandpass", fs=rate, output="sos")


def _filtered(samples: Audio, name: Filter | None, rate: int) -> Audio:
    if name == "loudspeaker":
        samples = np.tanh(1.8 * samples / np.abs(samples).max())
    return apply_filter(_filter(name, rate), samples) if name else samples


@dataclass(frozen=True)
class Resources:
    """The run's sound library, speech engine and measured rooms, opened when first needed."""

    options: Options
    preferred_files: frozenset[str] = frozenset()
    """The hashes of the voices' files that a dataset was made with."""
    _voices: dict[str, Voice] = field(default_factory=dict)

    @cached_property
    def library(self) -> Library:
        return open_library(self.options.library, self.options.licences)

    @cached_property
    def engine(self) -> Engine:
        return open_engine(self.options.tts, self.preferred_files)

    @cached_property
    def rooms(self) -> MeasuredRooms | None:
        return open_rooms(self.options.room.irs) if self.options.room.irs else None

    def voice(self, name: str) -> Voice:
        if name not in self._voices:
            self._voices[name] = Voice.of(self.engine, name)
        return self._voices[name]

    def _sound(self, source: Played, length: int) -> Audio:
        rate = self.options.sample_rate
        if source.synthetic and source.layer == "bed":
            return synthetic.BEDS[source.label](source.clip_seed, rate, length)
        if source.synthetic:
            samples = synthetic.synthesise(source.label, source.clip_seed, rate)
        else:
            file = self.library.fetch(self.library.find(source.layer, source.label, source.asset))
            if source.layer == "bed":
                return read_bed(file, rate, length, source.clip_seed)
            samples = read_clip(file, rate)
        return loudest_stretch(samples, rate, source.max_s)

    def dry(self, source: Spoken | Played, length: int = 0, voice: Voice | None = None) -> Dry:
        """`length` is the scene's, which only a bed needs. `voice` stands in for the line's own."""
        rate, utterance = self.options.sample_rate, None
        if isinstance(source, Played):
            samples = self._sound(source, length)
        elif source.recording:
            utterance = replay(source, rate)
            samples = utterance.samples
        else:
            utterance = utter(source, voice or self.voice(source.voice), rate)
            samples = utterance.samples
        return Dry(*normalised(_filtered(samples, source.filter, rate), rate), utterance)
