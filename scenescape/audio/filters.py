"""Recursive filters whose output does not depend on the number of threads."""

import numpy as np
from scipy.signal import sosfilt

from scenescape.common.values import Array, Audio

_AGAINST_DENORMALS = 1e-30
"""Added to the input. In digital silence a filter's state would otherwise decay into denormal
numbers, on which some processors are many times slower."""
_CHUNK = 1 << 18
"""Samples filtered at a time, so that a long recording needs no copy in double precision."""


def apply_filter(sections: Array, samples: Audio) -> Audio:
    """Filter along the first axis, from rest, with second-order sections.

    The work is done in double precision, which filters with a very low corner need.
    """
    filtered = np.empty(samples.shape, np.float32)
    state = np.zeros((len(sections), 2, *samples.shape[1:]))
    for at in range(0, len(samples), _CHUNK):
        precise = np.add(samples[at : at + _CHUNK], _AGAINST_DENORMALS, dtype=np.float64)
        filtered[at : at + _CHUNK], state = sosfilt(sections, precise, axis=0, zi=state)
    return filtered
