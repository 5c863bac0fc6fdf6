"""The `overlap` option: moving deciding sounds under the talk, and nothing else."""

from collections.abc import Sequence

import numpy as np

from scenescape.render.layout import Placed
from scenescape.script.cues import Line

_STEP_S, _FURTHEST_S = 0.05, 8


def shift_under_speech(
    deciding: Sequence[Placed], everything: Sequence[Placed], scene_length: int, rate: int
) -> int:
    """The smallest shift, in samples, that puts about as much of the deciding sounds under
    speech as any shift does.

    The sounds all move together, so their order holds. They move earlier, so that a reaction still
    follows its sound, unless no one speaks before them.
    """
    is_talk = np.zeros(scene_length, bool)
    for own in everything:
        if isinstance(own.cue, Line):
            is_talk[own.start : own.end] = True
    talk_before = np.concatenate([[0], np.cumsum(is_talk)])
    starts, ends = np.minimum(np.array([(own.start, own.end) for own in deciding]).T, scene_length)
    steps = np.rint(np.arange(0, _FURTHEST_S, _STEP_S) * rate).astype(int)
    if talk_before[starts.min()]:
        shifts = -steps[steps <= starts.min()]
    else:
        shifts = steps[steps <= max(scene_length - ends.max() - rate // 2, 0)]
    covered = np.array([(talk_before[ends + x] - talk_before[starts + x]).sum() for x in shifts])
    return int(shifts[np.argmax(covered >= 0.97 * covered.max())])
