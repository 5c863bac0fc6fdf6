"""Turning prompts and audio into a local model's tensors, in the way that its processor wants."""

import base64
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from scenescape.audio.wav import wav_bytes
from scenescape.common.errors import ScenescapeError
from scenescape.common.values import Audio


class Turn(NamedTuple):
    """What the user says to the model."""

    system: str | None
    prompt: str
    samples: Audio | None
    """Mono, at the processor's rate."""


def tokenizer_of(processor: Any) -> Any:
    return getattr(processor, "tokenizer", processor)


def sample_rate_of(processor: Any) -> int | None:
    """The rate at which a processor takes audio, or None if it takes none."""
    for name in ("feature_extractor", "audio_processor"):
        if rate := getattr(getattr(processor, name, None), "sampling_rate", None):
            return int(rate)
    return None


def _template_of(processor: Any) -> Any:
    """Granite Speech and Phi-4 keep their chat template with the tokenizer."""
    return processor.chat_template or getattr(processor.tokenizer, "chat_template", None)


def _chat(system: object, user: object) -> list[dict[str, object]]:
    opening = [{"role": "system", "content": system}] if system else []
    return [*opening, {"role": "user", "content": user}]


def _of_text(processor: Any, turns: Sequence[Turn]) -> Any:
    tokenizer = tokenizer_of(processor)
    if not tokenizer.chat_template:
        texts = ["\n\n".join(filter(None, [turn.system, turn.prompt])) for turn in turns]
        return tokenizer(texts, return_tensors="pt", padding=True)
    chats = [_chat(turn.system, turn.prompt) for turn in turns]
    texts = tokenizer.apply_chat_template(chats, tokenize=False, add_generation_prompt=True)
    return tokenizer(texts, return_tensors="pt", padding=True, add_special_tokens=False)


def _of_parts(
    processor: Any,
    turns: Sequence[Turn],
    audio_part: Callable[[Audio], dict[str, object]] = lambda samples: {"audio": samples},
) -> Any:
    """The usual way: each message is a list of typed parts."""
    chats = []
    for system, prompt, samples in turns:
        heard = [] if samples is None else [{"type": "audio", **audio_part(samples)}]
        parts = [*heard, {"type": "text", "text": prompt}]
        chats.append(_chat(system and [{"type": "text", "text": system}], parts))
    return processor.apply_chat_template(
        chats,
        chat_template=_template_of(processor),
        add_generation_prompt=True,
        tokenize=True,
        return_dict=True,
        return_tensors="pt",
        processor_kwargs={"text_kwargs": {"padding": True}},
    )


def _for_voxtral(processor: Any, turns: Sequence[Turn]) -> Any:
    """Voxtral takes a file and no array, and with audio it takes no system message."""

    def as_file(samples: Audio) -> dict[str, object]:
        data = wav_bytes(np.clip(samples, -1, 0.9999), processor.feature_extractor.sampling_rate)
        return {"base64": base64.b64encode(data).decode()}

    joined = [Turn(None, "\n\n".join(filter(None, turn[:2])), turn.samples) for turn in turns]
    return _of_parts(processor, joined, as_file)


def _for_granite(processor: Any, turns: Sequence[Turn]) -> Any:
    """Granite Speech's template takes plain text, in which a token stands for the audio."""
    audio = [turn.samples for turn in turns if turn.samples is not None]
    chats = [
        _chat(system, prompt if samples is None else processor.audio_token + prompt)
        for system, prompt, samples in turns
    ]
    texts = processor.tokenizer.apply_chat_template(
        chats, chat_template=_template_of(processor), tokenize=False, add_generation_prompt=True
    )
    return processor(text=texts, audio=audio or None, return_tensors="pt", padding=True)


_OWN_WAYS = {"VoxtralProcessor": _for_voxtral, "GraniteSpeechProcessor": _for_granite}


def _holds_audio(inputs: Any, processor: Any) -> bool:
    """Whether there are features, and in each row a token whose place they will take."""
    has_features = any(value.is_floating_point() for value in inputs.values())
    if not isinstance(token := getattr(processor, "audio_token", None), str):
        return has_features
    is_audio = inputs["input_ids"] == processor.tokenizer.convert_tokens_to_ids(token)
    return has_features and bool(is_audio.any(dim=1).all())


def inputs_of(processor: Any, turns: Sequence[Turn]) -> Any:
    """A batch of tensors. It is refused if the audio that was given is not in it."""
    if sample_rate_of(processor) is None:
        return _of_text(processor, turns)
    inputs = _OWN_WAYS.get(type(processor).__name__, _of_parts)(processor, turns)
    if all(turn.samples is not None for turn in turns) and not _holds_audio(inputs, processor):
        raise ScenescapeError(
            f"{type(processor).__name__} or its chat template leaves the audio out: wrap the model "
            "in a function of your own"
        )
    return inputs
