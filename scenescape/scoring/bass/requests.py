"""Putting BASS's questions to a model."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations, permutations
from pathlib import Path, PurePosixPath
from typing import Any

import numpy as np

from scenescape.audio.clips import read_mono
from scenescape.audio.decoding import AUDIO_SUFFIXES
from scenescape.audio.wav import wav_bytes
from scenescape.common.errors import ScenescapeError, unknown
from scenescape.common.streams import shuffled, stream
from scenescape.scoring.bass.rows import Row, parsed
from scenescape.scoring.bass.tasks import SHUFFLED
from scenescape.scoring.request import Request

RUNS = 4
_RATE, _BETWEEN_SONGS_S = 16000, 5


@dataclass(frozen=True)
class Controls:
    audio_dir: Path | None
    audio: bool
    audio_name: str
    prompt: str


def _filled(template: str, fields: Mapping[str, Any]) -> str:
    """Only plain `{name}`s, in one pass, so that a row's own braces stay text."""

    def field(match: re.Match[str]) -> str:
        if fields.get(match[1]) is None:
            raise unknown("field", match[1], (k for k, v in fields.items() if v is not None))
        return str(fields[match[1]])

    return re.sub(r"\{(\w+)\}", field, template)


def _songs(row: Row) -> list[str]:
    given = row.fields.get("audio") or row.fields.get("audio_path") or row.fields.get("youtube_url")
    given = given.get("path") if isinstance(given, dict) else given
    names = many if isinstance(many := parsed(given), list) else [given] if given else []
    videos = [re.search(r"(?:[?&]v=|youtu\.be/)([\w-]+)", str(name)) for name in names]
    return [f"{video[1]}.wav" if video else str(name) for name, video in zip(names, videos)]


def _find(song: str, row: Row, controls: Controls) -> Path:
    name = PurePosixPath(song.replace("\\", "/"))
    own = _filled(controls.audio_name, row.fields | {"name": name.name, "stem": name.stem})
    if ".." in PurePosixPath(own).parts or own.startswith("/"):
        raise ScenescapeError(f"{row.id}: the audio {own!r} leads out of audio_dir")
    path = (controls.audio_dir or Path()) / own
    others = (path.with_suffix(suffix) for suffix in sorted(AUDIO_SUFFIXES))
    return next((found for found in (path, *others) if found.is_file()), path)


def _joined(paths: Sequence[Path]) -> bytes:
    gap = np.zeros(_BETWEEN_SONGS_S * _RATE, np.float32)
    whole = np.concatenate([part for path in paths for part in (gap, read_mono(path, _RATE))][1:])
    return wav_bytes(whole[:, None] * (0.99 / max(0.99, np.abs(whole).max())), _RATE)


def _with_audio(request: Request, row: Row, controls: Controls) -> Request:
    own = row.fields.get("audio")
    if not controls.audio:
        return request
    if isinstance(own, dict) and own.get("bytes") and controls.audio_name == "{name}":
        return replace(request, make_audio=partial(bytes, own["bytes"]), heard=str(own.get("path")))
    paths = tuple(_find(song, row, controls) for song in _songs(row)) or (Path(f"of {row.id}"),)
    make = partial(_joined, paths) if len(paths) > 1 else None
    heard = " ".join([controls.audio_name, *(path.name for path in paths)])
    return replace(request, files=paths, make_audio=make, heard=heard)


def _guesses(row: Row) -> Sequence[str]:
    names = list(row.choices)
    some = {
        "single_gene": names,
        "pairwise_gene": map(json.dumps, combinations(names, 2)),
        "gene_ranking": map(json.dumps, permutations(names[:4])),
        "gene_attribution": "1234",
        "artist_counting": "123456",
        "artist_duration": map(str, range(240)),
        "artist_localization": map(str, range(240)),
    }
    return list(some.get(row.task.key, row.task.classes)) or ["[]"]


def requests_of(row: Row, controls: Controls) -> Iterator[Request]:
    question = str(row.fields.get("question") or row.fields.get("prompt") or "")
    if not question:
        raise ScenescapeError(f"{row.id} has no question")
    if row.task.key == "section_lyrics":  # It was published with its template unfilled.
        question = (
            question.replace("{{", "{").replace("}}", "}").replace("{section}", "section_name")
        )
    prompt = _filled(controls.prompt, row.fields | {"question": question})
    right = row.answer if isinstance(row.answer, str) else json.dumps(row.answer)
    request = _with_audio(Request(row.id, prompt, right, _guesses(row)), row, controls)
    if row.task.key not in SHUFFLED:
        yield request
        return
    lines = [f"{name}: {about}" if about else name for name, about in row.choices.items()]
    for run in range(RUNS):
        listed = "\n".join(shuffled(stream("bass", row.id, run), lines))
        yield replace(request, id=f"{row.id}#{run}", prompt=f"{prompt}\nAnswer choices:\n{listed}")


def answered(row: Row, replies: Mapping[str, str | None]) -> Row:
    runs = [replies.get(f"{row.id}#{run}") for run in range(RUNS)]
    prediction = runs if row.task.key in SHUFFLED else replies.get(row.id)
    own = row.fields.get("audio")
    audio = {"audio": own.get("path")} if isinstance(own, dict) else {}
    return replace(row, fields=row.fields | audio | {"prediction": prediction})
