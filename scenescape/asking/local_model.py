"""A local language model, with or without ears, through `transformers`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from scenescape.asking.request import ModelOptions, NoAnswer, Request, Responder
from scenescape.audio.clips import read_mono
from scenescape.common.errors import ScenescapeError, first_line
from scenescape.speech.pretrained import load_pretrained

_PURPOSE, _MAX_TOKENS, _MAX_TOKENS_FOR_JSON = "model=hf", 512, 4096


def _class_of(config: Any, name: str) -> str:
    """transformers' automatic classes miss some audio models, so the checkpoint says which."""
    import transformers

    if config.model_type.endswith(("omni", "omni_moe")):  # Only its Thinker writes text.
        return f"{type(config).__name__.removesuffix('Config')}ThinkerForConditionalGeneration"
    for architecture in config.architectures or ():
        if hasattr(transformers, architecture):
            return str(architecture)
    raise ScenescapeError(
        f"transformers has no class for {name} ({config.architectures}): upgrade transformers, or "
        "wrap the model in a function of your own"
    )


@dataclass(frozen=True)
class LocalModel:
    options: ModelOptions
    model: Any
    processor: Any
    """A plain tokenizer, for a model that takes only text."""

    @classmethod
    def load(cls, name: str, options: ModelOptions, purpose: str) -> "LocalModel":
        loader = _class_of(load_pretrained("AutoConfig", name, purpose), name)
        model = load_pretrained(loader, name, purpose).eval()
        try:
            model = model.float() if options.device == "cpu" else model.to(options.device)
        except (RuntimeError, AssertionError) as error:
            raise ScenescapeError(f"model.device={options.device}: {first_line(error)}") from None
        loaded = cls(options, model, load_pretrained("AutoProcessor", name, purpose))
        tokenizer = loaded._tokenizer
        tokenizer.padding_side = "right" if model.config.is_encoder_decoder else "left"
        tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
        return loaded

    @property
    def _tokenizer(self) -> Any:
        return getattr(self.processor, "tokenizer", self.processor)

    def _text_inputs(self, prompts: Sequence[str]) -> Any:
        tokenizer, system = self._tokenizer, self.options.system
        if not tokenizer.chat_template:
            texts = ["\n\n".join(filter(None, [system, prompt])) for prompt in prompts]
            return tokenizer(texts, return_tensors="pt", padding=True)
        opening = [{"role": "system", "content": system}] if system else []
        chats = [[*opening, {"role": "user", "content": prompt}] for prompt in prompts]
        texts = tokenizer.apply_chat_template(chats, tokenize=False, add_generation_prompt=True)
        return tokenizer(texts, return_tensors="pt", padding=True, add_special_tokens=False)

    def _chat(self, request: Request) -> list[dict[str, Any]]:
        content: list[dict[str, Any]] = [{"type": "text", "text": request.prompt}]
        with request.audio(for_averaging=True) as path:
            if path:
                samples = read_mono(path, self.processor.feature_extractor.sampling_rate)
                content.insert(0, {"type": "audio", "audio": samples})
        chat = [{"role": "user", "content": content}]
        if system := self.options.system:
            chat.insert(0, {"role": "system", "content": [{"type": "text", "text": system}]})
        return chat

    def _inputs(self, requests: Sequence[Request]) -> Any:
        if hasattr(self.processor, "feature_extractor"):
            return self.processor.apply_chat_template(
                [self._chat(request) for request in requests],
                add_generation_prompt=True,
                tokenize=True,
                return_dict=True,
                return_tensors="pt",
                processor_kwargs={"text_kwargs": {"padding": True}},
            )
        if any(request.files or request.make_audio for request in requests):
            raise ScenescapeError(
                f"{self.options.name} takes no audio: try input=transcript, or model=cascade"
            )
        return self._text_inputs([request.prompt for request in requests])

    def ask(self, requests: Sequence[Request]) -> list[str | NoAnswer]:
        inputs = self._inputs(requests).to(self.model.device)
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
