"""A question that is spoken after its scene."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from scenescape.audio.loudness import REFERENCE_LUFS
from scenescape.common.errors import ScenescapeError, located
from scenescape.common.units import amplitude, to_samples
from scenescape.common.values import Audio
from scenescape.conditions.options import AskOptions
from scenescape.conditions.speaking import FAST_VOICES, Talker, said
from scenescape.conditions.written_questions import parts_of
from scenescape.format.annotation import Annotation
from scenescape.format.item import LETTERS, Item
from scenescape.script.languages import shared_language
from scenescape.speech.piper import DEFAULT_VOICES

_SPARE = Talker(FAST_VOICES[0], pitch=0.75)
"""For a scene that has all the default voices. Its pitch and formants are so much lower that a
speaker encoder takes it for another person, by the limit that casting uses."""
_BEFORE_S, _BETWEEN_S = 1.0, 0.4


def talker_for(item: Item, versions: Sequence[Annotation], ask: AskOptions) -> Talker:
    """Who asks: the same voice in all of a scene's versions, and none that is in them."""
    lines = [line for scene in versions for line in scene.speech]
    in_scene = {Path(line.voice).name.removesuffix(".onnx") for line in lines}
    if ask.voice and Path(ask.voice).name.removesuffix(".onnx") in in_scene:
        raise ScenescapeError(f"ask.voice={ask.voice} speaks in {item.scene_id}: name another")
    if ask.voice:
        return Talker(ask.voice)
    is_the_authors = item.varied and not item.probe_of
    if is_the_authors and (language := shared_language(x.language for x in lines)) != "en":
        raise ScenescapeError(f"the questions are in {language}: name a Piper voice in ask.voice")
    return next((Talker(voice) for voice in DEFAULT_VOICES if voice not in in_scene), _SPARE)


def spoken_question(item: Item, versions: Sequence[Annotation], ask: AskOptions) -> Audio:
    """What follows the scene: a pause, and the question as loud as the scene, from no side."""
    scene, talker, texts = versions[0], talker_for(item, versions, ask), [parts_of(item)[0]]
    if ask.choices:
        texts += [
            x for own in zip(LETTERS, item.choices or ()) for x in (f"Option {own[0]}.", own[1])
        ]
    parts = [np.zeros(to_samples(_BEFORE_S, scene.sample_rate), np.float32)]
    with located(f"ask=spoken, on {item.id}"):
        for text in texts:
            gap = np.zeros(to_samples(_BETWEEN_S, scene.sample_rate), np.float32)
            parts += [said(text, talker, scene.sample_rate), gap]
    channels = len(scene.mic.offsets)
    gains = np.eye(channels)[0] if scene.mic.name == "foa" else np.ones(channels)
    gains *= amplitude(scene.levels.loudness_lufs - REFERENCE_LUFS) / (
        2**0.5 if channels == 2 else 1
    )
    return np.concatenate(parts)[:, None] * gains.astype(np.float32)
