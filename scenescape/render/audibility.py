"""How far each source stands out of everything else, measured on one channel."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property

import numpy as np
from scipy import fft

from scenescape.audio.loops import FRAME_S, Loop, Samples
from scenescape.common.units import power_db, to_samples
from scenescape.common.values import Array
from scenescape.render.meter import Meter
from scenescape.render.sums import Signal, add_to
from scenescape.render.tracks import Track

LIMIT_DB = 60.0
FLOOR_DBFS = -80.0
"""In the file, nothing under this is heard: it is three 16-bit steps."""
_OCTAVES_HZ = 62.5 * 2 ** np.arange(9)
_WINDOW_FRAMES = 5
"""A sound is judged by its best 100 ms."""
_FRAMES_AT_ONCE = 192
"""The spectra of so many frames stay in the processor's cache."""


@cache
def _analysis(rate: int) -> tuple[Array, Array]:
    """A 32 ms window, scaled so that a spectrum sums to the power; and each octave's first bin."""
    size = fft.next_fast_len(to_samples(0.032, rate), real=True)
    window = np.hanning(size + 2)[1:-1]
    window *= np.sqrt(2 / size / np.square(window).sum())
    centres = _OCTAVES_HZ[0.45 * rate > _OCTAVES_HZ / np.sqrt(2)]
    return window.astype(np.float32), np.ceil(centres / np.sqrt(2) * size / rate).astype(int)


def _octave_powers(
    signal: Samples, hop: int, first: int, end: int, rate: int, offset: int = 0, channel: int = 0
) -> Array:
    """A signal's power in the frames from `first` to `end`, of shape (frames, octaves).

    The signal begins `offset` samples after frame 0. A frame is centred half a hop past its start.
    """
    window, first_bins = _analysis(rate)
    powers = np.empty((end - first, len(first_bins)))
    for at in range(first, end, _FRAMES_AT_ONCE):
        count = min(_FRAMES_AT_ONCE, end - at)
        begin = at * hop - (len(window) - hop) // 2 - offset
        samples = np.zeros((count - 1) * hop + len(window), np.float32)
        own = signal[max(begin, 0) : begin + len(samples)][:, channel]
        samples[max(-begin, 0) :][: len(own)] = own
        frames = np.ndarray((count, len(window)), np.float32, samples.data, strides=(4 * hop, 4))
        parts = fft.rfft(frames * window, overwrite_x=True).view(np.float32)
        np.square(parts, out=parts)
        powers[at - first :][:count] = np.add.reduceat(parts, 2 * first_bins, 1)
    return powers


def _in_windows(frames: Array) -> Array:
    """The mean of every `_WINDOW_FRAMES` frames in a row."""
    return np.convolve(frames, np.full(_WINDOW_FRAMES, 1 / _WINDOW_FRAMES), "valid")


def _rounded(ratio_db: float) -> float:
    return round(min(max(ratio_db, -LIMIT_DB), LIMIT_DB), 1)


@dataclass
class Audibility:
    """Measures `audibility_db`. A track is analysed once, however many versions it is in."""

    meter: Meter
    floor: float
    """The power, before the scene's gain, that ends up at `FLOOR_DBFS`."""
    channel: int = 0
    _octaves: dict[Track, Array] = field(default_factory=dict)
    """Each track's power by frame and octave, or NaN where that has not been needed."""
    _strongest: dict[Track, tuple[int, Array]] = field(default_factory=dict)

    @cached_property
    def _hop(self) -> int:
        return to_samples(FRAME_S, self.meter.space.rate)

    def _frames(self, track: Track) -> range:
        """The scene's frames in which a track sounds."""
        return range(track.offset // self._hop, (track.tail_end - 1) // self._hop + 1)

    def _powers(self, track: Track, frames: range) -> Array:
        """The track's power by frame and octave, in some of the frames in which it sounds.

        A line matters only under an event and in a bed's pauses, so most of it is never analysed.
        """
        whole = self._frames(track)
        if track not in self._octaves:
            octaves = len(_analysis(self.meter.space.rate)[1])
            self._octaves[track] = np.full((len(whole), octaves), np.nan)
            if isinstance(track.samples, Loop) and not track.offset:
                known = track.samples.by_frame(_octave_powers, reach=1)
                if known is not None:
                    self._octaves[track][: len(known)] = known * track.gain**2
        powers = self._octaves[track][frames.start - whole.start : frames.stop - whole.start]
        if len(unknown := np.isnan(powers[:, 0]).nonzero()[0]):
            first, end = int(unknown[0]), int(unknown[-1]) + 1
            own, rate = frames[first:end], self.meter.space.rate
            powers[first:end] = track.gain**2 * _octave_powers(
                track.samples, self._hop, own.start, own.stop, rate, track.offset, self.channel
            )
        return powers

    def _own_powers(self, track: Track) -> tuple[int, Array]:
        """A sound's strongest octave, and its power there in each window from its start on."""
        if track not in self._strongest:
            whole, first = self._frames(track), track.start // self._hop
            powers = self._powers(track, whole)
            octave = int(np.einsum("fo->o", powers).argmax())
            frames = np.zeros(max(-(-track.end // self._hop) - first, _WINDOW_FRAMES))
            add_to(frames, first, [Signal(whole.start, powers[:, octave])])
            self._strongest[track] = octave, _in_windows(frames)
        return self._strongest[track]

    def of_line(self, track: Track, others: Sequence[Track]) -> tuple[float, tuple[int, ...]]:
        """A line's lowest ratio to the others over any three words in a row, or any entity; and if
        that is negative, the places of the words that are weaker than the others.

        Both go through the loudness meter's filter, since a rumble under 40 Hz masks no word.
        """
        spans = track.word_spans - track.start
        both = np.zeros((2, spans[-1, 1], self.meter.channels), np.float32)
        for total, tracks in zip(both, ([track], others)):
            add_to(total, track.start, map(self.meter.weighted, tracks))
        energies = np.square(both, out=both)[..., self.channel]
        by_word = np.add.reduceat(energies, spans.ravel()[:-1], axis=1)[:, ::2].astype(float)
        by_word[1] += self.floor * (spans[:, 1] - spans[:, 0])
        own, rest = by_word.tolist()
        runs = [slice(first, first + 3) for first in range(max(len(spans) - 2, 1))]
        runs += [slice(mention.first, mention.last + 1) for mention in track.take.mentions]
        ratio_db = _rounded(power_db(min(sum(own[run]) / sum(rest[run]) for run in runs)))
        return ratio_db, tuple(i for i in range(len(own)) if ratio_db < 0 and own[i] < rest[i])

    def of_sound(self, track: Track, others: Sequence[Track]) -> float:
        """The highest ratio of a sound to the others over 100 ms, in the sound's strongest octave.

        Only windows within 20 dB of its loudest count, and for a bed only those in which nothing
        but beds is sounding.
        """
        hop, first = self._hop, track.start // self._hop
        octave, own = self._own_powers(track)
        counts, frames = own >= own.max() / 100, np.zeros(len(own) + _WINDOW_FRAMES - 1)
        for other in others:
            if other.offset >= track.tail_end or other.tail_end <= track.offset:
                continue
            sounding = self._frames(other)
            spans = [(sounding.start, sounding.stop)]
            if track.layer == "bed" != other.layer:
                busy_from, busy_to = other.start // hop, -(-other.end // hop)
                earliest = busy_from - first - (_WINDOW_FRAMES - 1)
                counts[max(earliest, 0) : max(busy_to - first, 0)] = False
                spans = [(sounding.start, busy_from), (busy_to, sounding.stop)]
            for start, end in spans:
                if shared := range(max(start, first), min(end, first + len(frames))):
                    at = slice(shared.start - first, shared.stop - first)
                    frames[at] += self._powers(other, shared)[:, octave]
        rest = _in_windows(frames)
        ratios = (own / (rest + self.floor))[counts]
        return _rounded(power_db(float(ratios.max()))) if len(ratios) else -LIMIT_DB
