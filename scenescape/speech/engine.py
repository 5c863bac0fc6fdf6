"""What a speech engine is, and the table of those that we ship."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, runtime_checkable

from scenescape.common.errors import ScenescapeError, unknown
from scenescape.common.hashes import file_hash
from scenescape.common.plugins import is_import_path, load_object, name_of
from scenescape.common.values import Audio
from scenescape.format.annotation import VoiceRecord, WordTiming
from scenescape.format.revisions import CURRENT, Revision
from scenescape.options import TtsOptions

ENGINES = {
    "piper": "scenescape.speech.piper:Piper",
    "kokoro": "scenescape.speech.kokoro:Kokoro",
    "coqui": "scenescape.speech.coqui:Coqui",
}


@dataclass(frozen=True)
class Speech:
    """One spoken sentence, as an `Engine` returns it.

    Example:
        ```python
        Speech(samples, 16000, spans=[(0, 4000), (4200, 9000)])
        ```
    """

    samples: Audio
    """Mono, of shape (samples,)."""
    sample_rate: int
    spans: Sequence[tuple[int, int]]
    """The start and end sample of each word."""
    timing: WordTiming = "durations"


@runtime_checkable
class Engine(Protocol):
    """A speech engine: any object with these three methods. `docs/library.md` has an example.

    It may add `language(voice)`, if not all its voices speak English; `model_files(voice)`, a
    mapping from names to the paths of its weights, whose hashes a dataset then records; and
    `blended_from(voice)`, a mapping from other voices to their shares in this one.
    """

    def voices(self) -> Mapping[str, float]:
        """Each voice's name, with how often to cast it relative to the others."""

    def fingerprint(self, voice: str) -> str:
        """Text that changes whenever the voice's output would. It keys the cache.

        It is called before the first scene, so it is also the place to download or to refuse.
        """

    def speak(self, words: Sequence[str], voice: str, speed: float, seed: int) -> Speech:
        """Say one sentence. Words keep their trailing punctuation. The seed fixes the result."""


def describe_voice(engine: Engine, voice: str) -> VoiceRecord:
    fingerprint = engine.fingerprint(voice)
    files = engine.model_files(voice) if hasattr(engine, "model_files") else {}
    hashes = {name: file_hash(Path(path)) for name, path in files.items()}
    return VoiceRecord(fingerprint=str(fingerprint), files=hashes)


def blended_from(engine: Engine, voice: str) -> dict[str, float]:
    return dict(engine.blended_from(voice)) if hasattr(engine, "blended_from") else {}


def language_of(engine: Engine, voice: str) -> str:
    return str(engine.language(voice)) if hasattr(engine, "language") else "en"


def open_engine(
    options: TtsOptions, preferred: Collection[str] = (), revision: Revision = CURRENT
) -> Engine:
    """Open the engine that the options name, to speak as it did in that revision of the renderer.

    `preferred` has the hashes of the files to take, where the hub's cache holds several.
    """
    engine = options.name
    if isinstance(engine, str):
        if engine in ENGINES:
            return load_object(ENGINES[engine])(options, preferred, revision)
        if not is_import_path(engine):
            raise unknown("tts", engine, ENGINES)
        engine = load_object(engine)
    engine = engine() if isinstance(engine, type) else engine
    if not isinstance(engine, Engine):
        raise ScenescapeError(f"tts={name_of(engine)} needs voices, fingerprint and speak methods")
    return engine
