"""Whisper, and its word errors against an annotation."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from scenescape.audio.clips import resample
from scenescape.common.errors import ScenescapeError
from scenescape.common.units import to_samples
from scenescape.common.values import Audio
from scenescape.format.annotation import Annotation
from scenescape.speech.pretrained import load_pretrained
from scenescape.speech.text import spoken_form

MODEL = "openai/whisper-base"
_RATE, _WINDOW_S, _MARGIN_S = 16000, 30, 0.1


@cache
def _whisper(name: str) -> tuple[Any, Any]:
    model = load_pretrained("WhisperForConditionalGeneration", name, "speech recognition")
    return model.eval(), load_pretrained("WhisperProcessor", name, "speech recognition")


def transcribe(samples: Audio, rate: int, name: str = MODEL, device: str = "cpu") -> str:
    model, processor = _whisper(name)
    model.to(device)
    audio, size = resample(np.ascontiguousarray(samples), rate, _RATE), _WINDOW_S * _RATE
    language = {} if name.endswith(".en") else {"language": "en", "task": "transcribe"}
    texts = []
    for start in range(0, len(audio), size):
        window = audio[start : start + size]
        features = processor(window, sampling_rate=_RATE, return_tensors="pt").input_features
        # The limit stops Whisper's occasional endless loop.
        limit = 20 + 8 * len(window) // _RATE
        tokens = model.generate(features.to(device), max_new_tokens=limit, **language)
        texts += processor.batch_decode(tokens, skip_special_tokens=True)
    return " ".join(text.strip() for text in texts)


def plain_words(text: str) -> list[str]:
    """Lower case, with no punctuation and with numbers written out."""
    try:
        text = spoken_form(text)
    except ScenescapeError:
        text = text.replace("-", " ")
    return re.findall(r"\w+", re.sub(r"['’]", "", text.lower()))


def word_errors(reference: list[str], heard: list[str]) -> int:
    import jiwer

    counts = jiwer.process_words(" ".join(reference), " ".join(heard))
    return counts.substitutions + counts.deletions + counts.insertions


@dataclass(frozen=True)
class Hearing:
    scene_id: str
    source: str
    text: str
    heard: str
    words: int
    errors: int


def hear_lines(scene: Annotation, audio: Audio) -> list[Hearing]:
    """One utterance at a time: Whisper drops whole sentences from long clips."""
    margin, found = to_samples(_MARGIN_S, scene.sample_rate), []
    for line in scene.speech:
        stretch = audio[max(line.start - margin, 0) : line.end + margin, 0]
        heard, said = transcribe(stretch, scene.sample_rate), plain_words(line.spoken)
        errors = word_errors(said, plain_words(heard))
        found.append(Hearing(scene.scene_id, line.id, line.text, heard, len(said), errors))
    return found
