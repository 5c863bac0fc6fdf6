"""Adding up signals that lie at different places on one axis, of samples or of frames.

Nothing here holds an array as long as the scene, or visits a signal that is not sounding.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from scenescape.audio.loops import Loop
from scenescape.common.values import Array


class Signal(NamedTuple):
    """Values that begin at `offset` and are zero elsewhere, with a gain yet to be applied."""

    offset: int
    values: Array | Loop
    gain: float = 1.0

    @property
    def end(self) -> int:
        return self.offset + len(self.values)


def add_to(total: Array, start: int, signals: Iterable[Signal]) -> Array:
    """Add to `total`, whose first value lies at `start`, what the signals have there. Return it."""
    stop = start + len(total)
    for offset, values, gain in signals:
        first, end = max(offset, start), min(offset + len(values), stop)
        if first < end:
            part = values[first - offset : end - offset]
            total[first - start : end - start] += part if gain == 1 else part * gain
    return total


def summed_blocks(
    signals: Sequence[Signal], length: int, channels: int, size: int
) -> Iterator[tuple[int, Array]]:
    """The signals' sum in blocks of `size` samples, with their starts. Silence is left out."""
    by_block: dict[int, list[Signal]] = defaultdict(list)
    for signal in signals:
        for number in range(signal.offset // size, (signal.end - 1) // size + 1):
            by_block[number].append(signal)
    for number, own in by_block.items():
        start = number * size
        end, (offset, values, gain) = min(start + size, length), own[0]
        if offset <= start and own[0].end >= end:  # A bed, as a rule. It saves clearing the block.
            yield start, add_to(values[start - offset : end - offset] * gain, start, own[1:])
        else:
            yield start, add_to(np.zeros((end - start, channels), np.float32), start, own)


def overlapping(spans: Sequence[tuple[int, int]]) -> list[list[int]]:
    """For each half-open span, the places in the list of the others that overlap it, in order."""
    found: list[list[int]] = [[] for _ in spans]
    sounding: list[int] = []
    for at in sorted(range(len(spans)), key=spans.__getitem__):
        sounding = [other for other in sounding if spans[other][1] > spans[at][0]]
        for other in sounding:
            found[other].append(at)
        found[at] += sounding
        sounding.append(at)
    return [sorted(own) for own in found]
