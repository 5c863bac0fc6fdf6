"""Making a clip last, fade or strike."""

from collections.abc import Sequence

import numpy as np

from scenescape.audio.loops import looped
from scenescape.common.streams import stream
from scenescape.common.units import to_samples
from scenescape.common.values import Audio

_GAP_S = (0.25, 0.6)
"""Between repeats of a clip that cannot be looped, such as a bark."""


def faded(samples: Audio, fade_in: int, fade_out: int) -> Audio:
    """A copy with equal-power fades, so that two beds which cross keep their loudness."""
    shaped = samples.copy()
    for part, length in ((shaped, fade_in), (shaped[::-1], fade_out)):
        length = min(length, len(samples))
        ramp = np.sin(np.linspace(0, np.pi / 2, length + 2, dtype=np.float32)[1:-1])
        part[:length] *= ramp.reshape(-1, *[1] * (samples.ndim - 1))
    return shaped


def sustained(clip: Audio, rate: int, length: int, loops: bool, seed: int) -> Audio:
    """`length` samples of a clip that is looped, or else repeated after gaps.

    Repeats are spread to end at `length`, so that the sound is heard for as long as its label says.
    """
    if len(clip) >= length:
        return clip[:length]
    if loops:
        lead = len(clip) - min(rate, len(clip) // 4)  # Up to the first join, it keeps its attack.
        return np.concatenate([clip[:lead], looped(clip, rate, length - lead, 0.0)])
    rng, gap = stream(seed, "gaps"), to_samples(float(np.mean(_GAP_S)), rate)
    count = max(round((length + gap) / (len(clip) + gap)), 2)
    shortest_gaps = (count - 1) * to_samples(_GAP_S[0], rate)
    each = min(len(clip), max((length - shortest_gaps) // count, length // (2 * count), 1))
    piece = faded(clip[:each], 0, min(rate // 10, each // 2)) if each < len(clip) else clip
    shares = np.cumsum([0, *rng.uniform(*_GAP_S, count - 1)])
    gaps = np.rint(shares / shares[-1] * (length - count * each)).astype(int)
    return struck(piece, [int(i * each + before) for i, before in enumerate(gaps)])


def struck(stroke: Audio, offsets: Sequence[int]) -> Audio:
    samples = np.zeros(offsets[-1] + len(stroke), np.float32)
    for offset in offsets:
        samples[offset : offset + len(stroke)] += stroke
    return samples
