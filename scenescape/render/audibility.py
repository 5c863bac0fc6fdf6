"""How far each source stands out of everything else, measured on one channel."""

from dataclasses import dataclass, field
from functools import cache

import numpy as np
from scipy import fft

from scenescape.common.units import power_db, to_samples
from scenescape.common.values import Array
from scenescape.render.tracks import Mix, Space, Track

LIMIT_DB = 60.0
FLOOR_DBFS = -80.0
"""In the file, nothing under this is heard: it is three 16-bit steps."""
FRAME_S = 0.02
_OCTAVES_HZ = 62.5 * 2 ** np.arange(9)
_WINDOW_FRAMES = 5
"""A sound is judged by its best 100 ms."""


@cache
def _analysis(rate: int) -> tuple[Array, Array]:
    """A 32 ms window, scaled so that a spectrum sums to the power; and each octave's first bin."""
    size = fft.next_fast_len(to_samples(0.032, rate), real=True)
    window = np.hanning(size + 2)[1:-1]
    window *= np.sqrt(2 / size / np.square(window).sum())
    centres = _OCTAVES_HZ[0.45 * rate > _OCTAVES_HZ / np.sqrt(2)]
    return window.astype(np.float32), np.ceil(centres / np.sqrt(2) * size / rate).astype(int)


def _speech(track: Track, mix: Mix, space: Space, floor: float, channel: int) -> float:
    """The lowest ratio over any three words in a row, or over any entity.

    It is taken through the loudness meter's filter, since a rumble under 40 Hz masks no word.
    """
    spans = track.word_spans - track.start
    own = space.weighted(track)[track.start - track.offset : track.end - track.offset, channel]
    rest = space.weighted_sum(mix.heard())[track.start : track.end, channel] - own
    edges = spans.ravel()[:-1]
    mine, other = (np.add.reduceat(np.square(x[: spans[-1, 1]]), edges)[::2] for x in (own, rest))
    other = other + floor * (spans[:, 1] - spans[:, 0])
    runs = [(i, min(i + 3, len(spans))) for i in range(max(len(spans) - 2, 1))]
    runs += [(mention.first, mention.last + 1) for mention in track.take.mentions]
    first, last = np.array(runs).T
    mine, other = (np.concatenate([[0], np.cumsum(x, dtype=np.float64)]) for x in (mine, other))
    return power_db(float(((mine[last] - mine[first]) / (other[last] - other[first])).min()))


@dataclass
class Audibility:
    """Each track is analysed once, however many versions of the scene it is in."""

    space: Space
    floor: float
    """The power, before the scene's gain, that ends up at `FLOOR_DBFS`."""
    channel: int = 0
    _octaves: dict[Track, Array] = field(default_factory=dict)

    @property
    def _hop(self) -> int:
        return to_samples(FRAME_S, self.space.rate)

    def _power(self, track: Track) -> Array:
        """Of shape (octaves, frames of the scene). A frame is centred half a hop past its start."""
        if track not in self._octaves:
            hop, (window, first_bins) = self._hop, _analysis(self.space.rate)
            first, last = track.offset // hop, (track.tail_end - 1) // hop + 1
            lead = track.offset - first * hop + (len(window) - hop) // 2
            padded = np.zeros((last - first) * hop + len(window), np.float32)
            padded[lead : lead + len(track.samples)] = track.samples[:, self.channel]
            frames = np.lib.stride_tricks.sliding_window_view(padded, len(window))[::hop]
            parts = fft.rfft(frames[: last - first] * window, overwrite_x=True).view(np.float32)
            power = np.zeros((len(first_bins), self.space.num_samples // hop + _WINDOW_FRAMES))
            power[:, first:last] = np.add.reduceat(np.square(parts, out=parts), 2 * first_bins, 1).T
            self._octaves[track] = power
        return self._octaves[track]

    def _sound(self, track: Track, mix: Mix) -> float:
        """The highest ratio over 100 ms in its strongest octave, among the windows that are within
        20 dB of its loudest. A bed is measured only where nothing but beds is sounding."""
        hop, others = self._hop, [other for other in mix.heard() if other is not track]
        first = track.start // hop
        frames = slice(first, max(-(-track.end // hop), first + _WINDOW_FRAMES))
        octave = int(self._power(track).sum(axis=1).argmax())
        rest, is_busy = np.zeros((2, self._power(track).shape[1]))
        for other in others:
            if other.offset < track.tail_end and other.tail_end > track.offset:
                rest += self._power(other)[octave]
            if track.layer == "bed" and other.layer != "bed":
                is_busy[other.start // hop : -(-other.end // hop)] = 1
        mine, rest, is_busy = (
            np.convolve(row[frames], np.ones(_WINDOW_FRAMES) / _WINDOW_FRAMES, "valid")
            for row in (self._power(track)[octave], rest, is_busy)
        )
        counts = (mine >= mine.max() / 100) & (is_busy == 0)
        return (
            power_db(float((mine / (rest + self.floor))[counts].max()))
            if counts.any()
            else -LIMIT_DB
        )

    def measure(self, track: Track, mix: Mix) -> float:
        if track.layer not in mix.layers:
            return -LIMIT_DB
        ratio = (
            _speech(track, mix, self.space, self.floor, self.channel)
            if track.layer == "speech"
            else self._sound(track, mix)
        )
        return round(min(max(ratio, -LIMIT_DB), LIMIT_DB), 1)
