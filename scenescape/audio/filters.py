"""Recursive filters whose output does not depend on the number of threads."""

import numpy as np
from scipy.signal import sosfilt

from scenescape.common.values import Array, Audio

_AGAINST_DENORMALS = 1e-30
"""Added to the input. In digital silence a filter's state would otherwise decay into denormal
numbers, on which some processors are many times slower."""


def apply_filter(sections: Array, samples: Audio) -> Audio:
    """Filter along the first axis, from rest, with second-order sections.

    The work is done in double precision, which filters with a very low corner need.
    """
    precise = np.add(samples, _AGAINST_DENORMALS, dtype=np.float64)
    return sosfilt(sections, precise, axis=0).astype(np.float32)
