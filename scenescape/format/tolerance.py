"""How closely a scene that is rendered again must match its stored audio."""

import numpy as np

from scenescape.common.values import Array, Audio
from scenescape.format.annotation import SPREAD, Annotation

STEP = 2.0**-15
"""Of 16-bit audio."""
SPEECH_STEPS = 16
"""Speech models round differently on processors with other vector instructions. Piper's voices
were seen to differ by 3 steps. This limit is -66 dBFS; another take differs by thousands."""


def steps_apart(stored: Audio, again: Audio) -> Array:
    """For each sample, how far the audio rendered again would be from the stored, once rounded."""
    return np.abs(stored / STEP - np.rint(again / STEP))


def differs(scene: Annotation, stored: Audio, again: Audio) -> Array:
    """Where the two are over one step apart, or over `SPEECH_STEPS` in synthesised speech."""
    allowed = np.ones((len(stored), 1))
    for line in scene.speech:
        if not line.recording:
            allowed[max(line.start - SPREAD, 0) : line.tail_end] = SPEECH_STEPS
    return steps_apart(stored, again) > allowed
