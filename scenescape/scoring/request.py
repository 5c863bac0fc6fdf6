"""One question for a model, and the options that name the model."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from scenescape.common.values import Frozen, Text


class ModelOptions(Frozen):
    kind: Text | None = Field(
        None, description="openai, cascade, random, oracle, or a function's import path"
    )
    name: Text | None = Field(None, description="the endpoint's model, or cascade's text model")
    base_url: Text | None = Field(None, description="the endpoint, up to and including /v1")
    key_env: Text = Field("OPENAI_API_KEY", description="the variable that holds the key")
    concurrency: int = Field(4, ge=1, le=256, description="requests to an endpoint at once")
    timeout_s: float = Field(120, gt=0)
    retries: int = Field(5, ge=0, le=20, description="of each request, with back-off")
    temperature: float | None = Field(0.0, ge=0, description="null leaves it to the endpoint")
    max_tokens: int | None = Field(None, ge=1)
    asr: Text = Field("openai/whisper-base", description="cascade's Whisper")

    @property
    def identity(self) -> dict[str, Any]:
        """What decides the replies."""
        return self.model_dump(
            exclude={"base_url", "key_env", "concurrency", "timeout_s", "retries"}
        )


Model = Annotated[
    ModelOptions, BeforeValidator(lambda v: v if isinstance(v, dict | Frozen) else {"kind": v})
]


@dataclass(frozen=True)
class Request:
    id: str
    prompt: str
    right: str
    """What the oracle replies. No other model sees it."""
    guesses: Sequence[str]
    """What the random model picks from."""
    files: tuple[Path, ...] = ()
    """The audio files that it needs."""
    make_audio: Callable[[], bytes] | None = None
    """Gives a WAV file to play in place of the first of them."""
    heard: str = ""
    """Text that changes when the audio does."""

    @contextmanager
    def audio(self) -> Iterator[Path | None]:
        if self.make_audio is None:
            yield self.files[0] if self.files else None
            return
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder) / "audio.wav").write_bytes(self.make_audio())
            yield path
