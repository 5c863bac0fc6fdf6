"""Whisper, then a text model: the baseline that hears only words."""

from functools import lru_cache
from importlib.metadata import version
from pathlib import Path

from scenescape.asking.local_model import LocalModel
from scenescape.asking.request import ModelOptions, NoAnswer, Request, Responder, one_at_a_time
from scenescape.audio.clips import read_mono
from scenescape.common.files import cache_dir, sha256, write_whole
from scenescape.common.streams import digest
from scenescape.speech.asr import transcribe

TEXT_MODEL = "google/flan-t5-base"
_RATE, _MAX_TOKENS, _REMEMBERED = 16000, 64, 256


def transcript_of(path: Path, options: ModelOptions) -> str:
    """Cached, since a recording has several questions and may meet several text models."""
    saved = cache_dir() / "transcripts" / digest(options.asr, version("transformers"), sha256(path))
    if not saved.exists():
        samples = read_mono(path, _RATE, length_s=3700)
        write_whole(saved, transcribe(samples, _RATE, options.asr, options.device))
    return saved.read_text("utf-8")


def assemble(options: ModelOptions) -> Responder:
    brief = options.replace(max_tokens=options.max_tokens or _MAX_TOKENS)
    reader = LocalModel.load(options.name or TEXT_MODEL, brief, "model=cascade")

    def read(text: str) -> str | NoAnswer:
        return reader.ask([Request("", text)])[0]

    # Versions that differ only in a sound or a voice often have one transcript.
    answer = read if options.temperature else lru_cache(_REMEMBERED)(read)

    def ask(request: Request) -> str | NoAnswer:
        with request.audio(for_averaging=True) as path:
            heard = f"Transcript of a recording: {transcript_of(path, options)}\n\n" if path else ""
        return answer(heard + request.prompt)

    return one_at_a_time(ask)
