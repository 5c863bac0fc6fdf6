"""Hashes of files that seldom change, such as clips and voices, remembered between runs."""

import time
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from scenescape.common.errors import ScenescapeError
from scenescape.common.files import cache_dir, sha256, write_whole
from scenescape.common.streams import digest

Stamp = tuple[int, int, int, int]
_WORTH_STORING_BYTES = 100_000
_SETTLED_S = 2
"""A file changed more lately than this could change again within one tick of its clock."""


def stamp_of(path: Path) -> Stamp:
    """Its size, inode and times. Unlike the time of writing, that of change cannot be set back."""
    status = path.stat()
    return status.st_size, status.st_ino, status.st_mtime_ns, status.st_ctime_ns


@lru_cache(maxsize=4096)
def _remembered(path: Path, stamp: Stamp) -> str:
    if stamp[0] < _WORTH_STORING_BYTES:
        return sha256(path)
    key = digest(path, *stamp)
    entry = cache_dir() / "hashes" / key[:2] / key
    with suppress(OSError, ValueError):
        if len(stored := entry.read_text("ascii")) == 64:
            return stored
    found = sha256(path)
    with suppress(OSError):  # A cache that cannot be written only costs time.
        write_whole(entry, found)
    return found


def file_hash(path: Path) -> str:
    """The SHA-256 of a whole file, which is read again only if it has changed."""
    try:
        stamp = stamp_of(path)
        if time.time() - max(stamp[2:]) / 1e9 < _SETTLED_S:
            return sha256(path)
        return _remembered(path.absolute(), stamp)
    except OSError as error:
        raise ScenescapeError(f"cannot read {path}: {error.strerror}") from None
