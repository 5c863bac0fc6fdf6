"""Piper: fast VITS voices in ONNX, with no torch."""

import json
import os
import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
from cachetools import LRUCache
from psutil import virtual_memory

from scenescape.common.errors import ScenescapeError, unknown
from scenescape.common.files import read_utf8
from scenescape.common.hashes import file_hash
from scenescape.common.notices import notify
from scenescape.common.values import Array
from scenescape.format.revisions import CURRENT, Revision
from scenescape.options import TtsOptions
from scenescape.script.languages import base_language
from scenescape.speech.engine import Speech
from scenescape.speech.graphs import SeededGraph
from scenescape.speech.hub import NotOnTheHub, hub_file
from scenescape.speech.phonemes import phonemise, word_spans

REPO = "rhasspy/piper-voices"
DEFAULT_VOICES = {"en_US-ljspeech-medium": 1.0, "en_US-john-medium": 1.0, "en_GB-cori-high": 0.04}
"""The last takes six times as long to speak, so it is mostly cast as a third speaker."""
_STEADY = {"noise_scale": 0.333, "noise_w": 0.333}
"""The default voices slur with the noise that their settings give. This is about half as much."""
_OTHER_VOICES = """
    ar_JO-kareem ca_ES-upc_ona cs_CZ-jirka da_DK-talesyntese de_DE-thorsten de_DE-mls es_ES-davefx
    es_ES-sharvard es_MX-ald fa_IR-amir fa_IR-gyro fi_FI-harri fr_FR-siwis fr_FR-tom fr_FR-upmc
    hi_IN-pratham hi_IN-priyamvada hu_HU-anna hu_HU-imre it_IT-paola nl_NL-pim nl_NL-ronnie
    nl_BE-nathalie no_NO-talesyntese pl_PL-darkman pl_PL-gosia pt_BR-cadu pt_BR-faber ro_RO-mihai
    ru_RU-denis ru_RU-irina ru_RU-dmitri sv_SE-lisa sv_SE-nst tr_TR-dfki vi_VN-vais1000 zh_CN-huayan
"""
"""Of medium quality, for a script in another language, where `tts.voices` names none."""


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


def _memory_share() -> int:
    """A process may fill half of what each core has, and at least a gigabyte, with models."""
    return max(virtual_memory().total // (2 * (os.cpu_count() or 1)), 10**9)


_GRAPHS: LRUCache[str, SeededGraph] = LRUCache(_memory_share(), lambda graph: graph.size)


def _graph(path: Path, sha256: str) -> SeededGraph:
    if (graph := _GRAPHS.get(sha256)) is None:
        graph = SeededGraph(path, durations="Ceil")
        if _GRAPHS.currsize + graph.size > _GRAPHS.maxsize:
            notify(
                "the Piper voices do not all fit in memory, so some are loaded again and again. "
                "A multi-speaker voice, such as en_US-libritts_r-medium, gives many in one model."
            )
        with suppress(ValueError):  # Larger than the whole share.
            _GRAPHS[sha256] = graph
    return graph


@cache
def _diacritizer() -> Any:
    from piper.tashkeel import TashkeelDiacritizer

    return TashkeelDiacritizer()


def _with_vowels(words: Sequence[str]) -> Sequence[str]:
    """Arabic is written without them, and Piper's voices learnt it with them restored."""
    restored = _diacritizer()(" ".join(words), taskeen_threshold=0.8).split()
    if len(restored) != len(words):
        raise ScenescapeError(f"the vowels of {' '.join(words)!r} cannot be restored word by word")
    return restored


def _speakers(config: dict[str, Any]) -> dict[str, int]:
    count = config.get("num_speakers", 1)
    return (config.get("speaker_id_map") or {str(i): i for i in range(count)}) if count > 1 else {}


class Piper:
    """A voice is a model's name or path, with `#speaker` for one of a multi-speaker model's."""

    def __init__(
        self, options: TtsOptions, preferred: Collection[str] = (), revision: Revision = CURRENT
    ) -> None:
        self._preferred, self._revision = preferred, revision
        self._models: dict[str, _Model] = {}
        self._withdrawn: set[str] = set()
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
        return dict.fromkeys(self._with_speakers(self._asked), 1.0)

    def spare_voices(self, language: str) -> Sequence[str]:
        """The voices for a language that none of `voices` speaks, less any that are withdrawn."""
        names = [] if self._asked else [f"{name}-medium" for name in _OTHER_VOICES.split()]
        own = [name for name in names if base_language(name) == base_language(language)]
        return self._with_speakers([name for name in own if not self._is_withdrawn(name)])

    def _is_withdrawn(self, voice: str) -> bool:
        if voice not in self._withdrawn:
            try:
                self._model(voice)
            except NotOnTheHub:
                self._withdrawn.add(voice)
                notify(f"the voice {voice} is no longer on the hub, and is not cast.")
        return voice in self._withdrawn

    def _with_speakers(self, voices: Sequence[str]) -> list[str]:
        names = []
        for voice in voices:
            speakers = {} if "#" in voice else _speakers(self._model(voice).config)
            names += [f"{voice}#{speaker}" for speaker in speakers] or [voice]
        return names

    def language(self, voice: str) -> str:
        if voice in DEFAULT_VOICES:
            return "en"  # Known without downloading it.
        return str(self._model(voice).config["espeak"]["voice"])

    def _style(self, voice: str) -> dict[str, float] | None:
        style = self._model(voice).config.get("inference")
        is_default = Path(voice).name.removesuffix(".onnx") in DEFAULT_VOICES
        return (style or {}) | _STEADY if is_default and self._revision.steadies_piper else style

    def fingerprint(self, voice: str) -> str:
        model, (name, _, speaker) = self._model(voice), voice.partition("#")
        speakers = _speakers(model.config)
        if speaker and speaker not in speakers:
            raise unknown(f"speaker of {name}", speaker, speakers)
        style = json.dumps(self._style(voice))
        return f"piper {version('piper-tts')} {model.sha256} {style} {speaker}"

    def model_files(self, voice: str) -> Mapping[str, Path]:
        model = self._model(voice)
        return {"model": model.path, "settings": model.settings_path}

    def speak(self, words: Sequence[str], voice: str, speed: float, seed: int) -> Speech:
        model, speaker = self._model(voice), voice.partition("#")[2]
        config = model.config
        table = config["phoneme_id_map"]

        def symbols_of(text: str) -> list[str]:
            if config.get("phoneme_type") != "text":
                return [s for s in phonemise(text, config["espeak"]["voice"]) if s in table]
            # Piper drops a capital that a voice lacks. We would rather keep the letter.
            letters = (s if s in table else s.lower() for s in unicodedata.normalize("NFD", text))
            return [letter for letter in letters if letter in table]

        if config["espeak"]["voice"] == "ar" and config.get("phoneme_type") != "text":
            words = _with_vowels(words)
        symbols = symbols_of(" ".join(words))
        groups = [g for symbol in ("^", *symbols) for g in (table[symbol], table["_"])] + [
            table["$"]
        ]
        ids = np.array([[i for group in groups for i in group]], np.int64)
        style = self._style(voice) or {}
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
