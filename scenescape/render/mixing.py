"""Mixing tracks into layers, and layers into the audio of each version."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from scenescape.audio.loops import BLOCK
from scenescape.common.values import Audio
from scenescape.format.layers import LAYERS, Layer
from scenescape.options import LayerOptions
from scenescape.render.sums import summed_blocks
from scenescape.render.tracks import Space, Track, in_order


@dataclass(frozen=True)
class Mix:
    """The tracks of one version of a scene."""

    space: Space
    tracks: tuple[Track, ...]
    """Beds first and then by arrival, muted ones included."""
    layers: tuple[Layer, ...]
    """The layers that are switched on."""

    @classmethod
    def of(cls, space: Space, tracks: Iterable[Track], switches: LayerOptions) -> "Mix":
        on = tuple(layer for layer in LAYERS if getattr(switches, layer))
        return cls(space, in_order(tracks), on)

    @cached_property
    def _heard(self) -> dict[Layer | None, tuple[Track, ...]]:
        on = tuple(track for track in self.tracks if track.layer in self.layers)
        return {None: on, **{x: tuple(track for track in on if track.layer == x) for x in LAYERS}}

    def heard(self, layer: Layer | None = None) -> tuple[Track, ...]:
        """The tracks that are switched on: all, or one layer's."""
        return self._heard[layer]

    def stem(self, tracks: Sequence[Track]) -> Audio:
        """The sum of some of the tracks, as long as the scene and before the gain on the whole."""
        total = _silence(self.space)
        for start, block in _blocks(tracks, self.space):
            total[start : start + len(block)] = block
        return total


def peak(audio: Audio) -> float:
    """The largest size of any sample. It is NaN if any sample is."""
    return float(np.maximum(audio.max(), -audio.min()))


def _silence(space: Space) -> Audio:
    return np.zeros((space.num_samples, len(space.mic.offsets)), np.float32)


def _blocks(tracks: Sequence[Track], space: Space) -> Iterable[tuple[int, Audio]]:
    signals = [track.signal for track in tracks]
    return summed_blocks(signals, space.num_samples, len(space.mic.offsets), BLOCK)


def mixed_down(mixes: Sequence[Mix]) -> tuple[list[Audio], list[float]]:
    """The audio of each version before the gain on the whole, and the peaks within their layers.

    A layer that several versions share is summed once.
    """
    space, peaks = mixes[0].space, []
    totals = [_silence(space) for _ in mixes]
    for layer in LAYERS:
        users: dict[tuple[Track, ...], list[Audio]] = defaultdict(list)
        for mix, total in zip(mixes, totals):
            users[mix.heard(layer)].append(total)
        for tracks, sharing in users.items():
            for start, block in _blocks(tracks, space):
                peaks.append(peak(block))
                for total in sharing:
                    total[start : start + len(block)] += block
    return totals, peaks
