"""The loudness of tracks, and of their sums."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

import numpy as np

from scenescape.audio.block_filter import BlockFilter
from scenescape.audio.loops import BLOCK, Samples
from scenescape.audio.loudness import (
    SHORT_S,
    frame_powers,
    gated,
    gated_powers,
    k_weighting,
    metered,
)
from scenescape.common.units import to_samples
from scenescape.common.values import Audio
from scenescape.render.sums import Signal, add_to, summed_blocks
from scenescape.render.takes import Take
from scenescape.render.tracks import Space, Track, in_order


@cache
def _weighting(rate: int) -> BlockFilter:
    return BlockFilter.of(k_weighting(rate))


def loudness_of_mix(audio: Audio, rate: int) -> float:
    """The loudness in LUFS of audio whose tracks have not been measured."""
    return gated(_weighting(rate).apply(metered(audio)), rate)


@dataclass(frozen=True)
class Meter:
    """Measures the loudness of one scene's tracks, alone and summed.

    The meter's filter is linear, so each take passes it once, whatever its gain and however many
    layers and versions it is measured in.
    """

    space: Space
    _weighted: dict[Take, tuple[Samples, float]] = field(default_factory=dict)
    _loudness: dict[tuple[Track, ...], float] = field(default_factory=dict)

    @property
    def channels(self) -> int:
        """How many channels are measured: both of a pair, and otherwise the first."""
        return 2 if len(self.space.mic.offsets) == 2 else 1

    def _filtered(self, track: Track) -> tuple[Samples, float]:
        """A track's samples through the loudness meter's filter, and the factor they were
        scaled by."""
        if track.take.dry.weighted is not None and len(self.space.mic.offsets) == 1:
            return track.take.dry.weighted, 1.0
        return _weighting(self.space.rate).apply(metered(track.samples[:]), track.gain), track.gain

    def weighted(self, track: Track) -> Signal:
        """The track's measured channels through the meter's filter."""
        if track.take not in self._weighted:
            self._weighted[track.take] = self._filtered(track)
        samples, applied = self._weighted[track.take]
        return Signal(track.offset, samples, track.gain / applied)

    def direct_loudness(self, track: Track) -> float:
        """The loudness in LUFS of a track from its start to its end, without its tail."""
        span = slice(track.start - track.offset, track.end - track.offset)
        _, samples, gain = self.weighted(track)
        return gated(samples, self.space.rate, gain, span)

    def loudness(self, tracks: Iterable[Track]) -> float:
        """The loudness in LUFS of the tracks' sum, over the whole scene."""
        ordered = in_order(tracks)
        if ordered not in self._loudness:
            self._loudness[ordered] = self._measure([*map(self.weighted, ordered)])
        return self._loudness[ordered]

    def _measure(self, signals: list[Signal]) -> float:
        rate, length = self.space.rate, self.space.num_samples
        if length < SHORT_S * rate:
            return gated(add_to(np.zeros((length, self.channels), np.float32), 0, signals), rate)
        if len(signals) == 1 and len(signals[0].values) == length:
            return gated(signals[0].values, rate, signals[0].gain)
        hop = to_samples(0.1, rate)
        powers = np.zeros(length // hop)
        for start, block in summed_blocks(signals, length, self.channels, BLOCK // hop * hop):
            powers[start // hop : (start + len(block)) // hop] = frame_powers(block, hop)
        return gated_powers(powers)
