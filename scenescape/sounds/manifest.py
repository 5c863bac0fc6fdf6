"""Manifests, read as spreadsheets save them."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from scenescape.common.csv_files import table_rows
from scenescape.common.errors import hint
from scenescape.common.files import cache_dir
from scenescape.format.annotation import LabelNotes

Kind = Literal["bed", "event", "music"]
KINDS: dict[str, Kind] = {"bed": "bed", "event": "event", "music": "music"}
_HINTS = 3
"""Only the first bad rows get the nearest file's name, which takes a search of its folder."""
_REQUIRED = ("path", "label", "kind")
_NO_NOTES = LabelNotes()
_NOTES = {"spoken_name": "names", "sounds_like": "sounds_like", "may_contain": "may_contain"}
_CREDIT = ("licence", "author", "source_url", "changes", "url")
_FLAGS = ("decides", "countable", "loops")
_TRUTH = dict.fromkeys(["yes", "y", "true", "1", "x"], True) | dict.fromkeys(
    ["no", "n", "false", "0"], False
)


@dataclass(frozen=True)
class Clip:
    """One row of a library."""

    path: str
    """As its manifest gives it. Annotations name the clip by this."""
    label: str
    kind: Kind
    file: Path | None
    """None for a synthetic sound."""
    licence: str = ""
    author: str = ""
    source_url: str = ""
    changes: str = ""
    url: str = ""
    sha256: str = ""
    decides: bool = True
    """Whether a listener could name it, so that an answer may turn on it."""
    countable: bool = False
    """It is one stroke: one bark, or one strike of a bell."""
    loops: bool = False
    """It is steady, so it can be joined to itself."""
    notes: LabelNotes = _NO_NOTES
    """What its row says about its label."""


def downloads() -> Path:
    return cache_dir() / "sounds"


def _locate(root: Path, path: str) -> Path:
    """macOS stores accents decomposed, and spreadsheets store them composed."""
    file = root / path
    decomposed = root / unicodedata.normalize("NFD", path)
    return decomposed if not path.isascii() and not file.exists() and decomposed.exists() else file


def _problem(row: dict[str, str], file: Path, with_hint: bool) -> str | None:
    if missing := [name for name in _REQUIRED if not row[name]]:
        return f"{' and '.join(missing)} {'is' if len(missing) == 1 else 'are'} empty"
    if row[""]:
        return "it has more cells than the header; quote any cell that holds the separator"
    if row["kind"].lower() not in KINDS:
        return f"unknown kind {row['kind']!r}. {hint(row['kind'], KINDS)}"
    for flag in _FLAGS:
        if row.get(flag) and row[flag].lower() not in _TRUTH:
            return f"{flag} must be yes or no, not {row[flag]!r}"
    if row.get("sha256") and not re.fullmatch(r"[0-9a-fA-F]{64}", row["sha256"]):
        return f"sha256 {row['sha256']!r} is not 64 hexadecimal digits"
    if row.get("url") and not file.is_file():
        if not re.match(r"https?://", row["url"]):
            return f"url {row['url']!r} is not http or https"
        return None if row.get("sha256") else "a clip given by url needs its sha256"
    if not file.is_file():
        beside = (
            [p.name for p in file.parent.iterdir()] if with_hint and file.parent.is_dir() else []
        )
        return f"there is no file {file}. {hint(file.name, beside) if beside else ''}".strip()
    return None


def _notes(row: dict[str, str]) -> LabelNotes:
    """A cell may list several, with commas, semicolons or bars between them."""
    given = {field: row[column] for column, field in _NOTES.items() if row.get(column)}
    lists = {k: [x.strip() for x in re.split("[,;|]", v) if x.strip()] for k, v in given.items()}
    return LabelNotes.model_validate(lists) if lists else _NO_NOTES


def read_manifest(path: Path, root: Path | None = None) -> tuple[list[Clip], list[str]]:
    """The good rows, and what is wrong with each of the others."""
    clips: dict[tuple[str, str, str], Clip] = {}
    problems: list[str] = []
    for number, row in table_rows(path, _REQUIRED):
        name = row["path"].replace("\\", "/").removeprefix("./")
        file = _locate(root or path.parent, name)
        try:
            problem = _problem(row, file, with_hint=len(problems) < _HINTS)
        except OSError as error:
            problem = f"cannot read its file: {error.strerror}"
        if problem:
            problems.append(f"{path}, line {number}: {problem}")
            continue
        credit: dict[str, Any] = {name: row.get(name, "") for name in _CREDIT}
        digest = row.get("sha256", "").lower()
        if credit["url"] and not file.is_file():
            file = downloads() / f"{digest}{file.suffix.lower()}"
        kind = KINDS[row["kind"].lower()]
        flags: dict[str, Any] = {f: _TRUTH[row[f].lower()] for f in _FLAGS if row.get(f)}
        clip = Clip(
            name, row["label"], kind, file, sha256=digest, notes=_notes(row), **flags, **credit
        )
        clips.setdefault((name, clip.label, kind), clip)
    return list(clips.values()), problems
