"""Recursive filters as matrix products, which is several times as fast as sample by sample.

The signal is cut in blocks. A block's output is a linear function of its own samples and of the
filter's state as it begins, and that state is a decaying sum over the blocks before.
"""

import numpy as np
from scipy.signal import sosfilt

from scenescape.common.model import Array, Audio

_BLOCK, _CHUNK = 32, 1024
"""Samples to a block, and blocks that are worked on at once so as to stay in the cache."""
_NEGLIGIBLE = 1e-9


def _single(matrix: Array) -> Array:
    """With no entry so small that products would be slow denormal numbers."""
    return np.where(np.abs(matrix) < 1e-18, 0, matrix).astype(np.float32)


class BlockFilter:
    """Gives what `sosfilt` does, to single precision."""

    def __init__(self, sections: Array) -> None:
        size = 2 * len(sections)
        # Each row runs the filter on one unit sample, or from one unit state.
        units = np.eye(_BLOCK + size)
        states = units[:, _BLOCK:].reshape(len(units), -1, 2).swapaxes(0, 1)
        output, after = sosfilt(sections, units[:, :_BLOCK], zi=states)
        after = after.swapaxes(0, 1).reshape(len(units), size)
        self._own, self._carried = _single(output[:_BLOCK]), _single(output[_BLOCK:])
        self._to_state = _single(after[:_BLOCK])
        self._steps = [after[_BLOCK:]]
        while np.abs(step := self._steps[-1] @ self._steps[-1]).max() > _NEGLIGIBLE:
            self._steps.append(step)

    def __call__(self, samples: Audio) -> Audio:
        """Filter one channel, from rest."""
        blocks = np.zeros((-(-len(samples) // _BLOCK), _BLOCK), np.float32)
        blocks.ravel()[: len(samples)] = samples
        states = np.zeros((len(blocks) + 1, len(self._carried)))
        states[1:] = blocks @ self._to_state
        for power, step in enumerate(self._steps):  # Each doubles how far back a state reaches.
            states[1 << power :] += states[: -(1 << power)] @ step
        for at in range(0, len(blocks), _CHUNK):
            part = blocks[at : at + _CHUNK]
            part[:] = (
                part @ self._own + states[at : at + len(part)].astype(np.float32) @ self._carried
            )
        return blocks.ravel()[: len(samples)]
