"""A recording that goes round for as long as a scene lasts, without being written out."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from scenescape.audio.cutting import joined_to_itself
from scenescape.audio.filters import apply_filter
from scenescape.common.values import Array, Audio

BLOCK = 1 << 17
"""How many samples of a long signal are worked on at a time."""
FRAME_S = 0.02
"""The step at which a sound's power is measured."""
_SETTLES_S = 0.2
"""After this long, none of our filters shows any trace of how its input began."""


def _going_round(cycle: Audio, start: int, length: int) -> Audio:
    """`length` samples of a cycle from `start` on, which may lie in any round."""
    start %= len(cycle)
    if start + length <= len(cycle):
        return cycle[start : start + length]
    rounds, rest = divmod(start + length, len(cycle))
    return np.concatenate([cycle[start:], *[cycle] * (rounds - 1), cycle[:rest]])


@dataclass(frozen=True, eq=False)
class Cycle:
    """Mono samples that repeat. Their filtered forms are kept, for the next scene to use."""

    samples: Audio
    rate: int
    frame: int = 1
    """A loop starts on a multiple of so many samples, and goes round after one."""
    _filtered: dict[bytes, "Cycle"] = field(default_factory=dict)
    _measured: dict[object, Array] = field(default_factory=dict)

    @cached_property
    def seamless(self) -> "Cycle":
        """A shorter cycle whose end is faded into its beginning."""
        joined = joined_to_itself(self.samples, self.rate)
        if (spare := len(joined) % self.frame) and len(joined) > 4 * self.frame:
            joined = joined_to_itself(self.samples[:-spare], self.rate)
        return Cycle(joined, self.rate, self.frame)

    def through(self, sections: Array) -> "Cycle":
        """What a filter gives in each round, once it has settled."""
        if (key := sections.tobytes()) not in self._filtered:
            lead = int(_SETTLES_S * self.rate)
            led_in = _going_round(self.samples, -lead, lead + len(self.samples))
            self._filtered[key] = Cycle(
                apply_filter(sections, led_in)[lead:], self.rate, self.frame
            )
        return self._filtered[key]


@dataclass(frozen=True, eq=False)
class Loop:
    """A stretch of a cycle. It is sliced like an array of shape (samples, 1)."""

    cycle: Cycle
    start: int
    length: int
    opening: Audio = field(default_factory=lambda: np.zeros(0, np.float32))
    """The first samples, where a filter that starts from rest makes them differ from the cycle."""

    def __len__(self) -> int:
        return self.length

    def __getitem__(self, span: slice) -> Audio:
        first, end, _ = span.indices(self.length)
        opening = self.opening[first:end]
        rest = max(end - first, 0) - len(opening)
        samples = _going_round(self.cycle.samples, self.start + first + len(opening), rest)
        return (np.concatenate([opening, samples]) if len(opening) else samples)[:, None]

    def by_frame(self, measure: "Measure", reach: int = 0) -> Array | None:
        """What `measure` gives for each whole frame, mostly taken from the cycle, which keeps it.

        A frame's measure may look `reach` frames to each side. The result is None if the loop's
        frames are not the cycle's.
        """
        cycle, size = self.cycle, self.cycle.frame
        count, per_round = self.length // size, len(cycle.samples) // size
        first, end = -(-len(self.opening) // size) + reach, count - reach
        is_cut = len(cycle.samples) % size and self.start + self.length > len(cycle.samples)
        if size == 1 or self.start % size or is_cut or first >= end:
            return None
        if measure not in cycle._measured:
            around = Loop(cycle, -reach * size, (per_round + 2 * reach) * size)
            cycle._measured[measure] = measure(around, size, reach, reach + per_round, cycle.rate)
        places = np.arange(first, end) + self.start // size
        return np.concatenate(
            [
                measure(self, size, 0, first, cycle.rate),
                cycle._measured[measure].take(places, axis=0, mode="wrap"),
                measure(self, size, end, count, cycle.rate),
            ]
        )

    @cached_property
    def peak(self) -> float:
        """The largest size of any sample."""
        one_round = self[: len(self.opening) + len(self.cycle.samples)]
        return float(max(one_round.max(), -one_round.min()))

    def through(self, sections: Array) -> "Loop":
        """The loop after a filter of second-order sections, which starts from rest."""
        beginning = self[: int(_SETTLES_S * self.cycle.rate)][:, 0]
        opening = apply_filter(sections, beginning)
        return replace(self, cycle=self.cycle.through(sections), opening=opening)


Samples = Audio | Loop
"""Audio that is read a slice at a time."""
Measure = Callable[[Samples, int, int, int, int], Array]
"""Gives a value for each frame. It takes samples, a frame's size, the first frame, the frame after
the last, and the sample rate."""


def loop_of(recording: Cycle, length: int, phase: float) -> Loop:
    """`length` samples from `phase` (0 to 1) of the way in. A recording that is too short for that
    is joined to itself."""
    spare = len(recording.samples) - length
    cycle = recording if spare >= 0 else recording.seamless
    start = int(phase * (spare if spare >= 0 else len(cycle.samples)))
    return Loop(cycle, start - start % cycle.frame, length)


def looped(samples: Audio, rate: int, length: int, phase: float) -> Audio:
    """The samples of `loop_of`, written out."""
    return loop_of(Cycle(samples, rate), length, phase)[:][:, 0]
