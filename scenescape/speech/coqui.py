"""Coqui TTS: any of its models, with their speakers or with voices cloned from clips."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np

from scenescape.audio.clips import read_clip
from scenescape.common.errors import ScenescapeError, unknown
from scenescape.common.hashes import file_hash
from scenescape.format.revisions import CURRENT, Revision
from scenescape.options import TtsOptions
from scenescape.speech.align import force_align
from scenescape.speech.coqui_models import load
from scenescape.speech.engine import Speech
from scenescape.speech.phonemes import word_spans

DEFAULT_MODEL = "tts_models/en/vctk/vits"
_ONLY_VOICE = "default"


def _clip_identity(path: Path) -> str:
    read_clip(path, 16000)  # Refuses a missing, corrupt or silent clip by name.
    return file_hash(path)


@contextmanager
def _repeatable(seed: int) -> Iterator[None]:
    """Coqui draws from global state, which is put back. Sums depend on the number of threads."""
    import torch

    threads, state = torch.get_num_threads(), np.random.get_state()
    with torch.random.fork_rng(), torch.inference_mode():
        torch.manual_seed(seed)
        np.random.seed(seed % 2**32)
        torch.set_num_threads(1)
        try:
            yield
        finally:
            torch.set_num_threads(threads)
            np.random.set_state(state)


def _spans(
    words: Sequence[str], outputs: dict[str, Any], model: Any, length: int, language: str | None
) -> list[tuple[int, int]] | None:
    """From the model's durations, if it has them and they account for the audio."""
    durations = outputs.get("outputs", {}).get("durations")
    if durations is None:
        return None
    ids, frames = outputs["text_inputs"].ravel().tolist(), durations.ravel().tolist()
    if len(ids) != len(frames):
        return None
    letters = model.tokenizer.characters
    silent = {letters.blank, letters.bos, letters.eos, letters.pad}
    edges = np.minimum(np.cumsum([0, *frames]) * outputs["samples_per_frame"], length).astype(int)
    said = [(letters.id_to_char(token), i) for i, token in enumerate(ids)]
    said = [(symbol, i) for symbol, i in said if symbol not in silent]

    def symbols_of(word: str) -> list[str]:
        own = map(letters.id_to_char, model.tokenizer.text_to_ids(word, language=language))
        return [symbol for symbol in own if symbol not in silent]

    times = [(int(edges[i]), int(edges[i + 1])) for _, i in said]
    return word_spans(words, [symbol for symbol, _ in said], times, symbols_of)


class Coqui:
    """A voice is one of the model's speakers, or the name of a clip in `tts.references`."""

    def __init__(
        self, options: TtsOptions, preferred: Collection[str] = (), revision: Revision = CURRENT
    ) -> None:
        self._options = options
        self._clips = {Path(path).name: Path(path).expanduser() for path in options.references}
        if len(self._clips) < len(options.references):
            raise ScenescapeError("the clips in tts.references need different file names")

    def _loaded(self) -> Any:
        return load(self._options.model or DEFAULT_MODEL, self._options.device)

    def _speakers(self) -> list[str]:
        manager = getattr(self._loaded().synthesizer.tts_model, "speaker_manager", None)
        # VCTK's list has a stray entry that ends in a line break.
        names = manager.speaker_names if manager else ()
        return [name for name in names if name == name.strip()]

    def voices(self) -> Mapping[str, float]:
        asked = [*(self._options.voices or ()), *self._clips]
        return dict.fromkeys(asked or self._speakers() or [_ONLY_VOICE], 1.0)

    def language(self, voice: str) -> str:
        return self._options.language

    def fingerprint(self, voice: str) -> str:
        loaded, known = self._loaded(), self._speakers() or [_ONLY_VOICE]
        if voice in self._clips:
            if not loaded.synthesizer.tts_model.config.supports_cloning:
                raise ScenescapeError(
                    "this Coqui model cannot clone, so it takes no tts.references"
                )
            voice = _clip_identity(self._clips[voice])
        elif voice not in known:
            raise unknown("Coqui speaker", voice, known)
        return f"coqui {loaded.identity} {self._options.language} {voice}"

    def model_files(self, voice: str) -> Mapping[str, Path]:
        files = self._loaded().files
        return (
            files | {"reference": self._clips[voice]} if files and voice in self._clips else files
        )

    def speak(self, words: Sequence[str], voice: str, speed: float, seed: int) -> Speech:
        synthesizer = self._loaded().synthesizer
        model, rate = synthesizer.tts_model, synthesizer.output_sample_rate
        languages = getattr(model, "language_manager", None)
        is_multilingual = languages and languages.num_languages > 1
        language = self._options.language if is_multilingual else None
        clip, synthesize = self._clips.get(voice), model.synthesize
        outputs: dict[str, Any] = {}

        def keeping_outputs(**arguments: Any) -> dict[str, Any]:
            """Coqui's pipeline runs the vocoder for us, but would throw the durations away."""
            outputs.update(synthesize(**arguments))
            return outputs

        scale = getattr(model, "length_scale", 1.0) / speed
        with (
            _repeatable(seed),
            patch.object(model, "synthesize", keeping_outputs),
            patch.object(model, "length_scale", scale, create=True),
        ):
            audio = synthesizer.tts(
                " ".join(words),
                speaker_name=None if clip or voice == _ONLY_VOICE else voice,
                language_name=language,
                speaker_wav=str(clip) if clip else None,
                split_sentences=False,
                **({"speed": speed} if model.config.model == "xtts" else {}),
            )
        samples = np.trim_zeros(np.asarray(audio, np.float32), "b")
        settings = model.config.audio
        outputs["samples_per_frame"] = (
            getattr(settings, "hop_length", 0) * rate / settings.sample_rate
        )
        if spans := _spans(words, outputs, model, len(samples), language):
            return Speech(samples, rate, spans)
        if not self._options.language.startswith("en"):
            raise ScenescapeError("this Coqui model has no durations, and only English is aligned")
        return Speech(samples, rate, force_align(samples, rate, words), "forced_alignment")
