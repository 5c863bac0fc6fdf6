"""How far each source stands out of everything else, measured on the first channel."""

from functools import cache

import numpy as np
from scipy import fft
from scipy.signal import butter

from scenescape.audio.filters import apply_filter
from scenescape.common.units import power_db, to_samples
from scenescape.common.values import Array, Audio
from scenescape.render.tracks import Mix, Track

LIMIT_DB = 60.0
_FLOOR = 1e-10
"""The power of 16-bit rounding noise, under which nothing is heard."""
_OCTAVES_HZ = 62.5 * 2 ** np.arange(9)
_PAUSES_S = 3.0
"""A bed is measured in at most this much of the longest pauses."""


@cache
def _octave(centre: float, rate: int) -> Array:
    edges = [centre / np.sqrt(2), min(centre * np.sqrt(2), 0.49 * rate)]
    return butter(3, edges, "bandpass", fs=rate, output="sos")


def _strongest_octave(samples: Audio, rate: int) -> float:
    size = fft.next_fast_len(rate // 8, real=True)
    spare = len(samples) % size
    is_long = len(samples) > 64 * size  # Then a sample of its frames will do.
    whole = samples[: len(samples) - spare] if is_long else np.pad(samples, (0, -spare % size))
    frames = whole.reshape(-1, size)
    spectra = fft.rfft(frames[:: 1 + len(frames) // 64]).view(np.float32)
    power = np.einsum("ij,ij->j", spectra, spectra).reshape(-1, 2).sum(axis=1)
    centres = _OCTAVES_HZ[0.45 * rate > _OCTAVES_HZ / np.sqrt(2)]
    starts = np.ceil(centres / np.sqrt(2) * size / rate).astype(int)
    return float(centres[np.add.reduceat(power, starts).argmax()])


def _best_window(own: Audio, total: Audio, centre: float, rate: int) -> float:
    """The highest ratio over 100 ms, among windows within 20 dB of the source's loudest."""
    hop = to_samples(0.02, rate)
    pair = np.zeros((2, max(-(-len(own) // hop), 5) * hop), np.float32)
    pair[0, : len(own)], pair[1, : len(own)] = own, total - own
    frames = apply_filter(_octave(centre, rate), pair.T).T.reshape(2, -1, hop)
    power = np.einsum("sij,sij->si", frames, frames) / (5 * hop)
    mine, rest = (np.convolve(row, np.ones(5), "valid") for row in power)
    return power_db(float((mine / (rest + _FLOOR))[mine >= mine.max() / 100].max()))


def _event(track: Track, mix: Mix, rate: int) -> float:
    end = min(max(track.end, track.start + to_samples(0.1, rate)), len(mix.total))
    own = track.samples[track.start - track.offset : end - track.offset, 0]
    own = np.pad(own, (0, end - track.start - len(own)))
    return _best_window(own, mix.total[track.start : end, 0], _strongest_octave(own, rate), rate)


def _bed(track: Track, mix: Mix, rate: int) -> float:
    busy = [(t.start, t.end) for t in mix.heard() if t.layer != "bed"]
    pauses, at = [], track.start
    for start, end in [*busy, (track.end, 0)]:
        start = min(start, track.end)
        if start - at >= to_samples(0.1, rate):
            pauses.append((at, start))
        at = max(at, end)
    chosen, budget = [], to_samples(_PAUSES_S, rate)
    for start, end in sorted(pauses, key=lambda pause: pause[0] - pause[1]):
        if budget >= to_samples(0.1, rate):
            chosen.append(slice(max(start, end - budget) - track.offset, end - track.offset))
            budget -= end - start
    if not chosen:
        return -LIMIT_DB
    own = track.samples[:, 0]
    centre = _strongest_octave(own, rate)
    total = mix.total[track.offset : track.tail_end, 0]
    return max(_best_window(own[part], total[part], centre, rate) for part in chosen)


def _speech(track: Track, mix: Mix) -> float:
    """The lowest broadband ratio over any three words in a row, or over any entity."""
    spans = track.word_spans - track.start
    own = track.samples[track.start - track.offset : track.end - track.offset, 0]
    rest = mix.total[track.start : track.end, 0] - own
    edges = spans.ravel()[:-1]
    mine, other = (np.add.reduceat(np.square(x[: spans[-1, 1]]), edges)[::2] for x in (own, rest))
    other = other + _FLOOR * (spans[:, 1] - spans[:, 0])
    runs = [(i, i + 3) for i in range(max(len(spans) - 2, 1))]
    runs += [(mention.first, mention.last + 1) for mention in track.take.mentions]
    return power_db(min(float(mine[a:b].sum() / other[a:b].sum()) for a, b in runs))


def audibility_db(track: Track, mix: Mix, rate: int) -> float:
    if track.layer not in mix.layers:
        return -LIMIT_DB
    if track.layer == "speech":
        ratio = _speech(track, mix)
    else:
        ratio = (_bed if track.layer == "bed" else _event)(track, mix, rate)
    return round(min(max(ratio, -LIMIT_DB), LIMIT_DB), 1)
