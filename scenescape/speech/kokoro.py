"""Kokoro 82M in ONNX: natural English voices, with no torch."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from importlib.metadata import version
from itertools import combinations, pairwise
from pathlib import Path

import numpy as np
from pydantic_core import from_json

from scenescape.common.errors import ScenescapeError, excerpt, unknown
from scenescape.common.hashes import file_hash
from scenescape.common.values import Array
from scenescape.format.revisions import CURRENT, Revision
from scenescape.options import TtsOptions
from scenescape.speech.engine import Speech
from scenescape.speech.graphs import SeededGraph
from scenescape.speech.hub import hub_file
from scenescape.speech.phonemes import phonemise, word_spans

REPO = "onnx-community/Kokoro-82M-v1.0-ONNX"
_NAMES = {
    "af": "alloy aoede bella heart jessica kore nicole nova river sarah sky",
    "am": "adam echo eric fenrir liam michael onyx puck santa",
    "bf": "alice emma isabella lily",
    "bm": "daniel fable george lewis",
}
VOICES = [f"{group}_{name}" for group, names in _NAMES.items() for name in names.split()]
BLENDS = [
    f"{group}_{one}+{group}_{other}"
    for group, names in _NAMES.items()
    for one, other in combinations(names.split(), 2)
]
"""Every pair of one accent and register, half and half."""
_LANGUAGES = {"a": "en-us", "b": "en", "e": "es", "f": "fr", "h": "hi", "i": "it", "p": "pt-br"}
"""By a voice's first letter. Its Japanese and Chinese voices need other phonemes than espeak's."""
_OTHER_VOICES = [
    "ef_dora", "em_alex", "em_santa", "ff_siwis", "hf_alpha", "hf_beta", "hm_omega", "hm_psi",
    "if_sara", "im_nicola", "pf_dora", "pm_alex", "pm_santa",
]  # fmt: skip
_RATE, _FRAME, _STYLE = 24000, 600, 256
_SPELLINGS = {"ʲ": "j", "r": "ɹ", "x": "k", "ɬ": "l"}
"""Sounds that espeak writes one way and Kokoro learnt another."""


@lru_cache(maxsize=1)
def _graph(path: Path, sha256: str) -> SeededGraph:
    return SeededGraph(path, durations="/encoder/Clip_output_0")


def _vocabulary(path: Path) -> dict[str, int]:
    try:
        return from_json(path.read_bytes())["model"]["vocab"]
    except (ValueError, KeyError, TypeError):
        raise ScenescapeError(f"{path} is not Kokoro's tokenizer") from None


def _styles(path: Path) -> Array:
    """One style for each length of sentence."""
    values = np.fromfile(path, "<f4")
    if not len(values) or len(values) % _STYLE:
        raise ScenescapeError(f"{path} is not a Kokoro voice")
    return values.reshape(-1, _STYLE)


class Kokoro:
    """`tts.model` may name a folder laid out like the repository. The hub supplies the rest.

    A voice is one of the model's, or several joined by `+`, whose styles are averaged.
    """

    def __init__(
        self, options: TtsOptions, preferred: Collection[str] = (), revision: Revision = CURRENT
    ) -> None:
        self._preferred = preferred
        self._asked = options.voices
        self._folder = Path(options.model).expanduser() if options.model else None
        if self._folder and not self._folder.is_dir():
            raise ScenescapeError(f"tts.model={options.model} is not a folder of Kokoro's files")

    def _local(self, name: str) -> Path | None:
        places = (self._folder / name, self._folder / Path(name).name) if self._folder else ()
        return next((path for path in places if path.is_file()), None)

    def _file(self, name: str) -> Path:
        return self._local(name) or hub_file(REPO, name, f"Kokoro's {name}", self._preferred)

    def _voice(self, voice: str) -> Path:
        if voice not in VOICES + _OTHER_VOICES and not self._local(f"voices/{voice}.bin"):
            raise unknown("Kokoro voice", voice, VOICES)
        return self._file(f"voices/{voice}.bin")

    def voices(self) -> Mapping[str, float]:
        return dict.fromkeys(self._asked or VOICES + BLENDS, 1.0)

    def spare_voices(self, language: str) -> Sequence[str]:
        """For a language that none of `voices` speaks."""
        return [] if self._asked else _OTHER_VOICES

    def language(self, voice: str) -> str:
        return _LANGUAGES.get(voice[:1], "en-us") if voice[2:3] == "_" else "en-us"

    def blended_from(self, voice: str) -> Mapping[str, float]:
        parts = voice.split("+")
        return {part: round(parts.count(part) / len(parts), 4) for part in parts if len(parts) > 1}

    def fingerprint(self, voice: str) -> str:
        hashes = " ".join(map(file_hash, self.model_files(voice).values()))
        return f"kokoro {version('piper-tts')} {hashes}"

    def model_files(self, voice: str) -> Mapping[str, Path]:
        first, *others = map(self._voice, voice.split("+"))
        return {
            "voice": first,
            **{f"voice{number}": path for number, path in enumerate(others, 2)},
            "tokenizer": self._file("tokenizer.json"),
            "model": self._file("onnx/model.onnx"),
        }

    def speak(self, words: Sequence[str], voice: str, speed: float, seed: int) -> Speech:
        table = _vocabulary(self._file("tokenizer.json"))
        parts = [_styles(self._voice(part)) for part in voice.split("+")]
        styles = np.stack([part[: min(map(len, parts))] for part in parts]).mean(axis=0)
        language = self.language(voice)
        spellings = _SPELLINGS if language.startswith("en") else {}

        def symbols_of(text: str) -> list[str]:
            said = phonemise(text, language)
            return [s for s in (spellings.get(s, s) for s in said) if s in table]

        symbols = symbols_of(" ".join(words))
        if len(symbols) >= len(styles):
            raise ScenescapeError(f"{excerpt(' '.join(words))} is too long a sentence for Kokoro")
        inputs = {
            "input_ids": np.array([[0, *(table[symbol] for symbol in symbols), 0]], np.int64),
            "style": styles[len(symbols)][None],
            "speed": np.array([speed], np.float32),
        }
        model = self._file("onnx/model.onnx")
        samples, frames = _graph(model, file_hash(model)).run(inputs, seed)
        edges = np.minimum(np.cumsum(frames)[:-1] * _FRAME, len(samples)).tolist()
        spans = word_spans(words, symbols, list(pairwise(edges)), symbols_of)
        return Speech(samples, _RATE, spans)
