"""Applying conditions to a mix.

Everything random is keyed by the seed that a scene's versions share, and every level by the
original's. So versions that go in equal come out equal, and a quartet's proof still holds.
"""

from collections.abc import Sequence

import numpy as np

from scenescape.common.streams import stream
from scenescape.common.values import Audio
from scenescape.conditions.channels import through_channel
from scenescape.conditions.noises import noise_for, noise_lufs
from scenescape.conditions.options import Conditions
from scenescape.conditions.spoken_questions import spoken_question
from scenescape.format.annotation import Annotation
from scenescape.format.item import Item

_HIGHEST = 0.999


def _within_full_scale(audio: Audio) -> Audio:
    return audio * np.float32(_HIGHEST / max(_HIGHEST, np.abs(audio).max()))


def degraded(audio: Audio, versions: Sequence[Annotation], conditions: Conditions) -> Audio:
    """One version's audio with the noise added, and then through the channel.

    `versions` are the annotations of the original and its twins. Audio that would clip is turned
    down as a whole.
    """
    original = versions[0]
    if conditions.noise.name:
        audio = _within_full_scale(audio + noise_for(versions, conditions.noise))
    rng = stream(original.seed, "channel")
    return _within_full_scale(through_channel(audio, original.sample_rate, conditions.channel, rng))


def with_question(
    audio: Audio, item: Item, versions: Sequence[Annotation], conditions: Conditions
) -> Audio:
    """The audio, and after it the item's question if that is spoken.

    The question gets no noise and no channel, so that a failure is the scene's.
    """
    if not conditions.is_spoken:
        return audio
    question = _within_full_scale(spoken_question(item, versions, conditions.ask))
    return np.concatenate([audio, question])


def is_under_the_noise(item: Item, versions: Sequence[Annotation], conditions: Conditions) -> bool:
    """Whether any of an item's evidence is quieter than the noise that is added."""
    if not conditions.noise.name:
        return False
    scene = next(own for own in versions if own.scene_id == item.scene_id)
    levels = (source.level_lufs for source in scene.sources if source.id in item.evidence)
    return any(level < noise_lufs(versions[0], conditions.noise) for level in levels)
