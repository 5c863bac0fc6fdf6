"""The `overlap` option: moving deciding sounds under the talk, without changing any order."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from scenescape.script.cues import Cue, Line, Timed

_STEP_S, _FURTHEST_S = 0.05, 8
_APART_S = 0.2
"""Moments that were this far apart stay so, which a listener needs to tell their order."""


class Sounding(NamedTuple):
    """When a cue starts and ends, in samples."""

    cue: Cue | Timed
    start: int
    end: int


def _gaps_that_tell_variants_apart(variants: Sequence[Sounding], line: Sounding) -> Iterator[int]:
    """The gaps from a sound's start or end to a line's, where the two come in another order in
    another version of the scene."""
    for own, other in product(("start", "end"), repeat=2):
        gaps = [getattr(line, other) - getattr(variant, own) for variant in variants]
        if min(gaps) < 0 < max(gaps):
            yield from gaps


def _gaps_to_keep(moved: Sequence[Sounding], fixed: Sequence[Sounding]) -> Iterator[int]:
    """The samples from a moved sound's start or end to each fixed moment that it may not pass.

    Nothing passes the start of a line, or the start or end of another sound. Where a factor changes
    when a sound comes, its variants also stay on their own sides of each line's end.
    """
    by_id: dict[str | None, list[Sounding]] = defaultdict(list)
    for sound in moved:
        by_id[sound.cue.id].append(sound)
    for variants, other in product(by_id.values(), fixed):
        yield from (other.start - own.start for own in variants)
        if not isinstance(other.cue, Line):
            yield from (other.end - own.start for own in variants)
            yield from (other.start - own.end for own in variants)
        elif len({getattr(own.cue, "label", None) for own in variants}) == 1:
            yield from _gaps_that_tell_variants_apart(variants, other)


def shift_under_speech(
    moved: Sequence[Sounding], fixed: Sequence[Sounding], scene_length: int, rate: int
) -> int:
    """The smallest shift, in samples, that puts about as much of the moved sounds under speech as
    any shift does that keeps the scene's order.

    The sounds all move together. They move earlier, so that a reaction still follows its sound,
    unless no one speaks before them.
    """
    is_talk = np.zeros(scene_length, bool)
    for line in (other for other in fixed if isinstance(other.cue, Line)):
        is_talk[line.start : line.end] = True
    talk_before = np.concatenate([[0], np.cumsum(is_talk)])
    starts, ends = np.minimum(np.array([(own.start, own.end) for own in moved]).T, scene_length)
    direction = -1 if talk_before[starts.min()] else 1
    room = starts.min() if direction < 0 else scene_length - ends.max() - rate // 2
    ahead = (direction * gap for gap in _gaps_to_keep(moved, fixed) if direction * gap >= 0)
    furthest = min([room, *(gap - _APART_S * rate for gap in ahead)])
    steps = np.rint(np.arange(0, _FURTHEST_S, _STEP_S) * rate).astype(int)
    shifts = direction * steps[steps <= max(furthest, 0)]
    covered = np.array([(talk_before[ends + x] - talk_before[starts + x]).sum() for x in shifts])
    return int(shifts[np.argmax(covered >= 0.97 * covered.max())])
