"""Loading models through `transformers`, which only the `asr` extra installs."""

import re
from collections.abc import Iterable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from scenescape.common.errors import ScenescapeError, first_line, needs_extra

_PACKAGES = {
    "torchvision": "torchvision",
    "torchaudio": "torchaudio",
    "timm": "timm",
    "peft": "peft",
    "librosa": "librosa",
    "sentencepiece": "sentencepiece",
    "mistral_common": '"mistral-common[audio]"',
}
"""By module, what to install. Some models need these, and transformers does not bring them."""


def _whole(loaded: Any) -> Any:
    """With a model's config but not its vocabulary, transformers makes an empty tokenizer."""
    tokenizer = getattr(loaded, "tokenizer", loaded)
    if hasattr(tokenizer, "get_vocab") and len(tokenizer) < len(tokenizer.all_special_ids) + 10:
        raise ValueError("its tokenizer has no vocabulary")
    return loaded


def _lacks_generation_settings(kind: type, name: str) -> bool:
    """A model that was downloaded for its encoder alone lacks them, and would load with others."""
    from huggingface_hub import try_to_load_from_cache

    if not hasattr(kind, "generate") or Path(name).is_dir():
        return False
    return try_to_load_from_cache(name, "generation_config.json") is None


def _reason(error: Exception) -> str:
    """Why a model did not load, with the package or the option that would let it."""
    text = " ".join(str(own) for own in (error, error.__cause__) if own)
    if "trust_remote_code" in text:
        return "it brings code of its own. If you trust that code, add model.trust_remote_code=true"
    named = (module for module in _PACKAGES if re.search(module.replace("_", "[-_]"), text, re.I))
    if missing := [_PACKAGES[module] for module in named if not find_spec(module)]:
        return f"it needs another package: run pip install {' '.join(missing)}"
    return first_line(error)


def require(modules: Iterable[str], name: str) -> None:
    """Refuse to load the named model unless these modules are installed."""
    if missing := [_PACKAGES[module] for module in modules if not find_spec(module)]:
        raise ScenescapeError(f"{name} needs another package: run pip install {' '.join(missing)}")


def load_pretrained(loader: str, name: str, purpose: str, trust_remote_code: bool = False) -> Any:
    """Load with the class of transformers that `loader` names, offline if the model is there."""
    try:
        import torch  # noqa: F401
        import transformers
    except ImportError as error:
        raise needs_extra(purpose, "asr", error) from None
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    kind = getattr(transformers, loader)
    # Unless they are told, the automatic classes ask at the terminal whether to run a model's code.
    trust = {"trust_remote_code": trust_remote_code} if loader.startswith("Auto") else {}
    with suppress(Exception):  # It may not be downloaded yet, or only in part.
        if not _lacks_generation_settings(kind, name):
            return _whole(kind.from_pretrained(name, local_files_only=True, **trust))
    try:
        transformers.logging.enable_progress_bar()
        return _whole(kind.from_pretrained(name, **trust))
    except Exception as error:
        reason = _reason(error)
        raise ScenescapeError(f"could not load the model {name} for {purpose}: {reason}") from error
