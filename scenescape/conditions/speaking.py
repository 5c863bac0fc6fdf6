"""Speech that is no part of a scene, in Piper's voices."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from scenescape.common.values import Audio
from scenescape.format.annotation import Spoken
from scenescape.options import Options
from scenescape.render.dry import remembered_line
from scenescape.render.resources import Resources
from scenescape.render.wording import tidied
from scenescape.speech.engine import language_of

FAST_VOICES = ("en_US-ljspeech-medium", "en_US-john-medium")


class Talker(NamedTuple):
    voice: str
    pitch: float = 1.0


@lru_cache(maxsize=4)
def _resources(rate: int) -> Resources:
    return Resources.of(Options(sample_rate=rate))


def said(text: str, talker: Talker, rate: int) -> Audio:
    """A text as a talker says it, with no room, at the reference loudness."""
    resources = _resources(rate)
    line = Spoken(
        id="aside",
        label="speech",
        speaker="aside",
        role="speaker",
        engine="piper",
        voice=talker.voice,
        pitch=talker.pitch,
        language=language_of(resources.engine, talker.voice),
        text=tidied(text),
    )
    dry = remembered_line(line, resources)
    return dry.samples[:] * np.float32(dry.gain)
