"""A recursive filter run on many blocks of samples at once, for measuring and not for listening.

`scipy.signal.sosfilt` computes one sample after another. But a filter is linear, so a block's
output is a fixed matrix times the block's input and the state at its start. That is about three
times as fast, and agrees with SciPy to a few millionths.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.signal import sosfilt

from scenescape.common.values import Array, Audio

_BLOCK = 32
_BLOCKS_IN_A_PRODUCT = 128
"""BLAS computes so small a product on one thread, so its last bit does not follow the threads."""
_CHUNK = 32 * _BLOCKS_IN_A_PRODUCT * _BLOCK
"""Samples filtered at a time, which stay in the processor's cache."""
_NEGLIGIBLE = 1e-9


@dataclass(frozen=True)
class BlockFilter:
    """A filter as matrices. A row holds a block's samples, and then the state at its start."""

    row_to_output: Array
    block_to_state: Array
    """Gives the state at a block's end, if the filter was at rest at its start."""
    decays: tuple[Array, ...]
    """What is left of a state after 1, 2, 4, … blocks, for as long as anything is left."""

    @classmethod
    def of(cls, sections: Array) -> Self:
        """Find the matrices, by running SciPy's filter on each unit sample and unit state."""
        units = np.eye(_BLOCK + 2 * len(sections))
        states = units[:, _BLOCK:].reshape(len(units), -1, 2).swapaxes(0, 1)
        outputs, ends = sosfilt(sections, units[:, :_BLOCK], zi=states)
        ends = ends.swapaxes(0, 1).reshape(len(units), -1)
        decays = [ends[_BLOCK:].T]
        while np.abs(longer := decays[-1] @ decays[-1]).max() > _NEGLIGIBLE:
            decays.append(longer)
        return cls(outputs.astype(np.float32), ends[:_BLOCK].astype(np.float32), tuple(decays))

    def _chunk(self, samples: Audio, state: Array) -> tuple[Audio, Array]:
        """The output for some samples of one channel, and the state after a whole chunk."""
        whole, rest = divmod(len(samples), _BLOCK)
        products = -(-len(samples) // (_BLOCKS_IN_A_PRODUCT * _BLOCK))
        stacked = np.zeros((products, _BLOCKS_IN_A_PRODUCT, len(self.row_to_output)), np.float32)
        rows = stacked.reshape(-1, len(self.row_to_output))
        rows[:whole, :_BLOCK] = samples[: whole * _BLOCK].reshape(whole, _BLOCK)
        rows[whole : whole + 1, :rest] = samples[whole * _BLOCK :]
        states = np.empty((len(state), len(rows) + 1))
        states[:, 0] = state
        states[:, 1:] = (stacked[..., :_BLOCK] @ self.block_to_state).reshape(len(rows), -1).T
        for power, decay in enumerate(self.decays):
            states[:, 1 << power :] += decay @ states[:, : -(1 << power)]
        rows[:, _BLOCK:] = states[:, :-1].T
        return (stacked @ self.row_to_output).ravel()[: len(samples)], states[:, -1]

    def apply(self, samples: Audio, gain: float = 1.0) -> Audio:
        """Filter (samples, channels) along the first axis, starting from rest, and apply a gain."""
        filtered = np.empty(samples.shape, np.float32)
        for given, channel in zip(samples.T, filtered.T):
            state = np.zeros(len(self.decays[0]))
            for at in range(0, len(given), _CHUNK):
                output, state = self._chunk(given[at : at + _CHUNK], state)
                np.multiply(output, gain, out=channel[at : at + _CHUNK])
        return filtered
