"""Model files from Hugging Face: downloaded once, and read offline after that."""

import logging
from pathlib import Path

from scenescape.common.errors import ScenescapeError, first_line
from scenescape.common.files import sha256


def hub_file(repo: str, filename: str, what: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if isinstance(cached := try_to_load_from_cache(repo, filename), str):
        return Path(cached)
    logger = logging.getLogger("huggingface_hub")
    level = logger.level
    logger.setLevel(logging.ERROR)  # It would log every retry.
    try:
        return Path(hf_hub_download(repo, filename))
    except Exception as error:
        cause = error.__cause__ or error
        reason = first_line(cause)
        raise ScenescapeError(
            f"could not download {what} from huggingface.co/{repo}: {reason}\n"
            "Check the name and your connection, or give the path of a local copy."
        ) from error
    finally:
        logger.setLevel(level)


def file_identity(path: Path) -> str:
    """A file's SHA-256. The hub's cache names large files by it, which saves reading them."""
    target = path.resolve()
    return target.name if target.parent.name == "blobs" and len(target.name) == 64 else sha256(path)
