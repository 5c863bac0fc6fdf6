"""Reading text as people save it, and writing files whole."""

import hashlib
import math
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes
from platformdirs import user_cache_path

from scenescape.common.errors import ScenescapeError
from scenescape.common.values import with_leaves

PARTIAL = ".part"
PACKAGE = Path(__file__).parents[1]
_ENCODINGS = {"utf_8": 0, "utf_16": 0, "utf_32": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}
"""What users' files may be in, with the lower number preferred. Left to its own ranking,
charset-normalizer takes some short UTF-8 files for Windows-1252."""


def cache_dir() -> Path:
    """The folder for sentences, downloads and hashes."""
    return _cache_dir(*map(os.environ.get, ("SCENESCAPE_CACHE", "XDG_CACHE_HOME", "HOME")))


@lru_cache(maxsize=8)
def _cache_dir(chosen: str | None, *defaults_rest_on: str | None) -> Path:
    return Path(chosen or user_cache_path("scenescape")).expanduser()


def shipped(name: str) -> Path:
    """A file that sits at the top of the repository, and inside the package in a wheel."""
    installed = PACKAGE / "data" / name
    return installed if installed.exists() else PACKAGE.parent / name


def _read_bytes(path: Path, limit_mb: float) -> bytes:
    try:
        if path.stat().st_size > limit_mb * 2**20:
            raise ScenescapeError(f"{path} is larger than the limit of {limit_mb:g} MB")
        return path.read_bytes()
    except OSError as error:
        raise ScenescapeError(f"cannot read {path}: {error.strerror}") from None


def read_utf8(path: Path, limit_mb: float) -> str:
    """The text of a file that scenescape, or another program, wrote as UTF-8."""
    try:
        return _read_bytes(path, limit_mb).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise ScenescapeError(f"{path} is not UTF-8, from byte {error.start} on") from None


def read_text(path: Path, limit_mb: float) -> str:
    """The text of a file that a person saved, with its line ends made `\\n`."""
    data = _read_bytes(path, limit_mb)
    matches = from_bytes(data, cp_isolation=list(_ENCODINGS), threshold=math.inf)
    readable = [match for match in matches if "\0" not in str(match)]
    if not readable:
        raise ScenescapeError(f"{path} is not a text file in UTF-8, UTF-16 or Windows-1252")
    text = str(min(readable, key=lambda match: _ENCODINGS[match.encoding]))
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Put this path in any error of the system's that names none, as that of a full disk does
    not."""
    try:
        yield
    except OSError as error:
        error.filename = error.filename or str(path)
        raise


@contextmanager
def whole_file(path: Path) -> Iterator[Path]:
    """Yield a temporary path, which becomes `path` only if the block finishes."""
    if not (folder := path.parent).is_dir():
        folder.mkdir(parents=True, exist_ok=True)
    partial = folder / f".{secrets.token_hex(6)}{PARTIAL}"
    try:
        yield partial
        partial.replace(path)
    except BaseException as error:
        partial.unlink(missing_ok=True)
        if isinstance(error, OSError) and error.filename in (None, str(partial)):
            error.filename = str(path)
        raise


def write_whole(path: Path, data: bytes | str) -> None:
    # Twice, since a run that finishes beside this one sweeps partial files away.
    for last_try in (False, True):
        try:
            with whole_file(path) as partial:
                partial.write_bytes(data.encode() if isinstance(data, str) else data)
            return
        except FileNotFoundError:
            if last_try:
                raise


def write_new(path: Path, text: str) -> None:
    """Write a file whole, or not at all. This fails if the file exists, however new it is."""
    file = path.open("x", encoding="utf-8", newline="\n")
    try:
        with writing_to(path), file:
            file.write(text)
    except OSError:
        path.unlink()
        raise


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def without_folders(options: Any) -> Any:
    """With each absolute path cut to its name: it may have moved, and may hold its maker's name."""

    def bare(value: Any) -> Any:
        return Path(value).name if isinstance(value, str) and Path(value).is_absolute() else value

    return with_leaves(options, bare)


def is_hidden(path: Path) -> bool:
    """What operating systems leave in folders: `.DS_Store`, `._*`, `Thumbs.db` and the like."""
    return path.name.startswith(".") or path.name in {"__MACOSX", "Thumbs.db", "desktop.ini"}
