"""Loading models through `transformers`, which only the `asr` extra installs."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from scenescape.common.errors import ScenescapeError, first_line, needs_extra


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


def load_pretrained(loader: str, name: str, purpose: str) -> Any:
    """`loader` names a class of transformers. A downloaded model loads with no network."""
    try:
        import torch  # noqa: F401
        import transformers
    except ImportError as error:
        raise needs_extra(purpose, "asr", error) from None
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    kind = getattr(transformers, loader)
    with suppress(Exception):  # It may not be downloaded yet, or only in part.
        if not _lacks_generation_settings(kind, name):
            return _whole(kind.from_pretrained(name, local_files_only=True))
    try:
        transformers.logging.enable_progress_bar()
        return _whole(kind.from_pretrained(name))
    except Exception as error:
        reason = first_line(error)
        raise ScenescapeError(f"could not load the model {name} for {purpose}: {reason}") from error
