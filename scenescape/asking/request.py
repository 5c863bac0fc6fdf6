"""One question for a model, what may come back, and the options that name the model."""

import shutil
import tempfile
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import soundfile
from pydantic import BeforeValidator, Field

from scenescape.common.recent import Recent
from scenescape.common.values import Frozen, Text

CAUSES = ("cut_off", "filtered", "refused")
_HOW_TO_ASK = {
    "base_url", "key_env", "concurrency", "timeout_s", "retries", "stream", "data_url", "device",
    "batch_size", "trust_remote_code", "max_audio_s", "channels",
}  # fmt: skip


class ModelOptions(Frozen):
    kind: Text | None = Field(
        None, description="openai, hf, cascade, random, oracle, or a function's import path"
    )
    name: Text | None = Field(
        None, description="the endpoint's or local model; cascade's text model"
    )
    system: Text | None = Field(None, description="a system prompt")
    base_url: Text | None = Field(None, description="the endpoint, up to and including /v1")
    key_env: Text = Field("OPENAI_API_KEY", description="the variable that holds the key")
    concurrency: int = Field(4, ge=1, le=256, description="requests to an endpoint at once")
    timeout_s: float = Field(120, gt=0)
    retries: int = Field(5, ge=0, le=20, description="of each request, with back-off")
    stream: bool = Field(False, description="have the endpoint stream its replies")
    data_url: bool = Field(False, description="send audio as a data URL, not as bare base64")
    temperature: float | None = Field(0.0, ge=0, description="null leaves it to the endpoint")
    max_tokens: int | None = Field(None, ge=1)
    max_audio_s: float | None = Field(None, gt=0, description="the most that it hears, if you know")
    channels: int | None = Field(None, ge=1, description="how many it hears apart, if you know")
    device: Text = Field("cpu", description="for hf and cascade, such as cuda")
    batch_size: int | None = Field(
        None, ge=1, le=1024, description="for hf, or a function of lists"
    )
    trust_remote_code: bool = Field(False, description="for hf: run the code that a model brings")
    asr: Text = Field("openai/whisper-base", description="cascade's Whisper")

    @property
    def identity(self) -> dict[str, Any]:
        """What decides the replies. Saved replies are known by it, so an unused key stays out."""
        return self.model_dump(exclude=_HOW_TO_ASK | (set() if self.system else {"system"}))


Model = Annotated[
    ModelOptions, BeforeValidator(lambda v: v if isinstance(v, dict | Frozen) else {"kind": v})
]


@dataclass(frozen=True)
class NoAnswer:
    """The model ended without an answer, and asking it again would change nothing."""

    cause: str
    """One of `CAUSES`."""
    text: str = ""
    """What it had written."""


Reply = str | NoAnswer | None
"""None if there is none, as after a failure."""


class _TemporaryWav:
    """The place for a file, which is removed once nothing refers to this object."""

    def __init__(self) -> None:
        self.path = Path(tempfile.mkdtemp(), "audio.wav")
        weakref.finalize(self, shutil.rmtree, self.path.parent, ignore_errors=True)


_MADE = Recent[_TemporaryWav](2)
"""An episode has dozens of questions, and its audio is made once for them all."""


@dataclass(frozen=True)
class Request:
    id: str
    prompt: str
    right: str = ""
    """What the oracle replies. No other model sees it."""
    guesses: Sequence[str] = ("",)
    """What the random model picks from."""
    files: tuple[Path, ...] = ()
    """The audio files that it needs."""
    make_audio: Callable[[], bytes] | None = None
    """Gives a WAV file to play in place of the first of them."""
    heard: str = ""
    """Text that changes when the audio does."""
    is_ambisonic: bool = False
    schema: dict[str, Any] | None = None
    """A JSON Schema for the reply, which an endpoint is asked to keep to."""

    @contextmanager
    def audio(self, for_averaging: bool = False) -> Iterator[Path | None]:
        """A model that averages the channels gets only W of ambisonics, which alone is a mix."""
        only_w = for_averaging and self.is_ambisonic
        if self.make_audio is None and not only_w:
            yield self.files[0] if self.files else None
            return
        key = (self.files, self.heard or self.id, only_w)
        held = _MADE.get(key, lambda: self._made(only_w))  # The file lasts while this name does.
        yield held.path

    def _made(self, only_w: bool) -> _TemporaryWav:
        made = _TemporaryWav()
        if self.make_audio:
            made.path.write_bytes(self.make_audio())
        if only_w:
            source = made.path if self.make_audio else self.files[0]
            samples, rate = soundfile.read(source, dtype="int16")
            soundfile.write(made.path, samples[:, 0], rate)
        return made


Responder = Callable[[Sequence[Request]], Sequence[str | NoAnswer]]
"""Answers a batch of requests. It raises if that fails."""


def one_at_a_time(ask: Callable[[Request], str | NoAnswer]) -> Responder:
    return lambda requests: [ask(request) for request in requests]
