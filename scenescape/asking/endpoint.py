"""Any endpoint that takes OpenAI's chat completions with audio."""

import base64
import io
import json
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import openai
import soundfile

from scenescape.asking.request import ModelOptions, NoAnswer, Request, Responder
from scenescape.audio.decoding import FFMPEG
from scenescape.common.errors import ScenescapeError, excerpt
from scenescape.common.hashes import stamp_of
from scenescape.common.notices import notify
from scenescape.common.recent import Recent

_TRIES_IF_NO_REPLY = 3
_LARGE_BYTES = 20_000_000
_INSTEAD = {
    "temperature": "its own is used, and replies may differ from run to run",
    "max_tokens": "the limit is sent as max_completion_tokens, which counts reasoning too",
}
"""The settings that OpenAI's reasoning models refuse, and what is done then."""
_SCHEMA_FAULTS = (
    openai.BadRequestError,
    openai.UnprocessableEntityError,
    openai.InternalServerError,  # llama.cpp answers 500 to a schema that it cannot compile.
)
_NEEDS_AUDIO = "this model takes no text without audio: for a deaf baseline, use ablate=all. "


def _unsupported_setting(error: openai.BadRequestError) -> str:
    """Which of `_INSTEAD` an error calls unsupported, or an empty name. Proxies reword errors."""
    text = str(error).lower()
    is_unsupported = re.search(r"unsupported|not support|n't support", text)
    named = (name for name in _INSTEAD if is_unsupported and re.search(rf"\b{name}\b", text))
    return next(named, "")


def _audio_part(path: Path, as_data_url: bool) -> dict[str, Any]:
    kind, data = path.suffix.lower()[1:], path.read_bytes()
    if kind not in ("wav", "mp3"):
        samples, rate = FFMPEG.read(path)
        pcm = (samples * 32768).round().clip(-32768, 32767).astype("int16")
        soundfile.write(buffer := io.BytesIO(), pcm, rate, format="WAV")
        kind, data = "wav", buffer.getvalue()
    encoded = base64.b64encode(data).decode()
    if as_data_url:
        encoded = f"data:audio/{kind};base64,{encoded}"
    if len(encoded) > _LARGE_BYTES:
        notify(
            "some requests are over 20 MB, which many services refuse. That is 7.8 minutes of one "
            "channel at 16 kHz: lower episode.minutes or sample_rate, or use a server of your own."
        )
    return {"type": "input_audio", "input_audio": {"data": encoded, "format": kind}}


@dataclass
class _Completion:
    """A reply, put together from a whole body or from the chunks of a stream."""

    text: str = ""
    refusal: str = ""
    finish_reason: str = ""
    error: str = ""

    def add(self, body: Any) -> None:
        body = body if isinstance(body, dict) else {"error": f"not a completion: {excerpt(body)}"}
        choice = (body.get("choices") or [{}])[0]
        message = choice.get("message") or choice.get("delta") or {}
        if error := body.get("error") or choice.get("error"):
            self.error = str(error.get("message", error) if isinstance(error, dict) else error)
        content = message.get("content") or ""
        for part in content if isinstance(content, list) else [content]:
            if isinstance(part, str):
                self.text += part
            elif part.get("type") == "refusal":
                self.refusal += part.get("refusal") or "refused"
            elif part.get("type", "text") in ("text", "output_text"):
                self.text += part.get("text") or ""
        self.refusal += message.get("refusal") or ""
        self.finish_reason = str(choice.get("finish_reason") or self.finish_reason).lower()

    def outcome(self) -> str | NoAnswer | None:
        """None for an empty reply or an error, which may pass."""
        if self.finish_reason in ("length", "max_tokens"):
            return NoAnswer("cut_off", self.text)
        if self.finish_reason.startswith(("content_filter", "safety", "prohibited")):
            return NoAnswer("filtered", self.text)
        if self.refusal:
            return NoAnswer("refused", self.refusal)
        return None if self.error or self.finish_reason == "error" else self.text.strip() or None


@dataclass
class _Endpoint:
    options: ModelOptions
    client: openai.OpenAI
    key: str = field(repr=False)
    refused: set[str] = field(default_factory=set)
    """The settings that the endpoint has refused. Later requests do without them."""
    _parts: Recent[dict[str, Any]] = field(default_factory=lambda: Recent(2))

    def _without_key(self, text: str) -> str:
        """A server may echo it. Very short keys are placeholders, and would match ordinary text."""
        return text.replace(self.key, "[key]") if len(self.key) >= 8 else text

    def _encoded(self, path: Path) -> dict[str, Any]:
        make = partial(_audio_part, path, self.options.data_url)
        return self._parts.get((path, stamp_of(path)), make)

    def _messages(self, request: Request) -> list[dict[str, Any]]:
        with request.audio(for_averaging=True) as path:
            parts = [self._encoded(path)] if path else []
        user = {"role": "user", "content": [*parts, {"type": "text", "text": request.prompt}]}
        system = self.options.system
        return [{"role": "system", "content": system}, user] if system else [user]

    def _send(self, settings: dict[str, Any]) -> _Completion:
        completion, calls = _Completion(), self.client.chat.completions
        if not self.options.stream:
            body = calls.with_raw_response.create(**settings).text
            try:
                completion.add(json.loads(body))
            except ValueError:
                completion.add(body)
            return completion
        for chunk in calls.create(**settings, stream=True):
            completion.add(chunk.model_dump(warnings=False))
        if not completion.finish_reason and completion.text:
            completion.error = "the stream ended before the reply did"
        return completion

    def _complete(self, settings: dict[str, Any]) -> _Completion:
        """Send a request. If the endpoint refuses a setting, send it again without that one."""
        settings = dict(settings)
        for name in self.refused & _INSTEAD.keys() & settings.keys():
            value = settings.pop(name)
            if name == "max_tokens":
                settings["max_completion_tokens"] = value
        try:
            return self._send(settings)
        except openai.BadRequestError as error:
            name = _unsupported_setting(error)
            if name not in settings:
                raise
        self.refused.add(name)
        notify(f"the endpoint refuses {name}, so {_INSTEAD[name]}.")
        return self._complete(settings)

    def _complete_in_schema(self, settings: dict[str, Any], schema: dict[str, Any]) -> _Completion:
        wanted = {"type": "json_schema", "json_schema": {"name": "reply", "schema": schema}}
        try:
            return self._complete(settings | {"response_format": wanted})
        except _SCHEMA_FAULTS:
            completion = self._complete(settings)
        self.refused.add("response_format")
        notify("the endpoint refuses a response_format, so only the prompt gives the schema.")
        return completion

    def ask(self, request: Request) -> str | NoAnswer:
        settings = self.options.model_dump(include={"temperature", "max_tokens"}, exclude_none=True)
        settings |= {"model": self.options.name, "messages": self._messages(request)}
        for _ in range(min(_TRIES_IF_NO_REPLY, 1 + self.options.retries)):
            try:
                if request.schema and "response_format" not in self.refused:
                    completion = self._complete_in_schema(settings, request.schema)
                else:
                    completion = self._complete(settings)
            except openai.OpenAIError as error:
                advice = _NEEDS_AUDIO if "modality contain audio" in str(error) else ""
                reason = f"{advice}{type(error).__name__}: {error}"
                raise ScenescapeError(self._without_key(reason)) from None
            outcome = completion.outcome()
            if isinstance(outcome, NoAnswer):
                return NoAnswer(outcome.cause, self._without_key(outcome.text))
            if outcome:
                return self._without_key(outcome)
        reason = (
            f"the endpoint says: {completion.error}" if completion.error else "the reply was empty"
        )
        raise ScenescapeError(self._without_key(reason))

    def __call__(self, requests: Sequence[Request]) -> list[str | NoAnswer]:
        return [self.ask(request) for request in requests]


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
    return _Endpoint(options, client, key)
