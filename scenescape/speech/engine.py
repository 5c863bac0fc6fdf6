"""What a speech engine is, and the table of those that we ship."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from scenescape.common.errors import ScenescapeError, unknown
from scenescape.common.plugins import is_import_path, load_object, name_of
from scenescape.common.values import Audio
from scenescape.format.annotation import WordTiming
from scenescape.options import TtsOptions

ENGINES = {
    "piper": "scenescape.speech.piper:Piper",
    "kokoro": "scenescape.speech.kokoro:Kokoro",
    "coqui": "scenescape.speech.coqui:Coqui",
}


@dataclass(frozen=True)
class Speech:
    """One spoken sentence."""

    samples: Audio
    """Mono, of shape (samples,)."""
    sample_rate: int
    spans: Sequence[tuple[int, int]]
    """The start and end sample of each word."""
    timing: WordTiming = "durations"


@runtime_checkable
class Engine(Protocol):
    """A speech engine. It may add `language(voice)`, if not all its voices speak English."""

    def voices(self) -> Mapping[str, float]:
        """Each voice's name, with how often to cast it relative to the others."""

    def fingerprint(self, voice: str) -> str:
        """Text that changes whenever the voice's output would. It keys the cache.

        It is called before the first scene, so it is also the place to download or to refuse.
        """

    def speak(self, words: Sequence[str], voice: str, speed: float, seed: int) -> Speech:
        """Say one sentence. Words keep their trailing punctuation. The seed fixes the result."""


def open_engine(options: TtsOptions) -> Engine:
    engine = options.name
    if isinstance(engine, str):
        if engine in ENGINES:
            return load_object(ENGINES[engine])(options)
        if not is_import_path(engine):
            raise unknown("tts", engine, ENGINES)
        engine = load_object(engine)
    engine = engine() if isinstance(engine, type) else engine
    if not isinstance(engine, Engine):
        raise ScenescapeError(f"tts={name_of(engine)} needs voices, fingerprint and speak methods")
    return engine
