"""Piper: fast VITS voices in ONNX, with no torch."""

import json
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np

from scenescape.common.errors import ScenescapeError, unknown
from scenescape.common.files import read_utf8
from scenescape.common.hashes import file_hash
from scenescape.common.values import Array
from scenescape.options import TtsOptions
from scenescape.speech.engine import Speech
from scenescape.speech.graphs import SeededGraph
from scenescape.speech.hub import hub_file
from scenescape.speech.phonemes import phonemise, word_spans

REPO = "rhasspy/piper-voices"
DEFAULT_VOICES = {"en_US-ljspeech-medium": 1.0, "en_US-john-medium": 1.0, "en_GB-cori-high": 0.04}
"""The last takes six times as long to speak, so it is mostly cast as a third speaker."""


@dataclass(frozen=True)
class _Model:
    path: Path
    settings_path: Path
    config: dict[str, Any]
    sha256: str


def _open_model(model: str, preferred: Collection[str] = ()) -> _Model:
    """From a path, or from a name like `en_US-john-medium`."""
    if name := re.fullmatch(r"(([a-z]+)_[A-Z]+)-(\w+)-(x_low|low|medium|high)", model):
        stem = f"{name[2]}/{name[1]}/{name[3]}/{name[4]}/{model}.onnx"
        settings, path = (
            hub_file(REPO, f, f"the voice {model}", preferred) for f in (f"{stem}.json", stem)
        )
    else:
        path = Path(model).expanduser()
        settings = path.with_name(f"{path.name}.json")
        if not path.is_file():
            raise ScenescapeError(
                f"the Piper voice {model!r} is neither a file nor a name like 'en_US-john-medium'"
            )
    try:
        config = json.loads(read_utf8(settings, limit_mb=10))
        config["phoneme_id_map"], config["audio"]["sample_rate"], config["espeak"]["voice"]
    except (ValueError, KeyError, TypeError) as error:
        raise ScenescapeError(f"{settings} is not a Piper voice's settings: {error!r}") from None
    if config.get("phoneme_type", "espeak") not in ("espeak", "text"):
        raise ScenescapeError(
            f"the voice {model} uses {config['phoneme_type']} phonemes; "
            "word times are known only for espeak and text voices"
        )
    return _Model(path, settings, config, file_hash(path))


@lru_cache(maxsize=4)
def _graph(path: Path, sha256: str) -> SeededGraph:
    return SeededGraph(path, durations="Ceil")


def _speakers(config: dict[str, Any]) -> dict[str, int]:
    count = config.get("num_speakers", 1)
    return config.get("speaker_id_map") or {str(i): i for i in range(count) if count > 1}


class Piper:
    """A voice is a model's name or path, with `#speaker` for one of a multi-speaker model's."""

    def __init__(self, options: TtsOptions, preferred: Collection[str] = ()) -> None:
        self._preferred = preferred
        self._models: dict[str, _Model] = {}
        asked = options.voices or ((options.model,) if options.model else ())
        # A file goes by its bare name, so that annotations do not depend on where it lies.
        self._paths: dict[str, str] = {}
        self._asked = []
        for model, mark, speaker in (voice.partition("#") for voice in asked):
            if self._paths.setdefault(name := Path(model).name, model) != model:
                raise ScenescapeError(f"two Piper voices have the same file name, {name}")
            self._asked.append(name + mark + speaker)

    def _model(self, voice: str) -> _Model:
        name = voice.partition("#")[0]
        if name not in self._models:
            self._models[name] = _open_model(self._paths.get(name, name), self._preferred)
        return self._models[name]

    def voices(self) -> Mapping[str, float]:
        if not self._asked:
            return DEFAULT_VOICES
        names = []
        for voice in self._asked:
            speakers = {} if "#" in voice else _speakers(self._model(voice).config)
            names += [f"{voice}#{speaker}" for speaker in speakers] or [voice]
        return dict.fromkeys(names, 1.0)

    def language(self, voice: str) -> str:
        return str(self._model(voice).config["espeak"]["voice"])

    def fingerprint(self, voice: str) -> str:
        model, (name, _, speaker) = self._model(voice), voice.partition("#")
        speakers = _speakers(model.config)
        if speaker and speaker not in speakers:
            raise unknown(f"speaker of {name}", speaker, speakers)
        style = json.dumps(model.config.get("inference"))
        return f"piper {version('piper-tts')} {model.sha256} {style} {speaker}"

    def model_files(self, voice: str) -> Mapping[str, Path]:
        model = self._model(voice)
        return {"model": model.path, "settings": model.settings_path}

    def speak(self, words: Sequence[str], voice: str, speed: float, seed: int) -> Speech:
        model, speaker = self._model(voice), voice.partition("#")[2]
        config = model.config
        table = config["phoneme_id_map"]

        def symbols_of(text: str) -> list[str]:
            is_text = config.get("phoneme_type") == "text"
            symbols = text.lower() if is_text else phonemise(text, config["espeak"]["voice"])
            return [symbol for symbol in symbols if symbol in table]

        symbols = symbols_of(" ".join(words))
        groups = [g for symbol in ("^", *symbols) for g in (table[symbol], table["_"])] + [
            table["$"]
        ]
        ids = np.array([[i for group in groups for i in group]], np.int64)
        style = config.get("inference", {})
        scales = [
            style.get("noise_scale", 0.667),
            style.get("length_scale", 1.0) / speed,
            style.get("noise_w", 0.8),
        ]
        inputs: dict[str, Array] = {
            "input": ids,
            "input_lengths": np.array([ids.shape[1]], np.int64),
            "scales": np.array(scales, np.float32),
        }
        if speakers := _speakers(config):
            inputs["sid"] = np.array([speakers.get(speaker, 0)], np.int64)
        samples, frames = _graph(model.path, model.sha256).run(inputs, seed)
        ends = np.cumsum(frames)[np.cumsum([len(group) for group in groups]) - 1]
        edges = (ends * (len(samples) // frames.sum())).tolist()
        # The pads between words belong to neither, which agrees best with forced alignment.
        times = list(zip(edges[1:-2:2], edges[2:-1:2]))
        spans = word_spans(words, symbols, times, symbols_of)
        return Speech(samples, config["audio"]["sample_rate"], spans)
