"""Reading text as people save it, and writing files whole."""

import codecs
import hashlib
import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_cache_path

from scenescape.common.errors import ScenescapeError

PARTIAL = ".part"
PACKAGE = Path(__file__).parents[1]
_BOMS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]


def cache_dir() -> Path:
    return Path(os.environ.get("SCENESCAPE_CACHE") or user_cache_path("scenescape")).expanduser()


def shipped(name: str) -> Path:
    """A file that sits at the top of the repository, and inside the package in a wheel."""
    installed = PACKAGE / "data" / name
    return installed if installed.exists() else PACKAGE.parent / name


def read_text(path: Path, limit_mb: float) -> str:
    """Decode UTF-8, UTF-16, UTF-32 or Windows-1252, with any line ends."""
    try:
        if path.stat().st_size > limit_mb * 2**20:
            raise ScenescapeError(f"{path} is larger than the limit of {limit_mb:g} MB")
        data = path.read_bytes()
    except OSError as error:
        raise ScenescapeError(f"cannot read {path}: {error.strerror}") from None
    encodings = [name for bom, name in _BOMS if data.startswith(bom)][:1]
    if not encodings and data[:200].count(0) > len(data[:200]) // 4:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    for encoding in encodings or ["utf-8-sig", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    raise ScenescapeError(f"{path} is not a text file in UTF-8, UTF-16 or Windows-1252")


@contextmanager
def whole_file(path: Path) -> Iterator[Path]:
    """Yield a temporary path, which becomes `path` only if the block finishes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid.uuid4().hex[:12]}{PARTIAL}")
    try:
        yield partial
        partial.replace(path)
    except OSError as error:
        if error.filename in (None, str(partial)):
            error.filename = str(path)
        raise
    finally:
        partial.unlink(missing_ok=True)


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


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def is_hidden(path: Path) -> bool:
    """What operating systems leave in folders: `.DS_Store`, `._*`, `Thumbs.db` and the like."""
    return path.name.startswith(".") or path.name in {"__MACOSX", "Thumbs.db", "desktop.ini"}
