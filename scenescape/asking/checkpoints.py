"""Loading a checkpoint for `model=hf`, with all that its family needs in order to hear."""

from typing import Any

from scenescape.asking.request import ModelOptions
from scenescape.common.errors import ScenescapeError, first_line
from scenescape.speech.pretrained import load_pretrained, require

_MODULES = {
    "qwen2_5_omni": ("torchvision",),
    "qwen3_omni_moe": ("torchvision",),
    "gemma3n": ("torchvision", "timm"),
    "voxtral": ("mistral_common",),
    "granite_speech": ("torchaudio",),
    "phi4_multimodal": ("torchvision",),
}
"""By model type, the modules that it needs. They are checked before its weights are downloaded."""
_PHI_ADAPTER = "speech-lora"


def _class_of(config: Any, name: str, trusts_its_code: bool) -> str:
    """The class that the checkpoint names, since the automatic ones miss some audio models."""
    import transformers

    thinker = f"{type(config).__name__.removesuffix('Config')}ThinkerForConditionalGeneration"
    # Of Qwen's Omni models only the Thinker writes text. The rest speaks.
    for architecture in (thinker, *(config.architectures or ())):
        if hasattr(transformers, architecture):
            return str(architecture)
    own = [loader for loader in getattr(config, "auto_map", ()) if loader.startswith("AutoModel")]
    if own and trusts_its_code:
        return str(max(own, key=len))  # `AutoModel` alone may lack the head that writes.
    way_out = "add model.trust_remote_code=true" if own else "upgrade transformers"
    raise ScenescapeError(
        f"transformers has no class for {name} ({config.architectures}): {way_out}, or wrap the "
        "model in a function of your own"
    )


def _add_speech_adapter(model: Any, name: str) -> None:
    """Phi-4 keeps what it learnt from audio in an adapter, which transformers does not load."""
    from transformers.utils import find_adapter_config_file

    if find_adapter_config_file(name, subfolder=_PHI_ADAPTER):
        require(["peft"], name)
        model.load_adapter(name, adapter_name="speech", adapter_kwargs={"subfolder": _PHI_ADAPTER})
        model.set_adapter("speech")


def load_checkpoint(name: str, options: ModelOptions, purpose: str) -> tuple[Any, Any]:
    """A model on its device, and its processor, which for a text model is a tokenizer."""

    def load(loader: str) -> Any:
        return load_pretrained(loader, name, purpose, options.trust_remote_code)

    config = load("AutoConfig")
    # Without peft, Granite Speech would load without its adapter, and only log that.
    for_adapter = ["peft"] if getattr(config, "has_lora_adapter", False) else []
    require([*_MODULES.get(config.model_type, ()), *for_adapter], name)
    loader = _class_of(config, name, options.trust_remote_code)
    processor, model = load("AutoProcessor"), load(loader)
    if config.model_type == "phi4_multimodal":
        _add_speech_adapter(model, name)
    try:
        model = model.float() if options.device == "cpu" else model.to(options.device)
    except (RuntimeError, AssertionError) as error:
        raise ScenescapeError(f"model.device={options.device}: {first_line(error)}") from None
    return model.eval(), processor
