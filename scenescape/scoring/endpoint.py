"""Any endpoint that takes OpenAI's chat completions with audio."""

import base64
import io
import os
from pathlib import Path
from typing import Any

import openai
import soundfile

from scenescape.common.errors import ScenescapeError
from scenescape.scoring.models import Responder
from scenescape.scoring.request import ModelOptions, Request

_TRIES_IF_EMPTY = 3


def _audio_part(path: Path) -> dict[str, Any]:
    kind, data = path.suffix.lower()[1:], path.read_bytes()
    if kind not in ("wav", "mp3"):
        soundfile.write(buffer := io.BytesIO(), *soundfile.read(io.BytesIO(data)), format="WAV")
        kind, data = "wav", buffer.getvalue()
    encoded = base64.b64encode(data).decode()
    return {"type": "input_audio", "input_audio": {"data": encoded, "format": kind}}


def connect(options: ModelOptions) -> Responder:
    key = os.environ.get(options.key_env, "").strip()
    if not options.name:
        raise ScenescapeError("model=openai needs model.name")
    if not (key or options.base_url):
        raise ScenescapeError(f"set {options.key_env}, or give model.base_url of your own server")
    if options.base_url and not options.base_url.startswith(("http://", "https://")):
        raise ScenescapeError("model.base_url must begin with http:// or https://")
    # The client itself backs off and retries on 429, 5xx, time-outs and lost connections.
    client = openai.OpenAI(
        base_url=options.base_url,
        api_key=key or "none",
        timeout=options.timeout_s,
        max_retries=options.retries,
    )
    settings: Any = options.model_dump(include={"temperature", "max_tokens"}, exclude_none=True)

    def without_key(text: str) -> str:
        """A server may echo it. Very short keys are placeholders, and would match ordinary text."""
        return text.replace(key, "[key]") if len(key) >= 8 else text

    def ask(request: Request) -> str:
        with request.audio() as path:
            parts = [_audio_part(path)] if path else []
        content: Any = [*parts, {"type": "text", "text": request.prompt}]
        for _ in range(min(_TRIES_IF_EMPTY, 1 + options.retries)):
            try:
                completion = client.chat.completions.create(
                    model=options.name or "",
                    messages=[{"role": "user", "content": content}],
                    **settings,
                )
            except openai.OpenAIError as error:
                raise ScenescapeError(without_key(f"{type(error).__name__}: {error}")) from None
            for choice in getattr(completion, "choices", None) or ():
                if reply := (choice.message.content or choice.message.refusal or "").strip():
                    return without_key(reply)
        raise ScenescapeError("the reply was empty")

    return ask
