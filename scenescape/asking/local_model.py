"""A local language model, with or without ears, through `transformers`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from scenescape.asking.checkpoints import load_checkpoint
from scenescape.asking.model_inputs import Turn, inputs_of, sample_rate_of, tokenizer_of
from scenescape.asking.request import ModelOptions, NoAnswer, Request, Responder
from scenescape.audio.clips import read_mono
from scenescape.common.errors import ScenescapeError
from scenescape.common.hashes import stamp_of
from scenescape.common.recent import Recent
from scenescape.common.values import Audio

_PURPOSE, _MAX_TOKENS, _MAX_TOKENS_FOR_JSON = "model=hf", 512, 4096
_LONGEST_S = 3700
"""The longest episode, and a spoken question."""
_READ = Recent[Audio](1)


@dataclass(frozen=True)
class LocalModel:
    options: ModelOptions
    model: Any
    processor: Any
    """A plain tokenizer, for a model that takes only text."""

    @classmethod
    def load(cls, name: str, options: ModelOptions, purpose: str) -> "LocalModel":
        model, processor = load_checkpoint(name, options, purpose)
        loaded = cls(options, model, processor)
        tokenizer = loaded._tokenizer
        tokenizer.padding_side = "right" if model.config.is_encoder_decoder else "left"
        if not tokenizer.pad_token:
            tokenizer.pad_token = tokenizer.eos_token
        return loaded

    @property
    def _tokenizer(self) -> Any:
        return tokenizer_of(self.processor)

    def _turn(self, request: Request) -> Turn:
        with request.audio(for_averaging=True) as path:
            if path is None:
                return Turn(self.options.system, request.prompt, None)
            if (rate := sample_rate_of(self.processor)) is None:
                raise ScenescapeError(
                    f"{self.options.name} takes no audio: try input=transcript, or model=cascade"
                )
            read = partial(read_mono, path, rate, length_s=_LONGEST_S)
            return Turn(
                self.options.system, request.prompt, _READ.get((path, stamp_of(path), rate), read)
            )

    def ask(self, requests: Sequence[Request]) -> list[str | NoAnswer]:
        inputs = inputs_of(self.processor, [*map(self._turn, requests)]).to(self.model.device)
        for key, value in inputs.items():
            if value.is_floating_point():
                inputs[key] = value.to(self.model.dtype)
        usual = _MAX_TOKENS_FOR_JSON if requests[0].schema else _MAX_TOKENS
        limit, temperature = self.options.max_tokens or usual, self.options.temperature
        sampling = (
            {"do_sample": True, "temperature": temperature} if temperature else {"do_sample": False}
        )
        endings = self.model.generation_config.eos_token_id or self._tokenizer.eos_token_id
        endings = endings if isinstance(endings, list) else [endings]
        written = self.model.generate(
            **inputs,
            **sampling,
            max_new_tokens=limit,
            eos_token_id=endings,
            pad_token_id=self._tokenizer.pad_token_id,
        )
        start = 1 if self.model.config.is_encoder_decoder else inputs["input_ids"].shape[1]
        replies: list[str | NoAnswer] = []
        for tokens in written[:, start:].tolist():
            text = str(self._tokenizer.decode(tokens, skip_special_tokens=True))
            replies.append(NoAnswer("cut_off", text) if set(endings).isdisjoint(tokens) else text)
        return replies


def load(options: ModelOptions) -> Responder:
    if not options.name:
        raise ScenescapeError("model=hf needs model.name: a name on the hub, or a folder")
    return LocalModel.load(options.name, options, _PURPOSE).ask
