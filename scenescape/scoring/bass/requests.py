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

from scenescape.asking.request import Reply, Request
from scenescape.audio.clips import read_mono
from scenescape.audio.decoding import AUDIO_SUFFIXES
from scenescape.audio.wav import wav_bytes
from scenescape.common.errors import ScenescapeError
from scenescape.common.streams import shuffled, stream
from scenescape.common.templates import filled
from scenescape.scoring.bass.rows import SHOWN, Row, parsed
from scenescape.scoring.bass.tasks import SHUFFLED

RUNS = 4
_RATE, _BETWEEN_SONGS_S = 16000, 5


@dataclass(frozen=True)
class Controls:
    audio_dir: Path | None
    audio: bool
    audio_name: str
    prompt: str


def _named_songs(given: Any) -> list[str]:
    given = given.get("path") if isinstance(given, dict) else given
    names = many if isinstance(many := parsed(given), list) else [given] if given else []
    videos = [re.search(r"(?:[?&]v=|youtu\.be/)([\w-]+)", str(name)) for name in names]
    return [f"{video[1]}.wav" if video else str(name) for name, video in zip(names, videos)]


def _songs(row: Row, controls: Controls) -> tuple[Path, ...]:
    """A row may name its audio in several ways, such as one combined file and each song's. The
    first whose files are all there is taken."""
    keys = ("audio", "audio_path", "audio_paths", "youtube_url")
    named = filter(None, (_named_songs(row.fields.get(key)) for key in keys))
    ways = [tuple(_find(song, row, controls) for song in songs) for songs in named]
    found = [paths for paths in ways if all(map(Path.is_file, paths))]
    return (found or ways or [(Path(f"of {row.id}"),)])[0]


def _find(song: str, row: Row, controls: Controls) -> Path:
    name = PurePosixPath(song.replace("\\", "/"))
    own = filled(controls.audio_name, row.fields | {"name": name.name, "stem": name.stem})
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
    paths = _songs(row, controls)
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


def _as_shown(row: Row, run: int) -> list[str]:
    return shuffled(stream("bass", row.id, run), list(row.choices))


def requests_of(row: Row, controls: Controls) -> Iterator[Request]:
    question = str(row.fields.get("question") or row.fields.get("prompt") or "")
    if not question:
        raise ScenescapeError(f"{row.id} has no question")
    if row.task.key == "section_lyrics":  # It was published with its template unfilled.
        question = (
            question.replace("{{", "{").replace("}}", "}").replace("{section}", "section_name")
        )
    prompt = filled(controls.prompt, row.fields | {"question": question})
    right = row.answer if isinstance(row.answer, str) else json.dumps(row.answer)
    request = _with_audio(Request(row.id, prompt, right, _guesses(row)), row, controls)
    if row.task.key not in SHUFFLED:
        yield request
        return
    lines = {name: f"{name}: {about}" if about else name for name, about in row.choices.items()}
    for run in range(RUNS):
        listed = "\n".join(lines[name] for name in _as_shown(row, run))
        yield replace(request, id=f"{row.id}#{run}", prompt=f"{prompt}\nAnswer choices:\n{listed}")


def answered(row: Row, replies: Mapping[str, Reply]) -> Row:
    def text(name: str) -> str | None:
        return reply if isinstance(reply := replies.get(name), str) else None

    added: dict[str, Any] = {"prediction": text(row.id)}
    if row.task.key in SHUFFLED:
        added["prediction"] = [text(f"{row.id}#{run}") for run in range(RUNS)]
        added[SHOWN] = [_as_shown(row, run) for run in range(RUNS)]
    if isinstance(own := row.fields.get("audio"), dict):
        added["audio"] = own.get("path")
    return replace(row, fields=row.fields | added)
