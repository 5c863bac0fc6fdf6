"""Loading models through `transformers`, which only the `asr` extra installs."""

from typing import Any

from scenescape.common.errors import ScenescapeError, first_line, needs_extra


def _whole(loaded: Any) -> Any:
    """With a model's config but not its vocabulary, transformers makes an empty tokenizer."""
    tokenizer = getattr(loaded, "tokenizer", loaded)
    if hasattr(tokenizer, "get_vocab") and len(tokenizer) < len(tokenizer.all_special_ids) + 10:
        raise ValueError("its tokenizer has no vocabulary")
    return loaded


def load_pretrained(loader: str, name: str, purpose: str) -> Any:
    """`loader` names a class of transformers. A downloaded model loads with no network."""
    try:
        import torch  # noqa: F401
        import transformers
    except ImportError as error:
        raise needs_extra(purpose, "asr", error) from None
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    load = getattr(transformers, loader).from_pretrained
    try:
        return _whole(load(name, local_files_only=True))
    except Exception:
        pass  # Not downloaded yet, or only in part.
    try:
        transformers.logging.enable_progress_bar()
        return _whole(load(name))
    except Exception as error:
        reason = first_line(error)
        raise ScenescapeError(f"could not load the model {name} for {purpose}: {reason}") from error
