"""Model files from Hugging Face: downloaded once, and read offline after that."""

import logging
from collections.abc import Collection
from pathlib import Path

from scenescape.common.errors import ScenescapeError, first_line
from scenescape.common.hashes import file_hash


class NotOnTheHub(ScenescapeError):
    """The hub answered that it has no such file, which trying again will not change."""


def _cached_copies(repo: str, filename: str) -> list[Path]:
    """That of `main` comes first. Any download moves `main`, and leaves earlier files behind."""
    from huggingface_hub import constants, try_to_load_from_cache

    snapshots = Path(constants.HF_HUB_CACHE, f"models--{repo.replace('/', '--')}", "snapshots")
    copies = [snapshot / filename for snapshot in sorted(snapshots.glob("*"))]
    if isinstance(current := try_to_load_from_cache(repo, filename), str):
        copies.insert(0, Path(current))
    return [copy for copy in copies if copy.is_file()]


def hub_file(repo: str, filename: str, what: str, preferred: Collection[str] = ()) -> Path:
    """Of several cached copies, one whose hash is in `preferred` is taken."""
    from huggingface_hub import hf_hub_download

    if copies := _cached_copies(repo, filename):
        return next((c for c in copies if preferred and file_hash(c) in preferred), copies[0])
    logger = logging.getLogger("huggingface_hub")
    level = logger.level
    logger.setLevel(logging.ERROR)  # It would log every retry.
    try:
        return Path(hf_hub_download(repo, filename))
    except Exception as error:
        reason = first_line(error.__cause__ or error)
        is_gone = getattr(getattr(error, "response", None), "status_code", None) == 404
        raise (NotOnTheHub if is_gone else ScenescapeError)(
            f"could not download {what} from huggingface.co/{repo}: {reason}\n"
            "Check the name and your connection, or give the path of a local copy."
        ) from error
    finally:
        logger.setLevel(level)
